//! Games as they are set up, played and counted, above the engine and below the pages.

mod clues;
mod effort;
mod game;
mod hand;
mod history;
mod homework;
mod kind;
mod lesson;
mod memory;
mod options;
mod pack_choice;
mod recall;
mod seat;
mod settings;
mod setup;
mod source;
mod state;
mod stats;
mod teaching;

pub use effort::{Effort, Grade, Mark};
pub use game::{Game, Moment};
pub use hand::Hand;
pub use history::{Deed, History, Start, Step};
pub use homework::{Attempts, Homework, Pupil};
pub use kind::{Counts, Kind, KindTraits};
pub use lesson::PastWord;
pub use memory::Memory;
pub use options::{Picture, RuleSet, RuleTraits, View};
pub use pack_choice::PackChoice;
pub use recall::Recall;
pub use seat::{Seat, SeatError};
pub use settings::{Setting, Settings, Theme};
pub use setup::Setup;
pub use source::{ListRef, Source};
pub use stats::{CountedAs, GameResult, LAST_BAR, Stats, Tally};
pub use teaching::{Case, Preset, Teaching, Withheld};
