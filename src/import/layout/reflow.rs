//! Text whose lines and separators are not really rows and columns.

use crate::game::text::is_letter;
use crate::import::Doubt;
use crate::import::error::ReadError;
use crate::import::message::Preview;
use crate::import::table::{Parting, ROWS, Row, SAMPLE, mostly, word_count};

/// The most words in a phrase that is likelier an entry than a clue.
const SHORT: usize = 3;

/// Whether every cell is a word, as in "cat, dog, fish".
pub fn is_run_of_words(rows: &[Row], parting: Parting) -> bool {
    let rows = &rows[..rows.len().min(SAMPLE)];
    let cells = || rows.iter().flat_map(Row::texts);
    let wordlike = |text: &&str| word_count(text) <= SHORT && text.contains(is_letter);
    let long_rows = mostly(rows, |row| row.cells.len() > 2);
    let shaped = match (rows, parting) {
        ([row], Parting::Spaced(_) | Parting::Tight(',')) if row.cells.len() == 2 => {
            cells().all(|text| word_count(text) < SHORT)
        }
        ([_], Parting::Spaced(_)) if long_rows => return true,
        ([_], _) | (_, Parting::Spaced(_)) => long_rows,
        ([first, ..], Parting::Tight(_)) => {
            long_rows && rows.iter().any(|row| row.width != first.width)
        }
        _ => false,
    };
    shaped && cells().filter(wordlike).count() * 10 >= cells().count() * 9
}

/// Gives each cell a row of its own.
pub fn one_word_a_row(rows: &[Row], preview: &mut Preview) -> Result<Vec<Row>, ReadError> {
    if rows.iter().flat_map(Row::texts).count() > ROWS {
        return Err(ReadError::TooMany);
    }
    if rows.len() > 1 || rows.iter().any(|row| row.cells.len() <= 3) {
        preview.doubt(Doubt::EveryCell);
    }
    let words = rows
        .iter()
        .flat_map(|row| row.texts().map(|text| Row::new(row.number, [text])));
    Ok(words.collect())
}

/// Puts back together the clues that a comma or a line break has parted.
pub fn rejoin(rows: &mut Vec<Row>, header: Option<&Row>, parting: Parting, preview: &mut Preview) {
    match (parting, header) {
        (Parting::Tabs, None) => rejoin_lines(rows, preview),
        (Parting::Tight(sign) | Parting::Spaced(sign), _) => {
            let width = header.map_or_else(|| usual_width(rows), |header| header.width);
            rejoin_cells(rows, width, sign, preview);
        }
        _ => {}
    }
    let pairs = mostly(rows.iter(), |row| row.cells.len() == 2);
    if parting == Parting::Spaced(',') && header.is_none() && pairs {
        preview.doubt(Doubt::Separator(",".into()));
    }
}

/// The width of the middle one of the rows that have several cells.
fn usual_width(rows: &[Row]) -> u32 {
    let mut widths: Vec<_> = rows
        .iter()
        .map(|row| row.width)
        .filter(|&width| width > 1)
        .collect();
    widths.sort_unstable();
    widths
        .get(widths.len().saturating_sub(1) / 2)
        .copied()
        .unwrap_or(0)
}

/// Adds the cells beyond the table's width to the last one within it.
fn rejoin_cells(rows: &mut [Row], width: u32, sign: char, preview: &mut Preview) {
    let mut joined = Vec::new();
    for row in rows.iter_mut().filter(|row| width > 1 && row.width > width) {
        let last = row.cells.partition_point(|cell| cell.column < width - 1);
        if row.cells.len() > last + 1 {
            let texts: Vec<_> = row.cells.drain(last..).map(|cell| cell.text).collect();
            row.put(width - 1, &texts.join(&format!("{sign} ")));
            joined.push(row.number);
        }
    }
    preview.doubt_rows(&joined, Doubt::Joined);
}

/// Adds a line with no tab to the card above it, unless it could well be a word. Quizlet writes
/// the line breaks in a card as they are.
fn rejoin_lines(rows: &mut Vec<Row>, preview: &mut Preview) {
    let mut joined = Vec::new();
    rows.dedup_by(|line, card| {
        let text = line.first();
        let prose = word_count(text) > SHORT || text.starts_with('(') && text.ends_with(')');
        let [_, .., clue] = &mut card.cells[..] else {
            return false;
        };
        let continues = line.width == 1 && prose;
        if continues {
            clue.text.extend([" ", text]);
            joined.push(line.number);
        }
        continues
    });
    preview.doubt_rows(&joined, Doubt::Joined);
}
