//! One secret word, and how much of it shows.

use std::ops::Range;

use super::evil::{Dodge, Pool};
use super::moves::Reply;
use super::spelling::{Guess, Spelling, Tile};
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

/// One written character and its tiles: several for a Korean syllable, and otherwise one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cluster<'a> {
    /// The character, which is secret while any tile is blank.
    pub whole: char,
    /// Its tiles, which are secret while blank.
    pub tiles: &'a [Tile],
    /// What shows on each tile.
    pub faces: Vec<Face>,
    /// The signs on it, which show from the start.
    pub signs: String,
}

impl Cluster<'_> {
    /// What a player sees: a finished syllable is one face.
    pub fn shown(&self) -> Vec<Face> {
        if self.faces.len() > 1 && !self.faces.contains(&Face::Blank) {
            vec![Face::Letter(self.whole)]
        } else {
            self.faces.clone()
        }
    }
}

/// One word of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) secret: Spelling,
    /// Whether each tile was uncovered.
    uncovered: Vec<bool>,
    /// The words that an evil board may still turn out to be.
    pool: Option<Pool>,
}

impl Board {
    /// A board with every letter hidden.
    pub(super) fn new(secret: Spelling) -> Self {
        Self {
            uncovered: vec![false; secret.tiles().len()],
            secret,
            pool: None,
        }
    }

    /// The secret word as it was written.
    pub fn word(&self) -> &Word {
        self.secret.word()
    }

    /// The secret word in upper case. Of a word in characters, it is the reading.
    pub fn secret(&self) -> String {
        let mut secret = String::new();
        for cluster in self.clusters() {
            secret.push(cluster.whole);
            secret += &cluster.signs;
        }
        secret
    }

    /// The word with `_` for each hidden letter, and a space between characters: `T _ _ T`.
    /// It is in reading order. A Korean syllable has a blank for each jamo, and shows whole once found.
    /// Vowel signs and the like follow their letter or its blank: `_ि _ा _`.
    pub fn mask(&self) -> String {
        let mut mask = String::new();
        for cluster in self.clusters() {
            for face in cluster.shown() {
                if !mask.is_empty() {
                    mask.push(' ');
                }
                mask.push(match face {
                    Face::Blank => '_',
                    Face::Letter(c) | Face::Given(c) => c,
                });
            }
            mask += &cluster.signs;
        }
        mask
    }

    /// The Chinese characters or kanji, part by part, each after the places of the [clusters](Self::clusters)
    /// that spell it. A part is secret while any of those is blank.
    #[doc(hidden)]
    pub fn characters(&self) -> &[(Range<usize>, String)] {
        self.secret.characters()
    }

    /// Whether none of the clusters in these places has a blank.
    #[doc(hidden)]
    pub fn has_spelt(&self, places: &Range<usize>) -> bool {
        let clusters = self.clusters();
        let mut own = clusters.iter().take(places.end).skip(places.start);
        own.all(|cluster| !cluster.faces.contains(&Face::Blank))
    }

    /// How many blanks are left.
    pub fn letters_remaining(&self) -> usize {
        self.faces().filter(|&face| face == Face::Blank).count()
    }

    /// Whether no blank is left.
    pub fn is_solved(&self) -> bool {
        self.letters_remaining() == 0
    }

    /// What shows on each tile.
    #[doc(hidden)]
    pub fn faces(&self) -> impl Iterator<Item = Face> + '_ {
        let tiles = self.secret.tiles().iter().zip(&self.uncovered);
        tiles.map(|(tile, &uncovered)| match tile.key {
            None => Face::Given(tile.shown),
            Some(_) if uncovered => Face::Letter(tile.shown),
            Some(_) => Face::Blank,
        })
    }

    /// The tiles, grouped by the character that they spell.
    #[doc(hidden)]
    pub fn clusters(&self) -> Vec<Cluster<'_>> {
        let mut faces = self.faces();
        let runs = self.secret.tiles().chunk_by(|_, next| next.joined);
        let runs = runs.zip(self.secret.capitals()).enumerate();
        runs.map(|(place, (tiles, &whole))| Cluster {
            signs: self.secret.signs_on(place),
            whole,
            tiles,
            faces: faces.by_ref().take(tiles.len()).collect(),
        })
        .collect()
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
        let blanks = self.letters_remaining();
        for place in answer.places {
            self.uncovered[place] = true;
        }
        match blanks - self.letters_remaining() {
            0 => Reply::Miss(answer.hint),
            count => Reply::Hit(count),
        }
    }

    /// Lets the board become any of these words that fits what it has answered so far.
    pub(super) fn make_evil(
        &mut self,
        mut words: Vec<Spelling>,
        given: &[Guess],
        past: &[&Guess],
        hints: bool,
    ) {
        let answers_alike =
            |word: &Spelling, given| word.answer(given, false) == self.secret.answer(given, false);
        words.retain(|word| given.iter().all(|given| answers_alike(word, given)));
        let mut pool = Pool::new(&self.secret, words);
        for guess in past {
            pool.follow(&self.secret, guess, hints);
        }
        self.pool = Some(pool);
    }
}
