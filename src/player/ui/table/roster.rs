//! The players and their scores.

use yew::prelude::*;

use crate::browser::{focus, page};
use crate::message::names;
use crate::play::Game;
use crate::player::ui::Page;
use crate::t;
use crate::ui::{Icon, Quoted};

/// The roster's properties.
#[derive(Properties, PartialEq)]
pub struct RosterProps {
    /// The page.
    pub page: Page,
    /// Whether the players are ranked by score, and not in turn order.
    pub ranked: bool,
}

/// The roster, which keeps the player whose turn it is in view.
#[component]
pub fn Roster(RosterProps { page, ranked }: &RosterProps) -> Html {
    use_effect(|| {
        reveal_player();
        let resized = page::listen("resize", Box::new(|_| reveal_player()));
        || drop(resized)
    });
    let game = &page.model().game;
    if *ranked {
        html! {
            <section class="roster standings" aria-label={t!("standings")} tabindex="0">
                <h2>{ t!("standings") }</h2>
                <ol>{ for game.standings().into_iter().map(|(rank, place)| row(game, place, Some(rank))) }</ol>
            </section>
        }
    } else {
        html! {
            <section class="roster" aria-label={t!("players")} tabindex="0">
                <ol>{ for (0..game.session.players().len()).map(|place| row(game, place, None)) }</ol>
            </section>
        }
    }
}

/// Scrolls to the player whose turn it is.
pub fn reveal_player() {
    focus::reveal(".roster [aria-current]");
}

/// The player in a place.
fn row(game: &Game, place: usize, rank: Option<usize>) -> Html {
    let to_play = rank.is_none() && !game.has_stopped() && game.session.turn() == place;
    html! {
        <li aria-current={to_play.then_some("true")} class={(rank == Some(1)).then_some("first")}>
            <span class="rank">{ rank }{ to_play.then(|| Icon::LATER.view()) }</span>
            <Quoted class="name" text={names::player(game, place)} />
            <span class="unseen">{ to_play.then(|| t!("to-play")) }</span>
            <b class="score">{ game.session.players()[place].score() }</b>
        </li>
    }
}
