//! Headings that take the focus.

use yew::prelude::*;

/// The text of such a heading. When the focused button goes, Orca moves in silence to the new focus's first text, and
/// then says the focus only if that is something else. So the text has an element of its own. Orca would read that
/// element's old words, so a heading must be drawn afresh, by its key, whenever it takes the focus with new ones.
pub fn heard_on_focus(text: impl Into<AttrValue>) -> Html {
    html! { <span role="paragraph">{ text.into() }</span> }
}
