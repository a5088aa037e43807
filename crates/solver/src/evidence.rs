//! What a sight proves about its board.

use hangman::{limits, text};
use serde::{Deserialize, Serialize};

use super::bearing::{Bearing, EXTRA};
use super::letters::{Letter, Letters};
use super::pattern::{Pattern, Slot};
use super::sight::{Origin, Sight, Turn};
use super::speller::Speller;

/// The most tiles on a board: every character may be a syllable of seven jamo and a seam.
const TILES: usize = 8 * limits::WORD;

/// Why no game could have shown a sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SightError {
    /// A key is missing or comes twice, or there are too many.
    #[error("the keys are not those of the language")]
    Keys,
    /// The starting mask has no blank, shows a letter or is too long.
    #[error("the starting mask is not that of a word")]
    Start,
    /// This turn, counted from 1, is impossible.
    #[error("guess {0} does not follow from those before it")]
    Turn(usize),
    /// The round began with no lives.
    #[error("the round has no lives")]
    Lives,
}

/// Everything that is known of a board after some turns.
#[derive(Clone, Debug)]
pub struct Evidence<'a> {
    /// The language's own keys and signs.
    speller: &'a Speller,
    /// The board's keys that are still to guess, in order.
    unguessed: Vec<char>,
    /// The board's keys, in order.
    keys: Vec<char>,
    /// The tiles.
    slots: Vec<Slot>,
    /// The letters that were uncovered.
    found: Letters,
    /// The letters that were not guessed.
    untried: Letters,
    /// The direction hints.
    hints: Vec<Bearing>,
    /// The whole words that missed.
    wrong_words: Vec<Vec<Letter>>,
    /// The lives left, if they are limited.
    lives: Option<u32>,
    /// Where the word came from.
    pub origin: Origin,
}

impl<'a> Evidence<'a> {
    /// What a sight shows after all its turns.
    pub fn of(sight: &Sight, speller: &'a Speller) -> Result<Self, SightError> {
        let mut evidence = Self::at_start(sight, speller)?;
        for (index, turn) in sight.turns.iter().enumerate() {
            evidence.follow(turn, index)?;
        }
        Ok(evidence)
    }

    /// What a sight shows before its first turn.
    pub fn at_start(sight: &Sight, speller: &'a Speller) -> Result<Self, SightError> {
        let keys: Vec<char> = sight.keys.chars().collect();
        let repeats = || (0..keys.len()).any(|place| keys[..place].contains(&keys[place]));
        if keys.len() > limits::KEYS
            || !speller.alphabet.keys().iter().all(|key| keys.contains(key))
            || !keys.iter().all(|&key| text::is_letter(key))
            || repeats()
        {
            return Err(SightError::Keys);
        }
        let slots: Vec<Slot> = sight.start.chars().map(|c| speller.at_start(c)).collect();
        let shows_letter = sight.start.chars().any(text::is_letter);
        if slots.len() > TILES || !sight.start.contains('_') || shows_letter {
            return Err(SightError::Start);
        }
        if sight.lives == Some(0) {
            return Err(SightError::Lives);
        }
        Ok(Self {
            speller,
            unguessed: keys.clone(),
            keys,
            slots,
            found: Letters::default(),
            untried: speller.letters(),
            hints: Vec::new(),
            wrong_words: Vec::new(),
            lives: sight.lives,
            origin: sight.origin,
        })
    }

    /// Takes in the turn with this index.
    pub fn follow(&mut self, turn: &Turn, index: usize) -> Result<(), SightError> {
        let followed = match turn.whole_word {
            _ if self.is_over() => None,
            true => self.follow_word(turn),
            false => self.follow_key(turn),
        };
        followed.ok_or(SightError::Turn(index + 1))?;
        self.lives = self.lives.map(|lives| lives - u32::from(turn.cost_life));
        Ok(())
    }

    /// The tiles, with the letters that neither a guess nor a hint has ruled out of the blanks.
    pub fn pattern(&self) -> Pattern<'_> {
        let allowed = |letter| self.hints_allow(Letters::only(letter), self.untried | EXTRA);
        Pattern {
            slots: &self.slots,
            open: self.untried.such_that(allowed),
        }
    }

    /// Whether the hints allow the `certain` letters in the blanks, with any of the `possible`.
    pub fn hints_allow(&self, certain: Letters, possible: Letters) -> bool {
        let allows = |hint: &Bearing| hint.allows(certain | self.found, possible);
        self.hints.iter().all(allows)
    }

    /// The whole words that missed.
    pub fn wrong_words(&self) -> &[Vec<Letter>] {
        &self.wrong_words
    }

    /// The key to guess when no letter is open: an extra one, or else any that is left.
    pub fn last_resort(&self) -> Option<char> {
        let keys = self.unguessed.iter().copied();
        keys.min_by_key(|&key| self.letter_on(key).is_some())
    }

    /// The lives left, if they are limited.
    pub fn lives(&self) -> Option<u32> {
        self.lives
    }

    /// Whether the board is solved or the last life is lost.
    pub fn is_over(&self) -> bool {
        self.is_solved() || self.lives == Some(0)
    }

    /// Whether no blank is left.
    fn is_solved(&self) -> bool {
        !self.slots.iter().any(|slot| slot.is_blank())
    }

    /// The letter on a key, unless it is an extra one.
    pub fn letter_on(&self, key: char) -> Option<Letter> {
        self.speller
            .alphabet
            .keys()
            .iter()
            .position(|&own| own == key)
    }

    /// The letters of a whole word or phrase, unless it needs an extra key.
    pub fn spell(&self, word: &str) -> Option<Vec<Letter>> {
        let keys = self.speller.alphabet.spell(word)?;
        Some(keys.into_iter().map(|key| key.0.into()).collect())
    }

    /// Takes in the guess of one key.
    fn follow_key(&mut self, turn: &Turn) -> Option<()> {
        let key: char = turn.guess.parse().ok()?;
        let place = self.unguessed.iter().position(|&other| other == key)?;
        self.unguessed.remove(place);
        let letter = self.letter_on(key);
        let hit = self.uncover(&turn.mask, Some(key))?;
        let guessed = letter.map(Letters::only).unwrap_or_default();
        self.untried = self.untried - guessed;
        if hit {
            self.found = self.found | guessed;
            return (!turn.cost_life && turn.hint.is_none()).then_some(());
        }
        if let Some(direction) = turn.hint {
            let missed = self.keys.iter().position(|&other| other == key)?;
            let letters: Vec<_> = self.keys.iter().map(|&key| self.letter_on(key)).collect();
            self.hints.push(Bearing::new(direction, missed, &letters));
        }
        Some(())
    }

    /// Takes in the guess of a whole word.
    fn follow_word(&mut self, turn: &Turn) -> Option<()> {
        if !(1..=TILES).contains(&turn.guess.chars().count()) {
            return None;
        }
        if self.uncover(&turn.mask, None)? {
            return (self.is_solved() && !turn.cost_life).then_some(());
        }
        self.wrong_words.extend(self.spell(&turn.guess));
        Some(())
    }

    /// Moves on to a mask and says whether it filled any blank. It may change nothing else, and
    /// if one key was guessed, may show that key's letter only.
    fn uncover(&mut self, mask: &str, key: Option<char>) -> Option<bool> {
        if mask.chars().count() != self.slots.len() {
            return None;
        }
        let guessed = key.and_then(|key| self.letter_on(key));
        let mut hit = false;
        for (slot, shown) in self.slots.iter_mut().zip(mask.chars()) {
            if slot.shown != shown {
                let letter = self.speller.letter_of(shown);
                let is_guessed = key.is_none() || letter == guessed;
                if !slot.is_blank() || !text::is_letter(shown) || !is_guessed {
                    return None;
                }
                *slot = Slot { shown, letter };
                hit = true;
            }
        }
        Some(hit)
    }
}
