//! How long a word will be remembered, by FSRS-5.
//!
//! Each day's first try is a review: Again if it is wrong, Hard if it is right when just taught, and
//! otherwise Good. The formulas are the `rs-fsrs` crate's, and a test holds them to `ts-fsrs`.

use rs_fsrs::{Parameters, Rating, Seed};
use words::daily::Day;

/// The crate's default weights. Its own `default` would read the clock.
const FSRS: Parameters = Parameters {
    w: [
        0.4072, 1.1829, 3.1262, 15.4722, 7.2102, 0.5316, 1.0651, 0.0234, 1.616, 0.1544, 1.0824,
        1.9813, 0.0953, 0.2975, 2.2042, 0.2407, 2.9466, 0.5034, 0.6567,
    ],
    request_retention: 0.9,
    maximum_interval: 365,
    decay: Parameters::DECAY,
    factor: Parameters::FACTOR,
    enable_short_term: false,
    enable_fuzz: false,
    seed: Seed::Empty,
};

/// What the first tries at a word have come to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    /// The days after which there are still nine chances in ten of spelling it.
    pub stability: f64,
    /// From 1 to 10.
    pub difficulty: f64,
    /// The day of the last try.
    day: Day,
}

impl Memory {
    /// The memory after one day's first try. A word that is right minutes after it was taught is rated Hard.
    pub fn after(before: Option<Self>, day: Day, is_right: bool) -> Self {
        let Some(Self {
            stability,
            difficulty,
            day: last,
        }) = before
        else {
            let rating = if is_right {
                Rating::Hard
            } else {
                Rating::Again
            };
            return Self {
                stability: FSRS.init_stability(rating),
                difficulty: FSRS.init_difficulty(rating),
                day,
            };
        };
        let chance =
            Parameters::forgetting_curve(day.0.saturating_sub(last.0).max(0).into(), stability);
        let (rating, stability) = if is_right {
            (
                Rating::Good,
                FSRS.next_recall_stability(difficulty, stability, chance, Rating::Good),
            )
        } else {
            (
                Rating::Again,
                FSRS.next_forget_stability(difficulty, stability, chance),
            )
        };
        Self {
            stability,
            difficulty: FSRS.next_difficulty(difficulty, rating),
            day,
        }
    }

    /// The day on which the chance has fallen to nine in ten.
    pub fn due(&self) -> Day {
        Day(self
            .day
            .0
            .saturating_add((self.stability.round() as i32).clamp(1, FSRS.maximum_interval)))
    }
}
