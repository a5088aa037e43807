//! The numbers and bullets before the items of a list.

use itertools::Itertools;

use crate::blocks::{GridRow, Markup, SAMPLE, listed};
use crate::measure::{mostly, share};

/// What is never part of a word. The last two are Word's bullets, as they are pasted.
const BULLETS: &str = "•◦‣⁃∙·●○▪▫■□◆◇►▶➢➤→✓✔☐☑✅🔹🔸👉📌\u{F0B7}\u{F0A7}";

/// Whether a list marks its items. In one that does not, "1. Mai" and "-ing" are words.
#[derive(Clone, Copy, Debug)]
pub struct Markers {
    /// Most items start with "1.", "a)", "-" or the like, or three in a row with a number, or
    /// those that have a number count up.
    punctuated: bool,
    /// Few of those have a dash, which then starts a suffix.
    numbered: bool,
    /// Most items start with a bare number, one more than the last.
    counted: bool,
}

impl Markers {
    /// Those of cells that commas part, each with its own: "1. owl, 2. yak".
    const EACH: Self = Self {
        punctuated: true,
        numbered: false,
        counted: false,
    };

    /// How these items are marked.
    pub fn of<'a>(items: impl Iterator<Item = &'a str>) -> Self {
        let items = items
            .map(|item| unbulleted(item).unwrap_or(item).trim())
            .filter(|item| !item.is_empty());
        let items = Vec::from_iter(items.take(SAMPLE));
        let is_marked = |item: &&str| after_punctuated(item).is_some();
        let is_numbered = |item: &&str| is_marked(item) && item.starts_with(char::is_numeric);
        let number = |item: &str| item.split_once(['.', ')'])?.0.parse().ok();
        let numbers = Vec::from_iter(items.iter().copied().filter(is_numbered).map(number));
        let counts = Vec::from_iter(items.iter().map(|item| Some(after_count(item)?.0)));
        Self {
            punctuated: mostly(&items, is_marked)
                || numbers.len() > 2 && count_up(&numbers)
                || items.windows(3).any(|run| run.iter().all(is_numbered)),
            numbered: share(&items, |item| item.starts_with('-')) < 0.25,
            counted: count_up(&counts),
        }
    }

    /// Whether most items are marked.
    pub fn are_used(self) -> bool {
        self.punctuated || self.counted
    }

    /// An item without its marker.
    pub fn strip(self, item: &str) -> &str {
        let item = item.trim_start_matches(' ');
        if let Some(rest) = unbulleted(item).map(str::trim_start) {
            let is_numbered = self.punctuated && !rest.starts_with('-');
            return after_punctuated(rest)
                .filter(|_| is_numbered)
                .map_or(rest, str::trim_start);
        }
        let is_punctuated = self.punctuated && !(self.numbered && item.starts_with('-'));
        let punctuated = || is_punctuated.then_some(item).and_then(after_punctuated);
        let counted = || Some(self.counted.then_some(item).and_then(after_count)?.1);
        let spaced = || item.strip_prefix(['-', '*', '–'])?.strip_prefix(' ');
        let rest = spaced().or_else(punctuated).or_else(counted);
        rest.map_or(item, str::trim_start)
    }
}

fn unbulleted(item: &str) -> Option<&str> {
    item.trim_start().strip_prefix(|c| BULLETS.contains(c))
}

/// Whether most of some numbers are one more than the last.
fn count_up(numbers: &[Option<u32>]) -> bool {
    mostly(
        numbers.windows(2),
        |pair| matches!(*pair, [Some(last), Some(next)] if last + 1 == next),
    )
}

/// Text with each numbered item on a line of its own, if most lines have several and no number comes
/// twice, as it would in "1. bank: 1. a shore 2. a lender".
pub fn one_item_a_line(text: &str) -> Option<String> {
    let number = |piece: &str| piece.strip_suffix(['.', ')'])?.parse::<u16>().ok();
    let numbers = |line: &str| Vec::from_iter(line.split_whitespace().filter_map(number));
    let mut numbered = Vec::from_iter(text.lines().take(SAMPLE).map(numbers));
    numbered.retain(|numbers| !numbers.is_empty());
    let all = numbered.concat();
    let is_run = mostly(&numbered, |numbers| numbers.len() > 1) && all.iter().all_unique();
    (is_run && all.contains(&1) && all.contains(&2)).then(|| {
        let mut lines = String::new();
        for piece in text.split_inclusive(char::is_whitespace) {
            let starts_item = number(piece.trim_end()).is_some() && lines.ends_with(|c| c != '\n');
            lines.extend([if starts_item { "\n" } else { "" }, piece]);
        }
        lines
    })
}

/// Takes the number or bullet off the first cell of each row, or off all if all have one, and marks the row.
pub fn read_items(rows: &mut [GridRow]) {
    let usual = Markers::of(listed(rows).map(GridRow::first));
    for row in rows.iter_mut().filter(|row| row.kind == Markup::Plain) {
        let is_marked = |text: &str| Markers::EACH.strip(text).len() < text.len();
        let (markers, count) = match row.filled() {
            count @ 3.. if row.texts().all(is_marked) => (Markers::EACH, count),
            _ => (usual, 1),
        };
        let filled = row.cells.iter_mut().filter(|cell| !cell.is_empty());
        for cell in filled.take(count) {
            let rest = markers.strip(cell);
            if !rest.is_empty() && rest.len() < cell.len() {
                (*cell, row.kind) = (rest.into(), Markup::Item);
            }
        }
    }
}

/// What follows "1.", "(2)", "c)", "iv." or a dash.
fn after_punctuated(item: &str) -> Option<&str> {
    let dashed = item.strip_prefix(['-', '*', '+', '–', '—']);
    if let Some(rest) = dashed.or_else(|| item.strip_prefix("o\t")) {
        return Some(rest).filter(|rest| !rest.starts_with('*'));
    }
    let (label, rest) = item
        .trim_start_matches(['(', '['])
        .split_once(['.', ')', ']'])?;
    let made_of = |signs: &str| label.chars().all(|c| signs.contains(c));
    let numbered = made_of("0123456789") && !rest.starts_with(char::is_numeric);
    let one_letter = label.len() == 1 && label.starts_with(char::is_alphabetic);
    let lettered = (one_letter || made_of("ivx")) && rest.starts_with(char::is_whitespace);
    let is_marker = (1..=5).contains(&label.len()) && (numbered || lettered);
    is_marker.then(|| rest.strip_prefix([')', '-', '.']).unwrap_or(rest))
}

/// The number of "3 cat", "3: cat" or "3 - cat", and what follows it.
fn after_count(item: &str) -> Option<(u32, &str)> {
    let (number, rest) = item.split_once([' ', ':', '-', '\t'])?;
    let is_time = item[number.len()..].starts_with(':') && rest.starts_with(char::is_numeric);
    let rest = Some(rest).filter(|_| !is_time)?;
    let rest = rest.trim_start_matches([' ', '-', '–', '—', ':', '=']);
    Some((number.parse::<u16>().ok()?.into(), rest))
}
