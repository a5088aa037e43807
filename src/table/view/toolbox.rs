//! The buttons between the word and the keys, and after a round those on its card.

use play::{Game, View};
use strum::VariantArray;
use yew::prelude::*;

use super::Scene;
use super::boards::is_word_on_card;
use super::guess_field::guess_field;
use crate::browser::speech;
use crate::t;
use crate::table::{Effect, Msg, Tool};
use crate::ui::{Button, Icon, IconButton, Sender};
use crate::wording::{self, Worded};

/// The tools on offer. Each has a key, so that no focused button silently changes its meaning.
pub fn toolbox(
    Scene {
        table,
        tools,
        slots,
        send,
        ..
    }: &Scene,
) -> Html {
    let (game, has_stopped) = (table.game(), table.game().has_stopped());
    if table.is_dealing() {
        return html! { <div class="toolbox" /> };
    }
    let button = |(place, &tool): (usize, &Tool)| {
        let is_way_on = has_stopped && place == 0;
        let class = if is_way_on {
            Some("primary")
        } else {
            tool.is_final().then_some("final")
        };
        html! { <Button key={tool as usize} label={tool.worded()} {class} id={is_way_on.then_some("next")} on_press={send.sends(Msg::Use(tool))} /> }
    };
    html! {
        <div class="toolbox">
            <div class="tools">
                if table.takes_guesses() {
                    { guess_field(game.round().alphabet(), game.setup.teaching.case, send.reform(Msg::Type)) }
                }
                <>{ for tools.iter().enumerate().map(button) }</>
                if game.round().is_over() {
                    { slots.share.clone() }
                    if !is_word_on_card(game) {
                        { say_it(game, send) }
                    }
                }
                if has_stopped {
                    { slots.countdown.clone() }
                }
            </div>
            if game.setup.view != View::Board {
                <div class="tools views">
                    <span>{ if has_stopped { t!("next-in") } else { t!("continue-in") } }</span>
                    for &view in View::VARIANTS {
                        <Button label={view.worded()} on_press={send.sends(Msg::Switch(view))} />
                    }
                </div>
            }
        </div>
    }
}

/// The button that says a finished round's words, where the browser has a voice for them.
pub fn say_it(game: &Game, send: &Sender<Msg>) -> Html {
    let code = game.setup.language();
    let speak = Effect::Speak {
        text: wording::join(&game.words(), ", "),
        language: code.into(),
    };
    html! {
        if speech::has_voice(code) {
            <IconButton icon={Icon::SAY} label={t!("say-it")} on_press={send.sends(Msg::Run(speak))} />
        }
    }
}
