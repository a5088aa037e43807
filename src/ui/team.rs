//! A team's colour and emblem, which `styles/teams.css` draws.

use yew::prelude::*;

/// How many colours there are, and how many emblems.
const LOOKS: usize = 12;

/// The classes that give an element the look of the team in a place. When the colours come round
/// again they meet other emblems, so no two teams look alike.
pub fn colours(place: usize) -> String {
    let emblem = (place + place / LOOKS) % LOOKS;
    format!("team hue-{} shape-{emblem}", place % LOOKS)
}

/// The emblem of the team whose [`colours`] are around it.
pub fn emblem() -> Html {
    html! { <span class="emblem" /> }
}
