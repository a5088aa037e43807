//! What a player can do, and what the game says back.

use super::spelling::Guess;
use super::text;

/// Something a player does in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Guess a letter, in either case.
    Letter(char),
    /// Guess a whole word. Case, spaces, punctuation and folded accents are ignored.
    Solve(String),
    /// Lose the round. It is refused before the first guess.
    GiveUp,
    /// End the round and show its words, even before the first guess.
    Reveal,
}

impl Move {
    /// Reads typed text as the guess of one letter, ignoring spaces around it and signs on it.
    ///
    /// # Errors
    /// [`Refusal::NotALetter`] for nothing, or several characters.
    pub fn letter(typed: &str) -> Result<Self, Refusal> {
        let typed = text::tidy(typed);
        let mut characters = typed
            .chars()
            .filter(|&c| !text::is_pointing(c) && !text::is_sign(c));
        match (characters.next(), characters.next()) {
            (Some(letter), None) => Ok(Self::Letter(letter)),
            _ => Err(Refusal::NotALetter),
        }
    }
}

/// Why a move was not played. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The guess is not exactly one letter of the alphabet.
    #[error("a guess is one letter of the alphabet")]
    NotALetter,
    /// This letter was guessed before.
    #[error("{0} was already guessed")]
    AlreadyGuessed(char),
    /// The whole word has a letter that the alphabet lacks.
    #[error("that word has a letter with no key")]
    ForeignWord,
    /// The whole word fits no unsolved board's length.
    #[error("that word has the wrong number of letters")]
    WrongLength,
    /// The whole word was tried before.
    #[error("that word was already tried")]
    AlreadyTried,
    /// There is nothing to give up before the first guess.
    #[error("there is nothing to give up after 0 guesses")]
    NothingGuessed,
    /// The round is over.
    #[error("the round is over")]
    RoundOver,
}

/// Where a word's nearest letter lies in the alphabet, seen from a letter that missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hint {
    /// Closer to A, or the alphabet's own first letter.
    Earlier,
    /// Closer to Z, or the alphabet's own last letter.
    Later,
    /// The word has letters equally near on both sides.
    BothSides,
}

/// What one board made of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The guess uncovered this many tiles.
    Hit(usize),
    /// The guess uncovered nothing. A letter gets a hint if the rules give them.
    Miss(Option<Hint>),
    /// The board was solved before, or the move was no guess.
    Idle,
}

/// A move that was played, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(super) played: Move,
    pub(super) guess: Option<Guess>,
    pub(super) replies: Vec<Reply>,
}

impl Report {
    /// The move, with its letter as the key shows it, or its word in upper case.
    pub fn played(&self) -> &Move {
        &self.played
    }

    /// Each board's reply, in the boards' order.
    pub fn replies(&self) -> &[Reply] {
        &self.replies
    }

    /// How many tiles it uncovered, on all boards together.
    pub fn uncovered(&self) -> usize {
        let count = |reply: &Reply| match reply {
            Reply::Hit(count) => *count,
            _ => 0,
        };
        self.replies.iter().map(count).sum()
    }

    /// Whether it was a guess that no board had.
    pub fn is_miss(&self) -> bool {
        self.guess.is_some() && self.uncovered() == 0
    }
}
