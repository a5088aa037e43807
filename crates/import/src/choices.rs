//! What the user tells the list reader.

use serde::{Deserialize, Serialize};

/// The user's corrections. What is `None` is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// Which sheet of a workbook, from 0.
    pub sheet: Option<u32>,
    /// Which block of a document, among those that are offered, from 0.
    pub block: Option<u32>,
    /// Whether all of the sheets or blocks are read, one under another.
    pub every_block: bool,
    /// What separates a row's cells: any text, such as a tab, `;` or ` - `. Empty means nothing does.
    pub separator: Option<String>,
    /// What ends a row besides a new line. Empty means nothing does.
    pub row_break: Option<String>,
    /// How the entries lie in the rows and cells.
    pub shape: Option<Shape>,
    /// Whether the first row is a title.
    pub title: Option<bool>,
    /// Whether the first row under any title names the columns.
    pub header: Option<bool>,
    /// Which column has the words, from 0.
    pub word_column: Option<u32>,
    /// Which column has the clues, from 0, or -1 for none.
    pub clue_column: Option<i32>,
    /// Whether the rows that look like examples or remarks stay in the list. If not, nor do any that lack a clue.
    pub keeps_strays: Option<bool>,
    /// The code of the words' language.
    pub language: Option<String>,
    /// The codes of the user's own languages, which win when the words leave it open.
    pub own_languages: Vec<String>,
}

impl Choices {
    /// The separator that stands for a part of speech, a pronunciation or a change of script.
    pub const AFTER_WORD: &str = "(n.)";

    /// These choices without those that depend on how the rows are parted.
    pub fn unarranged(&self) -> Self {
        Self {
            sheet: self.sheet,
            block: self.block,
            every_block: self.every_block,
            ..self.for_any_part()
        }
    }

    /// Those of them that hold for every sheet or block.
    pub(crate) fn for_any_part(&self) -> Self {
        Self {
            language: self.language.clone(),
            own_languages: self.own_languages.clone(),
            ..Self::default()
        }
    }
}

/// How a list's entries lie in its rows and cells. The usual way is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Shape {
    /// Each row is an entry.
    Rows,
    /// A word is on one line, and its clue on the next.
    TwoLines,
    /// Each cell is a word.
    EveryCell,
    /// Each column is a list of words, under its name.
    Columns,
    /// Several tables with the same columns stand side by side.
    SideBySide,
}

impl Shape {
    /// Whether its entries have columns, for words and clues.
    pub fn has_columns(self) -> bool {
        !matches!(self, Self::EveryCell | Self::Columns)
    }
}
