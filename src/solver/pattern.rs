//! A row of tiles, as the solver reads them.

use super::letters::{EDGE, Letter, Letters};

/// One tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// What is on it, with `_` for a blank.
    pub shown: char,
    /// Its letter or [`EDGE`]. A blank has none, nor has a tile that an extra key uncovered.
    pub letter: Option<Letter>,
}

impl Cell {
    /// What a tile of a starting mask stands for.
    pub fn at_start(shown: char) -> Self {
        let letter = (shown != '_').then_some(EDGE);
        Self { shown, letter }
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
pub fn starting_mask(cells: &[Cell]) -> String {
    let at_start = |cell: &Cell| if cell.is_given() { cell.shown } else { '_' };
    cells.iter().map(at_start).collect()
}

/// The tiles of a board, or of one word of its phrase.
#[derive(Clone, Copy, Debug)]
pub struct Pattern<'a> {
    /// The tiles, from the left.
    pub cells: &'a [Cell],
    /// The letters that its blanks may hide.
    pub open: Letters,
}

impl Pattern<'_> {
    /// The places of its blanks.
    pub fn blanks(self) -> Vec<usize> {
        let places = 0..self.cells.len();
        places.filter(|&at| self.cells[at].is_blank()).collect()
    }

    /// What a whole word would put in the blanks, if it agrees with the other tiles.
    pub fn filled_by(self, word: &[Letter]) -> Option<Vec<Letter>> {
        let cells = self.cells.iter().filter(|cell| !cell.is_given());
        let tiles = cells.clone().zip(word.iter().copied());
        let agrees = |(cell, letter): (&Cell, _)| cell.is_blank() || cell.letter == Some(letter);
        let fits = cells.count() == word.len() && tiles.clone().all(agrees);
        let blanks = tiles.filter(|(cell, _)| cell.is_blank());
        fits.then(|| blanks.map(|(_, letter)| letter).collect())
    }

    /// The words that still have a blank.
    pub fn unsolved_words(self) -> Vec<Self> {
        let words = self.cells.split(|cell| cell.is_given());
        let unsolved = words.filter(|cells| cells.iter().any(|cell| cell.is_blank()));
        unsolved.map(|cells| Self { cells, ..self }).collect()
    }
}
