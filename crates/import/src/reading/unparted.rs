//! The rows whose word and clue are in one cell, since they were typed with another separator than the rest.

use crate::lines::typed;
use crate::measure::is_latin;
use crate::{Role, RowKind, Table};

/// Parts such rows, in a table that has a column for words and one for clues.
pub fn part(table: &mut Table) {
    let (&[words], &[clues], false) = (
        &table.all(Role::Word)[..],
        &table.all(Role::Clue)[..],
        table.is_verbatim,
    ) else {
        return;
    };
    for row in table
        .rows
        .iter_mut()
        .filter(|row| row.kind == RowKind::Entry && !row.is_paired())
    {
        if let Some([word, clue]) =
            sides(row.cell(words)).map(|sides| sides.map(|side| side.trim().to_owned()))
        {
            row.set(words, word);
            row.set(clues, clue);
        }
    }
}

/// What is on either side of a sign, a wide gap or a change of script. "Well- known" is a slip of the finger.
fn sides(text: &str) -> Option<[&str; 2]> {
    let is_slip = |word: &str| text[word.len()..].starts_with('-') && !word.ends_with(' ');
    let signed = typed::signed_sides(text).filter(|[word, _]| !is_slip(word));
    let in_two_scripts = || {
        let (word, clue) = text.split_at(typed::end_of_word(text)?);
        let is_other = clue.starts_with(|c: char| c.is_alphabetic() && !is_latin(c));
        (word.ends_with(' ') && word.starts_with(is_latin) && is_other).then_some([word, clue])
    };
    signed
        .or_else(|| text.split_once("   ").map(Into::into))
        .or_else(in_two_scripts)
}
