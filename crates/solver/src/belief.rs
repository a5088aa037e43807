//! What the solver believes of a board, when its secret may be a word that it does not know.
//!
//! A secret is either known or made up by the spelling model. Each has a chance at the start, and
//! Bayes' rule moves it to whichever better explains the tiles. A phrase is either a known one or
//! any words side by side, each of them known or not.

use super::dictionary::Commonness;
use super::evidence::Evidence;
use super::forecast::{Forecast, Insight, Sieve, filling};
use super::index::Indexed;
use super::letters::Letter;
use super::odds::Odds;
use super::pattern::{Pattern, Slot};
use super::player::Solver;
use super::sample::{Filling, Memory, Sample, sample};
use super::sight::Origin;

/// The chance that a word of a phrase is one for the spelling model to make up, against that of a lone word.
const STRANGE_IN_PHRASE: f32 = 1.0 / 6.0;

/// How many rare words are thought to be missing from any starting mask. Signs make masks that only
/// one known word has, and it should not seem certain for that.
const MISSING: f32 = 3.0;

/// The odds on a phrase being a known one, for each unit of the popularity of those with its shape.
const KNOWN_PHRASE: f64 = 0.16;

/// The breadth at which the model's chance of a word's length is worked out. It needs few drafts.
const ROUGH: usize = 30;

/// The odds on a board.
#[derive(Debug)]
pub struct Belief {
    /// The chance of each letter, as far as the dictionary and the model can tell.
    pub odds: Odds,
    /// The same for stating, which allows for the model being too sure of itself.
    pub hedged: Odds,
    /// The chance that the secret is none of the known words that fit.
    pub doubt: f32,
    /// The chance that it is a known word or phrase as a whole, which the forecast then leaves out.
    whole: f32,
    /// What else it may be, word by word.
    forecast: Option<Forecast>,
}

impl Belief {
    /// Weighs the known words that fit against those that the solver can only imagine.
    pub fn new(solver: &Solver, evidence: &Evidence, fitting: &[Indexed]) -> Self {
        let board = evidence.pattern();
        let weighed = |word: &Indexed| (word.letters(), word.popularity());
        let known = Odds::among(fitting.iter().map(weighed), board.open);
        if evidence.origin == Origin::Known && !fitting.is_empty() {
            return Self {
                odds: known,
                hedged: known,
                doubt: 0.0,
                whole: 1.0,
                forecast: None,
            };
        }
        let Reading {
            forecast,
            chance,
            strange,
        } = Reading::of(solver, evidence);
        let (whole, doubt) = match fitting {
            [] => (0.0, 1.0),
            _ if is_one_word(board) => (0.0, strange),
            _ => {
                let as_whole = KNOWN_PHRASE * f64::from(popularity(fitting));
                let whole = (as_whole / (as_whole + chance)) as f32;
                (whole, 1.0 - whole)
            }
        };
        let odds = forecast.untried_odds(evidence).unwrap_or(forecast.odds);
        let odds = odds.mixed(known, whole);
        let made_up = (1.0 - whole) * strange;
        Self {
            hedged: odds.hedged(1.0 - made_up * (1.0 - solver.basis.borne_out())),
            odds,
            doubt,
            whole,
            forecast: Some(forecast),
        }
    }

    /// The chance that a whole word solves the board, given the same words that fit.
    pub fn chance_of(&self, board: Pattern, fitting: &[Indexed], guess: &[Letter]) -> f32 {
        let right = fitting.iter().filter(|word| word.is_spelled(guess));
        let as_known = popularity(right) / popularity(fitting).max(f32::MIN_POSITIVE);
        let forecast = self.forecast.as_ref();
        let otherwise = forecast.map_or(0.0, |forecast| forecast.chance_of(board, guess));
        self.whole * as_known + (1.0 - self.whole) * otherwise
    }
}

/// A board taken word by word.
struct Reading {
    /// The fillings of each unsolved word, known and made up.
    forecast: Forecast,
    /// The chance that words of these lengths would show these tiles.
    chance: f64,
    /// The chance that some word is not a known one.
    strange: f32,
}

impl Reading {
    fn of(solver: &Solver, evidence: &Evidence) -> Self {
        let board = evidence.pattern();
        let words = board.words();
        let mixer = Mixer {
            solver,
            sieve: Sieve::new(evidence, board.unsolved_words().len() == 1),
            breadth: Insight::HARD.breadth_for(&words),
            is_anywhere: evidence.origin == Origin::Anywhere,
            strange: match words.len() {
                1 => solver.basis.strange(),
                _ => solver.basis.strange() * STRANGE_IN_PHRASE,
            },
        };
        let (mut unsolved, mut chance, mut familiar) = (Vec::new(), 1.0, 1.0);
        for word in words {
            let mixture = mixer.mixture(word);
            chance *= mixture.chance;
            familiar *= mixture.familiar;
            if !word.blanks().is_empty() {
                unsolved.push(mixture.fillings);
            }
        }
        Self {
            forecast: Forecast::of(solver, board, unsolved),
            chance,
            strange: 1.0 - familiar,
        }
    }
}

/// The ways to fill one word.
struct Mixture {
    /// Its fillings, known and made up.
    fillings: Vec<Filling>,
    /// The chance that a word of its length would show its tiles.
    chance: f64,
    /// The chance that it is a known one.
    familiar: f32,
}

/// Fills the words of one board.
struct Mixer<'a> {
    solver: &'a Solver,
    sieve: Sieve<'a>,
    breadth: usize,
    /// Whether a person may have chosen the words.
    is_anywhere: bool,
    /// The chance, before any guess, that a word is made up.
    strange: f32,
}

impl Mixer<'_> {
    fn mixture(&self, word: Pattern) -> Mixture {
        let (strange, blanks) = (self.chance_of_strange(word), word.blanks());
        let mut known = self.known(word, 1.0 - strange);
        let (mut fillings, scale) = self.made_up(word, strange);
        known.sort_unstable_by_key(|filling| filling.fingerprint);
        fillings.retain(|made| {
            let found = known.binary_search_by_key(&made.fingerprint, |known| known.fingerprint);
            found.is_err()
        });
        // The sieve is about what is still hidden.
        if !blanks.is_empty() {
            known.retain(|filling| self.sieve.passes(filling));
            self.sieve.sift(&mut fillings);
        }
        let as_known = weight(&known);
        let chance = as_known + scale * weight(&fillings);
        if known.is_empty() {
            return Mixture {
                fillings,
                chance,
                familiar: 0.0,
            };
        }
        rescale(&mut known, 1.0 / chance);
        rescale(&mut fillings, scale / chance);
        fillings.append(&mut known);
        Mixture {
            fillings,
            chance,
            familiar: (as_known / chance) as f32,
        }
    }

    /// The chance that a word with this starting mask is made up.
    fn chance_of_strange(&self, word: Pattern) -> f32 {
        let index = self.solver.dictionary.index(word.slots);
        let listed = index.map_or(0.0, |index| index.popularity);
        let missing = MISSING * self.solver.basis.popularity(Commonness::Rare);
        1.0 - (1.0 - self.strange) * listed / (listed + missing)
    }

    /// The model's fillings, and the factor that makes their weights chances of being a word of this length.
    fn made_up(&self, word: Pattern, strange: f32) -> (Vec<Filling>, f64) {
        let foreign = self.solver.basis.foreign();
        let memories: &[_] = if self.is_anywhere {
            &[(Memory::Runs, 1.0 - foreign), (Memory::Pairs, foreign)]
        } else {
            &[(Memory::Runs, 1.0)]
        };
        let draw = |&(memory, share): &(Memory, f64)| {
            let Sample { fillings, chance } =
                sample(&self.solver.model, word, memory, self.breadth);
            (
                fillings,
                share * chance / self.chance_of_length(word, memory),
            )
        };
        let samples: Vec<_> = memories.iter().map(draw).collect();
        let total = samples
            .iter()
            .map(|(_, chance)| chance)
            .sum::<f64>()
            .max(f64::MIN_POSITIVE);
        let mut all = Vec::new();
        for (mut fillings, chance) in samples {
            rescale(&mut fillings, chance / total);
            all.append(&mut fillings);
        }
        (all, f64::from(strange) * total)
    }

    /// The known words that match, each with its chance of being a word of this length.
    fn known(&self, word: Pattern, familiar: f32) -> Vec<Filling> {
        let Some(index) = self.solver.dictionary.index(word.slots) else {
            return Vec::new();
        };
        let (blanks, unit) = (word.blanks(), familiar / index.popularity);
        let weighed = |known: Indexed| filling(known, &blanks, known.popularity() * unit);
        index.matching(word).into_iter().map(weighed).collect()
    }

    /// The chance that the model makes up a word that would have started like this one.
    fn chance_of_length(&self, word: Pattern, memory: Memory) -> f64 {
        let slots: Vec<Slot> = word.slots.iter().map(|slot| slot.at_start()).collect();
        let blank = Pattern {
            slots: &slots,
            open: self.solver.speller.letters(),
        };
        let chance = sample(&self.solver.model, blank, memory, ROUGH).chance;
        chance.max(f64::MIN_POSITIVE)
    }
}

/// Whether a board has nothing on it but one word's letters.
fn is_one_word(board: Pattern) -> bool {
    !board.slots.iter().any(|slot| slot.is_given())
}

fn popularity<'a>(words: impl IntoIterator<Item = &'a Indexed<'a>>) -> f32 {
    let words = words.into_iter();
    words.map(|word| word.popularity()).sum()
}

fn weight(fillings: &[Filling]) -> f64 {
    let fillings = fillings.iter();
    fillings.map(|filling| f64::from(filling.weight)).sum()
}

fn rescale(fillings: &mut [Filling], factor: f64) {
    for filling in fillings {
        filling.weight = (f64::from(filling.weight) * factor) as f32;
    }
}
