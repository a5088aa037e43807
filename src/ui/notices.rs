//! Messages beside the game, or inside the modal that covers it.

use crate::app::{Action, Notice};
use crate::text::labels;
use yew::prelude::*;

use super::Ui;
use super::controls::{button, icon_button, sends, tag, text};
use super::icon::Icon;

/// The notices on show.
pub fn view(ui: Ui) -> Html {
    let notice = |(place, notice): (usize, &Notice)| {
        let offer = notice
            .offer
            .as_ref()
            .map(|(label, _)| button(ui.send, "", label, Action::Dismiss(place, true)));
        html! {
            <div class="notice" role="alert" key={notice.text.as_str()}>
                { text("p", "", &notice.text) }
                { offer }
                { icon_button(Icon::CLOSE, "", labels::DISMISS, sends(ui.send, Action::Dismiss(place, false))) }
            </div>
        }
    };
    tag(
        "div",
        "notices",
        ui.model.notices.iter().enumerate().map(notice).collect(),
    )
}
