//! Games as they are set up, played and counted, above the engine and below the pages.

mod game;
mod hand;
mod history;
mod kind;
mod lesson;
mod pack_choice;
mod settings;
mod setup;
mod state;
mod stats;

pub use game::{Game, Moment};
pub use hand::Hand;
pub use history::{Deed, History, Start, Step};
pub use kind::{Counts, Kind, KindTraits};
pub use lesson::PastWord;
pub use pack_choice::PackChoice;
pub use settings::{Setting, Settings, Theme};
pub use setup::{ListRef, Picture, RuleSet, RuleTraits, Seat, SeatError, Setup, Source, View};
pub use stats::{CountedAs, GameResult, LAST_BAR, Stats, Tally};
