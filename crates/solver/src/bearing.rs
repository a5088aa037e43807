//! What a direction hint says about a board's letters.

use super::letters::{EDGE, Letter, Letters};
use super::sight::Direction;

/// What stands for any extra key, where a board may have one.
pub const EXTRA: Letters = Letters::only(EDGE);

/// The letters at one distance from a missed key.
#[derive(Clone, Copy, Debug)]
struct Neighbours {
    /// The one nearer the first key, if there is one.
    earlier: Letters,
    /// The one nearer the last key, if there is one.
    later: Letters,
}

/// A hint, with the letters around the key that missed.
#[derive(Clone, Debug)]
pub struct Bearing {
    /// Where the board's nearest letter was said to lie.
    direction: Direction,
    /// The letters on either side, nearest first.
    around: Vec<Neighbours>,
}

impl Bearing {
    /// The hint for a miss at a place among the keys. Extra keys have no letter.
    pub fn new(direction: Direction, missed: usize, keys: &[Option<Letter>]) -> Self {
        let at = |place: Option<usize>| {
            let key = place.and_then(|place| keys.get(place));
            key.map_or(Letters::default(), |key| key.map_or(EXTRA, Letters::only))
        };
        let neighbours = |distance| Neighbours {
            earlier: at(missed.checked_sub(distance)),
            later: at(Some(missed + distance)),
        };
        let around = (1..keys.len()).map(neighbours).collect();
        Self { direction, around }
    }

    /// Whether a board with all the `certain` letters, and any of the `possible`, could give it.
    pub fn allows(&self, certain: Letters, possible: Letters) -> bool {
        let certain = certain - EXTRA;
        let is = |side: Letters| !(side & certain).is_empty();
        let may_be = |side: Letters| !(side & (certain | possible)).is_empty();
        for &Neighbours { earlier, later } in &self.around {
            let given_here = match self.direction {
                Direction::Earlier => may_be(earlier) && !is(later),
                Direction::Later => may_be(later) && !is(earlier),
                Direction::BothSides => may_be(earlier) && may_be(later),
            };
            if given_here || is(earlier | later) {
                return given_here;
            }
        }
        false
    }
}
