//! The choices that few people need, folded away.

use yew::prelude::*;

use crate::t;

/// The fold's properties.
#[derive(Properties, PartialEq)]
pub struct MoreOptionsProps {
    /// Whether it is open when it first shows.
    #[prop_or_default]
    pub starts_open: bool,
    /// What is in it.
    pub children: Html,
}

/// A screen's one fold.
#[component]
pub fn MoreOptions(
    MoreOptionsProps {
        starts_open,
        children,
    }: &MoreOptionsProps,
) -> Html {
    let open = *use_state(|| *starts_open);
    html! {
        <details class="more" {open}>
            <summary>{ t!("more-options") }</summary>
            <div class="stack">{ children.clone() }</div>
        </details>
    }
}
