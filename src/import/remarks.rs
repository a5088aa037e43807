//! How the reader tells the user what it skipped and what it doubts.

use super::message::{Preview, Skipped};
use crate::game::text;

/// How many characters of a row or cell are quoted.
const EXCERPT: usize = 60;
/// How many row numbers a doubt spells out.
const ROWS_NAMED: usize = 5;

impl Preview {
    /// Records what was ambiguous, and how it was settled.
    pub(super) fn doubt(&mut self, sentence: impl Into<String>) {
        self.doubts.push(sentence.into());
    }

    /// Records a doubt about some rows, if there are any.
    pub(super) fn doubt_rows(&mut self, rows: &[u32], sentence: &str) {
        let named: Vec<_> = rows.iter().take(ROWS_NAMED).map(u32::to_string).collect();
        let named = named.join(", ");
        match rows.len() {
            0 => {}
            1 => self.doubt(format!("{sentence} Check row {named}.")),
            2..=ROWS_NAMED => self.doubt(format!("{sentence} Check rows {named}.")),
            all => self.doubt(format!(
                "{sentence} Check rows {named} and {} more.",
                all - ROWS_NAMED
            )),
        }
    }

    /// Records a row that gave no entry.
    pub(super) fn skip(&mut self, row: u32, text: &str, reason: impl Into<String>) {
        self.skipped.push(Skipped {
            row,
            text: excerpt(text),
            reason: reason.into(),
        });
    }
}

/// The start of some text, on one line.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT) {
        Some((end, _)) => text::tidy_prose(&text[..end]) + "…",
        None => text::tidy_prose(text),
    }
}
