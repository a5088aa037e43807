//! Finding the list in a file's blocks. Each step is a few rules in a fixed order, with no weights:
//! `parts` chooses among the blocks, `layout` and `shape` how their cells lie, `rows` what is a title,
//! a header or a heading, `columns` which have the words and the clues, and `strays` which rows are remarks.
//!
//! Each choice is judged on the first 150 rows. To mend a misreading, change the rule for its kind,
//! and add the case to `tests/reader`.

mod columns;
mod content;
mod evidence;
mod gather;
mod glossary;
mod header;
mod layout;
mod parts;
mod reshape;
mod rows;
mod shape;
mod strays;
mod tabled;
mod unparted;

use layout::Layout;

use crate::blocks::{Block, Document, Grid, GridRow};
use crate::entries::list_name;
use crate::lines::{Lines, marker};
use crate::{Assumption, Choices, Doubt, ReadError, Reading};

/// One list on its way from cells to a table.
struct Reader<'a> {
    choices: &'a Choices,
    /// What has been settled so far.
    reading: Reading,
    layout: Layout,
}

pub fn read(document: Document, choices: &Choices) -> Result<Reading, ReadError> {
    let title = match &document.blocks[..] {
        [Block::Heading(first), Block::Heading(_), ..] => first.clone(),
        _ => document.title,
    };
    let mut reading = match document.sheets {
        Some((names, place)) => parts::read_sheets(document.blocks, &names, place, choices)?,
        None if document.is_one_list => parts::read_each(document.blocks, choices)?,
        None => parts::read(document.blocks, choices)?,
    };
    if !title.is_empty() {
        reading.title = title;
    }
    reading.title = list_name(&reading.title);
    reading.doubts.splice(..0, document.doubts);
    if content::is_no_list(&reading.table) {
        reading.doubts.push(Doubt::NotAList);
    }
    unparted::part(&mut reading.table);
    strays::settle(&mut reading, choices);
    reading.choices.own_languages = choices.own_languages.clone();
    Ok(reading)
}

/// Reads text whose lines end in `\n`.
fn read_lines(text: &str, choices: &Choices) -> Result<Reading, ReadError> {
    let lines = Lines::new(text)?;
    let mut reader = Reader::of_lines(&lines, choices);
    let parting = reader.layout.parting.clone().unwrap_or_default();
    let grid = lines.part(&parting)?;
    ReadError::Empty.unless(!grid.rows.is_empty())?;
    reader.reading.title = lines.preamble.deck.into();
    reader.read(grid)
}

/// Reads cells that a format has parted already. They may hold typed lines.
fn read_grid(mut grid: Grid, choices: &Choices) -> Result<Reading, ReadError> {
    if let Some(text) = reshape::typed_lines(&grid) {
        return read_lines(&text, choices);
    }
    marker::read_items(&mut grid.rows);
    Reader::of_grid(&grid, choices).read(grid)
}

impl Reader<'_> {
    fn read(mut self, grid: Grid) -> Result<Reading, ReadError> {
        let rows = reshape::apply(&self.layout, grid.rows, &mut self.reading.doubts)?;
        let arranged = self.arrange(rows, grid.header.map(|names| GridRow::of(0, names)));
        let columns = self.choose_columns(&arranged);
        self.reading.table = self.table(arranged, &columns);
        Ok(self.reading)
    }

    /// Records what was taken, what else it could be, and the change of choices that gives that.
    fn assume(&mut self, [taken, other]: [Assumption; 2], change: impl FnOnce(&mut Choices)) {
        let mut choices = self.choices.clone();
        change(&mut choices);
        self.reading.assume(taken, other, choices);
    }
}
