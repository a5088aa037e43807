//! One row of a table, whose cells are fields.

use std::rc::Rc;

use import::{Row, RowKind};
use yew::prelude::*;

use super::view::Holding;
use super::{is_added, is_listed};
use crate::browser::input;
use crate::t;
use crate::ui::{Icon, IconButton};

/// What is said under a row's first field.
#[derive(Clone, PartialEq)]
pub enum Remark {
    /// How the row is taken.
    Aside(String),
    /// What keeps it out.
    Problem(String),
}

/// A row on show.
#[derive(Clone, PartialEq)]
pub struct ShownRow {
    /// Its place in its table.
    pub place: usize,
    /// Its number among the entries, from 1, which its fields are called by.
    pub number: usize,
    pub row: Row,
    pub remark: Option<Remark>,
    /// The name of the button that strikes it out or brings it in.
    pub toggle: String,
}

#[derive(Clone, Copy, PartialEq)]
pub struct ShownColumn {
    pub holding: Holding,
    pub is_ignored: bool,
}

/// Told of a row's place, with the column and text of a changed cell or else for its button.
#[derive(Clone)]
pub struct RowChange(pub Callback<(usize, Option<(usize, String)>)>);

/// Each leads to the same table, so a new one is no reason to draw a row again.
impl PartialEq for RowChange {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub row: ShownRow,
    pub columns: Rc<[ShownColumn]>,
    pub on_change: RowChange,
}

/// A row's number in its file, its cells, and its button.
#[component]
pub fn SheetRow(
    Props {
        row: shown,
        columns,
        on_change,
    }: &Props,
) -> Html {
    let (place, row) = (shown.place, &shown.row);
    let remark_id = format!("remark-{}", shown.number);
    let (class, said) = match &shown.remark {
        Some(Remark::Problem(text)) => ("warning", text.as_str()),
        Some(Remark::Aside(text)) => ("aside", text.as_str()),
        None => ("aside", ""),
    };
    let first_used = columns
        .iter()
        .position(|column| matches!(column.holding, Holding::Words(_)));
    let first_used = first_used
        .or(columns.iter().position(|column| !column.is_ignored))
        .unwrap_or(0);
    let cell = |(column, of): (usize, &ShownColumn)| {
        let (label, lang) = label(of.holding, shown.number, column);
        let oninput = on_change
            .0
            .reform(move |event: InputEvent| (place, Some((column, input::value(&event)))));
        html! {
            <td class={classes!(of.is_ignored.then_some("ignored"))}>
                if of.is_ignored {
                    <span dir="auto" translate="no">{ row.cell(column).chars().take(80).collect::<String>() }</span>
                } else {
                    <textarea class={classes!(matches!(of.holding, Holding::Words(_)).then_some("word"))} rows="1"
                        aria-label={label} aria-describedby={remark_id.clone()} {lang} dir="auto" translate="no" spellcheck="false"
                        autocapitalize="off" autocorrect="off" readonly={row.kind == RowKind::Struck} value={row.cell(column).to_owned()} {oninput} />
                }
                if column == first_used {
                    <div {class} id={remark_id.clone()} aria-live={(class == "warning").then_some("polite")}>{ said }</div>
                }
            </td>
        }
    };
    let icon = if row.kind == RowKind::Entry {
        Icon::CLOSE
    } else {
        Icon::UNDO
    };
    html! {
        <tr class={classes!((row.kind != RowKind::Entry).then_some("removed"), is_added(row).then_some("added"))}>
            <th scope="row">{ if is_added(row) { "+".into() } else { row.number.to_string() } }</th>
            if is_listed(row) {
                { for columns.iter().enumerate().map(cell) }
            } else {
                <td colspan={columns.len().to_string()} class="left-out">
                    <span dir="auto" translate="no">{ row.excerpt() }</span>{ " " }<span class="aside">{ said }</span>
                </td>
            }
            <td><IconButton {icon} label={shown.toggle.clone()} on_press={on_change.0.reform(move |()| (place, None))} /></td>
        </tr>
    }
}

/// What a field is called, and its language.
fn label(holding: Holding, row: usize, column: usize) -> (String, Option<&'static str>) {
    match holding {
        Holding::Words(lang) => (t!("word-in-row", row = row), lang),
        Holding::Readings(lang) => (t!("reading-in-row", row = row), lang),
        Holding::Clues(lang) => (t!("clue-in-row", row = row), lang),
        Holding::Notes(lang) => (t!("note-in-row", row = row), lang),
        Holding::Other => (t!("cell-in-row", row = row, column = column + 1), None),
    }
}
