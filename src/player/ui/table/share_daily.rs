//! The button that shares a daily word's result.

use yew::prelude::*;

use crate::message::results;
use crate::play::Game;
use crate::player::ui::Page;
use crate::player::{Action, Effect};
use crate::t;
use crate::ui::Button;

/// The button, if the game is a day's word.
pub fn share_daily(page: &Page, game: &Game) -> Html {
    let result = || results::daily_share(game, page.model().streak_of(game));
    html! {
        if game.setup.day().is_some() {
            <Button label={t!("share")} on_press={page.sends(Action::Run(Effect::Share(result())))} />
        }
    }
}
