//! What the page tells the list reader, and the preview that it gets back.

use serde::{Deserialize, Serialize};

use crate::words::ListRecord;

/// The user's corrections. What is `None` is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// Which sheet of a workbook, from 0.
    pub sheet: Option<u32>,
    /// What separates a row's cells: any text, such as a tab, `;` or ` - `. Empty means nothing does.
    pub separator: Option<String>,
    /// Whether the first row of the table names its columns.
    pub header: Option<bool>,
    /// Which column has the words, from 0.
    pub word_column: Option<u32>,
    /// Which column has the clues, from 0, or -1 for none.
    pub clue_column: Option<i32>,
    /// The code of the words' language.
    pub language: Option<String>,
}

/// A row that gave no entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    /// Its number in the file, from 1.
    pub row: u32,
    /// How it starts.
    pub text: String,
    /// Why it was skipped, as a phrase such as "it has no letters to guess".
    pub reason: String,
}

/// How a file was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    /// The entries, their language, and the file's title if it has one. With the wrong choices
    /// there may be no entries; otherwise the list passes [`ListRecord::check`].
    pub list: ListRecord,
    /// The rows that gave no entry, empty ones aside.
    pub skipped: Vec<Skipped>,
    /// Sentences on what was ambiguous, and how it was settled.
    pub doubts: Vec<String>,
    /// The choices that were used. Those that do not apply to this file are `None`.
    pub choices: Choices,
    /// The names of a workbook's sheets.
    pub sheets: Vec<String>,
    /// A label for each column: its header, or its first cell.
    pub columns: Vec<String>,
}
