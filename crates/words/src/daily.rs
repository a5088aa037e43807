//! The daily word, in each language with a pack, and the daily set: one for each local calendar day,
//! from frozen schedules that cycle.
//!
//! A word's line is `word | category | clue`, and the first is for 2026-12-25. A set's has its theme, four
//! words and its par, with tabs between them, and the first is for Monday 2026-12-21. The schedules are
//! copies, so that editing a pack moves no day. A new pack needs a schedule and an [`Edition`].

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::entry::Entry;
use super::pack::{self, PackError};

/// A language's daily word, or the daily set. Each has a schedule and a streak of its own.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Edition {
    /// English. It was the first, so a record that names no edition means this one.
    #[default]
    En,
    /// Spanish.
    Es,
    /// French.
    Fr,
    /// German.
    De,
    /// Four English words that have something in common.
    Set,
}

impl Edition {
    /// Those of one word a day.
    pub const WORDS: [Self; 4] = [Self::En, Self::Es, Self::Fr, Self::De];

    /// What records call it.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The code of its language.
    pub fn language(self) -> &'static str {
        if self == Self::Set { "en" } else { self.code() }
    }

    /// Whether it is the English word.
    pub fn is_english(&self) -> bool {
        *self == Self::En
    }

    /// How many days pass before its schedule starts again.
    pub fn cycle(self) -> usize {
        match self {
            Self::En => 800,
            Self::Set => 406,
            _ => 350,
        }
    }

    /// Where its schedule is on the site.
    pub fn path(self) -> String {
        match self {
            Self::En => "daily.txt".into(),
            Self::Set => "sets/en.txt".into(),
            _ => format!("packs/daily-{}.txt", self.code()),
        }
    }

    /// The id of the game on a day's word, which is the same in every tab.
    pub fn game_id(self, day: Day) -> String {
        if self.is_english() {
            day.game_id()
        } else {
            format!("daily-{}-{}", self.code(), day.0)
        }
    }

    /// The id of that game's hand, under which its result counts once.
    pub fn hand_id(self, day: Day) -> u32 {
        if self.is_english() {
            day.0.cast_unsigned()
        } else {
            codec::checksum::of(self.game_id(day).as_bytes())
        }
    }
}

/// 2026-12-25, the day of number 1, in days since 1970-01-01.
const FIRST: i32 = 20_812;

/// A calendar day, in days since 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    /// The day of the first daily word.
    pub const FIRST: Self = Self(FIRST);

    /// The highest number that a link can name.
    pub const LAST_NUMBER: usize = 1_000_000;

    /// The day with this number, from 1.
    pub fn numbered(number: usize) -> Self {
        Self(FIRST + number.min(Self::LAST_NUMBER) as i32 - 1)
    }

    /// Its number, from 1. Days before the first wrap round to the end of the English schedule.
    pub fn number(self) -> i32 {
        if self < Self::FIRST {
            self.line(Edition::En) as i32 + 1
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

    /// The Monday of its week.
    #[must_use]
    pub fn monday(self) -> Self {
        // 1970 began on a Thursday.
        Self(self.0.saturating_sub((self.0.rem_euclid(7) + 3) % 7))
    }

    /// The id of the game on its English word.
    pub fn game_id(self) -> String {
        format!("daily-{}", self.0)
    }

    /// Whether a browser's clock can show it.
    pub fn is_on_the_clock(self) -> bool {
        self.0.unsigned_abs() <= 100_000_001
    }

    /// Its line in a schedule, from 0. The sets are in whole weeks.
    fn line(self, edition: Edition) -> usize {
        let first = match edition {
            Edition::Set => Self::FIRST.monday(),
            _ => Self::FIRST,
        };
        (i64::from(self.0) - i64::from(first.0)).rem_euclid(edition.cycle() as i64) as usize
    }
}

/// What is played on one day.
#[derive(Clone, Debug, Default)]
pub struct Puzzle {
    /// The word, or a set's four.
    pub entries: Vec<Entry>,
    /// What a set's words have in common.
    pub theme: String,
    /// The guesses that the solver takes over a set, letter by letter.
    pub par: usize,
}

/// The puzzles of one cycle.
#[derive(Clone, Debug)]
pub struct Schedule {
    edition: Edition,
    puzzles: Vec<Puzzle>,
}

impl Schedule {
    /// Reads a line for each day. Any other count of them would shift the days.
    pub fn read(edition: Edition, text: &str) -> Result<Self, PackError> {
        let read = if edition == Edition::Set { set } else { word };
        let mut puzzles = Vec::new();
        for (index, line) in text.lines().enumerate() {
            puzzles.push(read(line).ok_or(PackError::Line(index + 1))?);
        }
        let whole = puzzles.len() == edition.cycle() && text.ends_with('\n');
        whole
            .then_some(Self { edition, puzzles })
            .ok_or(PackError::Cut)
    }

    /// The puzzle of a day.
    pub fn puzzle(&self, day: Day) -> &Puzzle {
        &self.puzzles[day.line(self.edition)]
    }
}

/// Reads `word | category | clue`.
fn word(line: &str) -> Option<Puzzle> {
    let [word, category, clue] = pack::fields(line)?;
    let entry = Entry {
        category: category.into(),
        ..Entry::new(word, clue, "").ok()?
    };
    Some(Puzzle {
        entries: vec![entry],
        ..Puzzle::default()
    })
}

/// Reads a theme, four words and a par, with tabs between them.
fn set(line: &str) -> Option<Puzzle> {
    let mut fields = line.split('\t');
    let (theme, mut entries) = (fields.next()?.into(), Vec::new());
    for _ in 0..4 {
        entries.push(Entry::new(fields.next()?, "", "").ok()?);
    }
    let par = fields.next()?.parse().ok()?;
    Some(Puzzle {
        entries,
        theme,
        par,
    })
}
