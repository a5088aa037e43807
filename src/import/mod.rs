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
pub use text::html_as_lines;
pub use zipped::without_media;

use crate::game::limits;

/// The most bytes in an Anki package, whose sounds and pictures are never unpacked.
pub const PACKAGE: usize = 8 * limits::FILE;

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
    if bytes.len() > PACKAGE {
        return Err(ReadError::TooBig);
    }
    zipped::read(bytes, choices)
}
