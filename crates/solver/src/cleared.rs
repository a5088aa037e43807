//! The only words that leave the solver: those of a dictionary that was cleared of offensive ones.
//!
//! The index keeps no text, so the words of any other dictionary guide letters and counts, and there
//! is nothing to show, deal or guess whole.

use serde::{Deserialize, Serialize};

use super::dictionary::Known;
use super::index::Indexed;

/// The codes of the languages whose dictionaries were cleared, one a line.
const CODES: &str = include_str!("../cleared.txt");

/// Whether the words of a language's dictionary may be shown.
pub fn is_cleared(code: &str) -> bool {
    CODES.lines().any(|line| line == code)
}

/// A word that may be shown. Only a cleared dictionary gives one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Cleared(String);

impl Cleared {
    /// How it is written.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The text of a cleared dictionary's words.
#[derive(Debug)]
pub struct ClearedWords {
    /// The words, end to end.
    text: String,
    /// Where each begins, and where the last ends.
    bounds: Vec<usize>,
}

impl ClearedWords {
    /// Keeps a dictionary's text, if its language's was cleared.
    pub fn of(code: &str, words: &[Known]) -> Option<Self> {
        is_cleared(code).then(|| {
            let (mut text, mut bounds) = (String::new(), vec![0]);
            for word in words {
                text += &word.text;
                bounds.push(text.len());
            }
            Self { text, bounds }
        })
    }

    /// A word of the same dictionary's index, as it is written.
    pub fn written(&self, word: Indexed) -> Cleared {
        let line = word.line();
        Cleared(self.text[self.bounds[line]..self.bounds[line + 1]].into())
    }
}
