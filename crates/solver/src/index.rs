//! The known words with one starting mask, indexed by place and letter.

use std::sync::OnceLock;

use fixedbitset::FixedBitSet;

use super::basis::Basis;
use super::dictionary::Commonness;
use super::letters::{EDGE, LETTERS, Letter, Letters, SIGNS};
use super::pattern::{Pattern, Slot};

/// For each letter, a set of words.
type Sets = [FixedBitSet; LETTERS];

/// Words that look the same before any guess, in the order added.
#[derive(Debug)]
pub struct Index {
    /// What their dictionary was made from.
    basis: Basis,
    /// How many tiles each has.
    width: usize,
    /// What is known of each word besides its tiles.
    labels: Vec<Label>,
    /// The letter of every tile, word after word.
    spellings: Vec<u8>,
    /// What each of those tiles shows, since E may uncover É.
    faces: Vec<char>,
    /// The words with each letter at each place, and last, anywhere. Signs make thousands of starting
    /// masks, so these are made only for a mask that is played.
    sets: OnceLock<Vec<Sets>>,
    /// The [popularity](Basis::popularity) of them all.
    pub popularity: f32,
}

/// A summary of one word.
#[derive(Clone, Copy, Debug)]
struct Label {
    /// The letters in it.
    letters: Letters,
    /// Its place in the dictionary's file.
    line: u32,
    /// How familiar it is.
    commonness: Commonness,
}

/// A word in an index. It has no text: see [`super::cleared`].
#[derive(Clone, Copy, Debug)]
pub struct Indexed<'a> {
    /// Its index.
    index: &'a Index,
    /// Its place there.
    number: usize,
}

impl Index {
    /// An empty index for words with so many tiles.
    pub fn new(basis: Basis, width: usize) -> Self {
        Self {
            basis,
            width,
            labels: Vec::new(),
            spellings: Vec::new(),
            faces: Vec::new(),
            sets: OnceLock::new(),
            popularity: 0.0,
        }
    }

    /// Adds the word at a place of the dictionary's file. Its tiles must start like the others'.
    pub fn add(&mut self, line: usize, commonness: Commonness, slots: &[Slot]) {
        let letters = slots.iter().map(|slot| slot.letter.unwrap_or(EDGE));
        self.spellings
            .extend(letters.clone().map(|letter| letter as u8));
        self.faces.extend(slots.iter().map(|slot| slot.shown));
        self.labels.push(Label {
            letters: letters.collect(),
            line: line as u32,
            commonness,
        });
        self.popularity += self.basis.popularity(commonness);
    }

    /// Every word.
    pub fn words(&self) -> impl Iterator<Item = Indexed<'_>> {
        (0..self.labels.len()).map(|number| self.word(number))
    }

    /// The words that show what a pattern shows, and have open letters in its blanks.
    pub fn matching(&self, pattern: Pattern) -> Vec<Indexed<'_>> {
        let shortlist = self
            .shortlist(pattern)
            .into_ones()
            .map(|number| self.word(number));
        shortlist.filter(|word| word.matches(pattern)).collect()
    }

    /// The words with a pattern's letters in their places, and none that it can have nowhere.
    fn shortlist(&self, pattern: Pattern) -> FixedBitSet {
        let sets = self.sets.get_or_init(|| self.sort_into_sets());
        let mut shortlist = FixedBitSet::with_capacity(self.labels.len());
        shortlist.insert_range(..);
        let mut absent = Letters::first(SIGNS.start) - pattern.open;
        for (sets, slot) in sets.iter().zip(pattern.slots) {
            if let Some(letter) = slot.letter {
                absent = absent - Letters::only(letter);
                shortlist.intersect_with(&sets[letter]);
            }
        }
        for letter in absent {
            shortlist.difference_with(&sets[self.width][letter]);
        }
        shortlist
    }

    fn sort_into_sets(&self) -> Vec<Sets> {
        let mut sets = vec![[const { FixedBitSet::new() }; LETTERS]; self.width + 1];
        for word in self.words() {
            for (place, &letter) in word.spelling().iter().enumerate() {
                sets[place][usize::from(letter)].grow_and_insert(word.number);
                sets[self.width][usize::from(letter)].grow_and_insert(word.number);
            }
        }
        sets
    }

    /// The word at a place.
    fn word(&self, number: usize) -> Indexed<'_> {
        Indexed {
            index: self,
            number,
        }
    }
}

impl<'a> Indexed<'a> {
    /// Its place in the dictionary's file.
    pub fn line(self) -> usize {
        self.index.labels[self.number].line as usize
    }

    /// The letters in it.
    pub fn letters(self) -> Letters {
        self.index.labels[self.number].letters
    }

    /// How familiar it is.
    pub fn commonness(self) -> Commonness {
        self.index.labels[self.number].commonness
    }

    /// See [`Basis::popularity`].
    pub fn popularity(self) -> f32 {
        self.index.basis.popularity(self.commonness())
    }

    /// See [`Basis::weight`].
    pub fn weight(self) -> u8 {
        self.index.basis.weight(self.commonness())
    }

    /// The letter of each tile.
    pub fn spelling(self) -> &'a [u8] {
        let width = self.index.width;
        &self.index.spellings[self.number * width..][..width]
    }

    /// Whether guessing these letters as a whole word would solve it.
    pub fn is_spelled(self, guess: &[Letter]) -> bool {
        let tiles = self.spelling().iter().map(|&tile| Letter::from(tile));
        let letters = tiles.filter(|&tile| tile < SIGNS.start);
        letters.eq(guess.iter().copied())
    }

    /// Whether it has open letters in a pattern's blanks, and shows the same elsewhere.
    fn matches(self, pattern: Pattern) -> bool {
        let faces = &self.index.faces[self.number * self.index.width..];
        let mut tiles = pattern.slots.iter().zip(self.spelling()).zip(faces);
        tiles.all(|((slot, &letter), &face)| match slot.shown {
            '_' => pattern.open.has(letter.into()),
            shown => shown == face,
        })
    }
}
