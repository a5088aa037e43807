//! The row under the game's name.

use play::Game;
use yew::prelude::*;

use super::{Standing, Today};
use crate::t;
use crate::table::{Exit, Msg, Panel};
use crate::ui::{Icon, Sender};

/// The row. A duel is left out while its word is the `shown` game.
pub fn row(today: &Today, shown: &Game, send: &Sender<Msg>) -> Html {
    let duel = today
        .duel
        .clone()
        .filter(|duel| shown.duel_id().as_ref() != Some(duel));
    let item = |label: String, standing, msg: Msg| {
        let (sign, heard) = match standing {
            Standing::Waiting => (None, t!("today-waiting")),
            Standing::Won => (Some(Icon::TICK), t!("day-won")),
            Standing::Lost => (Some(Icon::CLOSE), t!("day-lost")),
        };
        html! {
            <li class={sign.map(|_| "done")}>
                <button type="button" onclick={send.reform(move |_| msg.clone())}>{ sign.map(|sign| sign.view()) }{ label }</button>
                <span class="unseen">{ heard }</span>
            </li>
        }
    };
    html! {
        <ul class="today" aria-label={t!("today")} data-name={t!("today")}>
            { item(t!("daily-word"), today.word, Msg::Open(Panel::Daily)) }
            { item(t!("daily-set"), today.set, Msg::Open(Panel::DailySet)) }
            { today.due.clone().map(|(count, link)| item(t!("learn-due", count = count), Standing::Waiting, Msg::Leave(Exit::OwnWords(link)))) }
            { duel.map(|duel| item(t!("duel"), Standing::Waiting, Msg::Open(Panel::Duel(duel)))) }
        </ul>
    }
}
