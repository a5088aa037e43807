//! Which [`Shape`] some rows lie in.

use itertools::Itertools;

use super::content::{Cells, Content};
use super::evidence::{are_all_words, are_defined, is_alphabetical, is_translated, names_sections};
use super::header::{self, Odds};
use super::reshape;
use crate::blocks::{COLUMNS, GridRow, SAMPLE, listed, sample};
use crate::language::LanguageFit;
use crate::lines::{Parting, parting};
use crate::measure::{is_latin, mostly, share, word_count};
use crate::{Shape, clean, names};

/// The likeliest shape of some rows, and any rival.
pub fn likeliest(all: &[GridRow], parting: Option<&Parting>) -> (Shape, Option<Shape>) {
    let rows = Vec::from_iter(listed(sample(all)).cloned());
    let Some(top) = rows.iter().position(GridRow::is_paired) else {
        return match has_clues_below(sample(all)) {
            true => (Shape::TwoLines, Some(Shape::Rows)),
            false => (Shape::Rows, None),
        };
    };
    let (table, head, body) = (&rows[top..], &rows[top], &rows[top + 1..]);
    let has_header = header::find(&rows, Odds::Sure).is_some();
    let is_typed = parting.is_some_and(|parting| parting.is_split_once() || parting.is_weak());
    let is_spaced = parting.is_some_and(|parting| parting.is_spaced);
    let are_bare = |rows| are_all_words(rows) && !is_translated(rows, 0);
    let is_topics = head.filled() > 2
        && header::stands_out(head, body)
        && head.texts().all(|name| names::role(name).is_none());
    let beside = period(table).map(|(_, odds)| odds);
    let shape = match beside {
        _ if is_typed => Shape::Rows,
        _ if names_sections(head) && !body.is_empty() => Shape::Columns,
        Some(odds) if odds.is_likely() => Shape::SideBySide,
        _ if has_header => Shape::Rows,
        _ if is_topics && are_bare(body) => Shape::Columns,
        _ if is_run_of_words(table, parting) => Shape::EveryCell,
        _ => Shape::Rows,
    };
    // Two columns of words may only have been a way to fill the page.
    let is_one_script = head.texts().map(|text| text.contains(is_latin)).all_equal();
    let is_laid_out =
        table.len() > 7 && is_one_script && parting.is_none_or(|it| it.separator.trim().is_empty());
    let is_wide = is_spaced || is_laid_out || mostly(table, |row| row.filled() > 2);
    let rival = match shape {
        Shape::Rows | Shape::EveryCell if beside.is_some() => Some(Shape::SideBySide),
        Shape::Rows => (!has_header && is_wide && are_bare(table)).then_some(Shape::EveryCell),
        _ => (!body.is_empty()).then_some(Shape::Rows),
    };
    (shape, rival)
}

/// Whether single lines are words, each with its clue under it.
fn has_clues_below(rows: &[GridRow]) -> bool {
    let mut pairs = reshape::two_lines(rows);
    pairs.retain(|row| !row.is_apart());
    let is_paired = pairs.len() > 1 && share(&pairs, GridRow::is_paired) > 0.7;
    is_paired && (reshape::is_labelled(rows) || are_defined(&pairs) || is_translated(&pairs, 0))
}

/// Whether every cell is a word, so that none is a clue.
fn is_run_of_words(rows: &[GridRow], parting: Option<&Parting>) -> bool {
    let separator = parting.map_or("\t", |parting| &parting.separator);
    let is_spaced = parting.is_some_and(|parting| parting.is_spaced);
    let is_wider = |count| mostly(rows, |row| row.filled() > count);
    let is_ragged = rows
        .iter()
        .any(|row| row.cells.len() != rows[0].cells.len());
    let cells = rows.iter().flat_map(GridRow::texts).take(SAMPLE);
    let are_short = share(cells, |cell| word_count(cell) == 1) > 0.75;
    let has_label = |row: &GridRow| parting::label(row.first(), row.filled()).is_some();
    let has_section = |row: &GridRow| names::is_section(row.first()) && row.filled() > 3;
    match rows {
        _ if mostly(rows, has_label) => true,
        [row] if row.filled() > COLUMNS => true,
        _ if !are_all_words(rows) => false,
        [_] if is_wider(2) => true,
        [row] => (separator == "," || is_spaced) && row.texts().all(|cell| word_count(cell) < 3),
        _ if mostly(rows, has_section) => !is_translated(rows, 1),
        _ if is_translated(rows, 0) => false,
        _ if is_wider(2) && (is_spaced || is_ragged && separator != "\t") => true,
        _ => is_alphabetical(rows) || are_short && is_wider(3),
    }
}

/// How many columns there are before a table may start again beside itself, and the odds that it does.
pub fn period(rows: &[GridRow]) -> Option<(usize, Odds)> {
    let top = rows.iter().take(5).find(|row| row.filled() > 3)?;
    let cells = &top.cells[..top.cells.len().min(COLUMNS)];
    if let Some(width) = period_of_header(cells) {
        return Some((width, Odds::Sure));
    }
    if rows.len() < 2 || header::odds(rows, false).is_likely() {
        return None;
    }
    let columns = (0..cells.len()).map(|place| Cells::of(rows.iter(), place));
    let mut columns = Vec::from_iter(columns.skip_while(|it| it.content == Content::Nothing));
    while columns
        .pop_if(|it| it.content == Content::Nothing)
        .is_some()
    {}
    (2..columns.len()).find_map(|width| Some((width, odds_of_repeating(&columns, width)?)))
}

/// How far on a header's names come again, from the first that may be of words or clues. Any may be left out.
fn period_of_header(cells: &[String]) -> Option<usize> {
    let names = &cells[cells.iter().position(|name| names::is_main(name))?..];
    let agree =
        |(one, other): (&String, &String)| one == other || one.is_empty() || other.is_empty();
    let repeats =
        |&width: &usize| names[width] == names[0] && names.iter().zip(&names[width..]).all(agree);
    (2..names.len()).find(repeats)
}

/// The odds that unnamed columns are tables of some width, unless they are unlike each other. They
/// are likely if something also tells each table's words from its clues, or one table from the next.
fn odds_of_repeating(columns: &[Cells], width: usize) -> Option<Odds> {
    let is_alike = |(left, right): (&Cells, &Cells)| {
        left.content == right.content || left.is_text() && right.is_text()
    };
    let texts = (0..width).filter(|&place| columns[place].is_text());
    let (first, second) = texts.clone().zip(texts.skip(1)).next()?;
    let (a, b) = (&columns[first], &columns[second]);
    let (c, d) = (columns.get(first + width)?, columns.get(second + width)?);
    let is_more = |left: &Cells, right: &Cells| {
        let is_new = !right.echoes(a) && !right.echoes(left) && !right.is_repetitive();
        is_new && !left.language().differs_from(&right.language())
    };
    let are_words = |both: [&Cells; 2]| both.iter().all(|cells| cells.content == Content::Words);
    let is_repeat = columns.iter().zip(&columns[width..]).all(is_alike)
        && (are_words([a, c]) || are_words([b, d]) && !are_words([a; 2]))
        && is_more(a, c)
        && is_more(b, d);
    let fit = |left: &Cells, right: &Cells| LanguageFit::of(left.texts().chain(right.texts()));
    let has_article = |text: &str| {
        text.split_once(' ')
            .is_some_and(|(first, _)| clean::is_article(first))
    };
    let is_in_latin = |cells: &Cells| mostly(cells.texts(), |text| text.starts_with(is_latin));
    let is_told = is_in_latin(a) != is_in_latin(b)
        || columns[..width].iter().any(|cells| !cells.is_text())
        || [a, b, c, d].map(|cells| mostly(cells.texts(), has_article))
            == [true, false, true, false]
        || b.length().min(d.length()) >= a.length().max(c.length()) + 2
        || fit(a, c).differs_from(&fit(b, d));
    is_repeat.then_some(if is_told {
        Odds::Likely
    } else {
        Odds::Unlikely
    })
}
