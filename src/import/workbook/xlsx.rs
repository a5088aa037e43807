//! Excel workbooks, read a cell at a time: a whole range would take memory for every empty cell.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::Event;

use super::archive::{Archive, UNPACKED};
use super::{DAMAGED, DEPTH, SHEETS};
use crate::import::error::ReadError;
use crate::import::table::{CELLS, Table};

/// The elements for which calamine keeps a large record, with copies of other elements' text.
const COSTLY: [&str; 8] = [
    "xf",
    "font",
    "fill",
    "border",
    "numFmt",
    "sheet",
    "definedName",
    "Relationship",
];
/// About how many bytes such a record takes before that text.
const RECORD: usize = 400;

/// A workbook that is safe to read.
pub struct Workbook<'a>(Xlsx<Cursor<&'a [u8]>>);

impl<'a> Workbook<'a> {
    /// Opens a workbook, once its archive shows that this will not fill the memory.
    pub fn open(bytes: &'a [u8], archive: &mut Archive) -> Result<Self, ReadError> {
        let mut cost = Cost::default();
        for place in 0..archive.parts() {
            cost.add(&archive.unpack(place)?)?;
        }
        if cost.records.saturating_mul(RECORD + cost.longest_tag) > UNPACKED || cost.strings > CELLS
        {
            return Err(ReadError::Inflates);
        }
        Xlsx::new(Cursor::new(bytes)).map(Self).map_err(|_| DAMAGED)
    }

    /// The names of the sheets that have cells and are not hidden.
    pub fn sheet_names(&self) -> Vec<String> {
        let sheets = self.0.sheets_metadata().iter();
        sheets
            .filter(|sheet| sheet.typ == SheetType::WorkSheet)
            .filter(|sheet| sheet.visible == SheetVisible::Visible)
            .map(|sheet| sheet.name.clone())
            .take(SHEETS)
            .collect()
    }

    /// The cells of a sheet.
    pub fn read_sheet(&mut self, name: &str) -> Result<Table, ReadError> {
        let mut cells = self.0.worksheet_cells_reader(name).map_err(|_| DAMAGED)?;
        let mut table = Table::default();
        while let Some(cell) = cells.next_cell().map_err(|_| DAMAGED)? {
            let (row, column) = cell.get_position();
            if let Some(text) = shown(cell.get_value()) {
                table.put(row.saturating_add(1), column, &text)?;
            }
        }
        Ok(table)
    }
}

/// What bounds the memory that opening a workbook takes, beyond the size of its parts.
#[derive(Default)]
struct Cost {
    /// How many [`COSTLY`] elements it has.
    records: usize,
    /// The most bytes that one of them could copy.
    longest_tag: usize,
    /// How many shared strings it has.
    strings: usize,
}

impl Cost {
    /// Counts a part, as far as it is XML. Any part may be named as the workbook's main one.
    fn add(&mut self, part: &[u8]) -> Result<(), ReadError> {
        let mut xml = quick_xml::Reader::from_reader(part);
        xml.config_mut().check_end_names = false;
        xml.config_mut().expand_empty_elements = true;
        let mut depth = 0;
        while depth <= DEPTH {
            match xml.read_event() {
                // Calamine counts a format's brackets in one byte.
                Ok(Event::Start(tag))
                    if tag.local_name().as_ref() == "numFmt"
                        && tag.matches(['[', '&']).count() > 255 =>
                {
                    break;
                }
                Ok(Event::Start(tag)) => {
                    let name = tag.local_name();
                    self.records += usize::from(COSTLY.contains(&name.as_ref()));
                    self.strings += usize::from(name.as_ref() == "si");
                    self.longest_tag = self.longest_tag.max(tag.len());
                    depth += 1;
                }
                Ok(Event::End(_)) => depth = depth.saturating_sub(1),
                Ok(Event::Eof) | Err(_) => return Ok(()),
                Ok(_) => {}
            }
        }
        Err(DAMAGED)
    }
}

/// A cell's value as text. Errors such as `#N/A` have none.
fn shown<'a>(value: &'a DataRef) -> Option<Cow<'a, str>> {
    Some(match value {
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number.to_string().into(),
        DataRef::Bool(truth) => if *truth { "TRUE" } else { "FALSE" }.into(),
        DataRef::DateTime(moment) => date_or_time(moment).into(),
        DataRef::Error(_) | DataRef::Empty => return None,
    })
}

/// A date as 2024-05-08, or a time of day as 14:30.
fn date_or_time(moment: &ExcelDateTime) -> String {
    /// The day after the last that Excel has a date for.
    const END: f64 = 2_958_466.0;
    let days = moment.as_f64();
    if !(0.0..END).contains(&days) {
        return days.to_string();
    }
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    if days < 1.0 {
        format!("{hour}:{minute:02}")
    } else {
        format!("{year}-{month:02}-{day:02}")
    }
}
