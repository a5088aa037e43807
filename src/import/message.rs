//! What the page tells the list reader, and the preview that it gets back.

use serde::{Deserialize, Serialize};

use crate::words::{EntryError, ListRecord};

/// The user's corrections. What is `None` is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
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
    /// Why it was skipped.
    pub reason: SkipReason,
}

/// Why a row gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SkipReason {
    /// Its word or clue cannot be played.
    Unplayable(EntryError),
    /// It has nothing in the column of words.
    NoWord,
    /// Its word is already in the row with this number.
    Repeats(u32),
    /// It is the list's title.
    Title,
    /// It names the columns.
    Header,
    /// It heads a part of the list.
    Heading,
}

/// What was ambiguous in a file, and how it was settled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// Letters were lost before the file came here, as in this line.
    Garbled(String),
    /// The encoding was guessed, and gave this line.
    Encoding(String),
    /// Of several sheets, the one with this name was read.
    Sheet(String),
    /// The lines were parted at this, which may be nothing.
    Separator(String),
    /// Every cell was read as a word.
    EveryCell,
    /// This text was taken for the title.
    Title(String),
    /// This text was taken for a header.
    Header(String),
    /// This text was not taken for a header.
    NoHeader(String),
    /// The words were taken from the column with this label.
    Column(String),
    /// These rows have no clue, though most do.
    NoClue(Vec<u32>),
    /// These rows, or their last cells, were joined to a clue.
    Joined(Vec<u32>),
}

/// How a file was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    /// The entries, their language, and the file's title if it has one. With the wrong choices
    /// there may be no entries; otherwise the list passes [`ListRecord::check`].
    pub list: ListRecord,
    /// The rows that gave no entry, empty ones aside.
    pub skipped: Vec<Skipped>,
    /// What was ambiguous, and how it was settled.
    pub doubts: Vec<Doubt>,
    /// The choices that were used. Those that do not apply to this file are `None`.
    pub choices: Choices,
    /// The names of a workbook's sheets.
    pub sheets: Vec<String>,
    /// A label for each column: its header, or its first cell.
    pub columns: Vec<String>,
}
