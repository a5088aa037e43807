//! Icons, drawn with one pen on a 24-unit grid.

use yew::prelude::*;

/// An icon, as the path that draws it.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    /// A plus.
    pub const NEW: Self = Self("M12 5v14M5 12h14");
    /// A calendar.
    pub const DAILY: Self = Self("M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M8 14h2v2H8z");
    /// A bulleted list.
    pub const LISTS: Self = Self("M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1");
    /// A bar chart.
    pub const STATS: Self = Self("M3 20h18M6 16v-5M12 16V4M18 16V8");
    /// Two sliders.
    pub const SETTINGS: Self = Self(
        "M3 7h10M19 7h2M3 17h2M11 17h10M13 7a3 3 0 106 0 3 3 0 10-6 0M5 17a3 3 0 106 0 3 3 0 10-6 0",
    );
    /// A question mark in a ring.
    pub const HELP: Self = Self(
        "M3 12a9 9 0 1018 0 9 9 0 10-18 0M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.7v.1",
    );
    /// Four corners.
    pub const FULL_SCREEN: Self = Self("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    /// A globe.
    pub const GLOBE: Self =
        Self("M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18");
    /// A cross.
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    /// A tick.
    pub const TICK: Self = Self("M5 13l5 5L19 7");
    /// A loudspeaker.
    pub const SAY: Self = Self("M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12");
    /// Two joined notes.
    pub const NOTE: Self = Self(
        "M9 17V6l10-2v11M4 17.5a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M14 15.5a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
    );
    /// Those notes, struck out.
    pub const NO_NOTE: Self =
        Self("M9 17V9M11 5.6L19 4v10M4 17.5a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M3 3l18 18");
    /// Two people.
    pub const TEAMS: Self =
        Self("M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20a6 6 0 0112 0M16 5a3 3 0 010 6M18 15a6 6 0 013 5");
    /// Two upright bars.
    pub const PAUSE: Self = Self("M7 5h2v14H7zM15 5h2v14h-2z");
    /// A triangle that points on.
    pub const RESUME: Self = Self("M7 4l13 8-13 8z");
    /// A minus.
    pub const LESS: Self = Self("M5 12h14");
    /// A heart.
    pub const HEART: Self =
        Self("M12 20C5 15 3 12 3 9a4.5 4.5 0 019-1 4.5 4.5 0 019 1c0 3-2 6-9 11z");
    /// A star.
    pub const STAR: Self =
        Self("M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5L2.5 9.4l6.6-.9z");
    /// An arrow to the left. Styles turn it round among keys that run from right to left.
    pub const EARLIER: Self = Self("M20 12H4M10 6l-6 6 6 6");
    /// An arrow to the right.
    pub const LATER: Self = Self("M4 12h16M14 6l6 6-6 6");
    /// An arrow both ways.
    pub const BOTH_SIDES: Self = Self("M2 12h20M7 7l-5 5 5 5M17 7l5 5-5 5");

    /// An arrow that turns back.
    pub const UNDO: Self = Self("M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4");

    /// The arrow for a direction hint.
    pub fn hint(hint: hangman::Hint) -> Self {
        match hint {
            hangman::Hint::Earlier => Self::EARLIER,
            hangman::Hint::Later => Self::LATER,
            hangman::Hint::BothSides => Self::BOTH_SIDES,
        }
    }

    /// The icon, as decoration beside a label.
    pub fn view(self) -> Html {
        html! { <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
