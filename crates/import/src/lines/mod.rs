//! Parting lines of text into rows and cells: typed lists, pasted cells and CSV.

mod delimited;
pub mod marker;
pub mod parting;
mod preamble;
mod prose;
pub mod typed;

pub use parting::Parting;
use preamble::Preamble;

use crate::blocks::{Grid, GridRow, SAMPLE};
use crate::formats::card;
use crate::measure::{said, start};
use crate::{ReadError, names};

/// The most bytes in a line, which is room for a whole list with commas between its words.
const LINE: usize = 500 * 1024;
/// The most characters that a parting is judged by.
const OPENING: usize = 30_000;

/// Text whose lines end in `\n`, with what is known of it before it is parted.
pub struct Lines<'a> {
    pub preamble: Preamble<'a>,
    body: String,
    /// The first lines, by which the rest are judged.
    pub opening: String,
    /// The separator that the file declares, in its preamble or by being a list that the game exported.
    pub declared: Option<&'a str>,
    is_exported: bool,
    /// The lines that are no part of the list, from the top.
    prose: Vec<GridRow>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Result<Self, ReadError> {
        if let Some(place) = text.lines().position(|line| line.len() > LINE) {
            return Err(ReadError::LongLine(place as u32 + 1));
        }
        let (mut preamble, rest) = Preamble::take(text);
        let header = start(rest.lines().next().unwrap_or_default(), 60).replace('"', "");
        let is_header = |sign: &&str| names::is_exported(&GridRow::of(0, header.split(sign)));
        let exported = parting::DELIMITERS.into_iter().find(is_header);
        let (mut body, mut prose) = (String::from(rest), Vec::new());
        // Where every line starts as a heading does, that is only the list's bullet.
        if rest.lines().nth(2).is_some() && said(rest).all(|line| typed::heading(line).is_some()) {
            body = rest.replace("# ", "• ").replace('#', "");
        }
        if exported.or(preamble.separator).is_none() {
            body = typed::with_plain_headings(&marker::one_item_a_line(&body).unwrap_or(body));
            prose = prose::find(&body, preamble.lines + 1);
        }
        if exported.is_none() && card::has_html(&body) {
            preamble.html.get_or_insert(true);
        }
        Ok(Self {
            declared: exported.or(preamble.separator.filter(|sign| body.contains(sign))),
            is_exported: exported.is_some(),
            opening: opening(&body),
            preamble,
            body,
            prose,
        })
    }

    /// The rows of the opening.
    pub fn part_opening(&self, parting: &Parting) -> Vec<GridRow> {
        let grid = self.part_some(&self.opening, parting);
        grid.unwrap_or_default().rows
    }

    /// Those of them that may be part of the list.
    pub fn part_listed(&self, parting: &Parting) -> Vec<GridRow> {
        let rows = self.part_opening(parting).into_iter();
        rows.filter(|row| !row.is_apart()).collect()
    }

    pub fn part(&self, parting: &Parting) -> Result<Grid, ReadError> {
        self.part_some(&self.body, parting)
    }

    fn part_some(&self, text: &str, parting: &Parting) -> Result<Grid, ReadError> {
        let mut grid = parting.part(text, self.preamble.lines + 1)?;
        let rows = &mut grid.rows;
        if !self.is_exported {
            rows.retain(|row| !names::is_to_fill_in(row) && !row.texts().all(is_rule));
            for row in rows.iter_mut() {
                let prose = self.prose.binary_search_by_key(&row.number, |it| it.number);
                if let Some(found) = prose.ok().filter(|_| parting.row_break.is_empty()) {
                    row.clone_from(&self.prose[found]);
                } else if typed::heading(row.first()).is_some() {
                    let line = Vec::from_iter(row.texts()).join(", ");
                    *row = GridRow::heading(row.number, line.trim_start_matches('#'));
                } else if row.first().starts_with("**") {
                    *row = row.map(|cell| cell.replace("**", ""));
                }
            }
            marker::read_items(rows);
        }
        self.preamble.apply(grid, &parting.separator)
    }
}

/// The start of some text, with enough lines that say something to judge it by.
fn opening(text: &str) -> String {
    let mut said = 0;
    let has_room = |line: &&str| {
        let has_room = said <= SAMPLE;
        said += usize::from(line.contains(char::is_alphanumeric));
        has_room
    };
    let lines = start(text, OPENING).split_inclusive('\n');
    lines.take_while(has_room).collect()
}

/// Whether text only rules something off, or is an arrow or a separator that stands alone.
fn is_rule(text: &str) -> bool {
    text.starts_with("```") || text.chars().all(|c| "-=_*~:|,; →➡\u{FE0F}".contains(c))
}
