//! Boards that share their guesses, and so are played as one.

use hangman::{Move, Outcome, Round, Rules, Word};

use super::evidence::Evidence;
use super::letters::Letters;
use super::message::{Advice, Strength};
use super::odds::{Odds, stated};
use super::player::Solver;
use super::position::Position;
use super::sight::{Origin, Sight, Turn};

/// The boards of a round that are still open.
pub struct Together<'a> {
    solver: &'a Solver,
    positions: Vec<Position<'a>>,
}

impl<'a> Together<'a> {
    /// Those of some boards that are still open.
    pub fn new(solver: &'a Solver, boards: &'a [Evidence]) -> Self {
        let open = boards.iter().filter(|board| !board.is_over());
        let positions = open.map(|board| Position::new(solver, board)).collect();
        Self { solver, positions }
    }

    /// How many known words fit, added up.
    pub fn fitting(&self) -> u32 {
        self.positions.iter().map(Position::fitting).sum()
    }

    /// The letter that is likeliest to hit any of them. A board that is left alone is searched.
    pub fn advice(&self, strength: Strength) -> Option<Advice> {
        let (first, others) = self.positions.split_first()?;
        let (mut odds, mut open) = (Odds::NONE, Letters::default());
        for position in &self.positions {
            (odds, open) = (odds.or(*position.stated_odds()), open | position.open());
        }
        let likeliest = self.solver.overall.likeliest(odds.favourites(open));
        let Some(letter) = likeliest.filter(|_| !others.is_empty()) else {
            return first.advice(strength);
        };
        Some(Advice {
            letter: self.solver.speller.alphabet.keys()[letter].into(),
            fitting: self.fitting(),
            chance: stated(odds.of(letter)),
            by_word: self.positions.iter().all(Position::is_read_by_word),
            ..Advice::default()
        })
    }

    /// The percentage chance that a turn's guess has of hitting any of them. It is 0 only if all
    /// have ruled it out.
    pub fn chance(&self, turn: &Turn) -> u32 {
        let chances = self.positions.iter().filter_map(|board| board.chance(turn));
        let either = |one: f32, other: f32| 1.0 - (1.0 - one) * (1.0 - other);
        chances.reduce(either).map_or(0, stated)
    }
}

impl Solver {
    /// The guesses that the strongest player takes over words that share a round, letter by letter,
    /// unless it loses. It sees only the boards, and takes their words for known ones while any fits.
    pub fn par(&self, words: &[Word], rules: Rules) -> Option<usize> {
        let mut round = Round::new(words, self.speller.alphabet.clone(), rules).ok()?;
        while !round.is_over() {
            let evidence = |board| {
                Evidence::of(
                    &Sight::of(&round, board).drawn_from(Origin::Known),
                    &self.speller,
                )
                .ok()
            };
            let boards = (0..words.len()).map(evidence).collect::<Option<Vec<_>>>()?;
            let advice = Together::new(self, &boards).advice(Strength::Hard)?;
            round.play(Move::letter(&advice.letter).ok()?).ok()?;
        }
        (round.outcome() == Some(Outcome::Won)).then(|| round.guesses())
    }
}
