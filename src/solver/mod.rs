//! One solver behind the opponents, the coach, the review and the evil picker's words.
//!
//! A [`View`] is read into evidence, and an index finds the known words that fit it. A search
//! picks the letter that loses fewest of them. When none fits, a spelling model imagines some.

pub mod asset;
mod dictionary;
mod evidence;
mod forecast;
mod hint;
mod imagine;
mod letters;
pub mod message;
mod model;
mod odds;
mod pattern;
mod player;
mod position;
mod review;
mod search;
mod service;
mod shelf;
mod table;
mod view;

pub use dictionary::{Commonness, Known};
pub use evidence::ViewError;
pub use player::Solver;
pub use service::Service;
pub use view::{Direction, Turn, View};
