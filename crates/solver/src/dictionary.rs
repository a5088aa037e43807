//! The words that the solver knows, indexed by starting mask.

use hangman::Alphabet;
use serde::{Deserialize, Serialize};
use words::{Entry, Level};

use super::evidence::Evidence;
use super::index::{Index, Indexed};
use super::letters::{EDGE, Letter, Letters};
use super::pattern::{Pattern, Slot, starting_mask};

/// How familiar a word is. The grades are SCOWL's sizes 10, 20, 35, 40 and 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

    /// How likely such a word is to be the secret, against a rare one.
    pub(super) fn weight(self) -> u8 {
        [4, 3, 2, 1, 1][self as usize]
    }

    /// The same for stating odds. The search's weights are flatter, so that it loses few words of any grade.
    pub(super) fn popularity(self) -> f32 {
        [16.0, 8.0, 3.0, 1.5, 1.0][self as usize]
    }
}

/// A word or phrase for the solver to know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    /// How it is written.
    pub text: String,
    /// How familiar it is.
    pub commonness: Commonness,
}

impl From<&Entry> for Known {
    fn from(entry: &Entry) -> Self {
        let commonness = match entry.level {
            Some(Level::Easy) => Commonness::Everyday,
            Some(Level::Medium) => Commonness::Common,
            Some(Level::Hard) | None => Commonness::Ordinary,
        };
        let text = entry.word.letters().into();
        Self { text, commonness }
    }
}

/// The known words of one language.
#[derive(Debug, Default)]
pub struct Dictionary {
    /// An index for each starting mask.
    indexes: Vec<Index>,
}

impl Dictionary {
    /// Indexes the words that an alphabet can spell, the most familiar first.
    pub fn new(words: Vec<Known>, alphabet: &Alphabet) -> Self {
        let mut dictionary = Self::default();
        let speller = Speller::new(alphabet);
        for grade in Commonness::ALL {
            for word in words.iter().filter(|word| word.commonness == grade) {
                if let Some(slots) = speller.slots(&word.text) {
                    dictionary.index_for(&slots).add(word, &slots);
                }
            }
        }
        dictionary
    }

    /// The words that start like these tiles.
    pub fn index(&self, slots: &[Slot]) -> Option<&Index> {
        self.indexes.iter().find(|index| index.suits(slots))
    }

    /// Every word.
    pub fn words(&self) -> impl Iterator<Item = Indexed<'_>> {
        self.indexes.iter().flat_map(Index::words)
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

    /// The index for a word, which is added if there is none.
    fn index_for(&mut self, slots: &[Slot]) -> &mut Index {
        let found = self.indexes.iter().position(|index| index.suits(slots));
        let place = found.unwrap_or_else(|| {
            self.indexes.push(Index::new(&starting_mask(slots)));
            self.indexes.len() - 1
        });
        &mut self.indexes[place]
    }
}

/// Lays words out in tiles.
struct Speller<'a> {
    /// The language's own keys.
    alphabet: &'a Alphabet,
    /// The tiles of `a` to `z`, which spare nearly every word the full rules of spelling.
    plain: Vec<Slot>,
}

impl<'a> Speller<'a> {
    /// A speller for one alphabet.
    fn new(alphabet: &'a Alphabet) -> Self {
        let plain = Slot::spell("abcdefghijklmnopqrstuvwxyz", alphabet).unwrap_or_default();
        Self { alphabet, plain }
    }

    /// A word's tiles, if it can be played without an extra key.
    fn slots(&self, text: &str) -> Option<Vec<Slot>> {
        let mut slots = Vec::with_capacity(text.len());
        for byte in text.bytes() {
            match self.plain.get(usize::from(byte.wrapping_sub(b'a'))) {
                Some(&slot) => slots.push(slot),
                None => return Slot::spell(text, self.alphabet),
            }
        }
        Some(slots)
    }
}
