//! The words, beside the picture, the roster or the counter.

use yew::prelude::*;

use super::boards::Boards;
use super::drawing::Drawing;
use super::roster::Roster;
use crate::play::Game;
use crate::player::ui::PageProps;
use crate::t;

/// The stage.
#[component]
pub fn Stage(PageProps { page }: &PageProps) -> Html {
    let model = page.model();
    let game = &model.game;
    let (class, scene) = match game.round().rules().lives() {
        Some(lives) => {
            let (picture, misses, won) = (model.picture(), game.round().misses(), game.is_won());
            (
                "with-picture",
                html! { <Drawing key={game.hand.id} {picture} {lives} {misses} {won} /> },
            )
        }
        None if game.ended => ("with-standings", html! { <Roster {page} ranked=true /> }),
        None if game.setup.has().roster => {
            ("with-roster", html! { <Roster {page} ranked=false /> })
        }
        None => ("with-counter", counter(game)),
    };
    html! { <div class={classes!("stage", class)}>{ scene }<Boards {page} /></div> }
}

/// The guesses so far, and the boards solved if there are several.
fn counter(game: &Game) -> Html {
    let (guesses, boards) = (game.round().guesses(), game.round().boards());
    let solved = boards.iter().filter(|board| board.is_solved()).count();
    html! {
        <p class="counter">
            <b>{ guesses }</b>{ " " }<span>{ t!("guesses-noun", count = guesses) }</span>
            if boards.len() > 1 {
                <span class="solved-count">{ t!("boards-solved", solved = solved, all = boards.len()) }</span>
            }
        </p>
    }
}
