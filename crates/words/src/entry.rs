//! A word with what is said about it.

use hangman::{Language, Word, WordError, limits, text};
use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantArray};

/// How hard a built-in word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    /// Familiar, with common letters.
    Easy,
    /// In between.
    Medium,
    /// Less familiar, or short with rare letters.
    Hard,
}

/// A word and its clue. Text that is absent is empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// What is guessed.
    #[serde(with = "as_text")]
    pub word: Word,
    /// What helps to guess it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub clue: String,
    /// An ending or bracketed remark, shown beside the word.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// Its category in a pack.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub category: String,
    /// Its level in a pack, which matters only to dealing.
    #[serde(skip)]
    pub level: Option<Level>,
}

/// An entry as saves, links and workers carry it: unchecked text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryRecord {
    /// See [`Entry::word`]. It is in its [notation](Word::notation).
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

    /// The word with its clue and note, in capitals. Entries that agree in it say the same, while
    /// `bat` the animal and `bat` for cricket do not.
    pub fn meaning(&self, language: &Language) -> String {
        let said = [self.word.notation(), &self.clue, &self.note].join("\t");
        said.chars().map(|c| language.capital(c)).collect()
    }

    /// The entry as text.
    pub fn record(&self) -> EntryRecord {
        EntryRecord {
            word: self.word.notation().into(),
            clue: self.clue.clone(),
            note: self.note.clone(),
        }
    }
}

impl EntryRecord {
    /// Its word, without any readings.
    pub fn written(&self) -> String {
        Word::unread(&self.word)
    }

    /// The entry that this describes.
    pub fn check(&self) -> Result<Entry, EntryError> {
        Entry::new(&self.word, &self.clue, &self.note)
    }
}

/// A word is stored as its text, and checked again when it is read.
mod as_text {
    use hangman::Word;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    /// Writes a word.
    pub fn serialize<S: Serializer>(word: &Word, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(word.notation())
    }

    /// Reads a word.
    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Word, D::Error> {
        Word::new(&String::deserialize(from)?).map_err(|_| Error::custom("not a word"))
    }
}
