//! The game in play: the scene and the words above, the status, tools and keys below.
//!
//! Views with no state of their own are functions. A component must own its properties, and costs over a kilobyte.

pub mod boards;
mod caption;
pub mod drawing;
pub mod guess_field;
pub mod header;
pub mod keyboard;
mod mask;
mod result_card;
pub mod standings;
mod status_line;
mod toolbox;
pub mod trail;

use play::{Game, Settings};
use words::daily::Day;
use yew::prelude::*;

use super::{Msg, Table, Tool};
use crate::t;
use crate::ui::{Sender, Sheet, Waiting};
use crate::wording::names;

/// The most words that a panel lists, so that a long list cannot freeze the page.
pub const ROWS: usize = 200;

/// The places on a playing page where features draw.
#[derive(Default)]
pub struct Slots {
    /// The header's buttons.
    pub header: Html,
    /// In the header, before its buttons: what is waiting today.
    pub today: Html,
    /// The modal.
    pub sheet: Option<Sheet>,
    /// What stands in place of the whole table.
    pub instead: Option<Html>,
    /// What stands in place of the picture and the words.
    pub stage: Option<Html>,
    /// In the caption, after the game's name.
    pub caption: Html,
    /// In the caption, among the buttons that act on the whole game.
    pub game_tools: Html,
    /// Under the words, something to know before guessing.
    pub remark: Option<String>,
    /// The streak that the round counted towards.
    pub streak: Option<u32>,
    /// After a round, above its guesses.
    pub summary: Html,
    /// After a round, among its tools.
    pub share: Html,
    /// After a round, last of all.
    pub countdown: Html,
    /// What shows nothing, but has to be on the page.
    pub unseen: Html,
}

/// What the table shows.
pub struct Scene<'a> {
    /// The table.
    pub table: &'a Table,
    /// The player's preferences.
    pub settings: &'a Settings,
    /// The local calendar day.
    pub today: Day,
    /// The tools on offer.
    pub tools: &'a [Tool],
    /// What the features have drawn.
    pub slots: &'a Slots,
    /// Told what the player does.
    pub send: &'a Sender<Msg>,
}

/// Draws a round, which may be finished.
pub type DrawRound = fn(&Scene, bool) -> Html;

/// The table, under any notices that are not in a modal.
pub fn table(scene: &Scene, notices: Option<Html>, round: Option<DrawRound>) -> Html {
    let (table, game) = (scene.table, scene.table.game());
    let is_shown = scene.slots.instead.is_none() && (table.is_laid() || table.is_dealing());
    let is_finished = is_shown && game.has_stopped() && !table.is_dealing();
    let class = classes!(
        (is_shown && game.setup.has().roster).then_some("party"),
        is_finished.then_some("finished")
    );
    html! {
        <main {class} tabindex="-1" aria-label={t!("game")}>
            <div class="over-table">{ notices }{ scene.slots.unseen.clone() }</div>
            if let Some(round) = round.filter(|_| is_shown) {
                { round(scene, is_finished) }
            } else {
                <div key="instead" class="stage fetching">{ scene.slots.instead.clone() }</div>
            }
        </main>
    }
}

pub(super) fn round(scene: &Scene, is_finished: bool) -> Html {
    let (table, game) = (scene.table, scene.table.game());
    html! {
        <>
            { caption::caption(scene) }
            { stage(scene) }
            if game.lacks_voice && !game.has_stopped() {
                <p class="aside remark">{ t!("no-voice", language = names::language(game.setup.language())) }</p>
            }
            if let Some(remark) = scene.slots.remark.as_ref().filter(|_| !table.is_dealing()) {
                <p class="aside remark">{ remark }</p>
            }
            { status_line::status_line(table, scene.send) }
            if is_finished {
                <key="result">{ result_card::result_card(scene) }</>
            } else {
                <key="keys">
                    { toolbox::toolbox(scene) }
                    { keyboard::keyboard(table, scene.settings.layout, scene.send) }
                </>
            }
        </>
    }
}

/// The words, beside the picture or the counter.
fn stage(
    Scene {
        table,
        settings,
        slots,
        send,
        ..
    }: &Scene,
) -> Html {
    if let Some(deal) = table.waiting() {
        return html! {
            <div key="waiting" class="stage fetching">
                <Waiting text={t!("fetching")} on_cancel={send.sends(Msg::StopWaiting)} on_retry={send.sends(Msg::Deal(deal.clone().into()))} />
            </div>
        };
    }
    slots.stage.clone().unwrap_or_else(|| {
        let game = table.game();
        let (class, scene) = match drawing::of(game, settings.picture_for(&game.setup)) {
            Some(picture) => ("with-picture", picture),
            None => ("with-counter", counter(game)),
        };
        html! { <div class={classes!("stage", class)}>{ scene }{ boards::boards(game) }</div> }
    })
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
