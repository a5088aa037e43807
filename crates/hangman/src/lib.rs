//! A hangman engine that knows no screen, clock or storage.
//!
//! [`Hangman`] is one word and a few lives:
//!
//! ```
//! use hangman::{Hangman, Refusal};
//!
//! let mut game = Hangman::new(["test"])?;
//! assert_eq!(game.guess("t")?, 2);
//! assert_eq!(game.guess("z")?, 0);
//! assert_eq!(game.guess("T"), Err(Refusal::AlreadyGuessed('T')));
//! assert_eq!(game.mask(), "T _ _ T");
//! assert_eq!((game.guesses_remaining(), game.letters_remaining()), (4, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Under it is a [`Round`]: up to sixteen [`Board`]s on one set of guesses, played by [`Move`]s.
//! A [`Session`] adds [`Player`]s, who take turns and score over many rounds.
//!
//! ```
//! use hangman::{Alphabet, Hint, Move, Player, Reply, Round, Rules, Session, Word};
//!
//! let rules = Rules::unlimited().with_hints(true);
//! let round = Round::new(&[Word::new("cat")?], Alphabet::english(), rules)?;
//! let mut party = Session::new(vec![Player::new("Red"), Player::new("Blue")], round)?;
//!
//! let report = party.play(Move::Letter('b'))?;
//! assert_eq!(report.replies(), [Reply::Miss(Some(Hint::BothSides))]);
//! party.play(Move::Solve("Cat".into()))?;
//! assert_eq!(party.players()[1].score(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Only what is documented here is promised. The hidden items serve the game's own crates.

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
#[doc(hidden)]
pub mod limits;
mod moves;
mod player;
mod round;
mod rules;
mod script;
mod session;
mod spelling;
#[doc(hidden)]
pub mod text;
mod unicode;
mod word;

pub use alphabet::Alphabet;
pub use board::Board;
pub use hangman::Hangman;
pub use moves::{Hint, Move, Refusal, Reply, Report};
pub use player::Player;
pub use round::{Outcome, Round};
pub use rules::{Rules, SetupError};
pub use session::Session;
pub use word::{Word, WordError};
#[doc(hidden)]
pub use {
    accents::Accents,
    alphabet::Layout,
    board::{Cluster, Face},
    evil::Dodge,
    given::Given,
    language::{LANGUAGES, Language},
    script::{Script, unplayable_script},
    spelling::{Key, Spelling, Tile},
    word::parts,
};
