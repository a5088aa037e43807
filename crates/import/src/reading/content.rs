//! What a cell, or a column of them, looks like.

use hangman::text::{is_han, is_letter};
use hangman::{Word, WordError};
use itertools::Itertools;
use words::reading;

use crate::blocks::SAMPLE;
use crate::language::LanguageFit;
use crate::lines::parting::has_separator;
use crate::measure::{is_among, quantile, share, start, word_count};
use crate::{Role, Row, RowKind, Table, clean, names};

/// The most words in a phrase that looks like an entry, and not like its clue.
const PHRASE: usize = 4;

/// The same, in Chinese characters.
const CHARACTERS: usize = 8;

/// What most of a column's cells are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Nothing,
    /// Addresses, or the names of pictures and sounds.
    Links,
    /// Numbers, IDs and single letters.
    Codes,
    /// Articles, parts of speech, weeks, true and false.
    Labels,
    Pronunciations,
    /// Words in a script that has no keys.
    Unplayable,
    /// Words and short phrases.
    Words,
    Sentences,
}

/// A column's cells in the first rows of entries.
pub struct Cells<'a> {
    /// One for each row, which may be empty.
    pub all: Vec<&'a str>,
    pub content: Content,
}

impl<'a> Cells<'a> {
    pub fn of<K: 'a>(rows: impl Iterator<Item = &'a Row<K>>, column: usize) -> Self {
        Self::new(rows.take(SAMPLE).map(|row| row.cell(column)).collect())
    }

    pub fn new(all: Vec<&'a str>) -> Self {
        let texts = || all.iter().copied().filter(|cell| !cell.is_empty());
        let most = |test: fn(&str) -> bool| share(texts(), test) > 0.5;
        let content = match texts().next() {
            None => Content::Nothing,
            _ if most(is_link) => Content::Links,
            _ if most(is_code) => Content::Codes,
            _ if share(texts(), is_label) > 0.7 => Content::Labels,
            _ if most(is_pronunciation) => Content::Pronunciations,
            _ if most(is_unplayable) => Content::Unplayable,
            // "hope + ing" only leads to a word.
            _ if share(texts(), |cell| guessed(cell).contains(" + ")) > 0.7 => Content::Sentences,
            _ if most(is_wordlike) => Content::Words,
            _ => Content::Sentences,
        };
        Self { all, content }
    }

    pub fn texts(&self) -> impl Iterator<Item = &'a str> {
        self.all.iter().copied().filter(|cell| !cell.is_empty())
    }

    /// Whether it is words or sentences, in any script.
    pub fn is_text(&self) -> bool {
        use Content::{Sentences, Unplayable, Words};
        matches!(self.content, Words | Sentences | Unplayable)
    }

    /// How many of its cells have something to guess.
    pub fn playable(&self) -> usize {
        self.texts().filter(|cell| is_playable(cell)).count()
    }

    /// How many different texts it has.
    pub fn variety(&self) -> usize {
        self.texts().unique().count()
    }

    pub fn is_filled(&self) -> bool {
        self.texts().count() * 2 >= self.all.len()
    }

    /// How many eighths of its cells say something, up to four. A handful of values, over and over, count once each.
    pub fn fullness(&self) -> usize {
        let (count, variety) = (self.texts().count(), self.variety());
        let said = if variety * 10 > count { count } else { variety };
        (said * 8 / self.all.len().max(1)).min(4)
    }

    /// Whether it has a few values, over and over.
    pub fn is_repetitive(&self) -> bool {
        self.variety() * 3 < self.texts().count() * 2
    }

    /// The median number of words that are guessed in a cell.
    pub fn length(&self) -> usize {
        let lengths = self.texts().map(|cell| word_count(&guessed(cell)));
        quantile(lengths.collect(), 0.5)
    }

    pub fn language(&self) -> LanguageFit {
        LanguageFit::of(self.texts().take(40))
    }

    /// Whether it has the pinyin or the kana of some words' characters.
    pub fn reads(&self, words: &Self) -> bool {
        let pairs = words.all.iter().zip(&self.all);
        let pairs = pairs.filter(|(word, cell)| word.contains(is_han) && !cell.is_empty());
        let first = |cell| clean::forms(start(cell, 400)).swap_remove(0).word;
        share(pairs, |(word, cell)| {
            reading::fits(&first(word), &first(cell))
        }) > 0.5
    }

    /// Whether it gives some words away, as plurals and examples do. Related languages share many stems too.
    pub fn echoes(&self, words: &Self) -> bool {
        let pairs = words.all.iter().zip(&self.all);
        let pairs = pairs.filter(|(word, cell)| !word.is_empty() && !cell.is_empty());
        let stem = |word: &str, letters| {
            start(word.rsplit(' ').next().unwrap_or(word), letters).to_lowercase()
        };
        let echoes = share(pairs.clone(), |(word, cell)| {
            start(cell, 200).to_lowercase().contains(&stem(word, 3))
        });
        // An irregular form may keep no more than its first letter.
        let are_forms = pairs.clone().count() > 7
            && share(pairs, |(word, cell)| stem(cell, 1) == stem(word, 1)) > 0.9;
        echoes > 0.7 || are_forms
    }
}

/// A sample of a table's entries, from all through it.
pub fn spread(table: &Table) -> impl Iterator<Item = &Row> + Clone {
    let entries = table.rows.iter().filter(|row| row.kind == RowKind::Entry);
    entries.step_by(table.rows.len() / SAMPLE + 1)
}

/// Whether too many of a table's words are sentences, code or noise, or it is a timetable, or a table of
/// figures: nothing names its words, and what stands beside them is mostly numbers.
pub fn is_no_list(table: &Table) -> bool {
    let Some(place) = table.first(Role::Word).filter(|_| !table.is_verbatim) else {
        return false;
    };
    let spread = || spread(table);
    let is_figures = |&column: &usize| Cells::of(spread(), column).content == Content::Codes;
    let figures = (place + 1..table.columns.len()).filter(is_figures).count();
    let has_clues = table.first(Role::Clue).is_some_and(|at| !is_figures(&at));
    let is_named = names::is_main(&table.columns[place].name);
    let is_data = !is_named && !has_clues && figures > 0 && table.columns.len() > 2;
    // A paragraph that was parted at its commas has a few words between its clauses.
    let is_prose = spread().count() < 3
        && place > 0
        && table.columns.len() > 2
        && Cells::of(spread(), 0).length() > 2 * PHRASE;
    // Two columns would be times and how to say them.
    let is_timetable =
        table.columns.len() != 2 && share(Cells::of(spread(), 0).texts(), is_time) > 0.15;
    is_data || is_prose || is_timetable || share(Cells::of(spread(), place).texts(), is_noise) > 0.2
}

/// Whether a cell is too long to guess, has no letters, or has signs that only code has.
pub fn is_noise(cell: &str) -> bool {
    let word = guessed(cell);
    let is_dotted = word
        .split('.')
        .skip(1)
        .any(|rest| rest.chars().take_while(|c| c.is_ascii_lowercase()).count() > 2);
    let is_code =
        word.contains(['{', '}', '[', ']', '<', '=', '@', '"', '_', '\\', '$']) || is_dotted;
    is_code || !is_playable(cell) && !is_unplayable(cell) && !cell.starts_with(char::is_numeric)
}

/// Whether a cell has a word or a short phrase to guess.
pub fn is_wordlike(cell: &str) -> bool {
    let word = guessed(cell);
    let is_short = can_be_guessed(&word)
        && word_count(&word) <= PHRASE
        && word.matches(is_han).count() <= CHARACTERS;
    is_short && !has_separator(&word) && !is_link(&word)
}

/// Whether a cell has something to guess, however long.
pub fn is_playable(cell: &str) -> bool {
    can_be_guessed(&guessed(cell))
}

/// Chinese counts, since its pinyin can be looked up.
fn can_be_guessed(word: &str) -> bool {
    match Word::new(word) {
        Err(WordError::NoReading(_)) => !reading::has_kana(word),
        checked => checked.is_ok(),
    }
}

/// What would be guessed of a cell.
pub fn guessed(cell: &str) -> String {
    let (word, read) = match start(cell, 400) {
        cell if cell.contains(is_han) => reading::detached(&reading::fitted(cell)),
        cell => (cell.into(), String::new()),
    };
    let played = if reading::has_kana(&read) { read } else { word };
    clean::forms(&played).swap_remove(0).word
}

/// Whether a cell is in a script that has no keys, or has kanji with no reading.
pub fn is_unplayable(cell: &str) -> bool {
    let word = guessed(cell);
    let checked = Word::new(start(&word, 20));
    matches!(
        checked,
        Err(WordError::NoAlphabet(_) | WordError::NoReading(_))
    ) && !can_be_guessed(start(&word, 20))
}

fn is_code(cell: &str) -> bool {
    let is_id = cell.contains(char::is_numeric) && !cell.contains(' ');
    is_id || !cell.contains(is_letter) || cell.len() == 1
}

/// Whether a cell starts as "9:15" and "9.15–10.00" do.
fn is_time(cell: &str) -> bool {
    let (hour, rest) = cell.split_once([':', '.', 'h']).unwrap_or_default();
    let is_on_five = matches!(rest.as_bytes(), [b'0'..=b'5', b'0' | b'5', ..]);
    hour.parse().is_ok_and(|hour: u8| (7..19).contains(&hour)) && is_on_five
}

fn is_label(cell: &str) -> bool {
    let is_grammar = clean::is_article(cell) || clean::is_grammar(cell);
    is_grammar || clean::is_truth(cell) || names::is_section(cell)
}

fn is_link(cell: &str) -> bool {
    let is_media = |(_, end)| is_among(end, "mp3,wav,ogg,png,jpg,svg");
    cell.rsplit_once('.').is_some_and(is_media) || cell.contains("://") && !cell.contains(' ')
}

pub fn is_pronunciation(cell: &str) -> bool {
    clean::is_sound(cell) || guessed(cell).contains(clean::PHONETIC)
}
