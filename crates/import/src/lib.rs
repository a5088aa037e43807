//! Reading word lists from the files that teachers already have.
//!
//! Each of the `formats` gives `blocks`: headings, tables, lists and prose. `lines` parts text into
//! cells. `reading` chooses among the blocks and says what each row and column is, by rules in a
//! fixed order, and gives a [`Table`], of which [`Entries`] makes a list. Every step follows the
//! user's [`Choices`] where there are any, and records in the [`Reading`] what it doubts.
//!
//! The fuzz target `list` takes any file, and most formats have their own, such as `list_json`.

mod answer;
mod blocks;
mod choices;
mod clean;
mod entries;
mod error;
mod export;
mod formats;
mod job;
mod language;
mod lines;
mod measure;
mod names;
mod reading;
mod synonyms;
mod table;
mod written;

pub use answer::{Assumption, Doubt, Offer, Reading};
pub use choices::{Choices, Shape};
pub use entries::{Entries, Kept, SkipReason, SkippedRow};
pub use error::{FileType, Format, ReadError};
pub use export::{workbook_rows, write_csv, write_sheet};
pub use job::ImportJob;
pub use table::{Column, Role, Row, RowKind, Table};

/// The most bytes in an Anki package, whose sounds and pictures are never unpacked.
pub const PACKAGE: usize = 8 * hangman::limits::FILE;

/// Reads a file, or pasted text, telling its format from its content.
///
/// # Errors
/// If no choices could make a list of it. Where others might, its table has no entries.
pub fn read(bytes: &[u8], choices: &Choices) -> Result<Reading, ReadError> {
    reading::read(formats::open(bytes, choices)?, choices)
}
