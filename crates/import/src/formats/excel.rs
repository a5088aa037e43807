//! Excel's workbooks, from before 2007 and since.

use std::io::Cursor;

use calamine::{
    Data, DataType, Reader, Sheet, SheetType, SheetVisible, Style, Xls, XlsError, XlsOptions, Xlsx,
};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::archive::Archive;
use super::workbook::{self, Worksheet};
use super::xlsx_survey::WorkbookSurvey;
use crate::blocks::{CELLS, Document};
use crate::{Choices, FileType, ReadError};

/// The numbers beyond which no format is applied: the day after the last that Excel has a date for.
const FORMATTED: f64 = 2_958_466.0;
/// The most bytes in a format that is applied.
const FORMAT: usize = 80;

pub fn read_xls(bytes: &[u8], choices: &Choices) -> Result<Document, ReadError> {
    let mut options = XlsOptions::default();
    // Calamine lays out every sheet on opening, its empty cells too.
    options.max_cells = 5 * CELLS;
    let opened = Xls::new_with_options(Cursor::new(bytes), options);
    let mut xls = opened.map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => ReadError::Inflates,
        XlsError::Cfb(_) | XlsError::Io(_) | XlsError::Password => {
            ReadError::Unsupported(FileType::OldOrLocked)
        }
        _ => ReadError::Damaged,
    })?;
    let names = names(xls.sheets_metadata());
    workbook::read(names.clone(), choices, &mut |place| {
        let name = names[place].as_deref().unwrap_or_default();
        let range = xls.worksheet_range(name).map_err(damaged)?;
        let ((top, left), mut sheet) = (range.start().unwrap_or_default(), Worksheet::default());
        for (row, column, value) in range.used_cells() {
            sheet.put(
                top + row as u32 + 1,
                left + column as u32,
                shown(value.clone()),
            )?;
        }
        for merged in xls.merge_cells_by_sheet_name(name).unwrap_or_default() {
            sheet.merge_down(merged.start.0 + 1..merged.end.0 + 2, merged.start.1);
        }
        Ok(sheet)
    })
}

/// Reads a workbook a cell at a time, once its archive shows that this will not fill the memory. A
/// whole range would take memory for every empty cell.
pub fn read_xlsx(
    bytes: &[u8],
    archive: &mut Archive,
    choices: &Choices,
) -> Result<Document, ReadError> {
    let survey = WorkbookSurvey::of(archive)?;
    let mut xlsx = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (names, mut options) = (names(xlsx.sheets_metadata()), FormatOptions::default());
    if xlsx.has_1904_epoch() {
        options.date_system = DateSystem::Date1904;
    }
    workbook::read(names.clone(), choices, &mut |place| {
        let name = names[place].as_deref().unwrap_or_default();
        let mut sheet = survey.sheet(name).cloned().unwrap_or_default();
        let mut cells = xlsx.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let ((row, column), value) =
                (cell.get_position(), Data::from(cell.get_value().clone()));
            if !value.is_empty() {
                let text = formatted(&value, cells.styles().get(style), &options);
                sheet.put(
                    row.saturating_add(1),
                    column,
                    text.unwrap_or_else(|| shown(value)),
                )?;
            }
        }
        Ok(sheet)
    })
}

fn damaged<E>(_: E) -> ReadError {
    ReadError::Damaged
}

/// The name of each worksheet, unless it is hidden.
fn names(sheets: &[Sheet]) -> Vec<Option<String>> {
    let name = |sheet: &Sheet| (sheet.visible == SheetVisible::Visible).then(|| sheet.name.clone());
    let worksheets = sheets.iter().filter(|it| it.typ == SheetType::WorkSheet);
    worksheets.map(name).collect()
}

/// A number in its cell's format. The built-in short date follows the computer that shows it, so it
/// is written in the order that no one misreads.
fn formatted(value: &Data, style: Option<&Style>, options: &FormatOptions) -> Option<String> {
    let number = match value {
        Data::Int(number) => *number as f64,
        Data::Float(number) => *number,
        Data::DateTime(moment) => moment.as_f64(),
        _ => return None,
    };
    let format = style?.number_format.as_ref()?;
    let code = match (format.format_id, format.format_code.as_str()) {
        _ if !(..FORMATTED).contains(&number.abs()) => return None,
        (Some(14), _) => "yyyy-mm-dd",
        (Some(22), _) => "yyyy-mm-dd h:mm",
        (_, code) => Some(code).filter(|_| code.len() <= FORMAT && code != "General")?,
    };
    Some(NumberFormat::parse(code).ok()?.format(number, options))
}

/// A value whose format is not known. Errors such as `#N/A` say nothing.
fn shown(value: Data) -> String {
    match value {
        Data::String(text) => text,
        Data::Error(_) => String::new(),
        Data::Bool(truth) => truth.to_string().to_ascii_uppercase(),
        Data::DateTime(moment) if (0.0..FORMATTED).contains(&moment.as_f64()) => {
            match moment.to_ymd_hms_milli() {
                (.., hour, minute, _, _) if moment.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
                (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
            }
        }
        value => value.to_string(),
    }
}
