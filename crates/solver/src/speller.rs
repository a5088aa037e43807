//! Lays out a language's words in tiles, as its boards show them.

use hangman::{Alphabet, Script, Spelling, Word, text};

use super::letters::{EDGE, Letter, Letters, SIGNS};
use super::pattern::{SEAM, Slot};

/// What makes a kana's vowel long.
const LONG_VOWEL: char = 'ー';

/// A language's letters and signs, by number.
#[derive(Debug)]
pub struct Speller {
    /// The language's own keys.
    pub alphabet: Alphabet,
    /// What each of the [`SIGNS`] stands for, as far as they are used.
    signs: Vec<char>,
    /// The characters that it has met, in order, each with its tiles unless it needs an extra key.
    /// A dictionary has half a million, and the engine's rules are slow in a browser.
    met: Vec<(char, Option<Vec<Slot>>)>,
}

impl Speller {
    /// A speller that has met no word yet.
    pub fn new(alphabet: Alphabet) -> Self {
        let has_seams = alphabet.language().script() == Script::Hangul;
        Self {
            signs: Vec::from_iter(has_seams.then_some(SEAM)),
            met: Vec::new(),
            alphabet,
        }
    }

    /// A tidy word's tiles, if it can be played without an extra key. New signs are given numbers.
    pub fn spell(&mut self, word: &str) -> Option<Vec<Slot>> {
        let mut slots: Vec<Slot> = Vec::with_capacity(word.len());
        for character in word.chars() {
            slots.extend(self.meet(character)?);
        }
        if slots.first()?.shown == SEAM {
            slots.remove(0);
        }
        Some(slots)
    }

    /// What a tile of a starting mask stands for. A sign that no word had is taken for punctuation.
    pub fn at_start(&self, shown: char) -> Slot {
        let sign = self
            .signs
            .iter()
            .zip(SIGNS)
            .find(|(sign, _)| **sign == shown);
        let letter = (shown != '_').then(|| sign.map_or(EDGE, |(_, letter)| letter));
        Slot { shown, letter }
    }

    /// The letter that uncovers a capital, unless that takes an extra key.
    pub fn letter_of(&self, capital: char) -> Option<Letter> {
        self.alphabet.key_for(capital).map(|key| key.0.into())
    }

    /// The letters that have keys.
    pub fn letters(&self) -> Letters {
        Letters::first(self.alphabet.keys().len())
    }

    /// What words are spelled with, less the [`EDGE`] around them.
    pub fn letters_and_signs(&self) -> Letters {
        self.letters() | SIGNS.take(self.signs.len()).collect::<Letters>()
    }

    /// A character's tiles, which are worked out once.
    fn meet(&mut self, character: char) -> Option<&[Slot]> {
        let found = self.met.binary_search_by_key(&character, |&(met, _)| met);
        let place = found.unwrap_or_else(|place| {
            if is_sign(character) {
                self.signs.push(character);
            }
            self.met.insert(place, (character, self.tiles(character)));
            place
        });
        self.met[place].1.as_deref()
    }

    /// A character's tiles: none for a mark, two for a ligature, and a seam and jamo for a syllable.
    fn tiles(&self, character: char) -> Option<Vec<Slot>> {
        if !text::is_letter(character) {
            let tile = (!text::is_mark(character)).then(|| self.at_start(character));
            return Some(Vec::from_iter(tile));
        }
        let word = Word::new(&character.to_string()).ok()?;
        let spelling = Spelling::new(&word, &self.alphabet)?;
        let is_syllable = spelling.tiles().iter().any(|tile| tile.joined);
        let tiles = spelling.tiles().iter().map(|tile| Slot {
            shown: tile.shown,
            letter: tile.key.map(|key| key.0.into()),
        });
        let seam = is_syllable.then(|| self.at_start(SEAM));
        Some(seam.into_iter().chain(tiles).collect())
    }
}

/// Whether a character shows from the start, and yet is part of its word's spelling.
fn is_sign(character: char) -> bool {
    text::is_sign(character) || character == LONG_VOWEL
}
