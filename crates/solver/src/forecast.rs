//! What may be on a board that no known word or phrase fits, worked out word by word.

use super::bearing::EXTRA;
use super::dictionary::{Commonness, Dictionary};
use super::evidence::Evidence;
use super::index::Indexed;
use super::letters::{Letter, Letters};
use super::odds::Odds;
use super::pattern::Pattern;
use super::player::Solver;
use super::sample::{Filling, Fingerprint, Memory, sample};

/// The most tiles that get the whole breadth.
const LONG_WORD: usize = 10;

/// How much of the solver's knowledge a player has.
#[derive(Clone, Copy, Debug)]
pub struct Insight {
    /// The least familiar words that it knows.
    pub vocabulary: Commonness,
    /// How it judges a spelling.
    pub memory: Memory,
    /// How many made-up words it can hold in mind. With none, it goes by how common letters are.
    pub breadth: usize,
}

impl Insight {
    /// Everyday words, and how common each letter is.
    pub const EASY: Self = Self {
        vocabulary: Commonness::Everyday,
        memory: Memory::Pairs,
        breadth: 0,
    };

    /// Common words, and which letters go side by side.
    pub const MEDIUM: Self = Self {
        vocabulary: Commonness::Common,
        memory: Memory::Pairs,
        breadth: 200,
    };

    /// Everything.
    pub const HARD: Self = Self {
        vocabulary: Commonness::Rare,
        memory: Memory::Runs,
        breadth: 400,
    };

    /// Whether a word is in its vocabulary.
    pub fn knows(self, word: Indexed) -> bool {
        word.commonness() <= self.vocabulary
    }

    /// Its breadth for each of some words. The work grows with the tiles, so a long phrase gets less.
    pub fn breadth_for(self, words: &[Pattern]) -> usize {
        let tiles: usize = words.iter().map(|word| word.slots.len()).sum();
        self.breadth * LONG_WORD / tiles.max(LONG_WORD)
    }
}

/// The ways to fill each unsolved word of a board.
#[derive(Debug)]
pub struct Forecast {
    /// The chance of each letter being in some word.
    pub odds: Odds,
    /// The fillings of each word.
    words: Vec<Vec<Filling>>,
}

impl Forecast {
    /// Fills each word from the dictionary, or failing that, from the spelling model. A phrase that
    /// was tried counts for nothing, though each of its words may be right.
    pub fn new(solver: &Solver, evidence: &Evidence, insight: Insight) -> Self {
        let mut forecast = Self::fill(solver, &solver.dictionary, evidence, insight);
        if forecast.untried_odds(evidence).is_none() {
            forecast = Self::fill(solver, &Dictionary::default(), evidence, insight);
        }
        forecast.odds = forecast.untried_odds(evidence).unwrap_or(forecast.odds);
        forecast
    }

    /// The odds, given that no tried phrase is right, unless it foresees no other.
    pub fn untried_odds(&self, evidence: &Evidence) -> Option<Odds> {
        let board = evidence.pattern();
        let tried = evidence.wrong_words().iter().filter_map(|phrase| {
            let letters = Letters::from_iter(board.filled_by(phrase)?);
            Some((letters, self.chance_of(board, phrase)))
        });
        self.odds.without(&tried.collect::<Vec<_>>())
    }

    /// Fills each word apart from the others.
    fn fill(
        solver: &Solver,
        dictionary: &Dictionary,
        evidence: &Evidence,
        insight: Insight,
    ) -> Self {
        let board = evidence.pattern();
        let unsolved = board.unsolved_words();
        let sieve = Sieve::new(evidence, unsolved.len() == 1);
        let breadth = insight.breadth_for(&unsolved);
        let fill = |&word: &Pattern| {
            let mut fillings = look_up(dictionary, word, insight);
            fillings.retain(|filling| sieve.passes(filling));
            if fillings.is_empty() {
                fillings = sample(&solver.model, word, insight.memory, breadth).fillings;
                sieve.sift(&mut fillings);
            }
            fillings
        };
        Self::of(solver, board, unsolved.iter().map(fill).collect())
    }

    /// The forecast with these fillings for each unsolved word of a board.
    pub fn of(solver: &Solver, board: Pattern, words: Vec<Vec<Filling>>) -> Self {
        let odds = |fillings: &Vec<Filling>| match fillings[..] {
            [] => solver.overall,
            _ => Odds::among(fillings.iter().map(|f| (f.letters, f.weight)), board.open),
        };
        let odds = words.iter().map(odds).fold(Odds::NONE, Odds::or);
        Self { odds, words }
    }

    /// The chance that a whole word solves the board.
    pub fn chance_of(&self, board: Pattern, guess: &[Letter]) -> f32 {
        let Some(letters) = board.filled_by(guess) else {
            return 0.0;
        };
        let mut letters = letters.into_iter();
        let chance = |(word, fillings): (Pattern, &Vec<Filling>)| {
            let guessed = Fingerprint::of(letters.by_ref().take(word.blanks().len()));
            let right = fillings.iter().filter(|f| f.fingerprint == guessed);
            let total: f32 = fillings.iter().map(|f| f.weight).sum();
            right.map(|f| f.weight / total).sum::<f32>()
        };
        let words = board.unsolved_words().into_iter().zip(&self.words);
        words.map(chance).product()
    }
}

/// The fillings of one word that are in a player's vocabulary.
fn look_up(dictionary: &Dictionary, word: Pattern, insight: Insight) -> Vec<Filling> {
    let blanks = word.blanks();
    let filling = |known: Indexed| filling(known, &blanks, known.weight().into());
    let known = dictionary.matching(word).into_iter();
    known
        .filter(|&word| insight.knows(word))
        .map(filling)
        .collect()
}

/// How a known word fills some blanks.
pub fn filling(known: Indexed, blanks: &[usize], weight: f32) -> Filling {
    Filling {
        weight,
        letters: known.letters(),
        fingerprint: Fingerprint::of(blanks.iter().map(|&at| known.spelling()[at].into())),
    }
}

/// What the hints and the wrong whole words ask of one word's filling.
pub struct Sieve<'a> {
    /// What is known of the board.
    evidence: &'a Evidence<'a>,
    /// The letters that other tiles may hide.
    elsewhere: Letters,
    /// The fillings that were tried as whole words.
    tried: Vec<Fingerprint>,
}

impl<'a> Sieve<'a> {
    /// The sieve for a board's last unsolved word, or for one of several.
    pub fn new(evidence: &'a Evidence, last: bool) -> Self {
        let board = evidence.pattern();
        let wrong_words = evidence.wrong_words().iter().filter(|_| last);
        let tried = wrong_words.filter_map(|word| board.filled_by(word));
        Self {
            evidence,
            elsewhere: if last { EXTRA } else { board.open | EXTRA },
            tried: tried.map(Fingerprint::of).collect(),
        }
    }

    /// Whether nothing rules a filling out.
    pub fn passes(&self, filling: &Filling) -> bool {
        self.evidence.hints_allow(filling.letters, self.elsewhere)
            && !self.tried.contains(&filling.fingerprint)
    }

    /// Keeps the fillings that pass. A sample may have none, and is then better than nothing.
    pub fn sift(&self, fillings: &mut Vec<Filling>) {
        if fillings.iter().any(|filling| self.passes(filling)) {
            fillings.retain(|filling| self.passes(filling));
        }
    }
}
