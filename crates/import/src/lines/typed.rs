//! Lines as people type them: a word, then perhaps a dash or the like and a clue.

use words::reading;

use super::marker::Markers;
use super::parting::pieces;
use crate::blocks::{Grid, GridRow, Markup};
use crate::measure::{is_among, is_latin, start, word_count};
use crate::{Choices, ReadError, clean, names};

/// Stands for any dash between a word and its clue.
pub const DASH: &str = " - ";
/// The signs that people type between a word and its clue, and mix.
pub const SIGNS: [&str; 3] = [DASH, "=", ":"];
/// The separators that part a line once.
pub const SEPARATORS: [&str; 4] = [DASH, "=", ":", Choices::AFTER_WORD];

/// The text of a line that is a heading, as in Markdown.
pub fn heading(line: &str) -> Option<&str> {
    let text = line.strip_prefix('#')?.trim_start_matches('#');
    text.strip_prefix(' ')
}

/// The text of a line that is a heading between rules: "=== Food ===".
fn ruled(line: &str) -> Option<&str> {
    let rule = ["---", "===", "***", "~~~"]
        .into_iter()
        .find(|rule| line.starts_with(rule))?;
    let is_rule = |c| rule.contains(c);
    let text = line.trim_start_matches(is_rule);
    let is_bold = rule == "***" && !text.starts_with(' ') && line.len() - text.len() == 3;
    (text.contains(rule) && text.contains(char::is_alphanumeric) && !is_bold)
        .then(|| text.trim_end_matches(is_rule))
}

/// Text with each heading between rules written as in Markdown.
pub fn with_plain_headings(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        plain.extend(ruled(line.trim()).map_or(["", line, ""], |text| ["# ", text, "\n"]));
    }
    plain
}

/// Whether a line has a few words, and then one of the signs that people type before a clue.
pub fn has_sign(line: &str) -> bool {
    sign(line).is_some()
}

/// Which of [`SIGNS`] that is.
pub fn sign(line: &str) -> Option<&'static str> {
    let follows_a_word =
        |sign: &&str| sides(line, sign).is_some_and(|[word, _]| word_count(word) < 6);
    SIGNS.into_iter().find(follows_a_word)
}

/// The word and the clue of such a line.
pub fn signed_sides(line: &str) -> Option<[&str; 2]> {
    sides(line, sign(line)?)
}

/// Parts each line at its separator. An empty one parts nothing.
pub fn read(text: &str, separator: &str, first_line: u32) -> Result<Grid, ReadError> {
    let markers = markers(text);
    let mut grid = Grid::default();
    for (number, indented) in (first_line..).zip(text.lines()) {
        let line = indented.trim();
        let item = markers.strip(line);
        let is_under = indented.starts_with(char::is_whitespace) && item == line;
        let above = grid.rows.last_mut().filter(|_| is_under);
        if above.is_some_and(|above| add_detail(above, line)) {
            continue;
        }
        let mut row = match separator {
            _ if separator.is_empty() || heading(line).is_some() => GridRow::of(number, [item]),
            _ if SEPARATORS.contains(&separator) => word_and_clue(number, item, separator),
            " " | "  " => GridRow::of(number, pieces(item, separator)),
            _ => GridRow::of(number, item.split(separator)),
        };
        if item.len() < line.len() {
            row.kind = Markup::Item;
        }
        grid.push(row)?;
    }
    Ok(grid)
}

/// How the lines are marked, headings and any that are indented under others aside.
fn markers(text: &str) -> Markers {
    let is_listed = |line: &&str| heading(line).is_none() && line.contains(char::is_alphanumeric);
    let lines = || text.lines().filter(is_listed);
    let outer = Markers::of(lines().filter(|line| !line.starts_with(char::is_whitespace)));
    if outer.are_used() {
        outer
    } else {
        Markers::of(lines())
    }
}

/// Adds an indented line to the item above it, if that has a clue: as more of the clue or, if it has
/// a label such as "Example:", as another cell. Says whether it did.
fn add_detail(above: &mut GridRow, line: &str) -> bool {
    let is_word = above.first().contains(char::is_alphabetic);
    let is_detail = above.is_item() && above.is_paired() && is_word && !line.is_empty();
    if is_detail && line.contains(": ") {
        above.cells.push(line.into());
    } else if is_detail {
        above.cells[1].extend([" ", line]);
    }
    is_detail
}

/// A line parted by the list's separator, or else by another sign that people type.
fn word_and_clue(number: u32, line: &str, separator: &str) -> GridRow {
    if let Some(sides) = sides(line, separator) {
        return GridRow::of(number, sides);
    }
    let tabbed = line.split_once('\t').map(Into::into);
    let others = SIGNS.iter().filter_map(|other| sides(line, other));
    match others.chain(tabbed).min_by_key(|[word, _]| word.len()) {
        Some(sides) => GridRow::of(number, sides).marked(Markup::Stray),
        None => GridRow::of(number, [line]),
    }
}

/// The word and the clue on either side of one of [`SEPARATORS`].
fn sides<'a>(line: &'a str, separator: &str) -> Option<[&'a str; 2]> {
    if separator == Choices::AFTER_WORD {
        return end_of_word(line).map(|end| line.split_at(end).into());
    }
    outside_brackets(line).find_map(|(at, sign)| {
        let (before, after) = (&line[..at], &line[at + sign.len_utf8()..]);
        let is_time = || before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
        let is_smiley = || {
            before.ends_with(' ') && is_among(after.split(':').next().unwrap_or(after), "D,P,p,),(")
        };
        let is_in_word =
            || after.starts_with('/') || after.trim().is_empty() || is_time() || is_smiley();
        let clue = match (separator, sign) {
            (DASH, '-' | '–' | '—' | '→') => after_dash(before, sign, after)?,
            (DASH, '.') if after.starts_with("...") => after.trim_start_matches('.'),
            ("=", '=') => after.strip_prefix('>').unwrap_or(after),
            (":", '：') => after,
            (":", ':') if !is_in_word() => after.strip_prefix(':').unwrap_or(after),
            _ => return None,
        };
        (at > 0).then_some([before, clue])
    })
}

/// Where a word ends with no sign to say so: after its part of speech or pronunciation, before
/// a last number, or where another script starts.
pub fn end_of_word(line: &str) -> Option<usize> {
    let is_label = |piece: &str| {
        let bracketed = piece.starts_with('(') && piece.ends_with(')') || piece.ends_with('.');
        piece.len() > 2 && clean::is_sound(piece) || bracketed && clean::is_grammar(piece)
    };
    let (mut end, mut labelled) = (0, None);
    for piece in line.split_inclusive(' ').take(8) {
        end += piece.len();
        match (end > piece.len() && is_label(piece.trim_end()), labelled) {
            (true, _) => labelled = Some(end),
            (false, Some(_)) => return labelled,
            (false, None) => {}
        }
    }
    if let [word, sound, clue] = line.splitn(3, '/').collect::<Vec<_>>()[..]
        && !word.is_empty()
        && sound.contains(clean::PHONETIC)
        && !clue.trim().is_empty()
    {
        return Some(line.len() - clue.len());
    }
    if let Some((word, count)) = line.rsplit_once(' ')
        && count.bytes().all(|byte| byte.is_ascii_digit())
        && !names::is_section(line)
    {
        return Some(word.len());
    }
    let mut letters = outside_brackets(line).filter(|&(_, c)| c.is_alphabetic());
    let (_, first) = letters.next()?;
    let (change, _) = letters.find(|&(_, c)| is_latin(c) != is_latin(first))?;
    // Pinyin stays with its characters.
    let spaces = line[change..].match_indices(' ').map(|(at, _)| change + at);
    let mut ends = spaces.chain([line.len()]).take(8);
    match ends.find(|&end| !is_latin(first) && reading::fitted(&line[..end]) != line[..end]) {
        Some(end) => (end < line.len()).then_some(end),
        None => Some(change),
    }
}

/// The characters of a line that are in no brackets or quotes, with their places.
fn outside_brackets(line: &str) -> impl Iterator<Item = (usize, char)> {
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

/// What follows a dash, `--` or `->`, unless the dash joins a word or starts an ending.
fn after_dash<'a>(before: &str, dash: char, after: &'a str) -> Option<&'a str> {
    let space_before = before.ends_with(char::is_whitespace);
    let is_ending = || {
        let letters = start(after, 12)
            .split([' ', ','])
            .next()
            .unwrap_or_default();
        let next = after[letters.len()..].strip_prefix(' ').unwrap_or_default();
        let is_last = clean::is_known_ending(letters) && !next.starts_with(char::is_alphabetic);
        let word = before.trim_end_matches([' ', '¨', '"']);
        word.ends_with([',', '/']) || space_before && is_last
    };
    let is_long = dash != '-' && !after.starts_with(char::is_numeric);
    let is_apart = space_before || after.starts_with(char::is_whitespace) || is_long;
    let single = || (is_apart && !is_ending()).then_some(after);
    after.strip_prefix(['-', '>']).or_else(single)
}
