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
//! Only what is documented here is promised. The hidden modules serve the page, its workers and
//! the examples.

#[doc(hidden)]
pub mod dialog;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod import;
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod message;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod player;
#[doc(hidden)]
pub mod qr;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod teacher;
#[doc(hidden)]
pub mod words;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod ui;

#[cfg(target_arch = "wasm32")]
mod browser;
mod checksum;

#[doc(inline)]
pub use game::{
    Alphabet, Board, Hangman, Hint, Move, Outcome, Player, Refusal, Reply, Report, Round, Rules,
    Session, SetupError, Word, WordError,
};
