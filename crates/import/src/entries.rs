//! A table's entries, with a reason for each row that gives none. The page calls this itself, so
//! it needs no parser and no data about languages.

use std::collections::HashMap;

use hangman::{Alphabet, Language, limits, text};
use itertools::Itertools;
use words::pinyin::Pinyin;
use words::{Entry, EntryError, EntryRecord, ListRecord, reading};

use crate::measure::{is_among, mostly, start};
use crate::written::Written;
use crate::{Doubt, ReadError, Role, Row, RowKind, Table, clean, synonyms};

/// The most lists that one table is parted into.
const LISTS: usize = 60;

/// What some tables give.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entries {
    /// The code of the words' language.
    pub language: String,
    /// The code of the clues' language, or nothing.
    pub clue_language: String,
    /// The entries, each meaning once.
    pub kept: Vec<Kept>,
    /// The rows that give none, from the top. Those that are blank or struck out are not among them.
    pub skipped: Vec<SkippedRow>,
    /// What is odd about some of the entries.
    pub doubts: Vec<Doubt>,
    /// Whether some Chinese words were skipped, which would have been kept had there been [`Pinyin`].
    pub wants_pinyin: bool,
    parts: Vec<ListRecord>,
}

/// An entry, and where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// The place of its row, counted on from one table into the next.
    pub row: usize,
    /// Its word, clue and note.
    pub entry: EntryRecord,
}

/// A row that gives no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkippedRow {
    /// Its place, counted on from one table into the next.
    pub row: usize,
    /// Why it gives none.
    pub reason: SkipReason,
}

/// Why a row gives no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipReason {
    /// Its word or clue cannot be played.
    Unplayable(EntryError),
    /// It has nothing in the column of words.
    NoWord,
    /// The row with this number says the same.
    Repeats(u32),
    /// It is the list's title.
    Title,
    /// It names the columns.
    Header,
    /// It heads a part of the list.
    Heading,
    /// It is a remark beside the list.
    Prose,
}

/// An entry that can be played, and where it stands.
struct Playable<'a> {
    entry: Entry,
    row: usize,
    topic: &'a str,
    /// The place of the first that says the same, which may be its own.
    first: usize,
}

impl Table {
    /// Its entries, in some language or else in the likeliest.
    ///
    /// # Errors
    /// As for [`Entries::of`].
    pub fn entries(&self, language: Option<&str>) -> Result<Entries, ReadError> {
        Entries::of(&[self], language, None)
    }
}

impl Entries {
    /// The entries of some tables, one under another: in some language, or else in the likeliest.
    /// Chinese words with no reading of their own are looked up.
    ///
    /// # Errors
    /// If they are too many, or no keyboard could hold their letters.
    pub fn of(
        tables: &[&Table],
        language: Option<&str>,
        pinyin: Option<&Pinyin>,
    ) -> Result<Self, ReadError> {
        let rows = Vec::from_iter(tables.iter().flat_map(|table| &table.rows));
        let likeliest = tables.iter().find_map(|table| table.languages().first());
        let codes = [language, likeliest.map(String::as_str)];
        let code = codes.into_iter().flatten().find_map(Language::known_code);
        let mut wants_pinyin = false;
        let (mut playable, mut reasons) = check(tables, &mut |word| {
            if code.is_none_or(|code| code == "zh") && reading::lacks_pinyin(word) {
                wants_pinyin = pinyin.is_none();
                *word = pinyin.map_or(word.clone(), |pinyin| pinyin.fill(word));
            }
        });
        let alphabet = Alphabet::for_words(code, playable.iter().map(|found| &found.entry.word))
            .map_err(|_| ReadError::TooManyLetters)?;
        let first_table = tables.iter().find(|table| !table.rows.is_empty());
        let of_clues = first_table.and_then(|table| Language::known_code(table.clue_language()?));
        let mut entries = Self {
            language: alphabet.code().into(),
            clue_language: of_clues.unwrap_or_default().into(),
            wants_pinyin,
            ..Self::default()
        };
        find_repeats(&mut playable, alphabet.language());
        for (place, found) in playable.iter().enumerate() {
            let (row, first_row) = (found.row, playable[found.first].row);
            if found.first == place {
                let entry = found.entry.record();
                entries.kept.push(Kept { row, entry });
            } else if first_row != row {
                reasons[row].get_or_insert(SkipReason::Repeats(rows[first_row].number));
            }
        }
        ReadError::TooMany.unless(entries.kept.len() <= limits::ENTRIES)?;
        let skipped =
            |(row, reason): (_, Option<_>)| reason.map(|reason| SkippedRow { row, reason });
        entries.skipped = (0..).zip(reasons).filter_map(skipped).collect();
        entries.part_by_topic(&playable);
        if tables.iter().all(|table| !table.is_verbatim) {
            entries.doubt_odd_rows(&rows);
            entries.doubt_slashes(&rows);
        }
        Ok(entries)
    }

    /// The list under some name. Unless it is empty, it passes [`ListRecord::check`].
    pub fn list(&self, name: &str) -> ListRecord {
        self.list_of(name, self.kept.iter().map(|kept| kept.entry.clone()))
    }

    /// A list for each heading, topic or column of words, if there are several.
    pub fn parts(&self) -> &[ListRecord] {
        &self.parts
    }

    fn list_of(&self, name: &str, entries: impl Iterator<Item = EntryRecord>) -> ListRecord {
        let entries: Vec<_> = entries.collect();
        let has_clues = entries.iter().any(|entry| !entry.clue.is_empty());
        ListRecord {
            name: list_name(name),
            language: self.language.clone(),
            entries,
            clue_language: if has_clues {
                self.clue_language.clone()
            } else {
                String::new()
            },
            pattern: String::new(),
        }
    }

    /// Makes a list of each topic, if there are several and they are more than a label for each word.
    fn part_by_topic(&mut self, playable: &[Playable]) {
        let topics = Vec::from_iter(playable.iter().map(|found| found.topic).dedup().unique());
        if (2..=LISTS.min(playable.len() / 2)).contains(&topics.len()) {
            for topic in topics {
                let under = playable.iter().filter(|found| found.topic == topic);
                let distinct = under.unique_by(|found| found.first);
                let list = self.list_of(topic, distinct.map(|found| found.entry.record()));
                self.parts.push(list);
            }
        }
    }

    /// Flags the odd word with no clue, words that a spreadsheet may have turned into truth values,
    /// and those that may be several.
    fn doubt_odd_rows(&mut self, rows: &[&Row]) {
        let records = || self.kept.iter().map(|kept| &kept.entry);
        let has_clues = mostly(records(), |entry| !entry.clue.is_empty());
        let has_case = mostly(records(), |entry| entry.word.contains(char::is_lowercase));
        let is_truth =
            |text: &str| clean::is_truth(text) && (has_case || is_among(text, "TRUE,FALSE"));
        let mut doubt = |doubt: fn(Vec<u32>) -> Doubt, test: &dyn Fn(&EntryRecord) -> bool| {
            let odd = self.kept.iter().filter(|kept| test(&kept.entry));
            let numbers = odd.map(|kept| rows[kept.row].number).dedup();
            let numbers = Vec::from_iter(numbers.filter(|&number| number > 0));
            self.doubts
                .extend((!numbers.is_empty()).then(|| doubt(numbers)));
        };
        doubt(Doubt::NoClue, &|entry| has_clues && entry.clue.is_empty());
        doubt(Doubt::Truths, &|entry| {
            is_truth(&entry.word) || is_truth(&entry.clue)
        });
        doubt(Doubt::Commas, &|entry| {
            synonyms::may_be_several(&entry.word)
        });
    }

    fn doubt_slashes(&mut self, rows: &[&Row]) {
        let number = |forms: &[Kept]| {
            let words = Vec::from_iter(forms.iter().map(|kept| &*kept.entry.word));
            let is_slashed =
                |cell: &str| cell.contains('/') && words.iter().all(|word| cell.contains(word));
            let row = rows[forms[0].row];
            (row.number > 0 && synonyms::may_be_fragments(&words) && row.texts().any(is_slashed))
                .then_some(row.number)
        };
        let parted = self
            .kept
            .chunk_by(|one, next| one.row == next.row)
            .filter(|forms| forms.len() > 1);
        let numbers = Vec::from_iter(parted.filter_map(number));
        self.doubts
            .extend((!numbers.is_empty()).then_some(Doubt::Slashes(numbers)));
    }
}

/// The entries that can be played, and why each row gives none, or fewer than it might.
fn check<'a>(
    tables: &[&'a Table],
    complete: &mut dyn FnMut(&mut String),
) -> (Vec<Playable<'a>>, Vec<Option<SkipReason>>) {
    let (mut playable, mut reasons) = (Vec::<Playable>::new(), Vec::new());
    for table in tables {
        let (top, open_topic) = (reasons.len(), playable.last().map_or("", |last| last.topic));
        let has_words = table.first(Role::Word).is_some();
        reasons.extend(table.rows.iter().map(|row| match row.kind {
            RowKind::Title => Some(SkipReason::Title),
            RowKind::Header => Some(SkipReason::Header),
            RowKind::Heading => Some(SkipReason::Heading),
            RowKind::Prose => Some(SkipReason::Prose),
            RowKind::Entry if !has_words && row.filled() > 0 => Some(SkipReason::NoWord),
            RowKind::Entry | RowKind::Struck => None,
        }));
        for Written {
            row,
            topic,
            record,
            reading,
        } in table.written()
        {
            let (row, topic) = (top + row, if topic.is_empty() { open_topic } else { topic });
            for mut record in table.forms(record, reading) {
                complete(&mut record.word);
                let first = playable.len();
                match record.check() {
                    Ok(entry) => playable.push(Playable {
                        entry,
                        row,
                        topic,
                        first,
                    }),
                    Err(_) if record.word.is_empty() => reasons[row] = Some(SkipReason::NoWord),
                    Err(error) => reasons[row] = Some(SkipReason::Unplayable(error)),
                }
            }
        }
    }
    (playable, reasons)
}

/// Points each entry to the first that says the same. Clues are long, so only those of a word that
/// comes again are compared.
fn find_repeats(playable: &mut [Playable], language: &Language) {
    let (mut words, mut meanings) = (HashMap::with_capacity(playable.len()), HashMap::new());
    for place in 0..playable.len() {
        let letters = playable[place].entry.word.as_str().chars();
        let capitals = String::from_iter(letters.map(|c| language.capital(c)));
        let earliest = *words.entry(capitals).or_insert(place);
        for other in [earliest, place].into_iter().filter(|_| earliest < place) {
            let meaning = playable[other].entry.meaning(language);
            playable[other].first = *meanings.entry(meaning).or_insert(other);
        }
    }
}

/// A title without its decoration, cut to fit a name.
pub fn list_name(title: &str) -> String {
    let title = text::tidy_prose(title.trim_start_matches('#').trim_end_matches(':'));
    text::tidy_prose(start(&title, limits::NAME))
}
