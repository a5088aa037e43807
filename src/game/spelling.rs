//! A word laid out in tiles, and the answer it gives to a guess.

use std::cmp::Ordering;

use super::alphabet::Alphabet;
use super::moves::Hint;
use super::text;
use super::word::Word;

/// A key, as its place in the alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub u8);

/// One character of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// The character as spelled, in upper case.
    pub shown: char,
    /// The key that uncovers it. Spaces, digits and punctuation have none.
    pub key: Option<Key>,
}

/// A set of tiles, one bit each from the left. Sixty ligatures make 120 tiles.
pub(super) type Places = u128;

/// A guess that the round has accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Guess {
    /// One key.
    Letter(Key),
    /// The keys of a whole word.
    Word(Vec<Key>),
}

/// Everything that a guess shows of a word. Words with equal answers cannot be told apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Answer {
    /// The tiles that it uncovers.
    pub places: Places,
    /// What is on them, since E may uncover É.
    pub shown: Vec<char>,
    /// The direction hint, after a miss.
    pub hint: Option<Hint>,
}

/// A word in the tiles of one alphabet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    word: Word,
    tiles: Vec<Tile>,
}

impl Spelling {
    /// Lays a word out, unless one of its letters has no key.
    pub fn new(word: &Word, alphabet: &Alphabet) -> Option<Self> {
        let tile = |shown| {
            let key = if text::is_letter(shown) {
                Some(alphabet.key_for(shown)?)
            } else {
                None
            };
            Some(Tile { shown, key })
        };
        let capitals = alphabet.capitals(word.as_str());
        Some(Self {
            word: word.clone(),
            tiles: capitals.into_iter().map(tile).collect::<Option<_>>()?,
        })
    }

    /// The word as it was written.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// The tiles, from the left.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The keys that spell it.
    pub fn keys(&self) -> impl Iterator<Item = Key> + '_ {
        self.tiles.iter().filter_map(|tile| tile.key)
    }

    /// Whether the two look the same before any guess.
    pub(super) fn starts_like(&self, other: &Self) -> bool {
        let visible = |tile: &Tile| tile.key.is_none().then_some(tile.shown);
        self.tiles
            .iter()
            .map(visible)
            .eq(other.tiles.iter().map(visible))
    }

    /// What a guess shows of this word.
    pub(super) fn answer(&self, guess: &Guess, hints: bool) -> Answer {
        match guess {
            Guess::Letter(key) => {
                let mut answer = self.uncover(|tile_key| tile_key == *key);
                answer.hint = (hints && answer.places == 0).then(|| self.hint(*key));
                answer
            }
            Guess::Word(keys) if self.keys().eq(keys.iter().copied()) => self.uncover(|_| true),
            Guess::Word(_) => Answer::default(),
        }
    }

    /// The answer that uncovers the tiles of some keys.
    fn uncover(&self, chosen: impl Fn(Key) -> bool) -> Answer {
        let mut answer = Answer::default();
        for (place, tile) in self.tiles.iter().enumerate() {
            if tile.key.is_some_and(&chosen) {
                answer.places |= 1 << place;
                answer.shown.push(tile.shown);
            }
        }
        answer
    }

    /// Which way the word's nearest letter lies from a key that it lacks.
    fn hint(&self, missed: Key) -> Hint {
        let (mut before, mut after) = (u8::MAX, u8::MAX);
        for key in self.keys() {
            let nearest = if key < missed {
                &mut before
            } else {
                &mut after
            };
            *nearest = key.0.abs_diff(missed.0).min(*nearest);
        }
        match before.cmp(&after) {
            Ordering::Less => Hint::Earlier,
            Ordering::Equal => Hint::BothSides,
            Ordering::Greater => Hint::Later,
        }
    }
}
