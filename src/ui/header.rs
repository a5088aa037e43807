//! The game's name, and the buttons that open its panels.

use crate::app::{Action, Effect, Panel};
use crate::text::labels;
use yew::prelude::*;

use super::Ui;
use super::controls::{icon_button, sends, tag, text, when};
use super::icon::Icon;
use crate::browser::page;

/// The header.
pub fn view(ui: Ui) -> Html {
    let opener = |icon, class, label, panel| {
        icon_button(icon, class, label, sends(ui.send, Action::Open(panel)))
    };
    let fill_screen = sends(ui.send, Action::Run(Effect::FullScreen));
    let buttons = vec![
        opener(
            Icon::NEW,
            "new",
            labels::NEW_GAME,
            Panel::NewGame(ui.model.saved.settings.last.clone()),
        ),
        opener(Icon::DAILY, "named", labels::DAILY, Panel::Daily(0)),
        opener(Icon::LISTS, "named", labels::LISTS, Panel::Lists),
        opener(Icon::STATS, "", labels::STATS, Panel::Stats),
        opener(Icon::SETTINGS, "", labels::SETTINGS, Panel::Settings),
        opener(Icon::HELP, "", labels::HELP, Panel::Help),
        when(
            page::can_fill_screen(),
            icon_button(Icon::FULL_SCREEN, "roomy", labels::FULL_SCREEN, fill_screen),
        ),
    ];
    tag(
        "header",
        "masthead",
        vec![text("h1", "", labels::TITLE), tag("nav", "", buttons)],
    )
}
