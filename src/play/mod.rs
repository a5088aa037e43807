//! Games as they are set up, played and counted, above the engine and below the pages.

mod game;
mod hand;
mod history;
mod kind;
mod lesson;
mod options;
mod pack_choice;
mod seat;
mod settings;
mod setup;
mod source;
mod state;
mod stats;

pub use game::{Game, Moment};
pub use hand::Hand;
pub use history::{Deed, History, Start, Step};
pub use kind::{Counts, Kind, KindTraits};
pub use lesson::PastWord;
pub use options::{Picture, RuleSet, RuleTraits, View};
pub use pack_choice::PackChoice;
pub use seat::{Seat, SeatError};
pub use settings::{Setting, Settings, Theme};
pub use setup::Setup;
pub use source::{ListRef, Source};
pub use stats::{CountedAs, GameResult, LAST_BAR, Stats, Tally};
