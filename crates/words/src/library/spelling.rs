//! English spelling lists, in teaching order. Each word has a sentence.
//!
//! A list's heading has `# id`, the year, the name, the pattern and the [`Origin`]. Each line under it
//! has a word and its sentence, and then the American two if either differs.

use std::rc::Rc;

use super::{Row, rows, sections};
use crate::pack::PackError;
use crate::{Entry, WordList};

/// Whose choice of words a list is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    /// Ours.
    Own,
    /// The national curriculum's in England.
    England,
    /// Edward Dolch's.
    Dolch,
}

/// A way of spelling English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Variety {
    /// As in `colour`.
    #[default]
    British,
    /// As in `color`.
    American,
}

/// A week's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpellingList {
    /// England's school year, from 1 for ages 5 to 6.
    pub year: usize,
    /// Whose choice they are.
    pub origin: Origin,
    /// The list in each [`Variety`].
    varieties: [Rc<WordList>; 2],
}

impl SpellingList {
    /// The address of their file.
    pub const PATH: &str = "library/spelling-en.txt";

    /// The last school year.
    pub const YEARS: usize = 6;

    /// Reads the file.
    pub fn read_all(file: &str) -> Result<Vec<Self>, PackError> {
        let read = |(heading, words): (&Row, &[Row])| {
            Self::read(&heading.1, words).ok_or(PackError::Line(heading.0))
        };
        let lists: Vec<_> = sections(&rows(file)?).map(read).collect::<Result<_, _>>()?;
        (!lists.is_empty()).then_some(lists).ok_or(PackError::Cut)
    }

    /// Its name, pattern, words and sentences.
    pub fn words(&self, variety: Variety) -> &Rc<WordList> {
        &self.varieties[variety as usize]
    }

    fn read(heading: &[&str], words: &[Row]) -> Option<Self> {
        let &[_, year, name, pattern, origin] = heading else {
            return None;
        };
        let list = |variety: Variety| {
            let entry = |(_, cells): &Row| match (variety, cells.as_slice()) {
                (_, [word, sentence])
                | (Variety::British, [word, sentence, _, _])
                | (Variety::American, [_, _, word, sentence]) => {
                    Entry::new(word, sentence, "").ok()
                }
                _ => None,
            };
            let list = WordList::new(
                name,
                Some("en"),
                words.iter().map(entry).collect::<Option<_>>()?,
            )
            .ok()?;
            Some(Rc::new(
                list.with_clues_in("en")
                    .with_pattern(&pattern.replace(',', ", ")),
            ))
        };
        Some(Self {
            year: year
                .parse()
                .ok()
                .filter(|year| (1..=Self::YEARS).contains(year))?,
            origin: origin.parse().ok()?,
            varieties: [list(Variety::British)?, list(Variety::American)?],
        })
    }
}
