//! Where secret words come from: packs, lists and the daily schedule.

mod clue;
pub mod daily;
mod dealt;
pub mod descriptions;
mod entry;
pub mod gap;
pub mod library;
mod list;
pub mod meaning;
pub mod pack;
mod pattern;
pub mod picture_words;
pub mod pinyin;
pub mod reading;
mod secret;

pub use clue::Clue;
pub use dealt::Dealt;
pub use entry::{Entry, EntryError, EntryRecord, Level};
pub use list::{ListError, ListRecord, WordList};
pub use pattern::Pattern;
pub use secret::Secret;
