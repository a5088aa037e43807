//! Games in the fragment of an address: written by hand, made for sharing, or carried between our pages.

pub mod daily;
pub mod duel;
pub mod envelope;
mod party;
pub mod result;
pub mod share;
pub mod start;
mod teaching;
mod written;

use std::rc::Rc;

use hangman::{SetupError, limits};
use words::{ListError, WordList};

pub use self::written::{with_words, words_in_characters};
use crate::{Kind, ListRef, SeatError, Setup, Source};

/// The length of a link past which Google Classroom and others refuse it.
pub const LONG: usize = 2000;

/// The game in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Linked {
    /// What is to be played.
    pub setup: Setup,
    /// Its words, if the link holds them.
    pub list: Option<Rc<WordList>>,
}

/// Why a link starts no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It is too long.
    TooLong,
    /// This key has a bad value.
    Value(&'static str, BadValue),
    /// A share link was cut or changed.
    Damaged,
    /// A share link names a version that this one does not know.
    Newer,
    /// A share link unpacks to too much.
    Inflates,
}

impl LinkError {
    /// The link names a language that there is no interface in.
    pub const NO_INTERFACE: Self = Self::Value("ui", BadValue::NoInterface);
}

/// What is wrong with a key's value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadValue {
    /// It is none of these.
    NotAmong(Vec<&'static str>),
    /// It is not a whole number from 1 to this.
    NotANumber(usize),
    /// Its %-encoding is damaged.
    Encoding,
    /// Evil was asked for with several boards.
    EvilBoards,
    /// The language has no built-in words.
    NoPack,
    /// The language has no daily set.
    NoSet,
    /// There is no interface in the language.
    NoInterface,
    /// The engine refuses it.
    Setup(SetupError),
    /// It is no roster.
    Seats(SeatError),
    /// It is no list.
    List(ListError),
}

impl Linked {
    /// These choices, on a list that comes with them.
    pub fn on_list(setup: Setup, kind: Kind, list: Rc<WordList>) -> Self {
        Self {
            setup: setup.on(kind, Source::List(ListRef::to(&list))),
            list: Some(list),
        }
    }
}

impl From<Setup> for Linked {
    fn from(setup: Setup) -> Self {
        Self { setup, list: None }
    }
}

/// The game in a fragment, with or without its `#`. `None` if it has no key of ours.
pub fn read(fragment: &str) -> Result<Option<Linked>, LinkError> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    if start::is_start(fragment) {
        start::read(fragment).map(Some)
    } else if fragment.len() >= limits::LINK {
        Err(LinkError::TooLong)
    } else if share::is_shared(fragment) {
        share::read(fragment).map(Some)
    } else {
        written::read(fragment)
    }
}
