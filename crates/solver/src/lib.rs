//! One solver behind the opponents, the coach, the review and the evil picker's words.
//!
//! A [`Sight`] is read into evidence, and an index finds the known words that fit it. A search
//! picks the letter that loses fewest of them. When none fits, a spelling model samples some.
//! The odds that it states mix the two, since a person may choose a word that it does not know.

pub mod asset;
mod basis;
mod bearing;
mod belief;
mod candidates;
mod cleared;
mod dictionary;
mod evidence;
mod forecast;
mod index;
mod letters;
pub mod message;
mod model;
mod odds;
mod pattern;
mod player;
mod position;
mod review;
mod sample;
mod search;
mod service;
mod sight;
mod speller;
mod together;

pub use basis::Basis;
pub use cleared::{Cleared, is_cleared};
pub use dictionary::{Commonness, Known};
pub use evidence::SightError;
pub use player::Solver;
pub use service::Service;
pub use sight::{Direction, Origin, Sight, Turn};
