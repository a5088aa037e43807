//! How lines are parted: at the separator that leaves the most of them with a clean first cell.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hangman::text::is_letter;
use itertools::Itertools;

use super::typed::{self, DASH};
use super::{Lines, delimited};
use crate::blocks::{Grid, GridRow, Markup};
use crate::measure::{is_capitalised, mostly, said, share, word_count};
use crate::{Choices, ReadError, clean, names};

/// The separators of CSV and its kin, whose cells may be quoted.
pub const DELIMITERS: [&str; 4] = ["\t", ";", ",", "|"];
/// The separators that are as often found inside a word or a phrase.
pub const WEAK: [&str; 6] = ["(", "/", "-", ".", "_", " "];
/// The usual separators, the most trusted first.
const USUAL: [&str; 7] = ["\t", "|", ";", DASH, "=", ",", ":"];
/// The separators that any phrase may have, as it may a comma with a space after it.
const FAINT: [&str; 2] = [Choices::AFTER_WORD, "  "];
/// The most runs of punctuation that are tried as separators.
const RUNS: usize = 4;

/// One way to part text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parting {
    /// What parts a row's cells, or nothing.
    pub separator: String,
    /// What ends a row besides a new line, or nothing.
    pub row_break: String,
    /// Whether it is a comma or semicolon that mostly has a space after it, as people type them.
    pub is_spaced: bool,
}

/// The likeliest parting, if any separator parts a line, and the share of the lines that it parts cleanly.
pub fn likeliest(lines: &Lines) -> Option<(Parting, f32)> {
    let (text, runs) = (&*lines.opening, repeated_runs(&lines.opening));
    let is_plain = |run: &&str| run.chars().count() > 1 && !run.contains([',', ';', '|']);
    let (plain, mut others): (Vec<_>, Vec<_>) = runs.iter().copied().partition(is_plain);
    others.retain(|run| !USUAL.contains(run));
    let separators = [&USUAL[..1], &plain, &USUAL[1..], &others].concat();
    let declared = lines.declared.map(|sign| Parting::new(text, sign));
    let cards = || {
        separators
            .iter()
            .find_map(|sign| run_of_cards(text, sign, &runs))
    };
    let labelled = || has_labelled_runs(text).then(|| Parting::new(text, ","));
    if let Some(parting) = declared.or_else(cards).or_else(labelled) {
        return Some((parting, 1.0));
    }
    let is_present = |sign: &&str| typed::SEPARATORS.contains(sign) || text.contains(sign);
    let present = separators.iter().copied().chain(FAINT).filter(is_present);
    let all = Vec::from_iter(present.filter_map(|separator| tried(lines, separator)));
    let is_faint = |own: &Parting| own.is_spaced || FAINT.contains(&&*own.separator);
    let has_clear = all
        .iter()
        .any(|(own, parted)| *parted >= 0.75 && !is_faint(own));
    // Backwards, so that the first of equals wins.
    let kept = all
        .into_iter()
        .rev()
        .filter(|(own, _)| !has_clear || !is_faint(own));
    let (best, parted) =
        kept.max_by_key(|(own, parted)| ((parted * 1e4) as u32, !is_faint(own), !own.is_spaced))?;
    Some((after_forms(lines, &best).unwrap_or(best), parted))
}

/// The parting at a sign that nearly every line has once, if the commas before it only list a word's
/// forms: "go, went, gone - aller". A clue in CSV may have any sign that people type.
fn after_forms(lines: &Lines, best: &Parting) -> Option<Parting> {
    let signs = match &*best.separator {
        "," if best.is_spaced => &[";", DASH, "="][..],
        "," => &[";"],
        _ => &[],
    };
    let parts_once = |parting: &Parting| {
        let rows = lines.part_listed(parting);
        let is_pair = |row: &GridRow| {
            row.filled() == 2 && row.kind != Markup::Stray && !row.first().contains('"')
        };
        rows.len() > 3 && share(&rows, is_pair) > 0.8 && (best.is_spaced || !parting.is_spaced)
    };
    signs
        .iter()
        .map(|sign| Parting::new(&lines.opening, sign))
        .find(parts_once)
}

/// The parting at a separator and the share of the lines that it parts cleanly, unless that is too small for its kind.
fn tried(lines: &Lines, separator: &str) -> Option<(Parting, f32)> {
    let is_parted = |row: &GridRow| {
        let is_word = |cell: &&str| cell.contains(is_letter) && cell.chars().count() > 2;
        let mut words = row.texts().filter(is_word);
        let first = words.next().unwrap_or_default();
        let has_word_end = !matches!(separator, "\t" | Choices::AFTER_WORD)
            && typed::end_of_word(first)
                .is_some_and(|end| !clean::take_brackets(&first[end..]).0.trim().is_empty())
            && !first.ends_with(char::is_numeric);
        let is_trusted = separator == "\t" && words.next().is_some();
        let is_said = |c: char| c.is_alphanumeric() || c > '\u{25FF}';
        let has_cells = row.cells.len() > 1 && row.kind != Markup::Stray;
        let is_after_comma = separator == Choices::AFTER_WORD && first.ends_with(',');
        let is_clean = is_trusted || !has_separator(first) && !has_word_end && !is_after_comma;
        has_cells && is_clean && row.first().contains(is_said)
    };
    let parting = Parting::new(&lines.opening, separator);
    let mut rows = lines.part_listed(&parting);
    if share(&rows, GridRow::is_item) > 0.6 {
        rows.retain(GridRow::is_item);
    }
    let parted = share(&rows, is_parted);
    let is_enough = match separator {
        _ if parting.is_spaced => parted >= 0.6,
        _ if USUAL.contains(&separator) => parted > 0.0,
        Choices::AFTER_WORD => parted >= 0.25,
        _ => parted >= 0.5,
    };
    is_enough.then_some((parting, parted))
}

/// Whether text has a separator that no word has, outside its brackets.
pub fn has_separator(text: &str) -> bool {
    let word = &clean::take_brackets(text).0;
    has_cells(word)
        || word.contains(['#', '•', '@'])
        || typed::has_sign(word) && !word.ends_with(['=', '-'])
}

/// Whether text has a separator as programs write them.
pub fn has_cells(text: &str) -> bool {
    let is_tight = |rest: &str| rest.starts_with(|c| c != ' ');
    text.contains(['\t', '|']) || text.split([',', ';']).skip(1).any(is_tight)
}

impl Parting {
    pub fn new(text: &str, separator: &str) -> Self {
        let is_spaced = |cell: &str| cell.starts_with(' ') && !cell.starts_with(" \"");
        // Only a line's first counts, since a clue may have any number of commas of its own.
        let firsts = said(text).filter_map(|line| line.split(separator).nth(1));
        let spaced = match said(text).exactly_one() {
            _ if !matches!(separator, "," | ";") => 0.0,
            Ok(line) => share(line.split_terminator(separator).skip(1), is_spaced),
            Err(_) => share(firsts, is_spaced),
        };
        Self {
            separator: separator.into(),
            row_break: String::new(),
            is_spaced: spaced > 0.5,
        }
    }

    /// A parting at a separator that the user chose, and at any sign that stands between its cards.
    pub fn chosen(text: &str, separator: &str, row_break: Option<String>) -> Self {
        let plain = Self::new(text, separator);
        match row_break {
            Some(row_break) => Self { row_break, ..plain },
            None => run_of_cards(text, separator, &repeated_runs(text)).unwrap_or(plain),
        }
    }

    /// The rows and cells of some text, whose first line has some number.
    pub fn part(&self, text: &str, first_line: u32) -> Result<Grid, ReadError> {
        let unfolded = (!self.row_break.is_empty()).then(|| self.unfold(text));
        let text = unfolded.as_deref().unwrap_or(text);
        if DELIMITERS.contains(&self.separator.as_str()) {
            delimited::read(text, self.separator.as_bytes()[0], first_line)
        } else {
            typed::read(text, &self.separator, first_line)
        }
    }

    pub fn is_weak(&self) -> bool {
        WEAK.contains(&self.separator.as_str())
    }

    /// Whether it parts a line into a word and a clue, and no more.
    pub fn is_split_once(&self) -> bool {
        typed::SEPARATORS.contains(&self.separator.as_str())
    }

    /// Whether it is how people type lists, rather than how programs write tables.
    pub fn is_typed(&self) -> bool {
        self.separator.is_empty() || self.is_split_once() || self.is_weak()
    }

    /// Text with a new line for each row break. One with no separator after it is part of a clue.
    fn unfold(&self, text: &str) -> String {
        let mut unfolded = String::with_capacity(text.len());
        for line in text.lines() {
            for (place, card) in pieces(line, &self.row_break).enumerate() {
                let glue = match place {
                    0 => "",
                    _ if card.contains(&self.separator) => "\n",
                    _ => &self.row_break,
                };
                unfolded.extend([glue, card]);
            }
            unfolded.push('\n');
        }
        unfolded
    }
}

/// The label that opens a run of words, as in "Week 1: owl, yak", and the first word.
pub fn label(first: &str, count: usize) -> Option<(&str, &str)> {
    let (label, word) = first.split_once(": ")?;
    let is_label = names::is_title(label) && count > 1 || is_capitalised(label) && count > 3;
    is_label.then_some((label, word))
}

fn has_labelled_runs(text: &str) -> bool {
    let is_run = |line| {
        let mut items = pieces(line, ",");
        let (count, first) = (items.clone().count(), items.next().unwrap_or_default());
        label(first, count).is_some() && items.all(|item| word_count(item) < 4)
    };
    let is_note = said(text).count() < 10 && !mostly(said(text), typed::has_sign);
    mostly(said(text), is_run) || is_note && said(text).any(is_run)
}

/// What a sign parts a line into, without what is blank.
pub fn pieces<'a>(line: &'a str, sign: &'a str) -> impl Iterator<Item = &'a str> + Clone {
    line.split(sign).filter(|piece| !piece.trim().is_empty())
}

/// The runs of punctuation that come at least once for every two lines, the commonest first.
fn repeated_runs(text: &str) -> Vec<&str> {
    let is_text = |c: char| {
        let is_in_words = "()[]{}\"'‘’“”«»¿?¡!&".contains(c) || matches!(c, '\u{300}'..'\u{2010}');
        c.is_alphanumeric() || c.is_whitespace() || is_in_words
    };
    let mut counts = BTreeMap::<&str, usize>::new();
    for line in said(text).filter(|line| !line.contains("</")) {
        let inside = line.trim_matches(|c: char| !c.is_alphanumeric());
        for run in inside.split(is_text).filter(|run| !run.is_empty()) {
            *counts.entry(run).or_default() += 1;
        }
    }
    let fewest = said(text).count().div_ceil(2).max(2);
    counts.retain(|run, count| *count >= fewest && run.len() <= 12 && !WEAK.contains(run));
    let runs = counts.keys().sorted_by_key(|run| Reverse(counts[*run]));
    runs.take(RUNS).copied().collect()
}

/// The parting of lines that have several cards each, the first and most others with two sides.
/// Over several lines that must be plain to see, since it is how a table looks too.
fn run_of_cards(text: &str, separator: &str, runs: &[&str]) -> Option<Parting> {
    let mut parting = Parting::new(text, separator);
    let is_typed = parting.is_split_once();
    let parts_cards = |row_break: &&&str| {
        let has_break = |line: &str| line.contains(**row_break);
        let lines = said(text).filter(|line| has_break(line));
        let cards = Vec::from_iter(lines.flat_map(|line| pieces(line, row_break)));
        let has_sides = |card: &&str| card.trim().contains(separator);
        let sided = share(&cards, has_sides);
        let is_plain = is_typed && sided > 0.9 && mostly(said(text), has_break);
        let has_two_sides = mostly(&cards, |card| card.matches(separator).count() == 1);
        let is_one_line = said(text).count() == 1 && sided > 0.6 && has_two_sides;
        cards.len() > 1 && has_sides(&cards[0]) && (is_plain || is_one_line)
    };
    let row_breaks = match separator {
        _ if separator.trim_matches(' ').is_empty() || parting.is_weak() => vec![],
        _ if separator == "\t" || !text.contains('\t') => [&["\t", ";", "|", ","], runs].concat(),
        _ => Vec::from_iter(is_typed.then_some("\t")),
    };
    parting.row_break = (*row_breaks.iter().find(parts_cards)?).into();
    Some(parting)
}
