//! How a file was read: its table, what is in doubt, and the other ways to read it.

use serde::{Deserialize, Serialize};

use crate::{Choices, Shape, Table};

/// How a file was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The file's title, cut to fit a list's name, or nothing.
    pub title: String,
    /// The cells of the chosen sheet or block.
    pub table: Table,
    /// What was ambiguous, and how it was settled.
    pub doubts: Vec<Doubt>,
    /// The file's sheets or blocks, and all of them together, if it has several.
    pub blocks: Vec<Offer>,
    /// The choices that were used. Those that do not apply to this file are `None`.
    pub choices: Choices,
}

/// A sheet or block that can be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// Which it is.
    pub what: Assumption,
    /// The choices that give it.
    pub choices: Choices,
    /// Whether it is the one that was read.
    pub is_taken: bool,
}

impl Reading {
    /// Records what was assumed, and the choices that give the other reading.
    pub(crate) fn assume(&mut self, taken: Assumption, other: Assumption, choices: Choices) {
        self.doubts.push(Doubt::Assumed {
            taken,
            other,
            choices: choices.into(),
        });
    }
}

/// What was ambiguous in a file, or left out of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// Another reading is nearly as likely.
    Assumed {
        /// What is shown.
        taken: Assumption,
        /// What else it could be.
        other: Assumption,
        /// The choices that give the other reading.
        choices: Box<Choices>,
    },
    /// No reading looks much like a word list.
    NotAList,
    /// Letters were lost before the file came here, as in this line.
    Garbled(String),
    /// The encoding was guessed, and gave this line.
    Encoding(String),
    /// These rows have no clue, though most do.
    NoClue(Vec<u32>),
    /// These rows, or their last cells, were joined to a clue.
    Joined(Vec<u32>),
    /// These rows say TRUE or FALSE, which a spreadsheet may have made of a word.
    Truths(Vec<u32>),
    /// These rows have a word with a comma in it, which may be several words.
    Commas(Vec<u32>),
    /// These rows were parted at a slash, which may only vary one word of a phrase.
    Slashes(Vec<u32>),
    /// These rows are hidden, and were left out.
    HiddenRows(Vec<u32>),
    /// So many columns are hidden, and were left out.
    HiddenColumns(usize),
    /// So many sheets are hidden, and were left out.
    HiddenSheets(usize),
}

/// One side of a doubt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assumption {
    /// The lines are parted at this, which may be nothing.
    Separator(String),
    /// The entries lie like this.
    Shape(Shape),
    /// This text is the title.
    Title(String),
    /// This text names the columns.
    Header(String),
    /// This text is part of the list.
    Listed(String),
    /// The words are in the column with this label.
    Words(String),
    /// The clues are in the column with this label.
    Clues(String),
    /// No column has the clues.
    NoClues,
    /// The rows with these numbers are examples or remarks.
    LeftOut(Vec<u32>),
    /// The rows with these numbers are entries, though unlike the rest.
    KeptIn(Vec<u32>),
    /// The list is the sheet with this name.
    Sheet(String),
    /// The list is the block that starts with this text.
    Block(String),
    /// The list is all of the sheets or blocks.
    EveryBlock,
}
