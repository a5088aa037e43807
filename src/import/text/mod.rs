//! Text: typed lines, pasted cells, CSV, and the exports of Quizlet and Anki.

mod delimited;
mod html;
mod one_line;
mod preamble;
mod separator;
mod typed;

use super::error::ReadError;
use super::heading;
use super::message::{Choices, Preview};
use super::table::{Row, Table};
use preamble::Preamble;

/// The most bytes in a line, which is room for a whole list with commas between its words.
const LINE: usize = 500 * 1024;

/// The cells of some text whose lines end in `\n`.
pub fn read(text: &str, choices: &Choices, preview: &mut Preview) -> Result<Table, ReadError> {
    if let Some((number, _)) = (1..).zip(text.lines()).find(|(_, line)| line.len() > LINE) {
        return Err(ReadError::LongLine(number));
    }
    let (preamble, body) = Preamble::take(text);
    let declared = preamble
        .separator
        .filter(|&separator| body.contains(separator));
    let stated = choices.separator.as_deref().or(declared);
    let unfolded = one_line::unfold(body, stated);
    let body = unfolded.as_deref().unwrap_or(body);
    let separator = stated.unwrap_or_else(|| separator::guess(body, preview));
    preview.choices.separator = Some(separator.into());

    let first_line = preamble.lines + 1;
    let mut table = match separator::delimiter(separator) {
        Some(delimiter) => delimited::read(body, delimiter, first_line)?,
        None => typed::read(body, separator, first_line)?,
    };
    let exported = table.rows.first().is_some_and(heading::is_exported);
    let has_html = preamble
        .html
        .unwrap_or_else(|| !exported && html::is_from_anki(body));
    if has_html || preamble.html.is_some() || preamble.bookkeeping.iter().any(Option::is_some) {
        table
            .rows
            .iter_mut()
            .for_each(|row| *row = fields(row, &preamble, has_html));
        table.rows.retain(|row| !row.cells.is_empty());
    }
    table.title = preamble.deck.into();
    table.header = preamble
        .columns
        .map(|names| Row::new(0, names.split(separator)));
    Ok(table)
}

/// A row as plain text, without the columns in which Anki keeps its own records.
fn fields(row: &Row, preamble: &Preamble, has_html: bool) -> Row {
    let mut fields = Row {
        cells: Vec::new(),
        ..*row
    };
    for cell in row
        .cells
        .iter()
        .filter(|cell| !preamble.bookkeeping.contains(&Some(cell.column)))
    {
        if has_html {
            fields.put(cell.column, &html::plain_text(&cell.text));
        } else {
            fields.put(cell.column, &html::without_media(&cell.text));
        }
    }
    fields
}
