//! The user's changes to a table. They are kept apart from what was read, and laid over each new
//! reading, so that a correction stays with its cell whatever else changes.

use std::collections::HashSet;

use import::{Row, RowKind, Table};
use serde::{Deserialize, Serialize};

use super::{Change, ColumnRole, TypedText, is_added, rewrite};

/// Everything that the user has changed in one table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corrections<R> {
    /// The role of each column, once the user has chosen any.
    roles: Vec<R>,
    rows: Vec<CorrectedRow>,
    /// The rows that were added, with the roles of the columns that they were typed in.
    added: (Vec<R>, Vec<Row>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct CorrectedRow {
    /// Its place in the table. One that the last reading lacks waits for a reading that has it.
    place: Option<usize>,
    read: Row,
    now: Row,
}

impl<R: ColumnRole> Corrections<R> {
    /// Whether nothing has been changed.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the user has said what the columns are.
    pub fn has_roles(&self) -> bool {
        !self.roles.is_empty()
    }

    /// Whether the row at some place has been changed.
    pub fn has_row(&self, place: usize) -> bool {
        self.rows.iter().any(|row| row.place == Some(place))
    }

    /// Leaves the columns' roles to the next reading.
    pub fn forget_roles(&mut self) {
        self.roles.clear();
    }

    /// Forgets all that was said about a text that is gone. The rows that were added stay.
    pub fn forget_text(&mut self) {
        self.roles.clear();
        self.rows.clear();
    }

    /// Makes a change in a table and, where it can, in the text that the table was read from.
    pub fn change(&mut self, table: &mut Table<R>, change: Change<R>, typed: Option<TypedText>) {
        match change {
            Change::Cell { row, column, text }
                if row < table.rows.len() && column < table.columns.len() =>
            {
                let corrected = self.change_row(table, row, |row| row.set(column, &text));
                if let Some((CorrectedRow { read, .. }, typed)) = corrected.zip(typed) {
                    rewrite::cell(typed, read, column, &text);
                }
            }
            Change::Toggle(row) if row < table.rows.len() => {
                self.change_row(table, row, toggle);
            }
            Change::Role { column, role } if column < table.columns.len() => {
                set_role(table, column, role);
                self.roles = roles(table);
            }
            Change::AddRow => table.rows.push(Row::default()),
            _ => {}
        }
        let added: Vec<_> = table
            .rows
            .iter()
            .filter(|row| is_added(row))
            .cloned()
            .collect();
        if !added.is_empty() {
            self.added = (roles(table), added);
        }
    }

    /// A new reading with the changes laid over it, given the table that it replaces.
    pub fn lay_over(&mut self, mut table: Table<R>, before: &Table<R>) -> Table<R> {
        if self.has_roles() && is_another_list(&table, before) {
            self.forget_roles();
        }
        self.place_rows(&table, before);
        for corrected in &mut self.rows {
            if let Some(row) = corrected.place.map(|place| &mut table.rows[place]) {
                corrected.lay_over(row);
                let width = table.columns.len().max(row.cells.len());
                table.columns.resize_with(width, Default::default);
            }
        }
        self.give_roles(&mut table);
        self.add_rows(&mut table);
        table
    }

    /// Changes a row, and gives the record of that unless the row was added.
    fn change_row(
        &mut self,
        table: &mut Table<R>,
        place: usize,
        change: impl FnOnce(&mut Row),
    ) -> Option<&mut CorrectedRow> {
        let row = &mut table.rows[place];
        if !is_added(row) && !self.has_row(place) {
            self.rows.push(CorrectedRow {
                place: Some(place),
                read: row.clone(),
                now: row.clone(),
            });
        }
        change(row);
        let corrected = self.rows.iter_mut().find(|row| row.place == Some(place))?;
        corrected.now.clone_from(row);
        Some(corrected)
    }

    /// Finds each corrected row in a new reading: where it is as it was, or else where it was edited.
    fn place_rows(&mut self, table: &Table<R>, before: &Table<R>) {
        let (mut taken, mut unplaced) = (HashSet::new(), Vec::new());
        let as_read: Vec<_> = self.rows.iter().map(|row| row.read.cells.clone()).collect();
        for corrected in &mut self.rows {
            let was_placed = corrected.place.is_some();
            corrected.place =
                corrected.nearest(table, &mut taken, |row| row.cells == corrected.read.cells);
            if was_placed && corrected.place.is_none() {
                unplaced.push(corrected);
            }
        }
        if unplaced.is_empty() {
            return;
        }
        let known: HashSet<_> = before
            .rows
            .iter()
            .map(|row| &row.cells)
            .chain(&as_read)
            .collect();
        let read_before = before.rows.iter().filter(|row| !is_added(row)).count();
        let is_one_edit = table.rows.len() == read_before
            && table
                .rows
                .iter()
                .filter(|row| !known.contains(&row.cells))
                .count()
                == 1;
        for corrected in unplaced {
            let read = &corrected.read;
            let is_edited = |row: &Row| {
                let is_in_place =
                    row.number == read.number && (is_one_edit || corrected.is_akin(row));
                let is_new = !known.contains(&row.cells) || row.cells == corrected.now.cells;
                is_new && (is_in_place || row.texts().next() == read.texts().next())
            };
            corrected.place = corrected.nearest(table, &mut taken, is_edited);
        }
    }

    fn give_roles(&self, table: &mut Table<R>) {
        for (place, column) in table.columns.iter_mut().enumerate() {
            match self.roles.get(place) {
                Some(&role) => column.role = role,
                None if column.role.is_single() && self.roles.contains(&column.role) => {
                    column.role = R::default()
                }
                None => {}
            }
        }
    }

    /// Adds the user's own rows, each cell under a column with the role that it was typed under.
    fn add_rows(&self, table: &mut Table<R>) {
        let (roles, rows) = &self.added;
        for added in rows {
            let mut row = Row {
                kind: added.kind,
                ..Row::default()
            };
            for (place, (text, &role)) in added
                .cells
                .iter()
                .zip(roles)
                .enumerate()
                .filter(|(_, (text, _))| !text.is_empty())
            {
                let stays = table
                    .columns
                    .get(place)
                    .is_some_and(|column| column.role == role);
                let place = if stays { place } else { table.column_for(role) };
                row.set(place, [row.cell(place), text].join(" ").trim_start());
            }
            table.rows.push(row);
        }
    }
}

impl CorrectedRow {
    /// Takes the place of the nearest row that passes a test and is not taken.
    fn nearest<R>(
        &self,
        table: &Table<R>,
        taken: &mut HashSet<usize>,
        test: impl Fn(&Row) -> bool,
    ) -> Option<usize> {
        let rows = table.rows.iter().enumerate();
        let fitting = rows.filter(|(place, row)| test(row) && !taken.contains(place));
        let distance = |(place, row): &(usize, &Row)| {
            (
                row.number.abs_diff(self.read.number),
                self.place.map(|own| own.abs_diff(*place)),
            )
        };
        let (place, _) = fitting.min_by_key(distance)?;
        taken.insert(place);
        Some(place)
    }

    /// Whether a row shares a cell with this one, or is this one parted in another way. A corrected
    /// cell would have no place in that, and waits for the parting that it was made in.
    fn is_akin(&self, row: &Row) -> bool {
        let letters = |row: &Row| {
            row.cells
                .concat()
                .replace(|c: char| !c.is_alphanumeric(), "")
        };
        let is_shared = |text| self.read.texts().any(|own| own == text);
        row.texts().any(is_shared)
            || self.now.cells == self.read.cells && letters(row) == letters(&self.read)
    }

    /// Corrects each cell that is still as it was read. One that has been retyped since stands.
    fn lay_over(&mut self, row: &mut Row) {
        let is_akin = self.is_akin(row);
        let read = std::mem::replace(&mut self.read, row.clone());
        for column in 0..read.cells.len().max(self.now.cells.len()) {
            let (was, now) = (read.cell(column), self.now.cell(column));
            let moved = || {
                self.read
                    .cells
                    .iter()
                    .position(|cell| cell == was && !was.is_empty())
            };
            let place = (self.read.cell(column) == was)
                .then_some(column)
                .or_else(moved);
            if let Some(place) = place.filter(|_| was != now) {
                row.set(place, now);
            }
        }
        if self.now.kind != read.kind && (is_akin || self.now.kind == RowKind::Entry) {
            row.kind = self.now.kind;
        }
        self.now.clone_from(row);
    }
}

fn toggle(row: &mut Row) {
    row.kind = match row.kind {
        RowKind::Entry => RowKind::Struck,
        _ => RowKind::Entry,
    };
}

/// Gives a column a role. A single role that one other column has is exchanged with it, so that
/// making the clues the words swaps them.
fn set_role<R: ColumnRole>(table: &mut Table<R>, column: usize, role: R) {
    if let ([holder], true) = (&table.all(role)[..], role.is_single()) {
        table.columns[*holder].role = table.columns[column].role;
    }
    table.columns[column].role = role;
}

fn roles<R: Copy>(table: &Table<R>) -> Vec<R> {
    table.columns.iter().map(|column| column.role).collect()
}

/// Whether a table has nothing of the one before it, as when new text is pasted over the old.
fn is_another_list<R>(table: &Table<R>, before: &Table<R>) -> bool {
    let known: HashSet<_> = before.rows.iter().flat_map(Row::texts).collect();
    !known.is_empty()
        && !table
            .rows
            .iter()
            .flat_map(Row::texts)
            .any(|text| known.contains(text))
}
