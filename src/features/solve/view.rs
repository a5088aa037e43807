//! The field for a whole word.

use hangman::{Board, Move};
use play::Game;
use yew::prelude::*;

use super::Solve;
use crate::t;
use crate::table::{Msg, Speech, Status};
use crate::ui::{Sender, Sheet, TypedForm, afresh};

/// The field, under the masks that the modal covers.
pub fn sheet(solve: &Solve, game: &Game, status: &Status, send: &Sender<Msg>) -> Sheet {
    let unsolved = game
        .round()
        .boards()
        .iter()
        .filter(|board| !board.is_solved());
    let masks: Vec<String> = unsolved.map(Board::mask).collect();
    let warning = solve
        .warns
        .then(|| Speech::of(&status.announcement, game).lead);
    let above = html! {
        <p class="speech" dir={game.round().alphabet().language().direction()} aria-hidden="true" translate="no">{ masks.join("\n") }</p>
    };
    let body = html! {
        <TypedForm {above} label={t!("whole-word")} on_submit={send.reform(|word| Msg::Play(Move::Solve(word)))}>
            <div class="warning" aria-live="polite" aria-atomic="true">{ warning.map(|text| afresh(status.serial, text.into())) }</div>
            <p class="aside">{ t!("solve-cost") }</p>
            <div class="actions"><button type="submit" class="primary">{ t!("guess") }</button></div>
        </TypedForm>
    };
    Sheet {
        class: "high",
        ..Sheet::new(t!("solve"), body, send.sends(Msg::Close))
    }
}
