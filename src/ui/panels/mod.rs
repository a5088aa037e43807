//! What each panel shows in the modal.

mod daily;
mod data;
mod list_editor;
mod list_preview;
mod lists;
mod new_game;
mod options;
mod recap;
mod review;
mod secret;
mod settings;
mod share;
mod stats;

use hangman::Move;
use hangman::app::{Action, Confirmation, Panel};
use hangman::setup::Purpose;
use hangman::text::labels;
use yew::prelude::*;

use super::controls::{answer_field, button, form, lines, live, push, sends, submit, tag, text};
use super::modal::Sheet;
use super::{Ui, notices};
use crate::browser::input;
use list_editor::ListEditor;
use secret::Secret;
use share::Share;

/// The open panel.
pub fn sheet(ui: Ui) -> Option<Sheet> {
    let send = ui.send;
    let (title, class, body) = match ui.model.panel.as_ref()? {
        Panel::NewGame(setup) => (labels::NEW_GAME, "", new_game::view(ui, setup)),
        Panel::Help => (labels::HELP, "", help()),
        Panel::Settings => (labels::SETTINGS, "", settings::view(ui)),
        Panel::Stats => (labels::STATS, "", stats::view(ui)),
        Panel::Daily(page) => (labels::DAILY, "", daily::view(ui, *page)),
        Panel::Lists => (labels::LISTS, "", lists::view(ui)),
        Panel::EditList(own) => {
            let title = if own.is_some() {
                labels::EDIT_LIST
            } else {
                labels::ADD_LIST
            };
            (
                title,
                "wide",
                html! { <ListEditor own={own.clone()} {send} /> },
            )
        }
        Panel::Share(setup) => (
            labels::SHARE,
            "wide",
            html! { <Share setup={setup.clone()} {send} /> },
        ),
        &Panel::Secret(purpose) => {
            let title = if purpose == Purpose::Stump {
                labels::STUMP
            } else {
                labels::CHALLENGE
            };
            (
                title,
                "",
                html! { <Secret {purpose} picture={ui.model.saved.settings.picture} {send} /> },
            )
        }
        Panel::Solve(warning) => (labels::SOLVE, "high", solve(ui, warning)),
        Panel::Review(board, steps) => (
            labels::REVIEW,
            "",
            review::view(ui, *board, steps.as_deref()),
        ),
        Panel::Dodges => (labels::DODGES, "", review::dodges(ui.model.game())),
        Panel::Recap => (labels::RECAP, "", recap::view(ui)),
        Panel::Copy(words) => (
            labels::COPY,
            "",
            lines(labels::COPY_BY_HAND, words.clone().into(), "", None),
        ),
        Panel::Confirm(confirmation) => (labels::SURE, "talk", confirm(ui, confirmation)),
    };
    let body = tag("div", "stack", vec![notices::view(ui), body]);
    Some(Sheet {
        title,
        class,
        body,
        on_close: sends(send, Action::Close),
    })
}

/// How to play.
fn help() -> Html {
    let topic = |(heading, words)| {
        tag(
            "div",
            "topic",
            vec![text("h3", "", heading), text("p", "", words)],
        )
    };
    tag(
        "div",
        "stack",
        labels::HELP_TOPICS.into_iter().map(topic).collect(),
    )
}

/// The field for a whole word, under the mask that the modal covers.
fn solve(ui: Ui, warning: &str) -> Html {
    let field = NodeRef::default();
    let typed = field.clone();
    let guess = ui
        .send
        .reform(move |()| Action::Play(Move::Solve(input::text_of(&typed))));
    let unsolved = ui
        .model
        .game()
        .round()
        .boards()
        .iter()
        .filter(|board| !board.is_solved());
    let masks: Vec<String> = unsolved.map(hangman::Board::mask).collect();
    let warning = html! { <span key={ui.model.status.serial}>{ warning }</span> };
    form(
        guess,
        vec![
            html! { <p class="speech" aria-hidden="true" translate="no">{ masks.join("\n") }</p> },
            answer_field(labels::WHOLE_WORD, &field),
            live("warning", warning),
            text("p", "aside", labels::SOLVE_COST),
            tag("div", "actions", vec![submit(labels::GUESS)]),
        ],
    )
}

/// A question before something is lost. The safe answer has the focus.
fn confirm(
    ui: Ui,
    Confirmation {
        warning,
        label,
        action,
    }: &Confirmation,
) -> Html {
    let cancel = push(
        labels::CANCEL.into(),
        "",
        Some("first"),
        sends(ui.send, Action::Close),
    );
    let go_ahead = button(ui.send, "primary", label, Action::clone(action));
    let warning = html! { <p id="speech">{ warning }</p> };
    tag(
        "div",
        "stack",
        vec![warning, tag("div", "actions", vec![cancel, go_ahead])],
    )
}
