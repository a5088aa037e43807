//! The daily word: one for each local calendar day, from a frozen schedule that cycles.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::pack::{self, PackError};

/// How many days pass before the schedule starts again.
pub const CYCLE: i32 = 800;

/// 2026-12-25, the day of number 1, in days since 1970-01-01.
const FIRST: i32 = 20_812;

/// A calendar day, in days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    /// The day of the first daily word.
    pub const FIRST: Self = Self(FIRST);

    /// Its number, from 1. Days before the first wrap round to the end of the schedule.
    pub fn number(self) -> i32 {
        if self < Self::FIRST {
            self.line() as i32 + 1
        } else {
            self.0 - FIRST + 1
        }
    }

    /// The day before.
    #[must_use]
    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The day after.
    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The id of the game on its word, which is the same in every tab.
    pub fn game_id(self) -> String {
        format!("daily-{}", self.0)
    }

    /// Whether a browser's clock can show it.
    pub fn is_on_the_clock(self) -> bool {
        self.0.unsigned_abs() <= 100_000_001
    }

    /// Its line in the schedule, from 0.
    fn line(self) -> usize {
        (i64::from(self.0) - i64::from(FIRST)).rem_euclid(CYCLE.into()) as usize
    }
}

/// The words of one cycle.
#[derive(Clone, Debug)]
pub struct Schedule(Vec<Entry>);

impl Schedule {
    /// Reads `word | category | clue` lines. Any other count of them would shift the days.
    pub fn read(text: &str) -> Result<Self, PackError> {
        let mut entries = Vec::new();
        for (index, line) in text.lines().enumerate() {
            entries.push(entry(line).ok_or(PackError::Line(index + 1))?);
        }
        let whole = entries.len() == CYCLE as usize && text.ends_with('\n');
        whole.then_some(Self(entries)).ok_or(PackError::Cut)
    }

    /// The word of a day.
    pub fn entry(&self, day: Day) -> &Entry {
        &self.0[day.line()]
    }
}

/// Reads one line of the schedule.
fn entry(line: &str) -> Option<Entry> {
    let [word, category, clue] = pack::fields(line)?;
    Some(Entry {
        category: category.into(),
        ..Entry::new(word, clue, "").ok()?
    })
}
