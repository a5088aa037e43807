//! A table with a role over each column.

use import::Table;
use strum::VariantArray;
use yew::prelude::*;

pub use super::row_view::{Remark, ShownRow};
use super::row_view::{RowChange, SheetRow, ShownColumn};
use super::{Change, ColumnRole};
use crate::browser::{focus, input};
use crate::t;
use crate::ui::{Options, Select};
use crate::wording::Worded;

/// The most columns that are drawn.
const COLUMNS: usize = 50;

/// What the fields of a column are called, and the language that they are in.
#[derive(Clone, Copy, PartialEq)]
pub enum Holding {
    Words(Option<&'static str>),
    Readings(Option<&'static str>),
    Clues(Option<&'static str>),
    Notes(Option<&'static str>),
    Other,
}

/// Some of a table's rows under its roles. The first column with a role is told what it holds.
pub fn table<R: ColumnRole + VariantArray + Worded>(
    table: &Table<R>,
    rows: Vec<ShownRow>,
    holding: impl Fn(R) -> Holding,
    on_change: &Callback<Change<R>>,
) -> Html {
    let columns = || table.columns.iter().take(COLUMNS).enumerate();
    let head = |(column, role): (usize, R)| {
        let choose = on_change.reform(move |role| Change::Role { column, role });
        let name = &table.columns[column].name;
        let label = if name.is_empty() {
            t!("column-number", column = column + 1)
        } else {
            t!("column-name", column = table.label(column))
        };
        html! { <th scope="col"><Select {label} options={Options::all(role, choose)} /></th> }
    };
    let shown = columns().map(|(place, column)| ShownColumn {
        holding: if table.first(column.role) == Some(place) {
            holding(column.role)
        } else {
            Holding::Other
        },
        is_ignored: column.role == R::default(),
    });
    let columns_shown: std::rc::Rc<[ShownColumn]> = shown.collect();
    let on_row = RowChange(
        on_change.reform(|(row, cell): (usize, Option<(usize, String)>)| match cell {
            Some((column, text)) => Change::Cell { row, column, text },
            None => Change::Toggle(row),
        }),
    );
    let row = |row: ShownRow| {
        let key = row.place;
        html! { <SheetRow {key} {row} columns={columns_shown.clone()} on_change={on_row.clone()} /> }
    };
    html! {
        <table onkeydown={stay_on_enter}>
            <thead><tr><td />{ for columns().map(|(place, column)| head((place, column.role))) }<td /></tr></thead>
            <tbody>{ for rows.into_iter().map(row) }</tbody>
        </table>
    }
}

/// Keeps Enter in a field from saving the form, or breaking a cell's line.
pub fn stay_on_enter(event: KeyboardEvent) {
    if input::key(&event).as_deref() == Some("Enter")
        && focus::is_on("input, textarea")
        && !event.is_composing()
    {
        event.prevent_default();
    }
}
