//! The evil word picker: a board that keeps as many words open as it can.

use std::cmp::{Ordering, Reverse};

use super::spelling::{Disclosure, Guess, Spelling};
use super::word::Word;

/// What one guess did to an evil board's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dodge {
    /// How many words fitted before it.
    pub before: usize,
    /// How many fit after it.
    pub after: usize,
    /// A word that the guess would have hit, if the board chose to make it miss.
    pub dropped: Option<Word>,
}

/// The words that fit everything an evil board has shown. Its secret is always one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pool {
    words: Vec<Spelling>,
    dodges: Vec<Dodge>,
}

/// The words that give one answer.
struct Family<'a> {
    /// The answer.
    answer: Disclosure,
    /// How many they are.
    size: usize,
    /// The first of them in the alphabet.
    first: &'a Spelling,
    /// The first of them in the pool, which lists familiar words first.
    eldest: &'a Spelling,
}

impl Pool {
    /// The secret, and those of the words that start with the same mask.
    pub fn new(secret: &Spelling, mut words: Vec<Spelling>) -> Self {
        words.retain(|word| word.starts_like(secret) && word.tiles() != secret.tiles());
        words.insert(0, secret.clone());
        Self {
            words,
            dodges: Vec::new(),
        }
    }

    /// How it met each guess.
    pub fn dodges(&self) -> &[Dodge] {
        &self.dodges
    }

    /// Keeps the family that is worst for the player, and makes the secret one of it.
    pub fn dodge(&mut self, secret: &mut Spelling, guess: &Guess, hints: bool) {
        if let Some(word) = self.safest_word(guess, hints) {
            *secret = word.clone();
        }
        self.follow(secret, guess, hints);
    }

    /// Keeps the words that answer a guess as the secret does.
    pub fn follow(&mut self, secret: &Spelling, guess: &Guess, hints: bool) {
        let kept = secret.answer(guess, hints);
        let before = self.words.len();
        let mut dropped = None;
        self.words.retain(|word| {
            let answer = word.answer(guess, hints);
            if dropped.is_none() && kept.places.is_empty() && !answer.places.is_empty() {
                dropped = Some(word.word().clone());
            }
            answer == kept
        });
        let after = self.words.len();
        self.dodges.push(Dodge {
            before,
            after,
            dropped,
        });
    }

    /// A word of the family to keep.
    fn safest_word(&self, guess: &Guess, hints: bool) -> Option<&Spelling> {
        if !matches!(guess, Guess::Letter(_)) {
            return self
                .words
                .iter()
                .find(|word| word.answer(guess, hints).places.is_empty());
        }
        let families = self.families(guess, hints);
        let safest = families.iter().max_by(|ours, theirs| {
            let by_rank = ours.rank().cmp(&theirs.rank());
            by_rank.then_with(|| alphabetically(theirs.first, ours.first))
        });
        safest.map(|family| family.eldest)
    }

    /// The words, grouped by their answer to a guess. A letter makes few families, so a list will do.
    fn families(&self, guess: &Guess, hints: bool) -> Vec<Family<'_>> {
        let mut families: Vec<Family> = Vec::new();
        for word in &self.words {
            let answer = word.answer(guess, hints);
            match families.iter_mut().find(|family| family.answer == answer) {
                Some(family) => family.adopt(word),
                None => families.push(Family {
                    answer,
                    size: 1,
                    first: word,
                    eldest: word,
                }),
            }
        }
        families
    }
}

impl<'a> Family<'a> {
    /// Counts another word in.
    fn adopt(&mut self, word: &'a Spelling) {
        self.size += 1;
        if alphabetically(word, self.first).is_lt() {
            self.first = word;
        }
    }

    /// How bad it is for the player: large, then uncovering little, then far towards the end.
    fn rank(&self) -> impl Ord {
        (
            self.size,
            Reverse(self.answer.shown.len()),
            &self.answer.places,
        )
    }
}

/// The order of two words in their alphabet, with accents as the last resort.
fn alphabetically(a: &Spelling, b: &Spelling) -> Ordering {
    a.keys().cmp(b.keys()).then_with(|| a.word().cmp(b.word()))
}
