//! Whether a row names the columns.

use hangman::Language;
use itertools::Itertools;

use super::content::{Cells, Content};
use crate::blocks::{COLUMNS, GridRow, Markup, listed, sample};
use crate::measure::{is_capitalised, is_latin, share, word_count};
use crate::names::{self, Role};

/// How likely something is. The two in the middle are put to the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    No,
    Unlikely,
    Likely,
    Sure,
}

impl Odds {
    pub fn is_likely(self) -> bool {
        self >= Self::Likely
    }

    pub fn is_in_doubt(self) -> bool {
        matches!(self, Self::Unlikely | Self::Likely)
    }
}

/// The place of a header among the first few rows, if there is one at some odds.
pub fn find(rows: &[GridRow], least: Odds) -> Option<usize> {
    (0..rows.len().min(3)).find(|&place| odds(&rows[place..], false) >= least)
}

/// The odds that the first of these rows is the header of the rest.
pub fn odds(rows: &[GridRow], is_typed: bool) -> Odds {
    let [first, rest @ ..] = sample(rows) else {
        return Odds::No;
    };
    let (names, count) = (|| first.texts().take(COLUMNS), first.filled());
    let roles: Vec<_> = names().filter_map(names::role).collect();
    let (has_main, named) = (roles.iter().any(|role| role.is_main()), roles.len());
    // "word, palabra" is an entry: both cells mean the same.
    let varied = has_main && roles.iter().any(|role| *role != roles[0]);
    let most_named = !rest.is_empty() && (named * 2 >= count || named > 2 && named * 4 >= count);
    let has_both = !rest.is_empty() && roles.contains(&Role::Word) && roles.contains(&Role::Clue);
    let is_written = names().all(is_capitalised)
        && if named == count {
            count == 1
        } else {
            !is_typed
        };
    // "question, answer" may open a list of opposites.
    let are_opposites = count == 2
        && !is_capitalised(first.first())
        && !roles.contains(&Role::Other)
        && names().any(|name| matches!(name, "question" | "front"));
    // Google Translate names its two languages in every row.
    let is_repeated =
        has_main && rest.len() > 1 && rest.iter().take(3).all(|row| row.first() == first.first());
    match first.kind {
        Markup::Header => Odds::Sure,
        Markup::Heading | Markup::Prose | Markup::Item => Odds::No,
        _ if is_repeated => Odds::No,
        _ if varied && are_opposites => Odds::Likely,
        _ if varied && (named == count || most_named || has_both) => Odds::Sure,
        _ if is_unlike_its_columns(first, rest) || are_languages_codes(first, rest) => Odds::Likely,
        _ if has_main && is_written && !goes_on_with_languages(rest) => Odds::Likely,
        _ if !is_typed && stands_out(first, rest) => Odds::Likely,
        _ if has_main && count > 2 && !is_typed && rest.len() > 2 => Odds::Likely,
        _ if roles == [Role::Word] && count == 1 && rest.len() > 100 => Odds::Likely,
        _ if count > 1 && !is_typed && names().all(mentions_a_name) => Odds::Likely,
        _ if has_main => Odds::Unlikely,
        _ => Odds::No,
    }
}

/// Whether a cell is short, with a capital, and has a column's name among its words: "Szavak Magyar".
fn mentions_a_name(cell: &str) -> bool {
    let is_short = (2..4).contains(&word_count(cell));
    is_short && is_capitalised(cell) && cell.split(' ').any(names::is_main)
}

/// Whether there is no next row or it names a language, as in a list of school subjects.
fn goes_on_with_languages(rest: &[GridRow]) -> bool {
    let is_language = |text| matches!(names::role(text), Some(Role::Language(_)));
    rest.is_empty() || rest[0].texts().take(COLUMNS).any(is_language)
}

/// Whether a row has a word over a column of nothing but numbers, labels, capitals or another script,
/// or has a programmer's name for a column: `ex_pl`.
fn is_unlike_its_columns<'a>(first: &'a GridRow, rest: &'a [GridRow]) -> bool {
    let script = |text: &str| text.chars().find(|c| c.is_alphabetic()).map(is_latin);
    let is_unlike = |(column, top): (usize, &String)| {
        let below = || listed(rest).take(20).map(|row| row.cell(column));
        let is_plain = |cell: &str| cell.is_empty() || Cells::new(vec![cell]).is_text();
        let is_other_script = |cell| script(cell).is_some() && script(cell) != script(top);
        let is_other_case = |cell: &str| is_capitals(cell) && !is_capitals(top);
        let is_other_style = |cell: &str| is_identifier(top) && !is_identifier(cell);
        let are_all = |test: &dyn Fn(&'a str) -> bool| below().count() > 4 && below().all(test);
        Cells::new(vec![top]).content == Content::Words
            && (!below().any(is_plain)
                || are_all(&is_other_script)
                || are_all(&is_other_case)
                || are_all(&is_other_style))
    };
    let mut tops = first.cells.iter().take(COLUMNS).enumerate();
    first.is_paired() && listed(rest).count() > 1 && tops.any(is_unlike)
}

fn is_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

fn is_identifier(text: &str) -> bool {
    text.trim_matches('_').contains('_') && !text.contains(' ')
}

/// Whether a row is the codes of several languages, over a row of longer words.
fn are_languages_codes(first: &GridRow, rest: &[GridRow]) -> bool {
    let is_code = |text: &str| text.len() == 2 && Language::find(&text.to_lowercase()).is_some();
    let is_longer = |row: &GridRow| row.texts().any(|text| text.chars().count() > 3);
    let are_codes = first.is_paired() && first.texts().all(is_code) && first.texts().all_unique();
    are_codes && rest.first().is_some_and(is_longer)
}

/// Whether a row is short names with capitals, over cells that seldom have any.
pub fn stands_out(first: &GridRow, rest: &[GridRow]) -> bool {
    let is_name = |text| is_capitalised(text) && word_count(text) < 3;
    let capitals = |column| share(rest, |row| is_capitalised(row.cell(column)));
    let is_small = |&column: &usize| !first.cell(column).is_empty() && capitals(column) < 0.03;
    let are_small = || (0..COLUMNS).filter(is_small).count() >= first.filled().min(3);
    first.is_paired() && rest.len() > 2 && first.texts().all(is_name) && are_small()
}
