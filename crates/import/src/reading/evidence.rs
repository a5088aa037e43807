//! Tests of rows, which the choice of a layout rests on.

use itertools::Itertools;

use super::content::is_wordlike;
use crate::blocks::{COLUMNS, GridRow, SAMPLE};
use crate::language::LanguageFit;
use crate::measure::{is_capitalised, mostly, share, word_count};
use crate::{clean, names};

/// Whether most words have something plainly longer after them.
pub fn are_defined(pairs: &[GridRow]) -> bool {
    let margin = if pairs.len() > 2 { 0 } else { 2 };
    let longest = |row: &GridRow| row.texts().skip(1).map(word_count).max();
    let is_longer = |row: &GridRow| longest(row) > Some(word_count(row.first()) + margin);
    share(pairs, is_longer) >= 0.8 && mostly(pairs, |row| is_wordlike(row.first()))
}

/// Whether one of the next cells of each row is in another language than the one at some place.
pub fn is_translated(rows: &[GridRow], place: usize) -> bool {
    let pairs = || rows.iter().filter(|row| row.is_paired()).take(40);
    let column = |place| LanguageFit::of(pairs().filter_map(|row| row.texts().nth(place)));
    let first = column(place);
    (1..4).any(|after| first.differs_from(&column(place + after)))
}

/// Whether a row is the names of several weeks, word classes or the like.
pub fn names_sections(row: &GridRow) -> bool {
    let is_word_class = |text: &str| text.strip_suffix(['s', 'S']).is_some_and(clean::is_grammar);
    let is_name = |text| names::is_section(text) || is_word_class(text);
    row.is_paired() && share(row.texts(), is_name) > 0.6
}

/// Whether nearly every cell is a word, and few come twice.
pub fn are_all_words(rows: &[GridRow]) -> bool {
    let cells = Vec::from_iter(rows.iter().flat_map(GridRow::texts).take(SAMPLE));
    let is_word = |cell: &&str| {
        let is_code = !cell.contains(' ') && cell.contains(char::is_numeric) && cells.len() <= 50;
        is_wordlike(cell) && !is_code && !clean::take_brackets(cell).0.contains(", ")
    };
    share(&cells, is_word) >= 0.8 && cells.iter().copied().unique().count() * 10 >= cells.len() * 8
}

/// Whether some rows are one list in alphabetical order, running either across or down.
pub fn is_alphabetical(rows: &[GridRow]) -> bool {
    let lower = |cell: &str| (!cell.is_empty()).then(|| cell.to_lowercase());
    let across = Vec::from_iter(rows.iter().flat_map(GridRow::texts).filter_map(lower));
    let column = |place| Vec::from_iter(rows.iter().filter_map(|row| lower(row.cell(place))));
    let down = Vec::from_iter((0..COLUMNS).map(column).filter(|cells| !cells.is_empty()));
    let is_sorted = |cells: &[String]| share(cells.windows(2), |pair| pair[0] < pair[1]) > 0.92;
    // Each column takes up the alphabet where the last left off, as plurals would not.
    let runs_on = down.windows(2).all(|pair| pair[0].last() < pair[1].first());
    across.len() > (rows.len() * 3 / 2).max(9)
        && (rows[0].filled() > 2 && is_sorted(&across) || runs_on && is_sorted(&down.concat()))
}

/// Whether a line parted at its spaces has at least so many words, and none of the marks of a sentence.
pub fn is_no_sentence(row: &GridRow, least: usize) -> bool {
    let is_small = |word: &str| word.chars().count() < 3 || word == "the";
    let opens_as_one = is_capitalised(row.first()) && !row.texts().all(is_capitalised);
    let is_punctuated = share(row.texts(), |word| word.ends_with(['.', '?', '!', ','])) > 0.01;
    row.filled() >= least && share(row.texts(), is_small) < 0.15 && !opens_as_one && !is_punctuated
}
