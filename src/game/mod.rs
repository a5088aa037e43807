//! The rules. Nothing here asks which rule set is in force: they differ only in values.

mod accents;
mod alphabet;
mod article;
mod board;
mod evil;
mod given;
mod guess;
mod hangman;
mod hangul;
mod language;
pub mod limits;
mod moves;
mod player;
mod round;
mod rules;
mod script;
mod session;
mod spelling;
pub mod text;
mod unicode;
mod word;

pub use accents::Accents;
pub use alphabet::{Alphabet, Layout};
pub use board::{Board, Cluster, Face};
pub use evil::Dodge;
pub use given::Given;
pub use hangman::Hangman;
pub use language::{LANGUAGES, Language};
pub use moves::{Hint, Move, Refusal, Reply, Report};
pub use player::Player;
pub use round::{Outcome, Round};
pub use rules::{Rules, SetupError};
pub use script::{Script, unplayable_script};
pub use session::Session;
pub use spelling::{Key, Spelling, Tile};
pub use word::{Word, WordError};
