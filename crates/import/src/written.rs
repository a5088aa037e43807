//! Following a table's roles to the word, clue and note that each row has, as they are written.

use hangman::text::is_han;
use words::{EntryRecord, reading};

use crate::clean::{self, Cleaned};
use crate::{Role, Row, RowKind, Table, names};

/// What a row has under one column of words.
pub struct Written<'a> {
    /// The row's place in the table.
    pub row: usize,
    /// The heading, topic or column that it is under, or nothing.
    pub topic: &'a str,
    pub record: EntryRecord,
    /// The pinyin or kana of its word, or nothing.
    pub reading: &'a str,
}

/// A column of words, and the columns that go with it.
struct Group {
    words: usize,
    readings: Option<usize>,
    clues: Vec<usize>,
    notes: Vec<usize>,
    /// Where a noun with no singular has its word.
    plurals: Option<usize>,
}

impl Table {
    /// What each row has for an entry, whether or not that can be played.
    pub fn records(&self) -> Vec<EntryRecord> {
        let written = self.written().into_iter();
        written
            .flat_map(|row| self.forms(row.record, row.reading))
            .collect()
    }

    /// A record for each form of a word, with endings and remarks moved to its note.
    /// Characters get the reading that is given, or else any that is written beside them.
    pub(crate) fn forms(&self, mut written: EntryRecord, given: &str) -> Vec<EntryRecord> {
        if !written.word.contains(is_han) {
            return self.bare_forms(written);
        }
        let (word, beside) = reading::detached(&reading::fitted(&written.word));
        // Anki puts a space before the kanji that a bracket belongs to.
        let is_furigana = !self.is_verbatim && reading::has_kana(&beside);
        written.word = if is_furigana {
            word.replace(' ', "")
        } else {
            word
        };
        let given = if given.is_empty() { &beside } else { given };
        let mut forms = self.bare_forms(written);
        let readings = given.splitn(forms.len(), [';', '；', '/', '／', ',', '，', '、']);
        for (form, given) in forms.iter_mut().zip(readings) {
            // Of several readings of one word, the first is played.
            let first = given.split([';', '；', '/', '／']).next().unwrap_or(given);
            form.word = reading::attach(&form.word, &clean::take_brackets(first).0);
        }
        forms
    }

    fn bare_forms(&self, written: EntryRecord) -> Vec<EntryRecord> {
        if self.is_verbatim || clean::is_bare(&written.word, &written.clue) {
            return vec![written];
        }
        let form = |Cleaned { word, note }| EntryRecord {
            word,
            clue: clean::without_answer(&written.clue, &written.word),
            note: joined([&*note, &written.note], ", "),
        };
        clean::forms(&written.word).into_iter().map(form).collect()
    }

    /// What each row of entries has. Several columns of words are read one after another, down to
    /// the next header.
    pub(crate) fn written(&self) -> Vec<Written<'_>> {
        let (groups, topics) = (self.groups(), self.first(Role::Topic));
        let (mut written, mut top, mut topic) = (Vec::new(), 0, "");
        for block in self.rows.chunk_by(|_, next| next.kind != RowKind::Header) {
            for group in &groups {
                if block[0].kind == RowKind::Header && groups.len() > 1 && group.clues.is_empty() {
                    topic = block[0].cell(group.words);
                }
                for (row, cells) in (top..).zip(block) {
                    topic = topic_of(cells, topics).unwrap_or(topic);
                    let reading = group.readings.map_or("", |at| cells.cell(at).trim());
                    let record = group.record(cells, reading);
                    let is_blank = record.word.is_empty()
                        && record.clue.is_empty()
                        && (groups.len() > 1 || cells.filled() == 0);
                    if cells.kind == RowKind::Entry && !is_blank {
                        written.push(Written {
                            row,
                            topic,
                            record,
                            reading,
                        });
                    }
                }
            }
            top += block.len();
        }
        written
    }

    /// Each column of words takes the clues and notes after it or, if the table starts with clues, before it.
    fn groups(&self) -> Vec<Group> {
        let (all, clues) = (self.all(Role::Word), self.first(Role::Clue));
        let are_clues_first = clues.is_some() && clues < self.first(Role::Word);
        let owner = |column: usize| match all.partition_point(|&words| words < column) {
            before if are_clues_first => all[before.min(all.len() - 1)],
            before => all[before.saturating_sub(1)],
        };
        let is_plural = |&column: &usize| names::is_plural(&self.columns[column].name);
        let group = |&words: &usize| {
            let own = |role| self.all(role).into_iter().filter(|&at| owner(at) == words);
            Group {
                words,
                readings: own(Role::Reading).next(),
                clues: own(Role::Clue).collect(),
                notes: own(Role::Note).collect(),
                plurals: own(Role::Note).find(is_plural),
            }
        };
        all.iter().map(group).collect()
    }
}

impl Group {
    /// A word that has no kanji may stand among the readings alone.
    fn record(&self, row: &Row, reading: &str) -> EntryRecord {
        let cells = |columns: &[usize], glue| joined(columns.iter().map(|&at| row.cell(at)), glue);
        let (word, note) = match (row.cell(self.words).trim(), self.plurals) {
            ("", _) if !reading.is_empty() => (reading.into(), cells(&self.notes, ", ")),
            ("", Some(plurals)) => (row.cell(plurals).into(), String::new()),
            (word, _) => (word.into(), cells(&self.notes, ", ")),
        };
        let clue = cells(&self.clues, "; ");
        EntryRecord { word, clue, note }
    }
}

/// The topic that a row starts, if any.
fn topic_of(row: &Row, topics: Option<usize>) -> Option<&str> {
    match row.kind {
        RowKind::Title | RowKind::Heading => row.texts().next(),
        RowKind::Entry => Some(row.cell(topics?)).filter(|topic| !topic.is_empty()),
        _ => None,
    }
}

fn joined<'a>(texts: impl IntoIterator<Item = &'a str>, glue: &str) -> String {
    let mut texts = texts.into_iter().filter(|text| !text.trim().is_empty());
    let first = String::from(texts.next().unwrap_or_default());
    texts.fold(first, |joined, text| joined + glue + text)
}
