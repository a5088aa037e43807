//! CSV and its kin: cells parted by one character, and quoted where they have it in them.

use std::io::Cursor;

use csv::{Position, ReaderBuilder, StringRecord};
use hangman::limits;

use crate::blocks::{Grid, GridRow};
use crate::{ReadError, clean};

/// Parts text into rows and cells. Pasted text and Quizlet's exports leave quotation marks as they
/// are, so a line whose marks are not those of CSV is parted as it stands.
pub fn read(text: &str, delimiter: u8, first_line: u32) -> Result<Grid, ReadError> {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    let mut reader = builder.from_reader(Cursor::new(text));
    let (mut grid, mut record) = (Grid::default(), StringRecord::new());
    while reader.read_record(&mut record).unwrap_or(false) {
        let mut start = record.position().cloned().unwrap_or_else(Position::new);
        let read = &text[start.byte() as usize..reader.position().byte() as usize];
        let written = read.trim_start_matches('\n');
        let blank_lines = read.len() - written.len();
        let line_number = start.line() + blank_lines as u64;
        if !is_quoted_well(&record, written, delimiter.into()) {
            let line = written.split_inclusive('\n').next().unwrap_or_default();
            record = line.split(char::from(delimiter)).collect();
            start.set_byte(start.byte() + (blank_lines + line.len()) as u64);
            start.set_line(line_number + 1);
            reader.seek(start).map_err(|_| ReadError::Damaged)?;
        }
        grid.push(row(first_line + line_number as u32 - 1, &record, delimiter))?;
    }
    Ok(grid)
}

/// Whether each field of a record was written either bare or wholly in quotation marks.
fn is_quoted_well(record: &StringRecord, written: &str, delimiter: char) -> bool {
    let rest = record.iter().try_fold(written, |rest, field| {
        let rest = match rest.strip_prefix('"') {
            Some(quoted) => {
                let inside = field.trim_end_matches(' ').replace('"', "\"\"");
                let rest = quoted.strip_prefix(&inside)?.trim_start_matches(' ');
                rest.strip_prefix('"')?.trim_start_matches(' ')
            }
            None => rest.strip_prefix(field)?,
        };
        Some(rest.strip_prefix(delimiter).unwrap_or(rest))
    });
    rest.is_some()
}

/// A record's cells.
fn row(number: u32, record: &StringRecord, delimiter: u8) -> GridRow {
    let mut cells = Vec::<String>::new();
    for field in record {
        let quoted = field
            .strip_prefix(" \"")
            .and_then(|rest| rest.strip_suffix('"'));
        match cells
            .last_mut()
            .filter(|cell| delimiter == b',' && continues(cell, field))
        {
            Some(cell) => cell.extend([",", field]),
            None => cells.push(quoted.unwrap_or(field).into()),
        }
    }
    GridRow::of(number, cells)
}

/// Whether what follows a typed comma is still part of a word: "die Ansage, -n", "run (v, n)".
fn continues(word: &str, field: &str) -> bool {
    let in_brackets = || word.rfind('(') > word.rfind(')');
    let goes_on = |rest| clean::is_ending(rest) || in_brackets();
    (1..limits::CLUE).contains(&word.len()) && field.strip_prefix(' ').is_some_and(goes_on)
}
