//! One solver behind the opponents, the coach, the review and the evil picker's words.

pub mod message;
mod view;

pub use view::{Direction, Turn, View};
