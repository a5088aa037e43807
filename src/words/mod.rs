//! Where secret words come from: packs, lists and the daily schedule.

mod clue;
pub mod daily;
mod dealt;
mod entry;
mod list;
mod secret;
pub mod pack;
pub mod picture_words;

pub use clue::Clue;
pub use secret::Secret;
pub use dealt::Dealt;
pub use entry::{Entry, EntryError, EntryRecord, Level};
pub use list::{ListError, ListRecord, WordList};
