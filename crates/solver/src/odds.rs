//! How likely each letter is to hit.

use super::letters::{LETTERS, Letter, Letters};

/// A chance so small that it may be an error of rounding.
const CRUMB: f32 = 1e-5;

/// The most that a sample of a few hundred words can show.
const NEARLY_SURE: f32 = 0.997;

/// The odds on a letter of which nothing can be believed.
const BLIND: f32 = 0.65;

/// The chance of each letter being in a word, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Odds([f32; LETTERS]);

impl Odds {
    /// The odds in no word at all.
    pub const NONE: Self = Self([0.0; LETTERS]);

    /// The odds of the open letters among words, each given as its letters and its weight.
    pub fn among(words: impl Iterator<Item = (Letters, f32)>, open: Letters) -> Self {
        let (mut sums, mut total) = ([0.0; LETTERS], f32::MIN_POSITIVE);
        for (letters, weight) in words {
            total += weight;
            for letter in letters & open {
                sums[letter] += weight;
            }
        }
        Self(sums.map(|sum| sum / total))
    }

    /// The odds for two words together.
    pub fn or(self, other: Self) -> Self {
        let miss = |letter: Letter| (1.0 - self.0[letter]) * (1.0 - other.0[letter]);
        Self(std::array::from_fn(|letter| 1.0 - miss(letter)))
    }

    /// The odds if the word is one of the `other`s by this chance, and else one of these.
    pub fn mixed(self, other: Self, chance: f32) -> Self {
        let mix = |letter: Letter| self.0[letter] * (1.0 - chance) + other.0[letter] * chance;
        Self(std::array::from_fn(mix))
    }

    /// The odds drawn towards those of a blind guess, by keeping only a share of their log-odds.
    pub fn hedged(self, kept: f32) -> Self {
        let hedge = |chance: f32| {
            let chance = chance.min(NEARLY_SURE);
            let odds = (chance / (1.0 - chance)).powf(kept) * BLIND.powf(1.0 - kept);
            odds / (1.0 + odds)
        };
        Self(self.0.map(hedge))
    }

    /// The odds once some words are ruled out, each given as its letters and its chance, unless
    /// that leaves next to nothing.
    pub fn without(self, words: &[(Letters, f32)]) -> Option<Self> {
        let (mut odds, mut left) = (self.0, 1.0);
        for &(letters, chance) in words {
            left -= chance;
            letters.for_each(|letter| odds[letter] -= chance);
        }
        // Subtraction leaves crumbs, which would show as 1%.
        let share = |chance: f32| {
            if chance < CRUMB * (1.0 - left) {
                0.0
            } else {
                chance / left
            }
        };
        (left > CRUMB).then(|| Self(odds.map(share)))
    }

    /// The chance of one letter.
    pub fn of(&self, letter: Letter) -> f32 {
        self.0[letter]
    }

    /// Those of some letters that tie for the best chance.
    pub fn favourites(&self, letters: Letters) -> Letters {
        let best = letters.map(|letter| self.of(letter)).fold(0.0, f32::max);
        letters.such_that(|letter| self.of(letter) >= best)
    }

    /// The likeliest of some letters, and the first of them on a tie.
    pub fn likeliest(&self, letters: Letters) -> Option<Letter> {
        self.favourites(letters).next()
    }
}

/// The stated chance of a guess that the board has not ruled out. No secret is certain to be a word
/// that the solver has thought of, so it is never 0 or 100.
pub fn stated(chance: f32) -> u32 {
    percent(chance).clamp(1, 99)
}

/// A share as a percentage, which is 0 or 100 only for none or all.
pub fn percent(chance: f32) -> u32 {
    let rounded = (chance * 100.0).round() as u32;
    rounded.clamp(u32::from(chance > 0.0), 99 + u32::from(chance >= 1.0))
}
