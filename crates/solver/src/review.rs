//! Skill or luck: a verdict on each guess of a round.

use super::evidence::{Evidence, SightError};
use super::message::{Advice, Judgement, Strength, Verdict};
use super::player::Solver;
use super::sight::{Sight, Turn};
use super::together::Together;

/// The part of the solver's own chance that a guess needs, to count as a good choice.
const GOOD_ENOUGH: f32 = 0.75;

/// A guess with this percentage chance is no long shot, whatever else there was.
const EVEN: u32 = 50;

impl Solver {
    /// A step for each turn of one board, or of several that share their guesses.
    pub fn review(
        &self,
        sights: &[Sight],
        strength: Strength,
    ) -> Result<Vec<Judgement>, SightError> {
        let boards = sights
            .iter()
            .map(|sight| Evidence::at_start(sight, &self.speller));
        let mut boards = boards.collect::<Result<Vec<_>, _>>()?;
        let Some(longest) = sights.iter().max_by_key(|sight| sight.turns.len()) else {
            return Ok(Vec::new());
        };
        let mut steps = Vec::new();
        for (index, turn) in longest.turns.iter().enumerate() {
            let together = Together::new(self, &boards);
            let best = together.advice(strength);
            let best = best.ok_or(SightError::Turn(index + 1))?;
            let (before, chance) = (together.fitting(), together.chance(turn));
            let (mut after, mut hit) = (0, false);
            for (board, sight) in boards.iter_mut().zip(sights) {
                if let Some(turn) = sight.turns.get(index) {
                    let blanks = board.pattern().blanks().len();
                    board.follow(turn, index)?;
                    hit |= board.pattern().blanks().len() < blanks;
                    after += self.dictionary.fitting(board).len() as u32;
                }
            }
            steps.push(Judgement {
                guess: turn.guess.clone(),
                before,
                after,
                chance,
                verdict: verdict(longest, index, is_good(turn, chance, &best), hit),
                best,
            });
        }
        // A known phrase may have seemed likely along the way, but none fits in the end.
        if steps.last().is_some_and(|last| last.after == 0)
            && steps.iter().any(|step| step.best.by_word)
        {
            steps.iter_mut().for_each(|step| step.best.by_word = true);
        }
        Ok(steps)
    }
}

/// Whether a guess with this chance was a good choice, beside the solver's.
fn is_good(turn: &Turn, chance: u32, best: &Advice) -> bool {
    turn.guess == best.letter || chance >= EVEN || chance as f32 >= GOOD_ENOUGH * best.chance as f32
}

/// How the guess of the turn with this index came about.
fn verdict(sight: &Sight, index: usize, is_good: bool, hit: bool) -> Verdict {
    let is_informed = sight.informed_from.is_some_and(|from| from <= index);
    match (is_good, hit) {
        (true, true) => Verdict::Skill,
        (false, true) if is_informed => Verdict::Informed,
        (false, true) => Verdict::Luck,
        (_, false) if !sight.turns[index].cost_life => Verdict::Elsewhere,
        (true, false) if sight.is_evil => Verdict::Dodged,
        (true, false) => Verdict::BadLuck,
        (false, false) => Verdict::LongShot,
    }
}
