//! Results, kept as totals so that they do not grow with every game.

use crate::play::Game;
use crate::setup::{Purpose, Source};
use crate::words::daily::Day;

/// How many recent rounds are remembered, so that a second tab cannot count one again.
const REMEMBERED: usize = 1000;

/// The chart's last bar, which also holds every longer game.
pub const LAST_BAR: usize = 40;

/// The totals of one kind of game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Rounds lost.
    pub lost: u32,
    /// Rounds won, by their number of misses (of guesses, without a life limit).
    pub wins: Vec<u32>,
    /// Wins in a row, up to the last round.
    pub streak: u32,
    /// The longest streak.
    pub best: u32,
}

impl Tally {
    /// Rounds won.
    pub fn won(&self) -> u32 {
        self.wins
            .iter()
            .fold(0, |sum, &wins| sum.saturating_add(wins))
    }

    /// Rounds played.
    pub fn played(&self) -> u32 {
        self.won().saturating_add(self.lost)
    }

    /// Counts a round.
    fn add(&mut self, game: &Game) {
        if !game.is_won() {
            self.lost = self.lost.saturating_add(1);
            self.streak = 0;
            return;
        }
        let round = game.round();
        let cost = if game.setup.traits().lives {
            round.misses()
        } else {
            round.guesses()
        };
        let bar = cost.min(LAST_BAR);
        self.wins.resize(self.wins.len().max(bar + 1), 0);
        self.wins[bar] = self.wins[bar].saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best = self.best.max(self.streak);
    }
}

/// Every result that counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Classic rounds.
    pub classic: Tally,
    /// Unlimited rounds.
    pub unlimited: Tally,
    /// Daily words. Its streaks follow the calendar: see [`Self::daily_on`].
    pub daily: Tally,
    /// The days whose word was won on the day, in order.
    pub days_won: Vec<Day>,
    /// The days whose word was lost on the day, in order.
    pub days_lost: Vec<Day>,
    /// The days whose word was played from the archive, in order.
    pub days_revisited: Vec<Day>,
    /// The ids of the last rounds counted.
    pub counted: Vec<u32>,
}

impl Stats {
    /// Counts a round that is over or being left, unless it is outside the statistics or was
    /// counted before.
    pub fn record(&mut self, game: &Game) {
        match game.setup.source {
            Source::Daily(day) => self.record_daily(day, game),
            Source::Archive(day) => insert(&mut self.days_revisited, day),
            Source::Pack(_) | Source::List(Purpose::Link, _) => self.record_round(game),
            Source::List(..) => {}
        }
    }

    /// Whether a day's word was won, if it was played on the day.
    pub fn result_of(&self, day: Day) -> Option<bool> {
        let won = self.days_won.binary_search(&day).is_ok();
        (won || self.days_lost.binary_search(&day).is_ok()).then_some(won)
    }

    /// The daily totals, with streaks in calendar days. Today does not break one until it is lost.
    pub fn daily_on(&self, today: Day) -> Tally {
        let last = if self.result_of(today).is_some() {
            today
        } else {
            today.previous()
        };
        let (mut streak, mut best, mut run) = (0, 0, 0);
        for (index, &day) in self.days_won.iter().enumerate() {
            let follows = index > 0 && self.days_won[index - 1] == day.previous();
            run = if follows { run + 1 } else { 1 };
            best = best.max(run);
            if day == last {
                streak = run;
            }
        }
        Tally {
            streak,
            best,
            ..self.daily.clone()
        }
    }

    /// Counts the first result of a day.
    fn record_daily(&mut self, day: Day, game: &Game) {
        if self.result_of(day).is_none() {
            self.daily.add(game);
            insert(
                if game.is_won() {
                    &mut self.days_won
                } else {
                    &mut self.days_lost
                },
                day,
            );
        }
    }

    /// Counts the first result of a round that one person played.
    fn record_round(&mut self, game: &Game) {
        let traits = game.setup.traits();
        if traits.roster || self.counted.contains(&game.id) {
            return;
        }
        let tally = if traits.lives {
            &mut self.classic
        } else {
            &mut self.unlimited
        };
        tally.add(game);
        self.counted.push(game.id);
        if self.counted.len() > REMEMBERED {
            self.counted.remove(0);
        }
    }
}

/// Adds a day to days that are in order.
fn insert(days: &mut Vec<Day>, day: Day) {
    if let Err(place) = days.binary_search(&day) {
        days.insert(place, day);
    }
}
