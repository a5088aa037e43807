//! The rows above a list's words: its titles and its header.

use crate::game::text::is_letter;
use crate::import::heading::{self, Role};
use crate::import::message::{Choices, Preview};
use crate::import::remarks::excerpt;
use crate::import::table::{Parting, Row, SAMPLE, mostly};
use crate::import::{Doubt, SkipReason};

/// The most rows of titles.
const TITLES: usize = 10;

/// What stands above the words.
pub struct Head {
    /// The first title, or nothing.
    pub title: String,
    /// The names of the columns.
    pub header: Option<Row>,
}

/// How much a row looks like a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// Not at all.
    None,
    /// It has a column's name in it, but is more likely an entry.
    Faint,
    /// It is more likely a header than an entry.
    Likely,
    /// It has the names of several columns.
    Sure,
}

impl Head {
    /// Takes the titles and the header off the top of some rows.
    pub fn take(
        rows: &mut Vec<Row>,
        parting: Parting,
        choices: &Choices,
        preview: &mut Preview,
    ) -> Self {
        let count = titles_over_header(rows, parting).unwrap_or_else(|| titles(rows, preview));
        let titles: Vec<_> = rows.drain(..count).collect();
        for title in &titles {
            preview.skip(title.number, &title.text(), SkipReason::Title);
        }
        let has_header = choices
            .header
            .unwrap_or_else(|| guess_header(rows, parting, preview));
        preview.choices.header = Some(has_header);
        let header = (has_header && !rows.is_empty()).then(|| rows.remove(0));
        if let Some(header) = &header {
            preview.skip(header.number, &header.text(), SkipReason::Header);
        }
        Self {
            title: titles.first().map(Row::text).unwrap_or_default(),
            header,
        }
    }
}

/// How many rows are above a sure header, if there is one and they are unlike the table under it.
fn titles_over_header(rows: &[Row], parting: Parting) -> Option<usize> {
    let mut places = 0..rows.len().min(TITLES + 1);
    let place = places.find(|&place| likeness(&rows[place..], parting) == Likeness::Sure)?;
    let narrower = |row: &Row| row.cells.len() < rows[place].cells.len();
    let unlike = rows[..place]
        .iter()
        .all(|row| narrower(row) || heading::is_title(row.first()));
    (unlike || is_set_apart(&rows[place - 1..])).then_some(place)
}

/// How many of the first rows are titles, by their words or else by their shape.
fn titles(rows: &[Row], preview: &mut Preview) -> usize {
    let candidates = rows.iter().take(TITLES.min(rows.len().saturating_sub(1)));
    let sections_are_a_column = mostly(rows.iter().take(SAMPLE).skip(1), |row| {
        row.cells.len() > 1 && heading::is_section(row.first())
    });
    let worded = |row: &&Row| match row.cells.len() {
        1 => heading::is_title(row.first()),
        _ => !sections_are_a_column && heading::is_section(row.first()),
    };
    match candidates.take_while(worded).count() {
        0 if is_shaped_like_title(rows) => {
            let title = excerpt(rows[0].first());
            preview.doubt(Doubt::Title(title));
            1
        }
        count => count,
    }
}

/// Whether the first row is one capitalised cell, unlike the rows under it.
fn is_shaped_like_title(rows: &[Row]) -> bool {
    let [first, rest @ ..] = &rows[..rows.len().min(SAMPLE)] else {
        return false;
    };
    let all_wider = rest.iter().all(|row| row.cells.len() > 1);
    let wordier = first.first().matches(' ').count() > 1;
    let stands_out = wordier || mostly(rest, |row| !is_capitalised(row.first()));
    let lone = first.cells.len() == 1 && is_capitalised(first.first()) && !rest.is_empty();
    let is_name = heading::role(first.first()).is_some() && !all_wider;
    lone && !is_name && (is_set_apart(rows) || all_wider && stands_out)
}

/// Whether a blank row follows the first, and the rows after it have few between them.
fn is_set_apart(rows: &[Row]) -> bool {
    let mut gaps = rows
        .windows(2)
        .take(SAMPLE)
        .map(|pair| pair[1].number.abs_diff(pair[0].number) > 1);
    gaps.next() == Some(true) && mostly(gaps, |gap| !gap)
}

/// Whether the first row is a header, saying so where that is in doubt.
fn guess_header(rows: &[Row], parting: Parting, preview: &mut Preview) -> bool {
    let likeness = likeness(rows, parting);
    let text = rows
        .first()
        .map(|row| excerpt(&row.text()))
        .unwrap_or_default();
    // "question, answer" may open a list of opposites.
    let plain_words = !is_capitalised(&text) && !text.to_lowercase().contains("word");
    match likeness.min(if plain_words {
        Likeness::Likely
    } else {
        Likeness::Sure
    }) {
        Likeness::Faint => preview.doubt(Doubt::NoHeader(text)),
        Likeness::Likely => preview.doubt(Doubt::Header(text)),
        Likeness::None | Likeness::Sure => {}
    }
    likeness >= Likeness::Likely
}

/// How much the first of these rows looks like the header of the rest.
fn likeness(rows: &[Row], parting: Parting) -> Likeness {
    let [first, rest @ ..] = &rows[..rows.len().min(SAMPLE)] else {
        return Likeness::None;
    };
    let names = || first.texts().take(SAMPLE);
    let roles: Vec<_> = names().filter_map(heading::role).collect();
    let is_main = |role: &Role| matches!(role, Role::Word | Role::Clue | Role::Language(_));
    // "word, palabra" is an entry: both cells mean the same.
    let varied = roles.iter().any(|role| *role != roles[0]);
    let all_named = roles.len() == first.cells.len();
    let most_named = roles.len() * 2 >= first.cells.len() && !rest.is_empty();
    if !roles.iter().any(is_main) {
        return if tops_numbers(first, rest) {
            Likeness::Likely
        } else {
            Likeness::None
        };
    }
    if varied && (all_named || most_named) {
        return Likeness::Sure;
    }
    let written_as_name = names().all(is_capitalised) && (all_named || parting != Parting::Typed);
    let one_of_many = rest.first().is_none_or(|next| {
        next.texts()
            .take(SAMPLE)
            .any(|text| matches!(heading::role(text), Some(Role::Language(_))))
    });
    let is_translation = all_named && roles.len() > 1;
    if tops_numbers(first, rest) || written_as_name && !one_of_many && !is_translation {
        Likeness::Likely
    } else {
        Likeness::Faint
    }
}

/// Whether a row starts with letters, over a column that has none.
fn tops_numbers(first: &Row, rest: &[Row]) -> bool {
    let [top, _, ..] = &first.cells[..] else {
        return false;
    };
    let is_number = |text: &str| text.contains(char::is_numeric) && !text.contains(is_letter);
    let numbers_below = rest.iter().all(|row| is_number(row.cell(top.column)));
    top.text.contains(is_letter) && rest.len() > 1 && numbers_below
}

/// Whether text starts with a capital.
fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}
