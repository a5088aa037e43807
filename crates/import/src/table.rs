//! A file's cells as a table, with what each column and row is. It is plain data, which the editor
//! shows and corrects.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use words::{EntryRecord, ListRecord, reading};

use crate::measure::excerpt;

/// What a column gives to the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Role {
    /// The words. Each such column takes the clues and notes beside it.
    Word,
    /// The pinyin or kana of words in characters.
    Reading,
    /// The clues.
    Clue,
    /// What is shown beside the words.
    Note,
    /// The week or unit of each row, by which the table parts into lists.
    Topic,
    /// Nothing.
    #[default]
    Ignore,
}

/// What a row is. Only an entry gives words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RowKind {
    /// Part of the list.
    #[default]
    Entry,
    /// The list's title.
    Title,
    /// The names of the columns.
    Header,
    /// The name of the part of the list that follows.
    Heading,
    /// A greeting, an instruction or another remark beside the list.
    Prose,
    /// Struck out by the user.
    Struck,
}

/// A column of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Column<R = Role> {
    /// What the file calls it, or nothing.
    pub name: String,
    /// What it gives to the list.
    pub role: R,
    /// As words, its likeliest language that can be played, and any that are nearly as likely.
    pub languages: Vec<String>,
    /// As clues, its language, if that is clear.
    pub clue_language: Option<String>,
}

impl<R> Column<R> {
    /// A nameless column in the language with this code, which may be nothing.
    fn of(role: R, language: &str) -> Self {
        let language = Some(language.to_owned()).filter(|code| !code.is_empty());
        Self {
            name: String::new(),
            role,
            languages: Vec::from_iter(language.clone()),
            clue_language: language,
        }
    }
}

/// A row of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row<K = RowKind> {
    /// Its line or row in the file, from 1, which others may share. One that was added has 0.
    pub number: u32,
    /// What it is.
    pub kind: K,
    /// Its cells from the left. In a table, none at the end is empty.
    pub cells: Vec<String>,
}

impl Row {
    /// An entry with these texts in its first columns.
    pub fn new<T: Into<String>>(number: u32, texts: impl IntoIterator<Item = T>) -> Self {
        let mut cells: Vec<String> = texts.into_iter().map(Into::into).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Self {
            number,
            kind: RowKind::Entry,
            cells,
        }
    }

    /// Puts some text in a column.
    pub fn set(&mut self, column: usize, text: impl Into<String>) {
        let width = self.cells.len().max(column + 1);
        self.cells.resize(width, String::new());
        self.cells[column] = text.into();
        while self.cells.pop_if(|cell| cell.is_empty()).is_some() {}
    }
}

impl<K> Row<K> {
    /// The same row, of another kind.
    #[must_use]
    pub fn marked(self, kind: K) -> Self {
        Self { kind, ..self }
    }

    /// What is in a column, which may be nothing.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Its cells that have something in them.
    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.chars().all(char::is_whitespace))
    }

    /// How many of them there are.
    pub(crate) fn filled(&self) -> usize {
        self.texts().count()
    }

    /// Whether there are several, as a word and its clue are.
    pub(crate) fn is_paired(&self) -> bool {
        self.texts().nth(1).is_some()
    }

    pub(crate) fn first(&self) -> &str {
        self.texts().next().unwrap_or_default()
    }

    /// All that it says.
    pub(crate) fn text(&self) -> String {
        Vec::from_iter(self.texts()).join(" – ")
    }

    /// How it starts, on one line.
    pub fn excerpt(&self) -> String {
        excerpt(&self.text())
    }
}

/// Cells, with what each column and row is. A register's columns have roles of their own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table<R = Role> {
    /// Its columns, from the left.
    pub columns: Vec<Column<R>>,
    /// Its rows, from the top.
    pub rows: Vec<Row>,
    /// Whether its cells are entries already, so that no notes or synonyms are looked for in them.
    pub is_verbatim: bool,
}

impl<R: Copy + Default + PartialEq> Table<R> {
    /// The place of the first column with a role.
    pub fn first(&self, role: R) -> Option<usize> {
        self.columns.iter().position(|column| column.role == role)
    }

    /// The places of the columns with a role.
    pub fn all(&self, role: R) -> Vec<usize> {
        Vec::from_iter(self.columns.iter().positions(|column| column.role == role))
    }

    /// The place of the first column with a role, which is added if there is none.
    pub fn column_for(&mut self, role: R) -> usize {
        self.first(role).unwrap_or_else(|| {
            self.columns.push(Column::of(role, ""));
            self.columns.len() - 1
        })
    }

    /// What a column is known by: its name, or else its first entry's cell.
    pub fn label(&self, column: usize) -> String {
        let entries = self.rows.iter().filter(|row| row.kind == RowKind::Entry);
        let name = self.columns.get(column).map(|column| column.name.as_str());
        let mut texts = name.into_iter().chain(entries.map(|row| row.cell(column)));
        excerpt(texts.find(|text| !text.is_empty()).unwrap_or_default())
    }
}

impl Table {
    /// A saved list, to be edited.
    pub fn of_list(list: &ListRecord) -> Self {
        let row = |(number, EntryRecord { word, clue, note })| {
            let (word, reading) = reading::detached(&word);
            Row::new(number, [word, clue, note, reading])
        };
        let mut table = Self {
            columns: vec![
                Column::of(Role::Word, &list.language),
                Column::of(Role::Clue, &list.clue_language),
                Column::of(Role::Note, ""),
            ],
            rows: (1..).zip(list.entries.clone()).map(row).collect(),
            is_verbatim: true,
        };
        if table
            .rows
            .iter()
            .any(|row| row.cells.len() > table.columns.len())
        {
            table.column_for(Role::Reading);
        }
        table
    }

    /// The words' likeliest language, and any that are nearly as likely.
    pub fn languages(&self) -> &[String] {
        let words = self.first(Role::Word);
        words.map_or(&[], |place| &self.columns[place].languages)
    }

    /// The clues' language, if it is clear.
    pub fn clue_language(&self) -> Option<&str> {
        let clues = &self.columns[self.first(Role::Clue)?];
        clues.clue_language.as_deref()
    }
}
