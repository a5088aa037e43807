//! The features that both playing pages have. None knows of another.

pub mod coach;
pub mod dialogs;
#[cfg(target_arch = "wasm32")]
pub mod help;
pub mod lesson;
pub mod links;
pub mod party;
pub mod recap;
pub mod save_word;
pub mod solve;
pub mod sound;
mod wiring;

pub use wiring::{Msg, Shared};

/// The styles that load with those that load late.
pub const STYLES: &str = concat!(
    include_str!("../../styles/late/teams.css"),
    include_str!("../../styles/late/review.css"),
    include_str!("../../styles/late/party.css"),
    include_str!("../../styles/late/roster.css"),
    include_str!("../../styles/late/banner.css"),
    include_str!("../../styles/late/flight.css"),
    include_str!("../../styles/late/podium.css"),
);
