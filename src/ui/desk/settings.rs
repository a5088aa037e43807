//! The player's preferences.

use crate::app::{Action, Chore, Effect};
use crate::game::Layout;
use crate::named::Named;
use crate::settings::{Settings, Theme};
use crate::setup::Picture;
use crate::text::labels;
use yew::prelude::*;

use super::data;
use crate::browser::page;
use crate::ui::Ui;
use crate::ui::controls::{button, checkbox, select, tag, when};

/// The settings, which take effect as they are changed.
pub fn view(ui: Ui) -> Html {
    let now: &Settings = &ui.model.saved.settings;
    let changing = |change: fn(&mut Settings, usize)| {
        let settings = now.clone();
        ui.send.reform(move |place| {
            let mut settings = settings.clone();
            change(&mut settings, place);
            Action::Desk(Chore::Adjust(settings))
        })
    };
    let theme = changing(|settings, place| settings.theme = Theme::NAMES[place].0);
    let picture = changing(|settings, place| settings.picture = Picture::NAMES[place].0);
    let layout = changing(|settings, place| settings.layout = Layout::NAMES[place].0);
    let shortcuts = changing(|settings, _| settings.shortcuts ^= true).reform(|()| 0);
    let fill_screen = button(
        ui.send,
        "",
        labels::FULL_SCREEN,
        Action::Run(Effect::FullScreen),
    );
    tag(
        "div",
        "stack",
        vec![
            select(labels::THEME, &labels::THEMES, now.theme.place(), theme),
            tag(
                "div",
                "fields",
                vec![
                    select(
                        labels::PICTURE,
                        &labels::PICTURES,
                        now.picture.place(),
                        picture,
                    ),
                    select(labels::LAYOUT, &labels::LAYOUTS, now.layout.place(), layout),
                ],
            ),
            checkbox(labels::SHORTCUTS, now.shortcuts, shortcuts),
            when(
                page::can_fill_screen(),
                tag("div", "row cramped", vec![fill_screen]),
            ),
            data::view(ui),
        ],
    )
}
