//! The sentences round a list, such as a letter's greeting and its farewell.

use itertools::Itertools;

use super::marker::Markers;
use super::parting::has_cells;
use super::typed::{self, has_sign};
use crate::blocks::{GridRow, Markup};
use crate::measure::{is_capitalised, mostly, share, word_count};
use crate::names;

/// The fewest lines in a row that make a list.
const LIST: usize = 3;
/// The most lines that are searched. A longer file is no letter.
const LINES: usize = 2000;

/// The lines that stand outside the list, if the text has both sentences and a list.
pub fn find(text: &str, first_line: u32) -> Vec<GridRow> {
    let lines = (first_line..).zip(text.lines().map(str::trim));
    let lines = lines.filter(|(_, line)| !line.is_empty() && typed::heading(line).is_none());
    let lines = lines.map(|(number, line)| GridRow::of(number, [line]));
    let mut lines = Vec::from_iter(lines.take(LINES));
    if lines.len() == LINES {
        return Vec::new();
    }
    let markers = Markers::of(lines.iter().map(GridRow::first));
    mark_sentences(&mut lines, markers);
    let runs = Vec::from_iter(lines.chunk_by(|one, next| one.kind == next.kind));
    let is_list = |run: &&[GridRow]| {
        !run[0].is_apart() && (run.len() >= LIST || run.iter().any(|line| is_run(line.first())))
    };
    let lists = Vec::from_iter(runs.iter().positions(is_list));
    // Sentences that keep coming between the other lines are their clues.
    if lists.is_empty() || runs.len() > 2 * lists.len() + 6 {
        return Vec::new();
    }
    let (first, last) = (lists[0], lists[lists.len() - 1]);
    let is_terse = mostly(runs[first].iter().map(GridRow::first), |line| {
        word_count(markers.strip(line)) == 1 || has_cells(line) || has_sign(line) || is_run(line)
    });
    let has_gap = |after: usize| {
        let above = runs[..after].last().and_then(|run| run.last());
        above
            .zip(runs.get(after))
            .is_some_and(|(above, run)| run[0].number > above.number + 1)
    };
    // The first few entries may each have an example under them.
    let sign = typed::sign(runs[first][0].first());
    let is_entry = |line: &str| {
        has_cells(line) || sign.is_some() && typed::sign(line) == sign && !names::is_title(line)
    };
    let is_prose = |&place: &usize| {
        let is_beside = |edge| (place < first || place > last) && (is_terse || has_gap(edge));
        if runs[place][0].is_apart() {
            is_beside(if place < first { first } else { last + 1 })
                || has_gap(place) && has_gap(place + 1)
        } else {
            is_beside(place) && !runs[place].iter().any(|line| is_entry(line.first()))
        }
    };
    let marked = |line: &GridRow| {
        let is_worded = names::is_title(line.first()) && word_count(line.first()) < 6;
        let is_title = line.number == lines[0].number && (!line.is_apart() || is_worded);
        line.clone().marked(if is_title {
            Markup::Heading
        } else {
            Markup::Prose
        })
    };
    let prose = (0..runs.len()).filter(is_prose);
    prose.flat_map(|place| runs[place]).map(marked).collect()
}

/// Marks the lines that are sentences, greetings or a letter's farewell.
fn mark_sentences(lines: &mut [GridRow], markers: Markers) {
    let is_common = |test: fn(&str) -> bool| share(&*lines, |line| test(line.first())) > 1.0 / 3.0;
    let (is_letter, has_signs) = (opens_as_letter(lines), is_common(has_sign));
    let has_greetings = is_letter || !is_common(|line| line.ends_with(','));
    for line in lines.iter_mut() {
        let (text, words) = (line.first(), word_count(line.first()));
        let is_greeting = has_greetings
            && words < 5
            && text
                .split_once(',')
                .is_some_and(|(_, rest)| rest.is_empty());
        let is_long = words > 3 && text.ends_with(['.', '!', ':', '。']) || words > 9;
        let is_entry =
            || markers.strip(text) != text || has_cells(text) || has_signs && has_sign(text);
        if (is_greeting || is_long) && is_capitalised(text) && !is_entry() && !is_run(text) {
            line.kind = Markup::Prose;
        }
    }
    let (above, last) = lines.split_at_mut(lines.len() - farewell(lines).map_or(0, <[_]>::len));
    if is_letter && !above.iter().all(GridRow::is_apart) {
        last.iter_mut().for_each(|line| line.kind = Markup::Prose);
    }
}

/// Whether the first line is a greeting, over a gap or a sentence, and the next is not like it.
fn opens_as_letter(lines: &[GridRow]) -> bool {
    let [top, next, ..] = lines else { return false };
    let is_greeting = top.first().ends_with(',') && (2..5).contains(&word_count(top.first()));
    let is_apart = next.number > top.number + 1 || word_count(next.first()) > 5;
    is_greeting && is_apart && !next.first().ends_with(',')
}

/// What may be a letter's farewell: a last paragraph of a few short lines with capitals.
fn farewell(lines: &[GridRow]) -> Option<&[GridRow]> {
    let paragraphs = lines.chunk_by(|one, next| next.number == one.number + 1);
    let last = paragraphs.skip(2).last()?;
    let texts = || last.iter().map(GridRow::first);
    let is_short = |text| is_capitalised(text) && word_count(text) < 5;
    let is_plain = texts().all(|text| is_short(text) && !has_cells(text) && !has_sign(text));
    (last.len() <= LIST && is_plain && texts().any(|text| word_count(text) > 1)).then_some(last)
}

/// Whether a line lists several words, perhaps after a label.
fn is_run(line: &str) -> bool {
    let items = || line.rsplit(": ").next().unwrap_or(line).split(',');
    items().count() > LIST && items().all(|item| word_count(item) < 4)
}
