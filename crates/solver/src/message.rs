//! What the page asks the solver's worker, and what it hears back.

use serde::{Deserialize, Serialize};

use super::cleared::Cleared;
use super::evidence::SightError;
use super::sight::Sight;

/// How well a computer player plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    /// The weakest.
    Easy,
    /// In between.
    Medium,
    /// The best that the solver can do.
    Hard,
}

/// What the solver is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// A letter to play, or to suggest.
    Advise,
    /// A verdict on each guess of a finished round.
    Review,
    /// The cleared words that start with the sight's mask, for an evil board.
    Pool,
}

/// A question about a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// What is wanted.
    pub task: Task,
    /// How well to choose a letter.
    pub strength: Strength,
    /// The board.
    pub sight: Sight,
    /// The round's other boards, for a review of them all as one.
    pub others: Vec<Sight>,
}

/// The answer. Only the part for the request's task is filled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Response {
    /// For [`Task::Advise`], unless no key is left.
    pub advice: Option<Advice>,
    /// For [`Task::Review`]: a step per turn.
    pub review: Vec<Judgement>,
    /// For [`Task::Pool`]: the most familiar words first.
    pub pool: Vec<Cleared>,
}

/// Why a request has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SolverError {
    /// The language has no alphabet.
    #[error("the solver does not know this language")]
    Language,
    /// The asset is cut, altered or some other file.
    #[error("the solver's file is damaged")]
    Asset,
    /// No game could have shown the sight.
    #[error("the board makes no sense: {0}")]
    Sight(#[from] SightError),
}

/// A good letter, and why.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// A key that has not been guessed.
    pub letter: String,
    /// How many known words fit. With none, the choice rests on spelling alone.
    pub fitting: u32,
    /// The percentage of those words that have the letter, on a board that is played alone.
    pub share: u32,
    /// Its chance of hitting, as a percentage from 1 to 99.
    pub chance: u32,
    /// The percentage chance that such a board's secret is none of the words that fit.
    pub doubt: u32,
    /// Whether the board is a phrase that the solver probably does not know, and so takes word by word.
    pub by_word: bool,
}

/// How a guess came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// A good choice that hit.
    Skill,
    /// A long shot that hit.
    Luck,
    /// A good choice that missed.
    BadLuck,
    /// A long shot that missed.
    LongShot,
    /// A hit that the letters alone made unlikely, by a player who had more to go on.
    Informed,
    /// A good choice that missed a word which can change.
    Dodged,
    /// A guess that missed this board, and hit another.
    Elsewhere,
}

/// One guess, reviewed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// The letter or word guessed.
    pub guess: String,
    /// How many known words fitted before it.
    pub before: u32,
    /// How many fitted after it.
    pub after: u32,
    /// Its chance of hitting, as a percentage. It is 0 only if the board had ruled it out, and never 100.
    pub chance: u32,
    /// What the solver would have played.
    pub best: Advice,
    /// Skill or luck.
    pub verdict: Verdict,
}
