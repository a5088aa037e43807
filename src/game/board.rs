//! One secret word, and how much of it shows.

use super::evil::{Dodge, Pool};
use super::moves::Reply;
use super::spelling::{Guess, Places, Spelling};
use super::word::Word;

/// What a player sees of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// A letter still to guess.
    Blank,
    /// A letter that was uncovered.
    Letter(char),
    /// A space, digit or punctuation mark.
    Given(char),
}

/// One word of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) secret: Spelling,
    uncovered: Places,
    /// The words that an evil board may still turn out to be.
    pool: Option<Pool>,
}

impl Board {
    /// A board with every letter hidden.
    pub(super) fn new(secret: Spelling) -> Self {
        Self {
            secret,
            uncovered: 0,
            pool: None,
        }
    }

    /// The secret word as it was written.
    pub fn word(&self) -> &Word {
        self.secret.word()
    }

    /// The secret word in upper case.
    pub fn secret(&self) -> String {
        self.secret.tiles().iter().map(|tile| tile.shown).collect()
    }

    /// The word with `_` for each hidden letter, and a space between characters: `T _ _ T`.
    pub fn mask(&self) -> String {
        let mut mask = String::new();
        for face in self.faces() {
            if !mask.is_empty() {
                mask.push(' ');
            }
            mask.push(match face {
                Face::Blank => '_',
                Face::Letter(c) | Face::Given(c) => c,
            });
        }
        mask
    }

    /// How many blanks are left.
    pub fn letters_remaining(&self) -> usize {
        self.secret.keys().count() - self.uncovered.count_ones() as usize
    }

    /// Whether no blank is left.
    pub fn is_solved(&self) -> bool {
        self.letters_remaining() == 0
    }

    /// What shows on each tile.
    #[doc(hidden)]
    pub fn faces(&self) -> impl Iterator<Item = Face> + '_ {
        let tiles = self.secret.tiles().iter().enumerate();
        tiles.map(|(place, tile)| match tile.key {
            None => Face::Given(tile.shown),
            Some(_) if self.uncovered >> place & 1 == 1 => Face::Letter(tile.shown),
            Some(_) => Face::Blank,
        })
    }

    /// How an evil board met each guess. An honest board has no such story.
    #[doc(hidden)]
    pub fn dodges(&self) -> Option<&[Dodge]> {
        self.pool.as_ref().map(Pool::dodges)
    }

    /// Answers a guess. An evil board first settles on the word that suits it.
    pub(super) fn reply(&mut self, guess: &Guess, hints: bool) -> Reply {
        if self.is_solved() {
            return Reply::Idle;
        }
        if let Some(pool) = &mut self.pool {
            pool.dodge(&mut self.secret, guess, hints);
        }
        let answer = self.secret.answer(guess, hints);
        let found = answer.places & !self.uncovered;
        self.uncovered |= found;
        match found.count_ones() {
            0 => Reply::Miss(answer.hint),
            count => Reply::Hit(count as usize),
        }
    }

    /// Lets the board become any of these words that fits what it has answered so far.
    pub(super) fn make_evil(&mut self, words: Vec<Spelling>, past: &[&Guess], hints: bool) {
        let mut pool = Pool::new(&self.secret, words);
        for guess in past {
            pool.follow(&self.secret, guess, hints);
        }
        self.pool = Some(pool);
    }
}
