//! The words that the solver knows, indexed by starting mask.

use std::collections::BTreeMap;

use super::basis::Basis;
use super::evidence::Evidence;
use super::index::{Index, Indexed};
use super::letters::{EDGE, Letter, Letters};
use super::pattern::{Pattern, Slot, starting_mask};
use super::speller::Speller;

/// How familiar a word is. In English the grades are SCOWL's sizes 10, 20, 35, 40 and 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Commonness {
    /// Among the first few thousand.
    Everyday,
    /// Known to everyone.
    Common,
    /// In a small dictionary.
    Ordinary,
    /// Seldom met.
    Uncommon,
    /// In a medium dictionary only.
    Rare,
}

impl Commonness {
    /// Every grade, the most familiar first.
    pub const ALL: [Self; 5] = [
        Self::Everyday,
        Self::Common,
        Self::Ordinary,
        Self::Uncommon,
        Self::Rare,
    ];
}

/// A word or phrase for the solver to know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Known {
    /// How it is written.
    pub text: String,
    /// How familiar it is.
    pub commonness: Commonness,
}

/// The known words of one language.
#[derive(Debug, Default)]
pub struct Dictionary {
    /// An index for each starting mask.
    indexes: BTreeMap<String, Index>,
}

impl Dictionary {
    /// Indexes the words that can be spelled, the most familiar first.
    pub fn new(words: &[Known], basis: Basis, speller: &mut Speller) -> Self {
        let mut indexes = BTreeMap::new();
        for grade in Commonness::ALL {
            let lines = words.iter().enumerate();
            for (line, word) in lines.filter(|(_, word)| word.commonness == grade) {
                if let Some(slots) = speller.spell(&word.text) {
                    let index = indexes.entry(starting_mask(&slots));
                    let index = index.or_insert_with(|| Index::new(basis, slots.len()));
                    index.add(line, grade, &slots);
                }
            }
        }
        Self { indexes }
    }

    /// The words that start like these tiles.
    pub fn index(&self, slots: &[Slot]) -> Option<&Index> {
        self.indexes.get(&starting_mask(slots))
    }

    /// Every word.
    pub fn words(&self) -> impl Iterator<Item = Indexed<'_>> {
        self.indexes.values().flat_map(Index::words)
    }

    /// The words that show what a pattern shows, and have open letters in its blanks.
    pub fn matching(&self, pattern: Pattern) -> Vec<Indexed<'_>> {
        let index = self.index(pattern.slots);
        index.map_or(Vec::new(), |index| index.matching(pattern))
    }

    /// The words that would have answered every guess as a board did.
    pub fn fitting(&self, evidence: &Evidence) -> Vec<Indexed<'_>> {
        let mut words = self.matching(evidence.pattern());
        words.retain(|word| {
            let mut wrong_words = evidence.wrong_words().iter();
            evidence.hints_allow(word.letters(), Letters::default())
                && !wrong_words.any(|wrong| word.is_spelled(wrong))
        });
        words
    }

    /// The letters of every word, with one [`EDGE`] before, between and after them.
    pub fn running_text(&self) -> Vec<u8> {
        let tiles: usize = self.words().map(|word| word.spelling().len() + 1).sum();
        let mut text = Vec::with_capacity(1 + tiles);
        text.push(EDGE as u8);
        for word in self.words() {
            let parts = word.spelling().split(|&tile| Letter::from(tile) == EDGE);
            for part in parts.filter(|part| !part.is_empty()) {
                text.extend(part);
                text.push(EDGE as u8);
            }
        }
        text
    }
}
