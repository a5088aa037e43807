//! How to play.

use play::Setup;
use yew::prelude::*;

use crate::t;
use crate::table::Msg;
use crate::ui::{Licences, Sender, Sheet};

/// The help of the player's page.
pub fn for_player(send: &Sender<Msg>) -> Sheet {
    let topics = html! {
        <>
            { topic(t!("help-guessing"), t!("help-guessing-text")) }
            { topic(t!("help-games"), t!("help-games-text")) }
            { topic(t!("help-hints"), t!("help-hints-text")) }
            { topic(t!("help-help"), t!("help-help-text")) }
            { topic(t!("help-keyboard"), t!("help-keyboard-text")) }
            { topic(t!("help-lists"), t!("help-lists-text")) }
        </>
    };
    sheet(topics, send)
}

/// The topics that a pupil needs for one lesson.
pub fn of_lesson(setup: &Setup) -> Html {
    if setup.is_test() {
        return html! { <p>{ t!("test-about") }</p> };
    }
    html! {
        <>
            { topic(t!("help-guessing"), t!("help-guessing-text")) }
            { setup.hints.then(|| topic(t!("help-hints"), t!("help-hints-text"))) }
            { topic(t!("help-keyboard"), t!("help-keyboard-text")) }
        </>
    }
}

/// The help of a page that has these topics.
pub fn sheet(topics: Html, send: &Sender<Msg>) -> Sheet {
    let body = html! { <div class="stack">{ topics }{ topic(t!("help-privacy"), t!("help-privacy-text")) }<Licences /></div> };
    Sheet::new(t!("help"), body, send.sends(Msg::Close))
}

/// One heading and its text.
pub fn topic(heading: String, text: String) -> Html {
    html! { <div class="topic"><h3>{ heading }</h3><p>{ text }</p></div> }
}
