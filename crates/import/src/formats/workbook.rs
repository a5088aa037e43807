//! What the formats of workbooks share: a sheet's cells, and the choice of a sheet.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::card;
use crate::blocks::{Block, CELLS, Document, Grid, GridRow, Size, trimmed};
use crate::measure::excerpt;
use crate::{Choices, Doubt, ReadError};

/// The most sheets that are offered.
const SHEETS: usize = 200;
/// The most sheets that are searched for a list.
const SHEETS_TRIED: usize = 10;
/// The most rows in a sheet that is passed over for a longer one, as a cover or a note.
const COVER_ROWS: usize = 3;
/// The most merged cells that are followed, and the most spans of hidden columns.
const MERGES: usize = 2000;
const SPANS: usize = 200;

/// Reads the sheet at some place.
type Sheets<'a> = &'a mut dyn FnMut(usize) -> Result<Worksheet, ReadError>;

/// What a sheet hides and merges, and the cells that it shows. Rows count from 1, and columns from 0.
#[derive(Clone, Default)]
pub struct Worksheet {
    pub hidden_rows: HashSet<u32>,
    pub hidden_columns: Vec<Range<u32>>,
    merges: Vec<(Range<u32>, u32)>,
    /// The row, column and text of each cell. One far-away cell costs no more than a near one.
    cells: Vec<(u32, u32, String)>,
    size: Size,
    /// The hidden rows and columns that have something in them.
    lost_rows: BTreeSet<u32>,
    lost_columns: BTreeSet<u32>,
}

impl Worksheet {
    /// Has the first of some rows' cells in a column stand in all of them.
    pub fn merge_down(&mut self, rows: Range<u32>, column: u32) {
        if rows.len() > 1 && self.merges.len() < MERGES {
            self.merges.push((rows, column));
        }
    }

    /// Adds a cell, unless it is hidden or blank.
    pub fn put(&mut self, row: u32, column: u32, text: String) -> Result<(), ReadError> {
        self.size.add(&text)?;
        let mut spans = self.hidden_columns.iter().take(SPANS);
        match trimmed(&text) {
            "" => {}
            _ if spans.any(|span| span.contains(&column)) => self.lost_columns.extend([column]),
            _ if self.hidden_rows.contains(&row) => self.lost_rows.extend([row]),
            _ => self.cells.push((row, column, text)),
        }
        Ok(())
    }

    fn rows(&self) -> impl Iterator<Item = &[(u32, u32, String)]> {
        self.cells.chunk_by(|one, next| one.0 == next.0)
    }

    /// Adds a table of its filled columns to a document, which is told what was left out.
    fn add_to(&self, Document { blocks, doubts, .. }: &mut Document) -> Result<(), ReadError> {
        let (rows, count) = (
            Vec::from_iter(self.lost_rows.clone()),
            self.lost_columns.len(),
        );
        doubts.extend((!rows.is_empty()).then_some(Doubt::HiddenRows(rows)));
        doubts.extend((count > 0).then_some(Doubt::HiddenColumns(count)));
        let columns = Vec::from_iter(BTreeSet::from_iter(self.cells.iter().map(|cell| cell.1)));
        let mut grid = Grid::default();
        for cells in self.rows() {
            let (number, mut texts) = (cells[0].0, Vec::new());
            let merged = self.merges.iter().filter_map(|(rows, column)| {
                let above = grid
                    .rows
                    .last()
                    .filter(|it| rows.start <= it.number && number < rows.end)?;
                Some((column, above.cell(columns.binary_search(column).ok()?)))
            });
            for (column, text) in merged.chain(cells.iter().map(|cell| (&cell.1, &*cell.2))) {
                let place = columns.partition_point(|other| other < column);
                texts.resize(texts.len().max(place + 1), "");
                texts[place] = text;
            }
            let mut row = GridRow::of(number, texts);
            if row.texts().any(card::has_tags) {
                row = row.map(card::plain_side);
            }
            grid.push(row)?;
        }
        blocks.push(Block::Table(grid));
        Ok(())
    }
}

/// The chosen sheet of a workbook, or every one under its name, or else its first that looks like a
/// list. Each sheet has a name, unless it is hidden.
pub fn read(
    names: Vec<Option<String>>,
    choices: &Choices,
    sheets: Sheets,
) -> Result<Document, ReadError> {
    let hidden = names.iter().filter(|name| name.is_none()).count();
    let shown = (0..)
        .zip(names)
        .filter_map(|(at, name)| Some((at, excerpt(&name?))));
    let (places, names): (Vec<_>, Vec<_>) = shown.take(SHEETS).unzip();
    let (mut sheets, mut document) = (|place: usize| sheets(places[place]), Document::default());
    let (place, sheet) = match choices.sheet.map(|place| place as usize) {
        Some(place) if place < names.len() => (place, sheets(place)?),
        _ => first_with_list(&mut sheets, names.len())?,
    };
    if choices.every_block && names.len() > 1 {
        let mut count = 0;
        for (place, name) in names.iter().enumerate() {
            let sheet = sheets(place)?;
            count += sheet.cells.len();
            ReadError::TooMany.unless(count <= CELLS / 4)?;
            document.blocks.push(Block::Heading(name.clone()));
            sheet.add_to(&mut document)?;
        }
    } else {
        sheet.add_to(&mut document)?;
    }
    document
        .doubts
        .extend((hidden > 0).then_some(Doubt::HiddenSheets(hidden)));
    document.sheets = Some((names, place as u32));
    Ok(document)
}

/// The first sheet that is more than a cover, or else the fullest, and its place.
fn first_with_list(sheets: Sheets, count: usize) -> Result<(usize, Worksheet), ReadError> {
    let mut best = (0, Worksheet::default());
    for place in 0..count.min(SHEETS_TRIED) {
        let sheet = sheets(place)?;
        if sheet.rows().nth(COVER_ROWS).is_some() {
            return Ok((place, sheet));
        } else if sheet.cells.len() > best.1.cells.len() {
            best = (place, sheet);
        }
    }
    ReadError::Empty.unless(!best.1.cells.is_empty() || count > SHEETS_TRIED)?;
    Ok(best)
}
