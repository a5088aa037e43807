//! What the player has chosen for every game.

use crate::game::Layout;
use crate::named::Named;
use crate::setup::{Picture, RuleSet, Seat, Setup};

/// The colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Whichever the system prefers.
    System,
    /// Ink on paper.
    Light,
    /// Chalk on a blackboard.
    Dark,
}

impl Named for Theme {
    const NAMES: &[(Self, &str)] = &[
        (Self::System, "system"),
        (Self::Light, "light"),
        (Self::Dark, "dark"),
    ];
}

impl Named for Layout {
    const NAMES: &[(Self, &str)] = &[
        (Self::Alphabetical, "alphabetical"),
        (Self::Qwerty, "qwerty"),
        (Self::Azerty, "azerty"),
        (Self::Qwertz, "qwertz"),
    ];
}

/// The player's preferences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The colours.
    pub theme: Theme,
    /// How the keys are arranged.
    pub layout: Layout,
    /// The picture, unless a link names another.
    pub picture: Picture,
    /// Whether a letter typed anywhere on the page is a guess.
    pub shortcuts: bool,
    /// Whether the daily word was on screen last.
    pub daily_open: bool,
    /// The last choices under "New game", always with built-in words.
    pub last: Setup,
}

impl Default for Settings {
    fn default() -> Self {
        let seats = (1..=2)
            .filter_map(|number| Seat::person("", number))
            .collect();
        Self {
            theme: Theme::System,
            layout: Layout::Alphabetical,
            picture: Picture::Gallows,
            shortcuts: true,
            daily_open: false,
            last: Setup {
                seats,
                ..Setup::new(RuleSet::Classic)
            },
        }
    }
}
