//! One of a few choices, with a line that explains it.

use yew::prelude::*;

/// A card's properties.
#[derive(Properties, PartialEq)]
pub struct RadioCardProps {
    /// The name that it shares with the other choices.
    pub group: &'static str,
    /// What it is called.
    pub label: String,
    /// What it means.
    pub about: String,
    /// Whether it is the chosen one.
    pub checked: bool,
    /// Chooses it.
    pub on_choose: Callback<()>,
}

/// A radio button inside its label.
#[component]
pub fn RadioCard(card: &RadioCardProps) -> Html {
    html! {
        <label class="radio">
            <input type="radio" name={card.group} checked={card.checked} onchange={card.on_choose.reform(|_| ())} />
            <span><b>{ &card.label }</b>{ " " }<span>{ &card.about }</span></span>
        </label>
    }
}
