//! Which of the editor's rows are on show. A long list is drawn a little at a time.

use import::{Role, Row, SkipReason};

use super::{Editor, Source};
use crate::teacher::sheet::{Change, is_added, is_listed};

/// How many more rows of a table are drawn at a time, so that a long list cannot freeze the page.
const ROWS: usize = 50;

/// The search, and how far down the tables are drawn.
#[derive(Debug, Default)]
pub struct Sight {
    /// In lower case.
    sought: String,
    widenings: usize,
    /// The row last typed in, which must not vanish when it stops matching the search.
    last_changed: Option<(Source, usize)>,
    last_column: usize,
}

/// A row on show.
#[derive(Debug)]
pub struct Line<'a> {
    /// Its place in its table.
    pub place: usize,
    /// Its number among the entries of all the tables, from 1.
    pub number: usize,
    /// Its cells.
    pub row: &'a Row,
    /// Why it gives no entry, if it gives none.
    pub skipped: Option<SkipReason>,
    /// The words that it gives.
    pub words: Vec<&'a str>,
    /// The column in which it was last typed, if no row has been since.
    pub typed_in: Option<usize>,
}

impl Sight {
    pub(super) fn seeking(text: &str) -> Self {
        Self {
            sought: text.trim().to_lowercase(),
            ..Self::default()
        }
    }

    /// Whether rows are being searched for.
    pub fn is_seeking(&self) -> bool {
        !self.sought.is_empty()
    }

    pub(super) fn widen(&mut self) {
        self.widenings += 1;
    }

    pub(super) fn keep(&mut self, source: Source, change: &Change<Role>) {
        if let Change::Cell { row, column, .. } = change {
            (self.last_changed, self.last_column) = (Some((source, *row)), *column);
        }
    }

    /// The rows on show in one table, and how many more there are. Those that were skipped, changed
    /// or added are shown however far down they are.
    pub fn lines<'a>(&self, editor: &'a Editor, source: Source) -> (Vec<Line<'a>>, usize) {
        let above = || {
            editor
                .sources()
                .take_while(|&other| other != source)
                .flat_map(|other| &editor.table(other).rows)
        };
        let (top, mut number) = (
            above().count(),
            above().filter(|row| is_listed(row)).count(),
        );
        let (entries, corrections) = (editor.entries(), &editor.draft.corrections[source as usize]);
        let room = ROWS * (self.widenings + 1);
        let (mut lines, mut left) = (Vec::new(), 0);
        for (place, row) in editor.table(source).rows.iter().enumerate() {
            number += usize::from(is_listed(row));
            let is_own = is_added(row) || self.last_changed == Some((source, place));
            if self.is_seeking()
                && !is_own
                && !row
                    .texts()
                    .any(|text| text.to_lowercase().contains(&self.sought))
            {
                continue;
            }
            let skipped = entries
                .skipped
                .binary_search_by_key(&(top + place), |skipped| skipped.row);
            let skipped = skipped.ok().map(|found| entries.skipped[found].reason);
            let stands_out = || skipped.is_some() && is_listed(row) || corrections.has_row(place);
            if is_own || lines.len() < room || lines.len() < room + ROWS && stands_out() {
                lines.push(Line {
                    place,
                    number,
                    row,
                    skipped,
                    words: Vec::new(),
                    typed_in: (self.last_changed == Some((source, place)))
                        .then_some(self.last_column),
                });
            } else {
                left += 1;
            }
        }
        for kept in &entries.kept {
            if let Ok(found) = lines.binary_search_by_key(&kept.row, |line| top + line.place) {
                lines[found].words.push(&kept.entry.word);
            }
        }
        (lines, left)
    }
}
