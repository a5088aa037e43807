//! Writing a list as text that reads back the same.

use super::message::Choices;
use super::{formula, heading, read};
use crate::words::{EntryRecord, ListRecord};

/// The list as a CSV file. Its byte-order mark tells Excel that it is UTF-8.
pub fn write_csv(list: &ListRecord) -> String {
    format!("\u{FEFF}{}", write_table(list, ",", "\r\n"))
}

/// The list as text to edit: `word (note) - clue` lines or, if those would be misread, a table.
pub fn write_lines(list: &ListRecord) -> String {
    let lines: String = list.entries.iter().map(typed_line).collect();
    let reread = read(lines.as_bytes(), &Choices::default());
    if lines.is_empty() || reread.is_ok_and(|preview| preview.list.entries == list.entries) {
        lines
    } else {
        // Bars, since a tab cannot be typed in a text field.
        write_table(list, " | ", "\n")
    }
}

/// An entry as a person would type it.
fn typed_line(EntryRecord { word, clue, note }: &EntryRecord) -> String {
    match (note.is_empty(), clue.is_empty()) {
        (true, true) => format!("{word}\n"),
        (true, false) => format!("{word} - {clue}\n"),
        (false, true) => format!("{word} ({note})\n"),
        (false, false) => format!("{word} ({note}) - {clue}\n"),
    }
}

/// The list under the header that has its cells read exactly as they are.
fn write_table(list: &ListRecord, separator: &str, line_end: &str) -> String {
    let mut table = heading::exported(&list.language).join(separator) + line_end;
    for EntryRecord { word, clue, note } in &list.entries {
        table += &[word, clue, note]
            .map(|text| cell(text, separator))
            .join(separator);
        table += line_end;
    }
    table
}

/// One cell. Semicolons are quoted too, since Excel parts cells there in much of Europe.
fn cell(text: &str, separator: &str) -> String {
    let text = formula::disarm(text);
    if text.contains(separator.trim()) || text.contains([';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
