//! A row of tiles, as the solver reads them.

use super::letters::{EDGE, Letter, Letters, SIGNS};

/// The sign that stands between two syllables of a Korean word in a mask. No word can have it.
pub const SEAM: char = '\u{200B}';

/// One tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// What is on it, with `_` for a blank.
    pub shown: char,
    /// Its letter, its sign or [`EDGE`]. A blank has none, nor has a tile that an extra key uncovered.
    pub letter: Option<Letter>,
}

impl Slot {
    /// A letter still to guess.
    const BLANK: Self = Self {
        shown: '_',
        letter: None,
    };

    /// What follows a word.
    pub const SPACE: Self = Self {
        shown: ' ',
        letter: Some(EDGE),
    };

    /// The tile as it was before any guess.
    pub fn at_start(self) -> Self {
        if self.was_blank() { Self::BLANK } else { self }
    }

    /// Whether it was blank before any guess.
    pub fn was_blank(self) -> bool {
        self.letter.is_none_or(|letter| letter < SIGNS.start)
    }

    /// Whether it is still to guess.
    pub fn is_blank(self) -> bool {
        self.shown == '_'
    }

    /// Whether it is a space, a digit or punctuation.
    pub fn is_given(self) -> bool {
        self.letter == Some(EDGE)
    }
}

/// The mask that some tiles had before any guess.
pub fn starting_mask(slots: &[Slot]) -> String {
    slots.iter().map(|slot| slot.at_start().shown).collect()
}

/// The tiles of a board, or of one word of its phrase.
#[derive(Clone, Copy, Debug)]
pub struct Pattern<'a> {
    /// The tiles, in reading order.
    pub slots: &'a [Slot],
    /// The letters that its blanks may hide.
    pub open: Letters,
}

impl Pattern<'_> {
    /// The places of its blanks.
    pub fn blanks(self) -> Vec<usize> {
        let places = 0..self.slots.len();
        places.filter(|&at| self.slots[at].is_blank()).collect()
    }

    /// What a whole word would put in the blanks, if it agrees with the other tiles.
    pub fn filled_by(self, word: &[Letter]) -> Option<Vec<Letter>> {
        let slots = self.slots.iter().filter(|slot| slot.was_blank());
        let tiles = slots.clone().zip(word.iter().copied());
        let agrees = |(slot, letter): (&Slot, _)| slot.is_blank() || slot.letter == Some(letter);
        let fits = slots.count() == word.len() && tiles.clone().all(agrees);
        let blanks = tiles.filter(|(slot, _)| slot.is_blank());
        fits.then(|| blanks.map(|(_, letter)| letter).collect())
    }

    /// Whether spaces or hyphens part it into several words.
    pub fn is_phrase(self) -> bool {
        let words = self.slots.split(|slot| matches!(slot.shown, ' ' | '-'));
        let has_letter = |word: &&[Slot]| word.iter().any(|slot| slot.was_blank());
        words.filter(has_letter).count() > 1
    }

    /// The stretches of letters between its spaces, digits and punctuation.
    pub fn words(self) -> Vec<Self> {
        let words = self.slots.split(|slot| slot.is_given());
        let words = words.filter(|slots| slots.iter().any(|slot| slot.was_blank()));
        words.map(|slots| Self { slots, ..self }).collect()
    }

    /// Those that still have a blank.
    pub fn unsolved_words(self) -> Vec<Self> {
        let mut words = self.words();
        words.retain(|word| word.slots.iter().any(|slot| slot.is_blank()));
        words
    }
}
