//! Reading word lists from the files that teachers already have.
//!
//! Each format (`text`, `zipped`) gives a `Grid` of cells, or text that can be parted into one in
//! several ways. `reading` scores every way of finding words and clues in those, `entries` makes a
//! list of the best, and `language` tells its language. Every step follows the user's [`Choices`]
//! where there are any, and records in the [`Preview`] what it chose and what it doubts.

mod card;
mod choices;
mod clean;
mod entries;
mod error;
mod export;
mod formula;
mod grid;
mod language;
mod names;
mod outline;
mod preview;
mod reading;
mod text;
mod zipped;

pub use choices::{Choices, Shape};
pub use error::{FileType, ReadError};
pub use export::{write_csv, write_lines};
pub use preview::{Assumption, Doubt, Preview, SkipReason, Skipped};

use crate::game::limits;

/// What crosses between the page and the reader.
pub mod message {
    pub use super::{Choices, Preview, Skipped};
}

/// Reads a file, or pasted text, telling its format from its content.
///
/// # Errors
/// If no choices could make a list of it. Where others might, the preview has no entries.
pub fn read(bytes: &[u8], choices: &Choices) -> Result<Preview, ReadError> {
    if is_zipped(bytes) {
        read_zipped(bytes, choices)
    } else {
        read_text(bytes, choices)
    }
}

/// Whether a file is a zip archive, as workbooks, documents and Anki packages are.
pub fn is_zipped(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// The most bytes in a file that starts with these. A zip archive may be an Anki package, whose
/// sounds and pictures are never unpacked.
pub fn most_bytes(start: &[u8]) -> usize {
    if is_zipped(start) {
        8 * limits::FILE
    } else {
        limits::FILE
    }
}

/// [`read`] for a file that is not zipped. A worker that calls only this needs no unpacking code.
///
/// # Errors
/// As for [`read`].
pub fn read_text(bytes: &[u8], choices: &Choices) -> Result<Preview, ReadError> {
    if bytes.len() > limits::FILE {
        return Err(ReadError::TooBig);
    }
    text::read(bytes, choices)
}

/// [`read`] for a zipped file.
///
/// # Errors
/// As for [`read`].
pub fn read_zipped(bytes: &[u8], choices: &Choices) -> Result<Preview, ReadError> {
    if bytes.len() > most_bytes(bytes) {
        return Err(ReadError::TooBig);
    }
    zipped::read(bytes, choices)
}
