//! The game in play: the scene and the words above, the status, tools and keys below.

use crate::Move;
use crate::app::{Action, Status};
use crate::play::Game;
use crate::text::{labels, moves, results};
use yew::prelude::*;

use super::controls::{icon_button, quoted, sends, tag, text, when};
use super::icon::Icon;
use super::keyboard::{self, Keyboard};
use super::picture::Picture;
use super::roster::{self, Roster};
use super::{Ui, boards, notices, tools};

/// The table. Under a modal it leaves the notices to that.
pub fn view(ui: Ui, uncovered: bool) -> Html {
    let game = ui.model.game();
    let dealing = ui.model.is_dealing();
    let resting = !dealing && game.has_stopped();
    let rows = keyboard::rows(game.round(), ui.model.saved.settings.layout);
    let on_press = ui.send.reform(|letter| Action::Play(Move::Letter(letter)));
    let parts = [
        tag(
            "div",
            "over-table",
            vec![when(uncovered, notices::view(ui))],
        ),
        tag(
            "div",
            "caption",
            if dealing { Vec::new() } else { caption(game) },
        ),
        if dealing {
            text("div", "stage fetching", moves::FETCHING)
        } else {
            stage(ui)
        },
        tag(
            "div",
            "report",
            vec![
                status(&ui.model.status, resting),
                when(resting, result(game)),
                icon_button(
                    Icon::REPEAT,
                    "",
                    labels::REPEAT,
                    sends(ui.send, Action::Repeat),
                ),
            ],
        ),
        if resting {
            tools::after_round(ui)
        } else {
            tools::during_round(ui)
        },
        html! { <Keyboard {rows} lang={game.round().alphabet().code()} {resting} {on_press} /> },
    ];
    html! { <main tabindex="-1" aria-label={labels::GAME}>{ for parts }</main> }
}

/// What is being played, how far it has come, and the lives left.
fn caption(game: &Game) -> Vec<Html> {
    let progress = game
        .lesson_progress()
        .map(|progress| text("span", "progress", &labels::progress(progress)));
    let lives = game.round().lives_left();
    let lives = lives.map(|left| {
        tag(
            "span",
            "lives",
            vec![Icon::HEART.view(), labels::lives(left).into()],
        )
    });
    vec![
        quoted("heading", None, &labels::heading(game)),
        progress.unwrap_or_default(),
        lives.unwrap_or_default(),
    ]
}

/// The words, beside the picture, the roster or the counter.
fn stage(ui: Ui) -> Html {
    let game = ui.model.game();
    let round = game.round();
    let (class, scene) = match round.rules().lives() {
        Some(lives) => {
            let (kind, misses, won) = (ui.model.picture(), round.misses(), game.is_won());
            (
                "stage with-picture",
                html! { <Picture key={game.id} {kind} {lives} {misses} {won} /> },
            )
        }
        None if game.ended => (
            "stage with-standings",
            roster_view(roster::Props::standings(game)),
        ),
        None if game.setup.traits().roster => (
            "stage with-roster",
            roster_view(roster::Props::playing(game)),
        ),
        None => ("stage with-counter", counter(game)),
    };
    tag("div", class, vec![scene, boards::view(game)])
}

/// The roster.
pub fn roster_view(props: roster::Props) -> Html {
    html! { <Roster ..props /> }
}

/// The guesses so far, and the boards solved if there are several.
fn counter(game: &Game) -> Html {
    let (guesses, boards) = (game.round().guesses(), game.round().boards());
    let solved = labels::boards_solved(
        boards.iter().filter(|board| board.is_solved()).count(),
        boards.len(),
    );
    let parts = vec![
        text("b", "", &guesses.to_string()),
        " ".into(),
        text("span", "", labels::guess_noun(guesses)),
        when(boards.len() > 1, text("span", "solved-count", &solved)),
    ];
    tag("p", "counter", parts)
}

/// The live region. After the round the result takes its place on screen.
fn status(status: &Status, resting: bool) -> Html {
    let Status {
        announcement,
        warns,
        serial,
        ..
    } = status;
    let spaced = |part: &str| {
        if part.is_empty() {
            String::new()
        } else {
            format!("{part} ")
        }
    };
    // Screen readers skip text that has not changed, so every other one ends in a no-break space.
    let end = if serial % 2 == 0 { "" } else { "\u{A0}" };
    let parts = [
        text("b", "", &spaced(&announcement.lead)),
        text("span", "unseen", &spaced(&announcement.heard)),
        text("span", "", &format!("{}{end}", announcement.tail)),
    ];
    html! {
        <p role="status" class={classes!("status", warns.then_some("warns"), resting.then_some("unseen"))}>
            <span key={*serial}>{ for parts }</span>
        </p>
    }
}

/// How the round ended.
fn result(game: &Game) -> Html {
    tag(
        "div",
        "result",
        vec![
            text("h2", "", &results::headline(game)),
            text("p", "", &results::detail(game)),
        ],
    )
}
