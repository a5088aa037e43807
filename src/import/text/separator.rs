//! Working out what parts the words from their clues. Each line has a vote.

use super::typed;
use crate::import::Doubt;
use crate::import::marker::Markers;
use crate::import::message::Preview;
use crate::import::table::{SAMPLE, mostly, word_count};
use crate::import::{heading, note};

/// The separators of CSV and its kin.
const DELIMITERS: [&str; 4] = ["\t", ";", ",", "|"];

/// What people make separators of their own from.
const UNUSUAL: &str = "#/\\*>_~@+^$%·•";

/// How surely a sign is a separator rather than punctuation, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    /// A tab.
    Tab,
    /// A bar, or a comma or semicolon with no space after it.
    Tight,
    /// A dash, colon or equals sign.
    Typed,
    /// A semicolon and a space.
    Semicolon,
    /// A comma and a space.
    Comma,
}

/// A separator found in a line. The least is the likeliest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Sign {
    /// How surely it separates.
    strength: Strength,
    /// Its place in the line.
    at: usize,
    /// Which it is.
    separator: &'static str,
}

/// The byte that a separator is, if its cells may be quoted as in CSV.
pub fn delimiter(separator: &str) -> Option<u8> {
    separator
        .bytes()
        .next()
        .filter(|_| DELIMITERS.contains(&separator))
}

/// Whether a separator is none that would be guessed.
pub fn is_custom(separator: &str) -> bool {
    !separator.is_empty()
        && !DELIMITERS.contains(&separator)
        && !typed::SEPARATORS.contains(&separator)
}

/// The likeliest separator of some text: empty if each line is just a word.
pub fn guess(text: &str, preview: &mut Preview) -> &'static str {
    if let Some(separator) = text.lines().next().and_then(of_header) {
        return separator;
    }
    let voters = voters(text);
    let lines: Vec<_> = voters.iter().map(|line| signs(line)).collect();
    let elected = elect(&lines);
    if elected.is_none() || lines.len() == 1 {
        doubt_custom(&voters, preview);
    }
    let Some((winner, votes)) = elected else {
        doubt_phrases(&voters, preview);
        return "";
    };
    if winner.strength > Strength::Typed && votes * 2 < lines.len() {
        preview.doubt(Doubt::Separator(String::new()));
        return "";
    }
    doubt_rival(winner, &lines, preview);
    winner.separator
}

/// The delimiter that parts a line into names of columns, if one does.
fn of_header(line: &str) -> Option<&'static str> {
    DELIMITERS.into_iter().find(|&delimiter| {
        let mut names = line.split(delimiter);
        line.contains(delimiter)
            && names.all(|name| heading::role(name.trim_matches('"')).is_some())
    })
}

/// The first of each separator in a line, at its surest.
fn signs(line: &str) -> Vec<Sign> {
    let sign = |strength, at, separator| Sign {
        strength,
        at,
        separator,
    };
    let delimiters = DELIMITERS
        .into_iter()
        .filter_map(|separator| match separator {
            "\t" => Some(sign(Strength::Tab, line.find('\t')?, separator)),
            _ => typed::outside_brackets(line)
                .filter(|&(_, c)| separator.starts_with(c))
                .filter_map(|(at, _)| Some(sign(strength(line, at)?, at, separator)))
                .min(),
        });
    let typed = typed::SEPARATORS.into_iter().filter_map(|separator| {
        Some(sign(
            Strength::Typed,
            typed::find(line, separator)?.start,
            separator,
        ))
    });
    delimiters.chain(typed).collect()
}

/// How surely the comma, semicolon or bar at some place separates. In "1,000" it does not, nor
/// before an ending, nor at the end of an HTML entity.
fn strength(line: &str, at: usize) -> Option<Strength> {
    let (before, sign, after) = (&line[..at], &line[at..=at], &line[at + 1..]);
    let spaced = after
        .strip_prefix(char::is_whitespace)
        .filter(|rest| !rest.starts_with('"'));
    let next_word = |rest: &'_ str| {
        rest.split([' ', ',', ';', ':'])
            .next()
            .is_some_and(note::is_ending)
    };
    match (sign, spaced) {
        (",", None)
            if before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric) =>
        {
            None
        }
        (";", _)
            if before
                .trim_end_matches(char::is_alphanumeric)
                .ends_with('&') =>
        {
            None
        }
        (",", Some(rest)) => (!next_word(rest)).then_some(Strength::Comma),
        (";", Some(_)) => Some(Strength::Semicolon),
        _ => Some(Strength::Tight),
    }
}

/// The separator that is likeliest in the most lines, and in how many.
fn elect(lines: &[Vec<Sign>]) -> Option<(Sign, usize)> {
    let mut ballots: Vec<Sign> = lines
        .iter()
        .filter_map(|signs| signs.iter().min().copied())
        .collect();
    ballots.sort_unstable();
    let votes = |sign: &Sign| {
        ballots
            .iter()
            .filter(|ballot| ballot.separator == sign.separator)
            .count()
    };
    let tally = ballots.iter().rev().map(|sign| (*sign, votes(sign)));
    tally.max_by_key(|&(_, votes)| votes)
}

/// Flags another separator that every line has too.
fn doubt_rival(winner: Sign, lines: &[Vec<Sign>], preview: &mut Preview) {
    let has =
        |signs: &[Sign], rival: &Sign| signs.iter().any(|sign| sign.separator == rival.separator);
    let rival = lines.iter().take(1).flatten().find(|rival| {
        let plausible = rival.separator != winner.separator && rival.strength <= Strength::Typed;
        plausible && winner.strength != Strength::Tab && lines.iter().all(|signs| has(signs, rival))
    });
    if rival.is_some() {
        preview.doubt(Doubt::Separator(winner.separator.into()));
    }
}

/// Flags signs that most lines have, and that may be a separator of the user's own.
fn doubt_custom(lines: &[&str], preview: &mut Preview) {
    let mut runs = lines
        .iter()
        .take(2)
        .flat_map(|line| line.split(|c| !UNUSUAL.contains(c)));
    let run = runs.find(|run| !run.is_empty() && *run != "**");
    if run.is_some_and(|run| mostly(lines, |line| line.contains(run))) {
        preview.doubt(Doubt::Separator(String::new()));
    }
}

/// Flags lines that may have only spaces or a hyphen for a separator.
fn doubt_phrases(lines: &[&str], preview: &mut Preview) {
    let hyphenated = lines.len() > 1 && lines.iter().all(|line| line.contains('-'));
    let aligned = mostly(lines, |line| line.trim().contains("  "));
    if aligned || hyphenated || matches!(lines, [line] if word_count(line) > 3) {
        preview.doubt(Doubt::Separator(String::new()));
    }
}

/// The lines that have a vote, without their markers.
fn voters(text: &str) -> Vec<&str> {
    let markers = Markers::of(text.lines());
    let lines = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .take(SAMPLE);
    let mut lines: Vec<_> = lines.map(|line| markers.strip(line)).collect();
    if lines.len() > 1 && heading::is_title(lines[0]) && !lines[0].contains('\t') {
        lines.remove(0);
    }
    lines
}
