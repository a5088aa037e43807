//! The buttons between the word and the keys.

use crate::Move;
use crate::app::{Action, Effect, Model, Panel};
use crate::named::Named;
use crate::play::Game;
use crate::setup::{Source, View};
use crate::text::{self, labels, results};
use yew::prelude::*;

use super::controls::{button, icon_button, push, sends, tag, text, when};
use super::countdown::Countdown;
use super::icon::Icon;
use super::{Ui, guess_field};
use crate::browser::speech;

/// What can be done in an open round.
pub fn during_round(ui: Ui) -> Html {
    let game = ui.model.game();
    let tool = |shown, label, action| when(shown, button(ui.send, "", label, action));
    let (lesson, daily) = (game.setup.lesson().is_some(), game.setup.day().is_some());
    let tools = vec![
        guess_field::view(ui.send),
        tool(
            true,
            labels::SOLVE,
            Action::Open(Panel::Solve(String::new())),
        ),
        tool(
            game.has_hidden_clue() && !daily,
            labels::CLUE,
            Action::ShowClue,
        ),
        tool(ui.model.offers_coach(), labels::COACH, Action::Coach),
        tool(!lesson, labels::GIVE_UP, Action::Play(Move::GiveUp)),
        tool(lesson, labels::SKIP, Action::Skip),
        tool(lesson, labels::REVEAL, Action::Play(Move::Reveal)),
        tool(
            game.setup.traits().roster,
            labels::END_GAME,
            Action::EndPlay,
        ),
    ];
    tag(
        "div",
        "toolbox",
        vec![tag("div", "tools", tools), views(ui, labels::CONTINUE_IN)],
    )
}

/// What can be done after a round. It is another kind of element than the tools that it replaces,
/// so that no focused button silently changes its meaning.
pub fn after_round(ui: Ui) -> Html {
    let game = ui.model.game();
    let tool = |shown, label, action| when(shown, button(ui.send, "", label, action));
    let over = game.round().is_over();
    let dodged = game.round().boards()[0]
        .dodges()
        .is_some_and(|dodges| !dodges.is_empty());
    let keep = ui.model.list_to_keep().map(|list| {
        tool(
            true,
            labels::KEEP_LIST,
            Action::SaveList(None, list.clone()),
        )
    });
    let tools = vec![
        push(
            way_on(ui.model).into(),
            "primary",
            Some("next"),
            sends(ui.send, Action::Next),
        ),
        share_daily(ui, game),
        tool(
            game.ended && game.setup.lesson().is_some() && !game.lesson_is_over(),
            labels::RECAP,
            Action::Open(Panel::Recap),
        ),
        tool(
            game.setup.traits().roster && !game.ended,
            labels::END_GAME,
            Action::EndPlay,
        ),
        tool(
            over && game.setup.has_solver() && game.round().guesses() > 0,
            labels::REVIEW,
            Action::Review(0),
        ),
        tool(over && dodged, labels::DODGES, Action::Open(Panel::Dodges)),
        keep.unwrap_or_default(),
        when(over, say(ui, game)),
        when(
            game.setup.source == Source::Daily(ui.model.today),
            countdown(ui),
        ),
    ];
    tag(
        "section",
        "toolbox",
        vec![tag("div", "tools", tools), views(ui, labels::NEXT_IN)],
    )
}

/// The time until the next daily word.
pub fn countdown(ui: Ui) -> Html {
    html! { <Countdown today={ui.model.today} send={ui.send} /> }
}

/// The button that shares a game's result, if it is a daily word's.
pub fn share_daily(ui: Ui, game: &Game) -> Html {
    let Some(day) = game.setup.day().filter(|_| game.round().is_over()) else {
        return Html::default();
    };
    let result = results::daily_share(game, ui.model.saved.stats.daily_on(day).streak);
    button(
        ui.send,
        "",
        labels::SHARE,
        Action::Run(Effect::Share(result)),
    )
}

/// What the main button leads to.
fn way_on(model: &Model) -> &'static str {
    let game = model.game();
    if model.has_new_daily() {
        labels::PLAY_TODAY
    } else if game.lesson_is_over() {
        labels::RECAP
    } else if game.setup.is_one_off() {
        labels::PLAY_ON
    } else if game.ended {
        labels::PLAY_AGAIN
    } else {
        labels::NEXT_WORD
    }
}

/// The button that says the words, where the browser has a voice for them.
fn say(ui: Ui, game: &Game) -> Html {
    let code = game.setup.language();
    let words = game.words();
    let speak = sends(
        ui.send,
        Action::Run(Effect::Speak(text::join(&words, ", "), code)),
    );
    when(
        speech::has_voice(code),
        icon_button(Icon::SAY, "", labels::SAY, speak),
    )
}

/// The three views, offered to a game that was begun as a conversation.
fn views(ui: Ui, heading: &str) -> Html {
    if ui.model.game().setup.view == View::Board {
        return Html::default();
    }
    let view = |(&(view, _), label)| button(ui.send, "", label, Action::Switch(view));
    let mut views = vec![text("span", "", heading)];
    views.extend(View::NAMES.iter().zip(labels::VIEWS).map(view));
    tag("div", "tools views", views)
}
