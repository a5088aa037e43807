//! A player of one language: its words, its spelling model, and what it can be asked.

use hangman::Alphabet;

use super::asset;
use super::basis::Basis;
use super::cleared::{Cleared, ClearedWords};
use super::dictionary::{Dictionary, Known};
use super::evidence::{Evidence, SightError};
use super::index::{Index, Indexed};
use super::message::{Advice, Strength};
use super::model::SpellingModel;
use super::odds::Odds;
use super::position::Position;
use super::sight::Sight;
use super::speller::Speller;

/// What the solver knows of one language. It keeps nothing between questions.
#[derive(Debug)]
pub struct Solver {
    /// The language's own keys and signs.
    pub(super) speller: Speller,
    /// What its dictionary was made from.
    pub(super) basis: Basis,
    /// The words that it knows.
    pub(super) dictionary: Dictionary,
    /// Their text, if they may be shown.
    cleared: Option<ClearedWords>,
    /// How the language spells.
    pub(super) model: SpellingModel,
    /// How many of its words have each letter.
    pub(super) overall: Odds,
}

impl Solver {
    /// Learns the words that an alphabet can spell, and from them, how its language spells.
    pub fn new(words: &[Known], basis: Basis, alphabet: Alphabet) -> Self {
        let cleared = ClearedWords::of(alphabet.language().code, words);
        let mut speller = Speller::new(alphabet);
        let dictionary = Dictionary::new(words, basis, &mut speller);
        let words = dictionary.words().map(|word| (word.letters(), 1.0));
        Self {
            overall: Odds::among(words, speller.letters()),
            model: SpellingModel::learn(&dictionary.running_text(), speller.letters_and_signs()),
            speller,
            basis,
            dictionary,
            cleared,
        }
    }

    /// The solver for an alphabet, from its language's file at [`asset::path`], unless that is damaged.
    pub fn load(alphabet: Alphabet, file: &[u8]) -> Option<Self> {
        let (basis, words) = asset::read(alphabet.language().code, file)?;
        Some(Self::new(&words, basis, alphabet))
    }

    /// A key to guess, unless the game is over or no key is left.
    pub fn advise(&self, sight: &Sight, strength: Strength) -> Result<Option<Advice>, SightError> {
        let evidence = Evidence::of(sight, &self.speller)?;
        Ok(Position::new(self, &evidence).advice(strength))
    }

    /// The cleared words that fit everything a sight shows, the most familiar first.
    pub fn fitting(&self, sight: &Sight) -> Result<Vec<Cleared>, SightError> {
        let evidence = Evidence::of(sight, &self.speller)?;
        Ok(self.written(self.dictionary.fitting(&evidence)))
    }

    /// The cleared words with a sight's starting mask, the most familiar first.
    pub fn pool(&self, sight: &Sight) -> Result<Vec<Cleared>, SightError> {
        let evidence = Evidence::of(sight, &self.speller)?;
        let index = self.dictionary.index(evidence.pattern().slots);
        Ok(self.written(index.into_iter().flat_map(Index::words)))
    }

    /// Some known words as they are written, or none if the dictionary was not cleared.
    fn written<'a>(&self, words: impl IntoIterator<Item = Indexed<'a>>) -> Vec<Cleared> {
        let written = |word| Some(self.cleared.as_ref()?.written(word));
        words.into_iter().map_while(written).collect()
    }
}
