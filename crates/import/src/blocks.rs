//! What a file holds, whatever its format: headings, tables, lists and prose.

use hangman::limits;
use serde::{Deserialize, Serialize};

use crate::{Doubt, ReadError, Row};

/// The most rows with something in them, which leaves room for as many skipped as kept.
pub const ROWS: usize = 2 * limits::ENTRIES;
/// The most cells with something in them.
pub const CELLS: usize = 400_000;
/// The most bytes that a file may unpack to.
pub const UNPACKED: usize = 32 * 1024 * 1024;
/// How many rows a reading is judged by.
pub const SAMPLE: usize = 150;
/// The most columns that a table keeps.
pub const COLUMNS: usize = 50;

/// A file as its format gives it.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Document {
    /// Its title, where the format has a place for one.
    pub title: String,
    pub blocks: Vec<Block>,
    /// Whether its tables are one list, whatever their columns.
    pub is_one_list: bool,
    /// The names of a workbook's sheets, and the place of the one that was read.
    pub sheets: Option<(Vec<String>, u32)>,
    /// What the format had to guess or leave out.
    pub doubts: Vec<Doubt>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Block {
    Heading(String),
    Table(Grid),
    /// Items, without their numbers or bullets.
    List(Vec<String>),
    /// Paragraphs, or a whole file of plain text, as lines.
    Prose(String),
}

impl Block {
    /// The lines that a person would have typed for it, with tabs between a table's cells.
    pub fn lines(self) -> String {
        let cells = |row: &GridRow| row.cells.join("\t") + "\n";
        match self {
            Self::Heading(text) => format!("# {text}\n"),
            Self::Table(grid) => String::from_iter(grid.rows.iter().map(cells)) + "\n",
            Self::List(items) => items.iter().map(|item| format!("• {item}\n")).collect(),
            Self::Prose(text) => text,
        }
    }
}

impl Document {
    pub fn of_table(title: String, grid: Grid) -> Self {
        let untitled = vec![Block::Table(grid)].into();
        Self { title, ..untitled }
    }
}

impl From<Vec<Block>> for Document {
    fn from(blocks: Vec<Block>) -> Self {
        Self {
            blocks,
            ..Self::default()
        }
    }
}

/// What a row's markup, or its look, says that it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Markup {
    #[default]
    Plain,
    /// It has a number or a bullet.
    Item,
    /// It has another separator than the rest of its list.
    Stray,
    Heading,
    /// It names the columns.
    Header,
    /// It is a sentence beside the list.
    Prose,
}

/// A row as its file has it. Its cells are trimmed.
pub type GridRow = Row<Markup>;

impl GridRow {
    pub(crate) fn of(number: u32, texts: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let texts = texts.into_iter().map(|text| trimmed(text.as_ref()).into());
        let (mut cells, kind) = (Vec::<String>::from_iter(texts), Markup::Plain);
        while cells.len() > COLUMNS && cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Self {
            number,
            kind,
            cells,
        }
    }

    pub(crate) fn heading(number: u32, text: &str) -> Self {
        Self::of(number, [text]).marked(Markup::Heading)
    }

    /// The row with each cell's text changed.
    pub(crate) fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self::of(self.number, self.cells.iter().map(|cell| change(cell))).marked(self.kind)
    }

    /// Whether its markup sets it apart from the list.
    pub(crate) fn is_apart(&self) -> bool {
        matches!(self.kind, Markup::Heading | Markup::Prose)
    }

    pub(crate) fn is_item(&self) -> bool {
        self.kind == Markup::Item
    }
}

/// The rows that have something in them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Grid {
    pub rows: Vec<GridRow>,
    /// The names of its columns, where the format has a place for them.
    pub header: Option<Vec<String>>,
    #[serde(skip)]
    size: Size,
}

impl Grid {
    /// Adds a row, unless it is blank.
    pub fn push(&mut self, row: GridRow) -> Result<(), ReadError> {
        if !row.first().is_empty() {
            row.cells.iter().try_for_each(|cell| self.size.add(cell))?;
            self.rows.push(row);
        }
        ReadError::TooMany.unless(self.rows.len() <= ROWS)
    }

    pub fn extend(&mut self, rows: impl IntoIterator<Item = GridRow>) -> Result<(), ReadError> {
        rows.into_iter().try_for_each(|row| self.push(row))
    }

    /// Adds a row under the last.
    pub fn append(&mut self, texts: &[impl AsRef<str>], markup: Markup) -> Result<(), ReadError> {
        self.push(GridRow::of(self.rows.len() as u32 + 1, texts).marked(markup))
    }

    /// Adds a row of named texts, each in the column of its name. Of two with one name, the first stays.
    pub fn append_record(&mut self, fields: Vec<(&str, String)>) -> Result<(), ReadError> {
        let (names, mut cells) = (self.header.get_or_insert_default(), Vec::new());
        for (name, text) in fields {
            let known = names.iter().position(|known| known == name);
            let place = known.unwrap_or(names.len());
            names.extend((known.is_none() && place < COLUMNS).then(|| name.into()));
            cells.resize(names.len(), String::new());
            if let Some(cell) = cells.get_mut(place).filter(|cell| cell.is_empty()) {
                *cell = text;
            }
        }
        self.append(&cells, Markup::Plain)
    }
}

/// Cells, counted against the limits: a workbook can repeat one any number of times for free.
#[derive(Clone, Debug, Default)]
pub struct Size {
    filled: usize,
    bytes: usize,
}

impl Size {
    pub fn add(&mut self, cell: &str) -> Result<(), ReadError> {
        self.filled += usize::from(!cell.is_empty());
        self.bytes += cell.len().max(size_of::<String>());
        ReadError::Inflates.unless(self.filled <= CELLS && self.bytes <= UNPACKED)
    }
}

/// Text without the spaces round it, which may be invisible or in Word's Symbol font.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}' | '\u{F020}')
    })
}

/// The rows by which these are judged.
pub fn sample(rows: &[GridRow]) -> &[GridRow] {
    &rows[..rows.len().min(SAMPLE)]
}

/// Those of some rows that no markup sets apart from the list.
pub fn listed(rows: &[GridRow]) -> impl Iterator<Item = &GridRow> + Clone {
    rows.iter().filter(|row| !row.is_apart())
}
