//! What a cell, or a column of them, looks like.

use std::collections::HashSet;

use hangman::text::is_letter;
use hangman::{Word, WordError};

use crate::blocks::GridRow;
use crate::language::LanguageFit;
use crate::lines::parting::has_separator;
use crate::measure::{share, start, word_count};
use crate::{clean, names};

/// The most words in a phrase that looks like an entry, and not like its clue.
const PHRASE: usize = 4;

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
    pub fn of(rows: impl IntoIterator<Item = &'a GridRow>, column: usize) -> Self {
        let mut cells = Self {
            all: rows.into_iter().map(|row| row.cell(column)).collect(),
            content: Content::Nothing,
        };
        let kinds: [(_, fn(&str) -> _); 7] = [
            (Content::Links, is_link),
            (Content::Codes, is_code),
            (Content::Labels, is_label),
            (Content::Pronunciations, is_pronunciation),
            (Content::Unplayable, is_unplayable),
            (Content::Words, is_wordlike),
            (Content::Sentences, |_| true),
        ];
        let found = kinds.into_iter().find(|(kind, test)| {
            share(cells.texts(), test) > if *kind == Content::Labels { 0.7 } else { 0.5 }
        });
        cells.content = found.map_or(Content::Nothing, |(content, _)| content);
        cells
    }

    pub fn texts(&self) -> impl Iterator<Item = &'a str> {
        self.all.iter().copied().filter(|cell| !cell.is_empty())
    }

    /// How many different texts it has.
    pub fn variety(&self) -> usize {
        self.texts().collect::<HashSet<_>>().len()
    }

    pub fn is_filled(&self) -> bool {
        self.texts().count() * 2 >= self.all.len()
    }

    /// Whether it has a few values, over and over.
    pub fn is_repetitive(&self) -> bool {
        self.variety() * 3 < self.texts().count() * 2
    }

    /// Whether too many of its cells are sentences, code or noise for it to be a list of words.
    pub fn is_jumbled(&self) -> bool {
        let is_noise = |cell| {
            guessed(cell).contains(['{', '}', '[', ']', '<', '=', '@', '"'])
                || !is_playable(cell) && !is_unplayable(cell) && !cell.starts_with(char::is_numeric)
        };
        share(self.texts(), is_noise) > 0.2
    }

    /// The median number of words that are guessed in a cell.
    pub fn length(&self) -> usize {
        let mut lengths: Vec<_> = self
            .texts()
            .map(|cell| word_count(&guessed(cell)))
            .collect();
        lengths.sort_unstable();
        lengths.get(lengths.len() / 2).copied().unwrap_or(0)
    }

    pub fn language(&self) -> LanguageFit {
        LanguageFit::of(self.texts().take(40))
    }

    /// Whether it gives some words away, as plurals and examples do. Related languages share many stems too.
    pub fn echoes(&self, words: &Self) -> bool {
        let pairs = words
            .all
            .iter()
            .zip(&self.all)
            .filter(|(word, cell)| !word.is_empty() && !cell.is_empty());
        let echoes = share(pairs, |(word, cell)| {
            let stem = start(word.rsplit(' ').next().unwrap_or(word), 3).to_lowercase();
            start(cell, 200).to_lowercase().contains(&stem)
        });
        echoes > 0.7
    }
}

/// Whether a cell has a word or a short phrase to guess.
pub fn is_wordlike(cell: &str) -> bool {
    let word = guessed(cell);
    Word::new(&word).is_ok()
        && word_count(&word) <= PHRASE
        && !has_separator(&word)
        && !is_link(&word)
}

/// Whether a cell has something to guess, however long.
pub fn is_playable(cell: &str) -> bool {
    Word::new(&guessed(cell)).is_ok()
}

fn guessed(cell: &str) -> String {
    clean::forms(start(cell, 400)).swap_remove(0).word
}

/// Whether a cell is in a script that has no keys.
pub fn is_unplayable(cell: &str) -> bool {
    matches!(
        Word::new(start(&guessed(cell), 20)),
        Err(WordError::NoAlphabet(_) | WordError::NoReading(_))
    )
}

fn is_code(cell: &str) -> bool {
    cell.contains(char::is_numeric) && !cell.contains(' ')
        || !cell.contains(is_letter)
        || cell.len() == 1
}

fn is_label(cell: &str) -> bool {
    clean::is_article(cell)
        || clean::is_grammar(cell)
        || clean::is_truth(cell)
        || names::is_section(cell)
}

fn is_link(cell: &str) -> bool {
    let is_media = [".mp3", ".wav", ".ogg", ".png", ".jpg", ".svg"]
        .iter()
        .any(|end| cell.ends_with(end));
    is_media || cell.contains("://") && !cell.contains(' ')
}

fn is_pronunciation(cell: &str) -> bool {
    cell.starts_with(['/', '[']) && cell.ends_with(['/', ']'])
        || guessed(cell).contains(clean::PHONETIC)
}
