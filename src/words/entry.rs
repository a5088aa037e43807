//! A word with what is said about it.

use serde::{Deserialize, Serialize};

use crate::game::{Word, WordError, limits, text};
use crate::named::Named;

/// How hard a built-in word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Familiar, with common letters.
    Easy,
    /// In between.
    Medium,
    /// Less familiar, or short with rare letters.
    Hard,
}

impl Named for Level {
    const NAMES: &[(Self, &str)] = &[
        (Self::Easy, "easy"),
        (Self::Medium, "medium"),
        (Self::Hard, "hard"),
    ];
}

/// A word and its clue. Text that is absent is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What is guessed.
    pub word: Word,
    /// What helps to guess it.
    pub clue: String,
    /// An ending or bracketed remark, shown beside the word.
    pub note: String,
    /// Its category in a pack.
    pub category: String,
    /// Its level in a pack.
    pub level: Option<Level>,
}

/// An entry as saves, links and workers carry it: unchecked text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryRecord {
    /// See [`Entry::word`].
    pub word: String,
    /// See [`Entry::clue`].
    pub clue: String,
    /// See [`Entry::note`].
    pub note: String,
}

/// Why an entry cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum EntryError {
    /// Something is wrong with the word.
    #[error("{0}")]
    Word(#[from] WordError),
    /// The clue or the note is too long.
    #[error("its clue or note is longer than the limit of 300 characters")]
    LongClue,
}

impl Entry {
    /// Checks a word with its clue and note.
    pub fn new(word: &str, clue: &str, note: &str) -> Result<Self, EntryError> {
        let remark = |remark: &str| {
            let remark = text::tidy_prose(remark);
            let fits = remark.chars().count() <= limits::CLUE;
            fits.then_some(remark).ok_or(EntryError::LongClue)
        };
        Ok(Self {
            clue: remark(clue)?,
            note: remark(note)?,
            ..Self::bare(Word::new(word)?)
        })
    }

    /// A word with nothing said about it.
    pub fn bare(word: Word) -> Self {
        Self {
            word,
            clue: String::new(),
            note: String::new(),
            category: String::new(),
            level: None,
        }
    }

    /// The entry as text.
    pub fn record(&self) -> EntryRecord {
        EntryRecord {
            word: self.word.to_string(),
            clue: self.clue.clone(),
            note: self.note.clone(),
        }
    }
}

impl EntryRecord {
    /// The entry that this describes.
    pub fn check(&self) -> Result<Entry, EntryError> {
        Entry::new(&self.word, &self.clue, &self.note)
    }
}
