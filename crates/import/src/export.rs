//! Writing a list as text that reads back the same.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use words::{EntryRecord, ListRecord};

use crate::names;

/// What may end a cell for a spreadsheet, wherever it stands.
const BREAKS: [char; 4] = [';', '\t', '\r', '\n'];

/// The list as a CSV file.
pub fn write_csv(list: &ListRecord) -> String {
    write_sheet(&rows(list))
}

/// The list as a workbook's cells. Those are never run, so only an apostrophe that reading would take off is guarded.
pub fn workbook_rows(list: &ListRecord) -> Vec<Vec<String>> {
    let mut rows = rows(list);
    for cell in rows
        .iter_mut()
        .flatten()
        .filter(|cell| restore(cell) != **cell)
    {
        *cell = disarm(cell);
    }
    rows
}

/// The list under the header that has its cells read exactly as they are.
fn rows(list: &ListRecord) -> Vec<Vec<String>> {
    let cells = |EntryRecord { word, clue, note }| vec![word, clue, note];
    let mut rows = vec![names::exported(&list.language, &list.clue_language).to_vec()];
    rows.extend(list.entries.iter().cloned().map(cells));
    rows
}

/// Rows of one length as a CSV file in which no cell is a formula. Its byte-order mark tells Excel that it is UTF-8.
pub fn write_sheet(rows: &[Vec<String>]) -> String {
    // The reader must not take a semicolon for the separator.
    let has_semicolon = rows.iter().flatten().any(|cell| cell.contains(';'));
    let style = if has_semicolon {
        QuoteStyle::Always
    } else {
        QuoteStyle::Necessary
    };
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(style)
        .from_writer(Vec::from("\u{FEFF}"));
    for row in rows {
        let cells = row.iter().map(|cell| disarm(cell));
        writer.write_record(cells).expect("memory takes any row");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// Text with an apostrophe before each part that a spreadsheet would run. One that expects semicolons starts a
/// cell after each, even between quotation marks.
fn disarm(text: &str) -> String {
    let disarmed = |part| [if is_formula(part) { "'" } else { "" }, part].concat();
    text.split_inclusive(BREAKS).map(disarmed).collect()
}

/// Text as it was before [`disarm`].
pub fn restore(text: &str) -> String {
    let restored = text.split_inclusive(BREAKS).map(|part| {
        let formula = part.strip_prefix('\'').filter(|rest| is_formula(rest));
        formula.unwrap_or(part)
    });
    restored.collect()
}

/// Whether text starts as a formula does. Apostrophes are passed over, so that its own survive.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', '"', ' '])
        .starts_with(['=', '+', '-', '@'])
}
