//! A word laid out in tiles, and the answer it gives to a guess.

use std::cmp::Ordering;
use std::ops::Range;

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
    /// Whether it belongs with the tile before it, as the later jamo of a Korean syllable do.
    pub joined: bool,
}

/// A guess that the round has accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Guess {
    /// One key.
    Letter(Key),
    /// The keys of a whole word.
    Word(Vec<Key>),
    /// The letters of a whole word that has Chinese characters or kanji among them.
    Characters(Vec<char>),
}

/// Everything that a guess shows of a word. Words with equal answers cannot be told apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Disclosure {
    /// The places of the tiles that it uncovers, the last first.
    pub places: Vec<usize>,
    /// What is on them, since E may uncover É.
    pub shown: Vec<char>,
    /// The characters that they help to spell, which may now show.
    pub characters: String,
    /// The direction hint, after a miss.
    pub hint: Option<Hint>,
}

/// A word in the tiles of one alphabet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    word: Word,
    /// The word in capitals, with a character for each run of joined tiles.
    capitals: Vec<char>,
    tiles: Vec<Tile>,
    /// Each sign, after the place of its letter among the capitals.
    signs: Vec<(usize, char)>,
    /// Each part in characters, after the places of its reading among the capitals.
    characters: Vec<(Range<usize>, String)>,
}

impl Spelling {
    /// Lays a word out, unless one of its letters has no key.
    pub fn new(word: &Word, alphabet: &Alphabet) -> Option<Self> {
        let (mut capitals, mut signs, mut characters) = (Vec::new(), Vec::new(), Vec::new());
        for (part, reading) in word.parts() {
            let start = capitals.len();
            for c in alphabet.capitals(reading.unwrap_or(part)) {
                match capitals.len().checked_sub(1) {
                    Some(place) if text::is_sign(c) => signs.push((place, c)),
                    _ => capitals.push(c),
                }
            }
            characters.extend(reading.map(|_| (start..capitals.len(), part.into())));
        }
        let mut tiles = Vec::with_capacity(capitals.len());
        for &capital in &capitals {
            for (place, shown) in alphabet.tiles(&[capital]).into_iter().enumerate() {
                let key = if text::is_letter(shown) {
                    Some(alphabet.key_for(shown)?)
                } else {
                    None
                };
                let joined = place > 0;
                tiles.push(Tile { shown, key, joined });
            }
        }
        let word = word.clone();
        Some(Self {
            word,
            capitals,
            tiles,
            signs,
            characters,
        })
    }

    /// The same, with no key on its leading article, which then shows like a space.
    pub(super) fn showing_article(mut self, alphabet: &Alphabet) -> Self {
        let (article, _) = alphabet.language().split_article(self.word.as_str());
        let tiles = self.tiles.iter_mut().take(alphabet.capitals(article).len());
        tiles.for_each(|tile| tile.key = None);
        self
    }

    /// The word in capitals, with a character for each run of joined tiles.
    pub(super) fn capitals(&self) -> &[char] {
        &self.capitals
    }

    /// The signs on the capital in this place.
    pub(super) fn signs_on(&self, place: usize) -> String {
        let own = self.signs.iter().filter(|(on, _)| *on == place);
        own.map(|(_, sign)| sign).collect()
    }

    /// Each part in characters, after the places of its reading among the capitals.
    pub(super) fn characters(&self) -> &[(Range<usize>, String)] {
        &self.characters
    }

    /// Whether a whole word is as long as this one.
    pub(super) fn fits(&self, guess: &Guess) -> bool {
        match guess {
            Guess::Letter(_) => false,
            Guess::Word(keys) => keys.len() == self.keys().count(),
            Guess::Characters(letters) => {
                !self.characters.is_empty()
                    && letters.len() == plain_letters(self.word.as_str()).len()
            }
        }
    }

    /// The word as it was written.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// The tiles, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The keys that spell it.
    pub fn keys(&self) -> impl Iterator<Item = Key> + '_ {
        self.tiles.iter().filter_map(|tile| tile.key)
    }

    /// Whether the two look the same before any guess.
    pub(super) fn starts_like(&self, other: &Self) -> bool {
        let visible = |tile: &Tile| (tile.key.is_none().then_some(tile.shown), tile.joined);
        self.tiles
            .iter()
            .map(visible)
            .eq(other.tiles.iter().map(visible))
            && self.signs == other.signs
            && self.syllables().eq(other.syllables())
    }

    fn syllables(&self) -> impl Iterator<Item = &Range<usize>> {
        self.characters.iter().map(|(places, _)| places)
    }

    /// What a guess shows of this word.
    pub(super) fn answer(&self, guess: &Guess, hints: bool) -> Disclosure {
        match guess {
            Guess::Letter(key) => {
                let mut answer = self.uncover(|tile_key| tile_key == *key);
                answer.hint = (hints && answer.places.is_empty()).then(|| self.hint(*key));
                answer
            }
            Guess::Word(keys) if self.keys().eq(keys.iter().copied()) => self.uncover(|_| true),
            Guess::Characters(letters) if *letters == plain_letters(self.word.as_str()) => {
                self.uncover(|_| true)
            }
            Guess::Word(_) | Guess::Characters(_) => Disclosure::default(),
        }
    }

    /// The answer that uncovers the tiles of some keys.
    fn uncover(&self, chosen: impl Fn(Key) -> bool) -> Disclosure {
        let mut answer = Disclosure::default();
        for (place, tile) in self.tiles.iter().enumerate().rev() {
            if tile.key.is_some_and(&chosen) {
                answer.places.push(place);
                answer.shown.push(tile.shown);
                let spelt = self
                    .characters
                    .iter()
                    .find(|(places, _)| places.contains(&place));
                answer.characters += spelt.map_or("", |(_, characters)| characters);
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

/// The letters and characters of some text, in capitals.
pub(super) fn plain_letters(text: &str) -> Vec<char> {
    let letters = text.chars().filter(|&c| text::is_letter(c));
    letters.map(text::capital).collect()
}
