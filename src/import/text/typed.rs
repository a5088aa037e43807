//! Lines as people type them: a word, then perhaps a dash or the like and a clue.

use std::ops::Range;

use crate::import::error::ReadError;
use crate::import::marker::Markers;
use crate::import::note;
use crate::import::table::{Parting, Row, Table};

/// Stands for any dash between a word and its clue.
pub const DASH: &str = " - ";
/// The separators that people type, and mix.
pub const SEPARATORS: [&str; 3] = [DASH, "=", ":"];

/// Parts each line at its separator. An empty one parts nothing.
pub fn read(text: &str, separator: &str, first_line: u32) -> Result<Table, ReadError> {
    let markers = Markers::of(text.lines());
    let mut table = Table::default();
    table.parting = Parting::Typed;
    for (number, line) in (first_line..).zip(text.lines()) {
        let line = markers.strip(line.trim());
        table.push(match separator {
            "" => Row::new(number, [line]),
            _ if SEPARATORS.contains(&separator) => Row::new(number, sides(line, separator)),
            _ => Row::new(number, line.split(separator)),
        })?;
    }
    Ok(table)
}

/// Where one of [`SEPARATORS`] first parts a line.
pub fn find(line: &str, separator: &str) -> Option<Range<usize>> {
    outside_brackets(line).find_map(|(at, sign)| {
        let (before, after) = (&line[..at], &line[at + sign.len_utf8()..]);
        let length = match (separator, sign) {
            (DASH, '-' | '–' | '—' | '→') => dash_tail(before, sign, after)?,
            ("=", '=') => usize::from(after.starts_with('>')),
            (":", ':') if !after.starts_with(|c: char| c == '/' || c.is_numeric()) => 0,
            _ => return None,
        };
        let parts = !before.is_empty() && (sign != ':' || !after.trim().is_empty());
        parts.then_some(at..at + sign.len_utf8() + length)
    })
}

/// The characters of a line that are in no brackets or quotes, with their places.
pub fn outside_brackets(line: &str) -> impl Iterator<Item = (usize, char)> {
    let mut closed_at = 0;
    let mut unclosed = Vec::new();
    line.char_indices().filter(move |&(at, c)| {
        let close = match c {
            _ if at < closed_at => return false,
            '(' => ')',
            '[' => ']',
            '"' => '"',
            _ => return true,
        };
        // Looking for a missing bracket once only keeps a line of thousands quick.
        if !unclosed.contains(&close) {
            match line[at + 1..].find(close) {
                Some(length) => closed_at = at + length + 2,
                None => unclosed.push(close),
            }
        }
        false
    })
}

/// A line's word and clue, parted by the list's separator or else by another that people type.
fn sides<'a>(line: &'a str, separator: &str) -> [&'a str; 2] {
    let others = || {
        SEPARATORS
            .iter()
            .filter_map(|other| find(line, other))
            .min_by_key(|found| found.start)
    };
    match find(line, separator).or_else(others) {
        Some(found) => [&line[..found.start], &line[found.end..]],
        None => [line, ""],
    }
}

/// How many more bytes a dash takes (`--`, `->`), unless it joins a word or starts an ending.
fn dash_tail(before: &str, dash: char, after: &str) -> Option<usize> {
    let tail = usize::from(after.starts_with(['-', '>']));
    let space_before = before.ends_with(char::is_whitespace);
    let space_after = after.is_empty() || after.starts_with(char::is_whitespace);
    let ending = || {
        let letters: String = after
            .chars()
            .take(12)
            .take_while(|c| !" ,".contains(*c))
            .collect();
        let marked = before
            .trim_end_matches([' ', '¨', '"'])
            .ends_with([',', '/']);
        marked
            || space_before
                && (1..=4).contains(&letters.len())
                && note::is_ending(&format!("-{letters}"))
    };
    let long = dash != '-' && !after.starts_with(char::is_numeric);
    let spaced = space_before || space_after && !after.is_empty();
    (tail > 0 || (spaced || long) && !ending()).then_some(tail)
}
