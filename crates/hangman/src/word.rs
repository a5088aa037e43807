//! A word or phrase that can be played.

use std::fmt;
use std::sync::Arc;

use super::script::Script;
use super::{limits, text};

/// A word or phrase with at least one letter to guess. It keeps its case.
///
/// Chinese characters and kanji are played by their reading, which follows them in square brackets.
/// It belongs to all the characters before it, or else to everything since a `|`.
///
/// ```
/// let word = hangman::Word::new("食[た]べる")?;
/// assert_eq!((word.as_str(), word.letters()), ("食べる", "たべる"));
/// # Ok::<(), hangman::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word {
    written: Arc<str>,
    reading: Option<Arc<Reading>>,
}

/// The other forms of a word that has characters.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Reading {
    letters: String,
    notation: String,
}

/// Why some text cannot be a secret word.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
#[non_exhaustive]
pub enum WordError {
    /// It is empty, or all digits and symbols.
    #[error("it has no letters to guess")]
    NoLetters,
    /// It has more than 60 characters.
    #[error("it is longer than the limit of 60 characters")]
    TooLong,
    /// It has this letter, of a script that the game has no alphabet for.
    #[error("the game needs an alphabet, and has none for “{0}”")]
    NoAlphabet(char),
    /// It has this Chinese character or kanji, with no reading.
    #[error("“{0}” needs its reading, in pinyin or kana")]
    NoReading(char),
}

impl Word {
    /// Checks some text, composing its accents and dropping invisible characters and spare spaces.
    ///
    /// # Errors
    /// See [`WordError`].
    pub fn new(text: &str) -> Result<Self, WordError> {
        let notation = text::tidy(text);
        if !notation.contains(text::is_han) {
            check(&notation)?;
            return Ok(Self {
                written: notation.into(),
                reading: None,
            });
        }
        let (mut written, mut letters) = (String::new(), String::new());
        for (part, reading) in parts(&notation) {
            written += part;
            letters += reading.unwrap_or(part);
        }
        check(&letters)?;
        if written.chars().count() > limits::WORD {
            return Err(WordError::TooLong);
        }
        Ok(Self {
            written: written.into(),
            reading: Some(Reading { letters, notation }.into()),
        })
    }

    /// The word as it was written, without any readings.
    pub fn as_str(&self) -> &str {
        &self.written
    }

    /// What is guessed: the word, with each reading in place of its characters.
    pub fn letters(&self) -> &str {
        self.reading
            .as_ref()
            .map_or(&self.written, |of| &of.letters)
    }

    /// The text from which [`Word::new`] makes it again.
    pub fn notation(&self) -> &str {
        self.reading
            .as_ref()
            .map_or(&self.written, |of| &of.notation)
    }

    /// A [notation](Self::notation) without its readings.
    #[doc(hidden)]
    pub fn unread(notation: &str) -> String {
        parts(notation).into_iter().map(|(part, _)| part).collect()
    }

    /// Its [letters](Self::letters), if they are the reading of its characters.
    #[doc(hidden)]
    pub fn reading(&self) -> Option<&str> {
        Some(&self.reading.as_ref()?.letters)
    }

    /// The word, and then any reading: `猫 (māo)`.
    #[doc(hidden)]
    pub fn with_reading(&self) -> String {
        match self.reading() {
            Some(reading) => [self.as_str(), " (", reading, ")"].concat(),
            None => self.as_str().into(),
        }
    }

    /// Its text in parts, each with its reading if it has one.
    #[doc(hidden)]
    pub fn parts(&self) -> Vec<(&str, Option<&str>)> {
        match &self.reading {
            Some(reading) => parts(&reading.notation),
            None => vec![(&self.written, None)],
        }
    }
}

/// Whether some text can be guessed.
fn check(text: &str) -> Result<(), WordError> {
    if text.chars().count() > limits::WORD {
        return Err(WordError::TooLong);
    }
    let is_guessed = |&c: &char| text::is_letter(c) || text::is_han(c);
    let mut letters = text.chars().filter(is_guessed).peekable();
    letters.peek().ok_or(WordError::NoLetters)?;
    match letters.find(|&letter| Script::of(letter).is_none()) {
        Some(letter) if text::is_han(letter) => Err(WordError::NoReading(letter)),
        Some(letter) => Err(WordError::NoAlphabet(letter)),
        None => Ok(()),
    }
}

/// A notation in parts, each with its reading if it has one. Brackets that follow no character, or hold no letter, are text like any other.
pub fn parts(notation: &str) -> Vec<(&str, Option<&str>)> {
    let mut parts = Vec::new();
    for stretch in notation.split_inclusive(']') {
        let read = stretch.strip_suffix(']').and_then(|open| {
            let (before, reading) = open.rsplit_once('[')?;
            let plain = before.trim_end_matches(text::is_han);
            let (plain, characters) = before
                .rsplit_once('|')
                .unwrap_or((plain, &before[plain.len()..]));
            let is_reading = characters.contains(text::is_han) && reading.contains(text::is_letter);
            is_reading.then_some([(plain, None), (characters, Some(reading))])
        });
        parts.extend(read.unwrap_or([(stretch, None), ("", None)]));
    }
    parts.retain(|(part, _)| !part.is_empty());
    parts
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.written)
    }
}
