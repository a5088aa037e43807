//! A language's own letters as small numbers, and sets of them as bits.

use std::ops::{BitAnd, BitOr, Range, Sub};

use hangman::limits;

/// A place in a language's own alphabet, one of the [`SIGNS`], or [`EDGE`].
pub type Letter = usize;

/// How many values a [`Letter`] can take.
pub const LETTERS: usize = 128;

/// What bounds a word: the end of the board, a space, a digit or punctuation.
pub const EDGE: Letter = LETTERS - 1;

/// What shows from the start and yet is part of a word's spelling, as a vowel sign is. It tells much
/// about the letters beside it.
pub const SIGNS: Range<Letter> = limits::KEYS..EDGE;

/// The letters in each half of a set.
const HALF: usize = u64::BITS as usize;

/// A set of letters, which iterates in the alphabet's order. It is no `u128`, since WebAssembly
/// shifts those by a call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters(u64, u64);

impl Letters {
    /// The first `count` letters of the alphabet.
    #[inline(always)]
    pub fn first(count: usize) -> Self {
        let below = (1 << (count % HALF)) - 1;
        if count < HALF {
            Self(below, 0)
        } else {
            Self(u64::MAX, below)
        }
    }

    /// The set of one letter.
    #[inline(always)]
    pub const fn only(letter: Letter) -> Self {
        let bit = 1 << (letter % HALF);
        if letter < HALF {
            Self(bit, 0)
        } else {
            Self(0, bit)
        }
    }

    /// Whether a letter is in the set.
    #[inline(always)]
    pub fn has(self, letter: Letter) -> bool {
        !(self & Self::only(letter)).is_empty()
    }

    /// Whether no letter is in the set.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 | self.1 == 0
    }

    /// The set with one more letter.
    #[inline(always)]
    pub fn with(self, letter: Letter) -> Self {
        self | Self::only(letter)
    }

    /// How many of the set's letters come before this one.
    #[inline(always)]
    pub fn rank(self, letter: Letter) -> usize {
        let before = self & Self::first(letter);
        (before.0.count_ones() + before.1.count_ones()) as usize
    }

    /// The letters that pass a test.
    pub fn such_that(self, test: impl Fn(Letter) -> bool) -> Self {
        self.filter(|&letter| test(letter)).collect()
    }
}

impl From<u32> for Letters {
    /// The letters whose bits are set.
    #[inline(always)]
    fn from(bits: u32) -> Self {
        Self(bits.into(), 0)
    }
}

impl FromIterator<Letter> for Letters {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self::default(), Self::with)
    }
}

impl Iterator for Letters {
    type Item = Letter;

    #[inline(always)]
    fn next(&mut self) -> Option<Letter> {
        let (half, start) = match self {
            Self(0, 0) => return None,
            Self(0, high) => (high, HALF),
            Self(low, _) => (low, 0),
        };
        let letter = start + half.trailing_zeros() as Letter;
        *half &= *half - 1;
        Some(letter)
    }
}

impl BitOr for Letters {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}

impl BitAnd for Letters {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl Sub for Letters {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, self.1 & !other.1)
    }
}
