//! How to play.

use yew::prelude::*;

use crate::player::ui::PageProps;
use crate::t;
use crate::ui::Licences;

/// The help. An export has no word lists to explain.
#[component]
pub fn Help(PageProps { page }: &PageProps) -> Html {
    let mut topics = vec![
        (t!("help-guessing"), t!("help-guessing-text")),
        (t!("help-games"), t!("help-games-text")),
        (t!("help-hints"), t!("help-hints-text")),
        (t!("help-help"), t!("help-help-text")),
        (t!("help-lists"), t!("help-lists-text")),
        (t!("help-keyboard"), t!("help-keyboard-text")),
        (t!("help-privacy"), t!("help-privacy-text")),
    ];
    topics.retain(|(heading, _)| page.model().is_on_site() || *heading != t!("help-lists"));
    html! {
        <div class="stack">
            for (heading, text) in topics {
                <div class="topic"><h3>{ heading }</h3><p>{ text }</p></div>
            }
            <Licences />
        </div>
    }
}
