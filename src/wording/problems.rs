//! Why a word, a list or a game cannot be played. Each is a clause, to follow a colon.

use hangman::{SetupError, WordError, unplayable_script};
use words::{EntryError, ListError};

use super::Worded;
use crate::t;

impl Worded for WordError {
    fn worded(&self) -> String {
        match *self {
            Self::NoLetters => t!("word-no-letters"),
            Self::TooLong => t!("word-too-long"),
            Self::NoAlphabet(letter) => {
                let script = unplayable_script(letter);
                t!("word-no-alphabet", letter = letter, script = script)
            }
            Self::NoReading(character) => t!("word-no-reading", character = character),
            _ => self.to_string(),
        }
    }
}

impl Worded for EntryError {
    fn worded(&self) -> String {
        match self {
            Self::Word(error) => error.worded(),
            Self::LongClue => t!("entry-long-clue"),
        }
    }
}

impl Worded for ListError {
    fn worded(&self) -> String {
        match self {
            Self::TooMany => t!("list-too-many"),
            Self::LongName => t!("list-long-name"),
            Self::Entry(word, error) => t!("list-bad-entry", word = word, cause = error.worded()),
            Self::Secret(error) => error.worded(),
            Self::Setup(error) => error.worded(),
        }
    }
}

impl Worded for SetupError {
    fn worded(&self) -> String {
        match self {
            Self::NoWords => t!("setup-no-words"),
            Self::Word(error) => t!("setup-bad-word", cause = error.worded()),
            Self::Lives => t!("setup-lives"),
            Self::Boards => t!("setup-boards"),
            Self::Players => t!("setup-players"),
            Self::Language => t!("setup-language"),
            Self::Keys => t!("setup-keys"),
            Self::Unspellable => t!("setup-unspellable"),
            Self::NoRandomness => t!("setup-no-randomness"),
            _ => self.to_string(),
        }
    }
}
