//! Spreadsheets: .xlsx and .ods.

mod archive;
mod ods;
mod xlsx;

use super::error::ReadError;
use super::message::{Choices, Preview};
use super::remarks::excerpt;
use super::table::Table;
use crate::import::Doubt;
use archive::Archive;

pub use archive::UNPACKED;

/// The refusal of a workbook that cannot be opened.
const DAMAGED: ReadError = ReadError::Damaged;
/// The most sheets that are offered.
const SHEETS: usize = 200;
/// The most sheets that are searched for a list.
const SHEETS_TRIED: usize = 10;
/// The most rows in a sheet that is passed over for a longer one, as a cover or a note.
const COVER_ROWS: usize = 3;
/// The most elements inside one another. The XML reader remembers each that is open.
const DEPTH: usize = 200;

/// The chosen sheet of a workbook, or else its first that looks like a list.
pub fn read(bytes: &[u8], choices: &Choices, preview: &mut Preview) -> Result<Table, ReadError> {
    let mut archive = Archive::open(bytes)?;
    if archive.is_ods()? {
        let content = archive.unpack_text("content.xml")?;
        let names = ods::sheet_names(&content)?;
        pick_sheet(
            &names,
            |place| ods::read_sheet(&content, place),
            choices,
            preview,
        )
    } else {
        let mut workbook = xlsx::Workbook::open(bytes, &mut archive)?;
        let names = workbook.sheet_names();
        pick_sheet(
            &names,
            |place| workbook.read_sheet(&names[place]),
            choices,
            preview,
        )
    }
}

/// Reads the right one of the sheets with these names.
fn pick_sheet(
    names: &[String],
    mut read_sheet: impl FnMut(usize) -> Result<Table, ReadError>,
    choices: &Choices,
    preview: &mut Preview,
) -> Result<Table, ReadError> {
    preview.sheets = names.iter().map(|name| excerpt(name)).collect();
    if let Some(place) = choices
        .sheet
        .filter(|&place| (place as usize) < names.len())
    {
        preview.choices.sheet = Some(place);
        return read_sheet(place as usize);
    }
    let mut best = (0, Table::default());
    for place in 0..names.len().min(SHEETS_TRIED) {
        let table = read_sheet(place)?;
        if table.rows.len() > best.1.rows.len() {
            best = (place, table);
        }
        if best.1.rows.len() > COVER_ROWS {
            break;
        }
    }
    let (place, table) = best;
    if table.rows.is_empty() && names.len() <= SHEETS_TRIED {
        return Err(ReadError::Empty);
    }
    preview.choices.sheet = Some(place as u32);
    if names.len() > 1 {
        preview.doubt(Doubt::Sheet(excerpt(&names[place])));
    }
    Ok(table)
}
