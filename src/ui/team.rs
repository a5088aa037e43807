//! A team's colour and emblem, which `styles/late/teams.css` draws.

use play::Seat;
use yew::prelude::*;

use crate::wording::colours::{HUES, hue};

/// The classes that give an element the look of the team in a place. There are as many emblems as
/// colours, and when the colours come round again they meet other emblems.
pub fn colours(seats: &[Seat], place: usize) -> String {
    let emblem = (place + place / HUES) % HUES;
    format!("team hue-{} shape-{emblem}", hue(seats, place))
}

/// The emblem of the team whose [`colours`] are around it.
pub fn emblem() -> Html {
    html! { <span class="emblem" /> }
}

/// The style by which a long name is set smaller.
pub fn name_length(name: &str) -> String {
    format!("--letters:{}", name.chars().count())
}
