//! What a live region holds.

use yew::prelude::*;

/// The content of a live region, which is said once each time that `serial` goes up, even if its words are the same.
/// It is replaced whole, since Orca says the region again for each part that changes. For the same reason its visible
/// parts must be inline. Screen readers skip text that has not changed, so every other one ends in a no-break space.
pub fn afresh(serial: u32, content: Html) -> Html {
    html! { <span key={serial}>{ content }{ if serial.is_multiple_of(2) { "" } else { "\u{A0}" } }</span> }
}
