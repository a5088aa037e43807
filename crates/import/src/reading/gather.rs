//! Sorting a document's blocks into parts: its prose, its lists with and without clues, and its tables
//! with the same columns.

use super::{glossary, header, read_grid, read_lines};
use crate::blocks::{Block, Grid, Markup};
use crate::lines::typed::has_sign;
use crate::measure::{mostly, word_count};
use crate::{Choices, ReadError, Reading, names};

/// The most parts that are read.
const PARTS: usize = 20;

#[derive(Clone, Default, PartialEq)]
enum Kind {
    #[default]
    Prose,
    Words,
    Pairs,
    Sentences,
    /// With what the name of each column says.
    Table(Vec<Option<names::Role>>),
}

/// The blocks of one kind, each under its heading, as lines or as cells.
#[derive(Default)]
pub struct Part {
    kind: Kind,
    text: String,
    grid: Grid,
}

pub fn parts(blocks: Vec<Block>) -> Result<Vec<Part>, ReadError> {
    let blocks = glossary::lines(&blocks).map_or(blocks, |text| vec![Block::Prose(text)]);
    let length = |block: &Block| match block {
        Block::List(items) => Some(items.len()),
        _ => None,
    };
    // Where each item has paragraphs under it, those are its clue.
    let lengths = || blocks.iter().filter_map(length);
    let are_lists_broken = lengths().count() > 2 && mostly(lengths(), |length| length == 1);
    let (mut parts, mut heading) = (Vec::<Part>::new(), None::<String>);
    let mut blocks = blocks.into_iter().peekable();
    while let Some(block) = blocks.next() {
        let introduces = |next: &&Block| matches!(next, Block::List(_) | Block::Table(_));
        let introduced = blocks
            .peek()
            .filter(|next| introduces(next) && !are_lists_broken);
        let is_pair = |item: &String| item.contains('\t') || has_sign(item);
        let kind = match &block {
            Block::Heading(text) => {
                heading = Some(text.clone());
                continue;
            }
            Block::Prose(text) if introduced.is_some_and(|next| is_caption(text.trim(), next)) => {
                heading.get_or_insert(text.trim().into());
                continue;
            }
            Block::Prose(_) => Kind::Prose,
            Block::List(_) if are_lists_broken => Kind::Prose,
            Block::List(items) if mostly(items, is_pair) => Kind::Pairs,
            Block::List(items) if mostly(items, |item| word_count(item) < 5) => Kind::Words,
            Block::List(_) => Kind::Sentences,
            Block::Table(grid) => table_kind(grid, &parts),
        };
        if parts.len() < PARTS && parts.iter().all(|part| part.kind != kind) {
            parts.push(Part {
                kind: kind.clone(),
                ..Part::default()
            });
        }
        // A heading is also over the list that follows its prose.
        let stays = matches!(block, Block::Prose(_)) && introduced.is_some();
        if let Some(part) = parts.iter_mut().find(|part| part.kind == kind) {
            part.add(heading.as_deref(), block)?;
        }
        heading.take_if(|_| !stays);
    }
    Ok(parts)
}

fn is_caption(text: &str, of: &Block) -> bool {
    let is_short = matches!(of, Block::Table(_)) || word_count(text) < 6 && !has_sign(text);
    !text.contains(['\n', '\t']) && (is_short && !text.ends_with('.') || names::is_title(text))
}

/// A table with no header goes on with any that is as wide.
fn table_kind(grid: &Grid, parts: &[Part]) -> Kind {
    let width = grid
        .rows
        .iter()
        .map(|row| row.cells.len())
        .max()
        .unwrap_or(0);
    if header::odds(&grid.rows, false).is_likely() {
        return Kind::Table(
            (0..width)
                .map(|at| names::role(grid.rows[0].cell(at)))
                .collect(),
        );
    }
    let is_as_wide = |kind: &&Kind| matches!(kind, Kind::Table(roles) if roles.len() == width);
    let earlier = parts.iter().map(|part| &part.kind).find(is_as_wide);
    earlier.cloned().unwrap_or(Kind::Table(vec![None; width]))
}

impl Part {
    fn add(&mut self, heading: Option<&str>, block: Block) -> Result<(), ReadError> {
        match block {
            Block::Table(grid) if self.grid.rows.is_empty() && heading.is_none() => {
                self.grid = grid
            }
            Block::Table(grid) => {
                self.grid.append(heading.as_slice(), Markup::Heading)?;
                for row in grid.rows {
                    self.grid.append(&row.cells, row.kind)?;
                }
            }
            _ => {
                self.text
                    .extend(heading.map(|text| Block::Heading(text.into()).lines()));
                self.text += &block.lines();
            }
        }
        Ok(())
    }

    pub fn read(&self, choices: &Choices) -> Result<Reading, ReadError> {
        let has_cells = self.grid.rows.iter().any(|row| row.kind != Markup::Heading);
        match has_cells {
            true => read_grid(self.grid.clone(), choices),
            false => read_lines(&self.text, choices),
        }
    }
}
