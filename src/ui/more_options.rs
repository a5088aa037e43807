//! The choices that few people need, folded away.

use yew::prelude::*;

use crate::t;

/// The fold's properties.
#[derive(Properties, PartialEq)]
pub struct MoreOptionsProps {
    /// What is in it.
    pub children: Html,
}

/// A screen's one fold.
#[component]
pub fn MoreOptions(MoreOptionsProps { children }: &MoreOptionsProps) -> Html {
    html! {
        <details class="more">
            <summary>{ t!("more-options") }</summary>
            <div class="stack">{ children.clone() }</div>
        </details>
    }
}
