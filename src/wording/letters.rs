//! Spellings for the ear.

use super::list;
use crate::t;

/// A letter, or the name of a sign that a screen reader would pass over.
pub fn spoken(letter: &str) -> String {
    match letter {
        " " => t!("space"),
        "-" => t!("hyphen"),
        "'" | "’" => t!("apostrophe"),
        _ => letter.into(),
    }
}

/// A word letter by letter: "l, apostrophe, é, t, é".
pub fn spelt_out(word: &str) -> String {
    list(word.chars().map(|letter| spoken(&letter.to_string())))
}
