//! Learn: a list is taught a sitting at a time, until every word is known. All that is kept is a [`Log`].
//! The next step, what is due and what is known follow from it. The rules are in docs/rules.md.

pub mod bookmark;
mod build;
mod choice;
mod ladder;
mod learner;
mod log;
mod plan;
mod schedule;
mod standing;
mod task;
mod unit;

pub use build::{Build, Piece};
pub use choice::Choice;
pub use learner::Learner;
pub use log::{Log, Review, Sitting, Step, Went};
pub use plan::Wanted;
pub use schedule::Memory;
pub use standing::{Standing, Standings, Tally};
pub use task::{Exercise, Reply, Task};
pub use unit::Unit;
