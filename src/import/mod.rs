//! Bytes to a table to a list: reading words from the files that teachers already have.
//!
//! Each format (`text`, `workbook`, `kvtml`) gives a table. `layout` finds the table's title,
//! header and columns, and `entries` makes the list. Every step follows the user's [`Choices`]
//! where there are any, and records in the [`Preview`] what it chose and what it doubts.

mod encoding;
mod entries;
mod error;
mod export;
mod formula;
mod heading;
mod kvtml;
mod layout;
mod marker;
pub mod message;
mod note;
mod remarks;
mod signature;
mod table;
mod text;
mod workbook;

pub use error::{FileType, ReadError};
pub use export::{write_csv, write_lines};
pub use message::{Choices, Doubt, Preview, SkipReason, Skipped};

use crate::game::limits;
use layout::Layout;
use table::Table;

/// Reads a file, or pasted text, telling its format from its content.
///
/// # Errors
/// If no choices could make a list of it. Where others might, the preview has no entries.
pub fn read(bytes: &[u8], choices: &Choices) -> Result<Preview, ReadError> {
    let mut preview = Preview::default();
    let table = read_table(bytes, choices, &mut preview)?;
    if table.rows.is_empty() && preview.sheets.is_empty() {
        return Err(ReadError::Empty);
    }
    let layout = Layout::of(table, choices, &mut preview)?;
    entries::gather(&layout, choices, &mut preview)?;
    preview.skipped.sort_by_key(|skipped| skipped.row);
    Ok(preview)
}

/// The cells of a file in any format.
fn read_table(bytes: &[u8], choices: &Choices, preview: &mut Preview) -> Result<Table, ReadError> {
    if bytes.len() > limits::FILE {
        return Err(ReadError::TooBig);
    }
    if signature::is_zip(bytes) {
        return workbook::read(bytes, choices, preview);
    }
    signature::refuse_binary(bytes)?;
    let text = encoding::decode(bytes, preview)?;
    if signature::is_kvtml(&text) {
        return kvtml::read(&text);
    }
    signature::refuse_markup(&text)?;
    text::read(&text, choices, preview)
}
