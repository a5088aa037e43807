//! Ready lists: English spelling by school year, and beginners' topics. The files are in
//! `assets/library`, and have tabs between their cells.

mod spelling;
mod topics;

pub use spelling::{Origin, SpellingList, Variety};
pub use topics::{Topic, Topics};

use crate::pack::PackError;

/// A line's number, counted from 1, and its cells.
type Row<'a> = (usize, Vec<&'a str>);

/// The rows of a whole file.
fn rows(file: &str) -> Result<Vec<Row<'_>>, PackError> {
    let lines = file.strip_suffix('\n').ok_or(PackError::Cut)?.lines();
    let rows = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
    Ok(rows
        .map(|(number, line)| (number, line.split('\t').collect()))
        .collect())
}

/// Some rows in sections, each of which starts with a heading.
fn sections<'a, 'b>(rows: &'b [Row<'a>]) -> impl Iterator<Item = (&'b Row<'a>, &'b [Row<'a>])> {
    rows.chunk_by(|_, (_, cells)| !cells[0].starts_with("# "))
        .filter_map(<[Row]>::split_first)
}
