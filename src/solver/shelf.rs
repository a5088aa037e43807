//! The known words with one starting mask, indexed by place and letter.

use super::dictionary::{Commonness, Known};
use super::letters::{EDGE, LETTERS, Letter, Letters};
use super::pattern::{Cell, Pattern};

/// How many words share a block of the index.
const BLOCK: usize = u64::BITS as usize;

/// Words that look the same before any guess, in the order added.
#[derive(Debug)]
pub struct Shelf {
    /// Their starting mask.
    start: Vec<Cell>,
    /// What is known of each word besides its tiles.
    labels: Vec<Label>,
    /// The words as written, end to end.
    text: String,
    /// The letter of every tile, word after word.
    spellings: Vec<u8>,
    /// The character on every tile, word after word.
    shown: Vec<char>,
    /// For each block of words and each place, a bit set per letter of the words with it there.
    index: Vec<[u64; LETTERS]>,
}

/// A summary of one word.
#[derive(Clone, Copy, Debug)]
struct Label {
    /// The letters in it.
    letters: Letters,
    /// Where it begins in the shelf's text.
    begins: u32,
    /// How familiar it is.
    commonness: Commonness,
}

/// A word on a shelf.
#[derive(Clone, Copy, Debug)]
pub struct Shelved<'a> {
    /// Its shelf.
    shelf: &'a Shelf,
    /// Its place there.
    number: usize,
}

impl Shelf {
    /// An empty shelf for a starting mask.
    pub fn new(start: &str) -> Self {
        Self {
            start: start.chars().map(Cell::at_start).collect(),
            labels: Vec::new(),
            text: String::new(),
            spellings: Vec::new(),
            shown: Vec::new(),
            index: Vec::new(),
        }
    }

    /// Whether these tiles had the shelf's starting mask.
    pub fn suits(&self, cells: &[Cell]) -> bool {
        let alike =
            |(start, cell): (&Cell, &Cell)| start == cell || (start.is_blank() && !cell.is_given());
        self.start.len() == cells.len() && self.start.iter().zip(cells).all(alike)
    }

    /// Adds a word with its tiles, which must suit the shelf.
    pub fn add(&mut self, word: &Known, cells: &[Cell]) {
        let (block, bit) = (self.labels.len() / BLOCK, self.labels.len() % BLOCK);
        self.index.resize((block + 1) * cells.len(), [0; LETTERS]);
        let mut letters = Letters::default();
        for (sets, cell) in self.index[block * cells.len()..].iter_mut().zip(cells) {
            let letter = cell.letter.unwrap_or(EDGE);
            sets[letter] |= 1 << bit;
            letters = letters.with(letter);
            self.spellings.push(letter as u8);
            self.shown.push(cell.shown);
        }
        self.labels.push(Label {
            letters,
            begins: self.text.len() as u32,
            commonness: word.commonness,
        });
        self.text.push_str(&word.text);
    }

    /// Every word.
    pub fn words(&self) -> impl Iterator<Item = Shelved<'_>> {
        (0..self.labels.len()).map(|number| self.word(number))
    }

    /// The words that show what a pattern shows, and have open letters in its blanks.
    pub fn matching(&self, pattern: Pattern) -> Vec<Shelved<'_>> {
        let mut words = Vec::new();
        for (block, places) in self.index.chunks(self.start.len()).enumerate() {
            let mut matches = matches_in_block(places, pattern);
            while matches != 0 {
                let word = self.word(block * BLOCK + matches.trailing_zeros() as usize);
                if word.has_accents_of(pattern) {
                    words.push(word);
                }
                matches &= matches - 1;
            }
        }
        words
    }

    /// The word at a place.
    fn word(&self, number: usize) -> Shelved<'_> {
        Shelved {
            shelf: self,
            number,
        }
    }
}

/// The words of one block that match a pattern, accents aside.
fn matches_in_block(places: &[[u64; LETTERS]], pattern: Pattern) -> u64 {
    let mut matches = u64::MAX;
    // The uncovered tiles go first: they cost least, and mostly leave nothing.
    for (sets, cell) in places.iter().zip(pattern.cells) {
        if !cell.is_blank() {
            matches &= cell.letter.map_or(0, |letter| sets[letter]);
        }
    }
    for (sets, cell) in places.iter().zip(pattern.cells) {
        if matches != 0 && cell.is_blank() {
            matches &= pattern.open.fold(0, |any, letter| any | sets[letter]);
        }
    }
    matches
}

impl<'a> Shelved<'a> {
    /// How it is written.
    pub fn text(self) -> &'a str {
        let Shelf { labels, text, .. } = self.shelf;
        let next = labels.get(self.number + 1);
        let ends = next.map_or(text.len(), |next| next.begins as usize);
        &text[labels[self.number].begins as usize..ends]
    }

    /// The letters in it.
    pub fn letters(self) -> Letters {
        self.shelf.labels[self.number].letters
    }

    /// How familiar it is.
    pub fn commonness(self) -> Commonness {
        self.shelf.labels[self.number].commonness
    }

    /// The letter of each tile.
    pub fn spelling(self) -> &'a [u8] {
        self.row(&self.shelf.spellings)
    }

    /// Whether guessing these letters as a whole word would solve it.
    pub fn is_spelled(self, guess: &[Letter]) -> bool {
        let tiles = self.spelling().iter().map(|&tile| Letter::from(tile));
        tiles.filter(|&tile| tile != EDGE).eq(guess.iter().copied())
    }

    /// Whether it has the very characters that a pattern shows, since E and É share a letter.
    fn has_accents_of(self, pattern: Pattern) -> bool {
        let mut tiles = self.row(&self.shelf.shown).iter().zip(pattern.cells);
        tiles.all(|(&shown, cell)| cell.is_blank() || cell.shown == shown)
    }

    /// Its part of a list that has an item per tile.
    fn row<T>(self, tiles: &'a [T]) -> &'a [T] {
        let width = self.shelf.start.len();
        &tiles[self.number * width..][..width]
    }
}
