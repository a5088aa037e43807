//! What a teacher should know before sending a game.

use play::{Question, link};

use crate::t;
use crate::teacher::context::shared_game::SharedGame;
use crate::wording::Worded;

/// Something that may keep a shared game from reaching or suiting pupils.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caution {
    /// It is too long for a link.
    NoLink,
    /// Its link has so many characters, which some services refuse.
    LongLink(usize),
    /// It is too long for a QR code.
    NoQr,
    /// So many words of a Test have no clue, and so need a voice.
    NoClues(usize),
    /// Words share their clues, and so come to fewer questions.
    SharedClues {
        /// How many words there are.
        words: usize,
        /// How many questions.
        questions: usize,
    },
}

impl Caution {
    /// Each that applies to a game.
    pub fn all(game: &SharedGame) -> Vec<Self> {
        Self::of_clues(game)
            .into_iter()
            .chain(Self::of_shared_clues(game))
            .chain(Self::of_length(game))
            .collect()
    }

    fn of_length(game: &SharedGame) -> Option<Self> {
        match &game.link {
            None => Some(Self::NoLink),
            Some(link) if link.len() > link::LONG => Some(Self::LongLink(link.len())),
            Some(_) => game.qr.is_none().then_some(Self::NoQr),
        }
    }

    fn of_shared_clues(SharedGame { setup, list, .. }: &SharedGame) -> Option<Self> {
        let words = list.entries().len();
        let questions = Question::all(list.entries(), setup.teaching.spoken).len();
        ((setup.is_test() || setup.is_learn()) && questions < words)
            .then_some(Self::SharedClues { words, questions })
    }

    fn of_clues(SharedGame { setup, list, .. }: &SharedGame) -> Option<Self> {
        let entries = setup.teaching.in_reach(list).iter();
        let without_clue = entries.filter(|entry| setup.is_test() && entry.clue.is_empty());
        match without_clue.count() {
            0 => None,
            count => Some(Self::NoClues(count)),
        }
    }
}

impl Worded for Caution {
    fn worded(&self) -> String {
        match *self {
            Self::NoLink => t!("no-link"),
            Self::LongLink(length) => t!("long-link", length = length),
            Self::NoQr => t!("no-qr"),
            Self::NoClues(count) => t!("test-without-clues", count = count),
            Self::SharedClues { words, questions } => {
                t!("shared-clues", words = words, questions = questions)
            }
        }
    }
}
