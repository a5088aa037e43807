//! Rows to entries, with a reason for each row that gives none.

use crate::import::{Doubt, SkipReason};
use std::collections::HashMap;

use super::error::ReadError;
use super::layout::Layout;
use super::marker::Markers;
use super::message::{Choices, Preview};
use super::table::Row;
use super::{formula, heading, note};
use crate::game::{Alphabet, Language, limits};
use crate::words::Entry;

/// Fills in the preview's entries and their language.
pub fn gather(layout: &Layout, choices: &Choices, preview: &mut Preview) -> Result<(), ReadError> {
    let entries = playable(layout, preview);
    let chosen = choices.language.as_deref().and_then(Language::known_code);
    let words = entries.iter().map(|(_, entry)| &entry.word);
    let alphabet = Alphabet::for_words(chosen.or(layout.language), words)
        .map_err(|_| ReadError::TooManyLetters)?;
    keep_distinct(&entries, alphabet.language(), preview);
    if preview.list.entries.len() > limits::ENTRIES {
        return Err(ReadError::TooMany);
    }
    preview.list.language = alphabet.code().into();
    preview.choices.language = Some(alphabet.code().into());
    Ok(())
}

/// The rows that give an entry, each with its entry.
fn playable<'a>(layout: &'a Layout, preview: &mut Preview) -> Vec<(&'a Row, Entry)> {
    let markers = Markers::of(layout.rows.iter().map(|row| row.cell(layout.columns.word)));
    let mut entries = Vec::new();
    for row in &layout.rows {
        match entry(row, layout, markers) {
            Ok(entry) => entries.push((row, entry)),
            Err(reason) => preview.skip(row.number, &row.text(), reason),
        }
    }
    if !layout.exact {
        doubt_missing_clues(&entries, preview);
    }
    entries
}

/// A row's entry, or why it has none.
fn entry(row: &Row, layout: &Layout, markers: Markers) -> Result<Entry, SkipReason> {
    let cell = |column: Option<u32>| formula::restore(column.map_or("", |column| row.cell(column)));
    let columns = &layout.columns;
    let (word, clue, note) = (
        cell(Some(columns.word)),
        cell(columns.clue),
        cell(columns.note),
    );
    let entry = if word.is_empty() {
        return Err(SkipReason::NoWord);
    } else if layout.exact {
        Entry::new(word, clue, note)
    } else if layout
        .header
        .as_ref()
        .is_some_and(|header| header.cells == row.cells)
    {
        return Err(SkipReason::Header);
    } else if row.cells.len() == 1 && heading::is_section(word) {
        return Err(SkipReason::Heading);
    } else {
        // Lists copied from Markdown have their words in bold.
        let (word, own_note) = note::split(&markers.strip(word).replace("**", ""));
        let comma = if own_note.is_empty() || note.is_empty() {
            ""
        } else {
            ", "
        };
        Entry::new(
            &word,
            clue.trim_start_matches("** "),
            &[&own_note, comma, note].concat(),
        )
    };
    entry.map_err(SkipReason::Unplayable)
}

/// Flags the odd word with no clue, which may be a heading or the rest of the row above.
fn doubt_missing_clues(entries: &[(&Row, Entry)], preview: &mut Preview) {
    let clueless = entries.iter().filter(|(_, entry)| entry.clue.is_empty());
    let rows: Vec<_> = clueless.map(|(row, _)| row.number).collect();
    if rows.len() * 2 <= entries.len() {
        preview.doubt_rows(&rows, Doubt::NoClue);
    }
}

/// Keeps the first of each word, in whatever case the others are.
fn keep_distinct(entries: &[(&Row, Entry)], language: &Language, preview: &mut Preview) {
    let mut first_rows = HashMap::<String, u32>::new();
    for (row, entry) in entries {
        let capitals = entry.word.as_str().chars().map(|c| language.capital(c));
        let capitals = capitals.collect();
        if let Some(first) = first_rows.get(&capitals) {
            let reason = SkipReason::Repeats(*first);
            preview.skip(row.number, &row.text(), reason);
        } else {
            first_rows.insert(capitals, row.number);
            preview.list.entries.push(entry.record());
        }
    }
}
