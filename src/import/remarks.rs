//! How the reader tells the user what it skipped and what it doubts.

use super::{Doubt, Preview, SkipReason, Skipped};
use crate::game::text;

/// How many characters of a row or cell are quoted.
const EXCERPT: usize = 60;

impl Preview {
    /// Records what was ambiguous, and how it was settled.
    pub(super) fn doubt(&mut self, doubt: Doubt) {
        self.doubts.push(doubt);
    }

    /// Records a doubt about some rows, if there are any.
    pub(super) fn doubt_rows(&mut self, rows: &[u32], doubt: fn(Vec<u32>) -> Doubt) {
        if !rows.is_empty() {
            self.doubt(doubt(rows.into()));
        }
    }

    /// Records a row that gave no entry.
    pub(super) fn skip(&mut self, row: u32, text: &str, reason: SkipReason) {
        self.skipped.push(Skipped {
            row,
            text: excerpt(text),
            reason,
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
