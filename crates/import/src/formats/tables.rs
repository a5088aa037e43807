//! The tables in a tree whose elements have HTML's names.

use super::outline::{is_unseen, lines};
use super::tree::Element;
use crate::ReadError;
use crate::blocks::{COLUMNS, Grid, Markup};
use crate::measure::{is_capitalised, share, word_count};

/// Whether a table holds rows of data, rather than laying out other tables or lists.
pub fn has_data(table: &Element) -> bool {
    let is_one_cell = matches!(&table.all("tr")[..], [row] if row.all("td,th").len() == 1);
    table.all("table").is_empty() && !is_one_cell
}

/// A cell that is merged downwards is in each of its rows, and one that is merged across in its first column.
pub fn read(table: &Element) -> Result<Grid, ReadError> {
    // For each column, the lines of its last cell, and the place of the first row under that.
    let (mut grid, mut columns) = (Grid::default(), Vec::<(Vec<String>, u32)>::new());
    for (place, row) in (0_u32..).zip(table.all("tr")) {
        let (cells, mut column) = (row.all("td,th"), 0);
        for cell in &cells {
            column += columns[column..]
                .iter()
                .take_while(|(_, end)| *end > place)
                .count();
            let right = column + COLUMNS.min(cell.count("colspan") as usize);
            columns.resize(columns.len().max(right), Default::default());
            let mut own = lines_and_gaps(cell);
            for (text, end) in &mut columns[column..right] {
                if cell.attribute("continues").is_none() {
                    *text = std::mem::take(&mut own);
                }
                *end = place.saturating_add(cell.count("rowspan"));
            }
            column = right;
        }
        let texts = columns
            .iter()
            .map(|(text, end)| if *end > place { &text[..] } else { &[] });
        let texts = Vec::from_iter(texts);
        let markup = match &cells[..] {
            [cell] if cell.count("colspan") > 1 && column == columns.len() => Markup::Heading,
            [_, _, ..] if cells.iter().all(|cell| cell.is("th")) && !are_phrases(&texts) => {
                Markup::Header
            }
            _ => Markup::Plain,
        };
        add_row(&mut grid, &texts, markup)?;
    }
    Ok(grid)
}

/// Whether a header's cells look like entries. Markdown has no table without one, so people give up their first row.
fn are_phrases(cells: &[&[String]]) -> bool {
    let mut texts = cells.iter().copied().flatten();
    !texts.clone().any(|text| is_capitalised(text)) && texts.any(|text| word_count(text) > 1)
}

/// A cell's lines, with an empty one for each empty paragraph above its last.
fn lines_and_gaps(cell: &Element) -> Vec<String> {
    let (all, mut spaced) = (lines(cell), Vec::new());
    for own in cell.named("p,li").map(lines) {
        spaced.extend(own.is_empty().then(String::new).into_iter().chain(own));
    }
    while spaced.pop_if(|line| line.is_empty()).is_some() {}
    let has_all = spaced.iter().filter(|line| !line.is_empty()).eq(&all);
    if has_all { spaced } else { all }
}

/// Cells that each hold a column of words become several rows. An empty line stands for a missing
/// clue in a column that is short by just so many, and else only lines the others up.
fn add_row(grid: &mut Grid, cells: &[&[String]], markup: Markup) -> Result<(), ReadError> {
    let said = |cell: &[String]| Vec::from_iter(cell.iter().filter(|it| !it.is_empty()).cloned());
    let mut columns = Vec::from_iter(cells.iter().map(|cell| said(cell)));
    let is_column = |cell: &[String]| cell.len() > 2 && share(cell, |it| word_count(it) < 5) > 0.9;
    if !columns
        .iter()
        .all(|cell| cell.is_empty() || is_column(cell))
    {
        return grid.append(
            &Vec::from_iter(columns.iter().map(|it| it.join(" "))),
            markup,
        );
    }
    let height = columns.iter().map(Vec::len).max().unwrap_or(0);
    for (column, cell) in columns
        .iter_mut()
        .zip(cells)
        .filter(|(_, it)| it.len() == height)
    {
        *column = cell.to_vec();
    }
    for line in 0..height {
        let texts = columns
            .iter()
            .map(|it| it.get(line).map_or("", String::as_str));
        grid.append(&Vec::from_iter(texts), Markup::Plain)?;
    }
    Ok(())
}

/// The table that an element's children make, if they are cards: boxes with the same few pieces of text.
pub fn cards(parent: &Element) -> Result<Option<Grid>, ReadError> {
    let is_box = |element: &Element| element.is("div,article") && !element.has_text();
    let boxes = parent.elements().filter(|element| is_box(element)).count();
    if boxes < 3 || boxes * 4 <= parent.elements().count() * 3 {
        return Ok(None);
    }
    let is_block = |piece: &Element| piece.is("table,ul,ol");
    let is_piece = |piece: &Element| is_unseen(piece) || is_block(piece) || piece.has_text();
    let mut rows = Vec::from_iter(parent.elements().map(|card| card.find(&is_piece)));
    rows.iter_mut()
        .for_each(|row| row.retain(|piece| !is_unseen(piece)));
    let (width, mut grid) = (rows[rows.len() / 2].len(), Grid::default());
    let are_alike = (2..=6).contains(&width) && share(&rows, |row| row.len() == width) > 0.7;
    if !are_alike || rows.concat().into_iter().any(is_block) {
        return Ok(None);
    }
    let text = |element| lines(element).join(" ");
    for (element, row) in parent.elements().zip(rows) {
        match is_box(element) {
            true => grid.append(&Vec::from_iter(row.into_iter().map(text)), Markup::Plain)?,
            false => grid.append(&[text(element)], Markup::Heading)?,
        }
    }
    Ok(Some(grid))
}
