//! The choice of a letter for one board, at each strength.

use std::cell::OnceCell;

use super::belief::Belief;
use super::evidence::Evidence;
use super::forecast::{Forecast, Insight};
use super::index::Indexed;
use super::letters::{Letter, Letters};
use super::message::{Advice, Strength};
use super::odds::{Odds, percent, stated};
use super::pattern::Pattern;
use super::player::Solver;
use super::search;
use super::sight::Turn;

/// Past this chance that the secret is unknown, a search among the known words would mislead.
const TOO_DOUBTFUL: f32 = 0.25;

/// A board as the solver sees it.
pub struct Position<'a> {
    /// Who is looking.
    solver: &'a Solver,
    /// What is known of the board.
    evidence: &'a Evidence<'a>,
    /// Its tiles.
    pattern: Pattern<'a>,
    /// The known words that fit it.
    fitting: Vec<Indexed<'a>>,
    /// The odds on it, once they are needed.
    belief: OnceCell<Belief>,
}

impl<'a> Position<'a> {
    /// Looks up the words that fit.
    pub fn new(solver: &'a Solver, evidence: &'a Evidence) -> Self {
        let pattern = evidence.pattern();
        let fitting = solver.dictionary.fitting(evidence);
        Self {
            belief: OnceCell::new(),
            solver,
            evidence,
            pattern,
            fitting,
        }
    }

    /// How many known words fit.
    pub fn fitting(&self) -> u32 {
        self.fitting.len() as u32
    }

    /// A key to guess, unless the game is over or no key is left. Its figures are those of the
    /// whole dictionary, whatever the strength.
    pub fn advice(&self, strength: Strength) -> Option<Advice> {
        if self.evidence.is_over() {
            return None;
        }
        let letter = match strength {
            Strength::Easy => self.play_plainly(Insight::EASY),
            Strength::Medium => self.play_plainly(Insight::MEDIUM),
            Strength::Hard => self.play_best(),
        };
        let key = letter.map(|letter| self.solver.speller.alphabet.keys()[letter]);
        let having = |letter| {
            let words = self.fitting.iter();
            words.filter(|word| word.letters().has(letter)).count() as f32
        };
        Some(Advice {
            letter: key.or_else(|| self.evidence.last_resort())?.into(),
            fitting: self.fitting(),
            share: percent(letter.map_or(0.0, having) / self.fitting().max(1) as f32),
            chance: stated(letter.map_or(0.0, |letter| self.stated_odds().of(letter))),
            doubt: percent(self.belief().doubt),
            by_word: self.is_read_by_word(),
        })
    }

    /// Whether it is a phrase that is probably none of those that the solver knows.
    pub fn is_read_by_word(&self) -> bool {
        self.pattern.is_phrase() && self.belief().doubt > 0.5
    }

    /// The letters that its blanks may hide.
    pub fn open(&self) -> Letters {
        self.pattern.open
    }

    /// The chance of each letter, as it is stated.
    pub fn stated_odds(&self) -> &Odds {
        &self.belief().hedged
    }

    /// The chance that a turn's guess has of hitting, unless the board has ruled it out. Nothing
    /// is known of an extra key.
    pub fn chance(&self, turn: &Turn) -> Option<f32> {
        let is_open = |letter: &Letter| self.pattern.open.has(*letter);
        if !turn.whole_word {
            let letter = self.evidence.letter_on(turn.guess.parse().ok()?);
            return letter.map_or(Some(0.0), |letter| {
                is_open(&letter).then(|| self.stated_odds().of(letter))
            });
        }
        // A word that was typed in Chinese characters or kanji is spelled by the tiles that it uncovered.
        let is_right = !turn.mask.contains('_');
        let letters = if is_right { &turn.mask } else { &turn.guess };
        self.evidence.spell(letters).map_or(Some(0.0), |word| {
            let can_be = self.pattern.filled_by(&word)?.iter().all(is_open);
            can_be.then(|| self.belief().chance_of(self.pattern, &self.fitting, &word))
        })
    }

    /// The likeliest letter, as far as a lesser insight can tell.
    fn play_plainly(&self, insight: Insight) -> Option<Letter> {
        let forecast = || Forecast::new(self.solver, self.evidence, insight).odds;
        let odds = self.known_odds(insight).unwrap_or_else(forecast);
        odds.likeliest(self.pattern.open)
    }

    /// The letter that looking ahead finds, or the likeliest where there is no need to look.
    fn play_best(&self) -> Option<Letter> {
        let is_trusted = self.belief().doubt <= TOO_DOUBTFUL;
        let Some(odds) = self.known_odds(Insight::HARD).filter(|_| is_trusted) else {
            return self.belief().odds.likeliest(self.pattern.open);
        };
        // Of letters that serve the known words equally, the commonest best serves an unknown one.
        let favourites = odds.favourites(self.pattern.open);
        let likeliest = self.solver.overall.likeliest(favourites)?;
        if odds.of(likeliest) >= 1.0 {
            return Some(likeliest);
        }
        search::best_letter(&self.fitting, self.pattern, self.evidence.lives()).or(Some(likeliest))
    }

    /// The odds among the fitting words that a player knows, if any. Familiar ones count more.
    fn known_odds(&self, insight: Insight) -> Option<Odds> {
        let known = self.fitting.iter().filter(|&&word| insight.knows(word));
        let weighed = |word: &Indexed| (word.letters(), word.weight().into());
        let mut words = known.map(weighed).peekable();
        words.peek()?;
        Some(Odds::among(words, self.pattern.open))
    }

    fn belief(&self) -> &Belief {
        let make = || Belief::new(self.solver, self.evidence, &self.fitting);
        self.belief.get_or_init(make)
    }
}
