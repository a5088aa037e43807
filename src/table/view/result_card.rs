//! How a round went, and the way on. It stands where the keys were.

use play::Game;
use yew::prelude::*;

use super::Scene;
use super::boards::{about, is_word_on_card};
use super::status_line::repeat;
use super::toolbox::{say_it, toolbox};
use super::trail::trail;
use crate::t;
use crate::table::Msg;
use crate::ui::{Sender, marked, mixed};
use crate::wording::results;

/// The card. Under a podium it has only its headline and its buttons.
pub fn result_card(scene: &Scene) -> Html {
    let game = scene.table.game();
    let (is_of_round, remarks) = (!game.party().is_decided(), results::remarks(game));
    let ending = results::ending(game);
    // A Party's round, or the computer's, is not the reader's to win or lose.
    let is_own = !game.setup.has().roster && game.setup.traits().people_guess;
    let outcome = is_own.then_some(if game.is_won() { "success" } else { "defeat" });
    html! {
        <section class={classes!("result-card", outcome)} aria-label={t!("result")}>
            <div class="summary">
                <h2>{ results::headline(game) }</h2>
                if is_word_on_card(game) {
                    { headword(game, scene.send) }
                }
                { scene.slots.summary.clone() }
                // Under a word that is being learnt, its letters in another order are a misspelling.
                if is_of_round && !game.setup.traits().lesson {
                    { trail(game.round(), game.setup.teaching.case) }
                }
                if is_of_round && !remarks.is_empty() {
                    <p class="aside">{ mixed(&remarks, game.round().alphabet().language()) }</p>
                }
            </div>
            <div class="onward">
                if !ending.is_empty() {
                    <p class="score-line">{ ending }</p>
                } else if !game.setup.has().roster && game.round().guesses() > 0 {
                    { facts(game, scene.slots.streak) }
                }
                { toolbox(scene) }
            </div>
            { repeat(scene.send) }
        </section>
    }
}

/// The word as a dictionary has it: as it is written, with its sound, its note and its clue.
fn headword(game: &Game, send: &Sender<Msg>) -> Html {
    html! {
        <div class="headword">
            <p class="written">
                { marked(&game.round().boards()[0].word().with_reading(), game.setup.pattern(), game.round().alphabet().code()) }
                { say_it(game, send) }
            </p>
            { about(game, 0) }
        </div>
    }
}

/// The guesses, the misses, and any streak that the round counted towards.
fn facts(game: &Game, streak: Option<u32>) -> Html {
    let (guesses, misses) = (game.round().guesses(), game.round().misses());
    let streak_noun = |count: u32| match game.setup.day() {
        Some(_) => t!("day-streak-noun", count = count),
        None => t!("streak-noun", count = count),
    };
    html! {
        <ul class="facts">
            <li><b>{ guesses }</b>{ " " }{ t!("guesses-noun", count = guesses) }</li>
            <li><b>{ misses }</b>{ " " }{ t!("misses-noun", count = misses) }</li>
            if let Some(count @ 1..) = streak {
                <li class="streak"><b>{ count }</b>{ " " }{ streak_noun(count) }</li>
            }
        </ul>
    }
}
