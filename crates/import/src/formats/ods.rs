//! OpenDocument spreadsheets. Calamine would lay out every repeated row and column of every sheet
//! on opening, up to a hundred million cells.

use std::collections::HashSet;
use std::ops::Range;

use super::tree::Element;
use super::workbook::{self, Worksheet};
use super::xml;
use crate::blocks::{Document, ROWS, trimmed};
use crate::{Choices, ReadError};

pub fn read(content: &str, choices: &Choices) -> Result<Document, ReadError> {
    let root = xml::parse(content)?;
    let hides = |properties: &Element| properties.attribute("table:display") == Some("false");
    let styles = root.all("style:style").into_iter();
    let hiding = styles.filter(|style| style.elements().any(hides));
    let hiding: HashSet<_> = hiding.map(|it| it.attribute("style:name")).collect();
    let name = |table: &&Element| {
        let is_hidden = hiding.contains(&table.attribute("table:style-name"));
        (!is_hidden).then(|| table.attribute("table:name").unwrap_or_default().into())
    };
    let tables = root.all("table:table");
    let names = tables.iter().map(name).collect();
    workbook::read(names, choices, &mut |place| sheet(tables[place]))
}

fn sheet(table: &Element) -> Result<Worksheet, ReadError> {
    let mut sheet = Worksheet::default();
    let is_hidden = |it: &Element| {
        it.attribute("table:visibility")
            .is_some_and(|shown| shown != "visible")
    };
    for (columns, column) in spans(table.all("table:table-column"), "columns", 0) {
        sheet
            .hidden_columns
            .extend(is_hidden(column).then_some(columns));
    }
    for (numbers, row) in spans(table.all("table:table-row"), "rows", 1) {
        let cells = spans(
            row.all("table:table-cell,table:covered-table-cell"),
            "columns",
            0,
        );
        let mut cells = Vec::from_iter(cells.map(|(columns, cell)| (columns, cell, shown(cell))));
        cells.retain(|(columns, _, text)| !columns.is_empty() && !trimmed(text).is_empty());
        ReadError::TooMany.unless(cells.is_empty() || numbers.len() <= ROWS)?;
        for number in numbers.take_while(|_| !cells.is_empty()) {
            sheet.hidden_rows.extend(is_hidden(row).then_some(number));
            for (columns, cell, text) in &cells {
                let end = number.saturating_add(cell.count("table:number-rows-spanned"));
                sheet.merge_down(number..end, columns.start);
                columns
                    .clone()
                    .try_for_each(|column| sheet.put(number, column, text.clone()))?;
            }
        }
    }
    Ok(sheet)
}

/// Each of some elements, with the rows or columns that it stands for.
fn spans<'a>(
    all: Vec<&'a Element>,
    of: &str,
    mut next: u32,
) -> impl Iterator<Item = (Range<u32>, &'a Element)> {
    let repeats = format!("table:number-{of}-repeated");
    all.into_iter().map(move |element| {
        let first = next;
        next = next.saturating_add(element.count(&repeats));
        (first..next, element)
    })
}

/// The text that a cell shows, without comments, drawings and errors.
fn shown(cell: &Element) -> String {
    let text = |child: &Element| match child.name.as_str() {
        _ if cell.attribute("calcext:value-type") == Some("error") => String::new(),
        "text:p" | "text:s" | "text:tab" | "text:line-break" => [" ", &shown(child)].concat(),
        name if name.starts_with("text:") => shown(child),
        _ => child.text.clone(),
    };
    cell.children.iter().map(text).collect()
}
