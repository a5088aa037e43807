//! The built-in words: a text file per language, with `[Category]` headings over
//! `word | level | clue` lines.
//!
//! A level mixes familiarity with how hard a word is to guess. English words were scored as
//! 3 × (familiarity − 1) + 0.6 × a solver's misses, up to 8, + 0.2 × the misses of guessing in order of
//! letter frequency. Familiarity is model-labelled, and 1 is the most familiar. The other packs were ranked
//! by those last misses, eased for length and raised for unfamiliar words. Each ranking was cut at its
//! 35th and 75th percentiles.

use super::entry::{Entry, Level};
use super::list::WordList;

/// The codes of the languages that have a pack.
pub const CODES: [&str; 4] = ["en", "es", "fr", "de"];

/// The part of the English pack that is compiled in, so that a first round waits for nothing.
pub const STARTER: &str = include_str!("../../../assets/packs/en-starter.txt");

/// What stands in for it on a page that deals no built-in words, and needs one only for a game that is never shown.
pub const NO_STARTER: &str = "word | easy |";

/// A pack or schedule that cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    /// This line, counted from 1, is not an entry.
    #[error("line {0} is damaged")]
    Line(usize),
    /// The file stops early.
    #[error("the file is cut short")]
    Cut,
}

/// Reads the pack of a language. English gains the starter words.
pub fn read(code: &str, text: &str) -> Result<WordList, PackError> {
    read_with(STARTER, code, text)
}

/// The same, with these for the starter words.
pub fn read_with(starter: &str, code: &str, text: &str) -> Result<WordList, PackError> {
    if !text.ends_with('\n') {
        return Err(PackError::Cut);
    }
    let mut entries = entries(text)?;
    if code == "en" {
        entries.extend(self::entries(starter)?);
    }
    WordList::new("", Some(code), entries).map_err(|_| PackError::Cut)
}

/// A pack's categories, in the order of its file.
pub fn categories(pack: &WordList) -> Vec<&str> {
    let mut categories = Vec::new();
    for entry in pack.entries() {
        if !categories.contains(&entry.category.as_str()) {
            categories.push(entry.category.as_str());
        }
    }
    categories
}

/// Every entry of one file, repeats included.
pub fn entries(text: &str) -> Result<Vec<Entry>, PackError> {
    let mut entries = Vec::new();
    let mut category = "";
    for (index, line) in text.lines().map(str::trim).enumerate() {
        if let Some(heading) = line
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
        {
            category = heading;
        } else if !line.is_empty() && !line.starts_with('#') {
            entries.push(entry(line, category).ok_or(PackError::Line(index + 1))?);
        }
    }
    Ok(entries)
}

/// The three fields of a line.
pub(super) fn fields(line: &str) -> Option<[&str; 3]> {
    let mut fields = line.split('|').map(str::trim);
    let three = [fields.next()?, fields.next()?, fields.next()?];
    fields.next().is_none().then_some(three)
}

/// Reads one `word | level | clue` line.
fn entry(line: &str, category: &str) -> Option<Entry> {
    let [word, level, clue] = fields(line)?;
    Some(Entry {
        category: category.into(),
        level: Some(level.parse::<Level>().ok()?),
        ..Entry::new(word, clue, "").ok()?
    })
}
