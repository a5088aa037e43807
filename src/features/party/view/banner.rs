//! Whose turn it is, large enough for the back of the room, and the teacher's buttons.

use play::{Game, Setting};
use yew::prelude::*;

use crate::t;
use crate::table::{Msg, Panel};
use crate::ui::{Icon, IconButton, Quoted, Sender, team};
use crate::wording::{self, names};

/// The banner, in the colour of the team that is to play or has just won the round. Its control
/// is the timer, or the button that ticks every team.
pub fn banner(game: &Game, control: Option<Html>, offers_sound: bool, send: &Sender<Msg>) -> Html {
    let place = game.party().team_to_play().or(game.party().round_winner());
    let style = place.map(|place| team::name_length(&names::player(game, place)));
    html! {
        <div class="banner-row">
            <div class={classes!("banner", place.map(|place| team::colours(&game.setup.seats, place)))}>
                // A new element slides in afresh.
                <div class="calls"><p class="call" {style} key={place.map_or(0, |place| place + 1)}>{ call(game, place) }</p></div>
                { control }
                <IconButton icon={Icon::TEAMS} label={t!("edit-teams")} on_press={send.sends(Msg::Open(Panel::Teams))} />
            </div>
            if offers_sound {
                <IconButton icon={Icon::NOTE} class="offer" label={t!("offer-sound")} on_press={send.sends(Msg::Set(Setting::Sound(true)))} />
            }
        </div>
    }
}

/// What the banner says of the team in a place, or else to the whole room.
fn call(game: &Game, place: Option<usize>) -> Html {
    let Some(place) = place else {
        let text = match game.has_stopped() {
            true if game.party().takes_ticks() => t!("banner-tick"),
            true => t!("found-by-nobody"),
            false if game.contest.timeouts > 0 => t!("banner-pens-down"),
            false => t!("banner-write"),
        };
        return html! { <b class="to-all">{ text }</b> };
    };
    let members = game.setup.seats.get(place).map(|seat| seat.members.clone());
    html! {
        <>
            <span class="lead-in">{ if game.has_stopped() { t!("found-by") } else { t!("your-turn") } }</span>
            { team::emblem() }
            <Quoted class="called" text={names::player(game, place)} />
            <Quoted class="members" text={wording::list(members.unwrap_or_default())} />
        </>
    }
}
