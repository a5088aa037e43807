//! Teams in the order of their scores.

use play::Game;
use yew::prelude::*;

use crate::t;
use crate::ui::{Quoted, team};
use crate::wording::names;

/// The standings as a plain list.
pub fn list(game: &Game) -> Html {
    html! {
        <section class="standings" aria-label={t!("standings")} tabindex="0">
            <h2>{ t!("standings") }</h2>
            <ol class="ranks">{ for game.party().standings().into_iter().map(|standing| row(game, standing)) }</ol>
        </section>
    }
}

/// The team in a place, after its rank.
pub fn row(game: &Game, (rank, place): (usize, usize)) -> Html {
    let name = names::player(game, place);
    let score = game.session.players()[place].score();
    html! {
        <li class={team::colours(&game.setup.seats, place)} data-rank={rank.to_string()} style={team::name_length(&name)}>
            <span class="rank">{ rank }</span>
            { team::emblem() }
            <Quoted class="name" text={name.clone()} />
            <b class="score" data-unit={t!("points-noun", count = score)}>{ score }</b>
        </li>
    }
}
