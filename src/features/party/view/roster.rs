//! The teams and their scores.

use play::Game;
use yew::prelude::*;

use crate::browser::{focus, page};
use crate::features::party::Msg;
use crate::t;
use crate::ui::{Icon, Quoted, Sender, team};
use crate::wording::names;

/// The teams in turn order.
pub fn roster(game: &Game, send: &Sender<Msg>) -> Html {
    html! {
        <Roster to_play={game.party().team_to_play()}>
            <ol>{ for (0..game.session.players().len()).map(|place| row(game, place, send)) }</ol>
        </Roster>
    }
}

#[derive(Properties, PartialEq)]
struct RosterProps {
    to_play: Option<usize>,
    children: Html,
}

/// Keeps the team that is to play in view.
#[component]
fn Roster(RosterProps { to_play, children }: &RosterProps) -> Html {
    use_effect_with(*to_play, |_| {
        let reveal = || focus::reveal(".roster [aria-current]");
        reveal();
        let listeners =
            ["resize", page::READY].map(|name| page::listen(name, Box::new(move |_| reveal())));
        || drop(listeners)
    });
    html! { <section class="roster" aria-label={t!("players")} tabindex="0">{ children.clone() }</section> }
}

/// The team in a place. While ticks are taken, it is a button.
fn row(game: &Game, place: usize, send: &Sender<Msg>) -> Html {
    let to_play = game.party().team_to_play() == Some(place);
    let (is_ticked, score) = (
        game.contest.ticked.contains(&place),
        game.session.players()[place].score(),
    );
    let has_gained = game.contest.gain.is_some_and(|(team, _)| team == place);
    let name = names::player(game, place);
    let progress = game
        .setup
        .party
        .goal
        .map(|goal| format!(";--score:{score};--goal:{goal}"));
    let style = team::name_length(&name) + &progress.unwrap_or_default();
    let plate = html! {
        <>
            { team::emblem() }
            <Quoted class="name" text={name} />
            <span class="unseen">{ to_play.then(|| t!("to-play")) }</span>
            // A new element starts its animation afresh.
            <span class="points"><b key={score} class={classes!("score", has_gained.then_some("gained"))}>{ score }</b></span>
        </>
    };
    html! {
        <li key={place} aria-current={to_play.then_some("true")} class={team::colours(&game.setup.seats, place)} {style}>
            if game.party().takes_ticks() {
                <button type="button" class="plate" role="checkbox" aria-checked={is_ticked.to_string()}
                    onclick={send.reform(move |_| Msg::Tick { team: place, had_it: !is_ticked })}>
                    <span class="box">{ is_ticked.then(|| Icon::TICK.view()) }</span>{ plate }
                </button>
            } else {
                <div class="plate">{ plate }</div>
            }
        </li>
    }
}
