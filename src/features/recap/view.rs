//! The end of a lesson.

use play::Game;
use play::marks::Grade;
use records::Store;
use words::Entry;
use yew::prelude::*;

use super::{Msg, revision_list};
use crate::t;
use crate::table::view::{ROWS, standings};
use crate::table::{self, Panel, games};
use crate::ui::{Button, Icon, Quoted, Sender, Sheet, marked};
use crate::wording::{Worded, names};

/// Each word and how it went, the missed ones first, and the ways to go again or to hand it in.
pub fn sheet(
    game: &Game,
    store: &Store,
    hands_in: bool,
    table: &Sender<table::Msg>,
    send: &Sender<Msg>,
) -> Sheet {
    let lives = game.round().rules().lives();
    let graded = game
        .played_words()
        .into_iter()
        .map(|word| (word.mark(lives).grade, word.entry));
    let (found, missed): (Vec<_>, Vec<_>) = graded.partition(|(grade, _)| grade.counts());
    let revision = t!(
        "revision-list-name",
        list = game.setup.list().map(names::list).unwrap_or_default()
    );
    let can_revise = game.setup.has().roster && revision_list(&revision, game, store).is_some();
    let again = table::Msg::Start(Box::new(games::again(game, store).into()));
    let body = html! {
        <div class="stack">
            <p class="found">{ t!("sentence", text = game.score().worded()) }</p>
            if game.setup.has().roster {
                { standings::list(game) }
            }
            <section class="listing" aria-label={t!("words")} tabindex="0">
                <table><tbody>{ for missed.iter().chain(&found).take(ROWS).map(|(grade, entry)| row(entry, *grade, game)) }</tbody></table>
            </section>
            <div class="actions">
                <Button label={t!("play-again")} on_press={table.sends(again)} />
                if can_revise {
                    <Button label={t!("make-revision-list")} on_press={send.sends(Msg::KeepRevision(revision))} />
                }
                if !missed.is_empty() {
                    <Button label={t!("practise")} class={(!hands_in).then_some("primary")} id={(!hands_in).then_some("first")}
                        on_press={send.sends(Msg::Practise)} />
                }
                if hands_in {
                    <Button label={t!("hand-in")} class="primary" id="first" on_press={table.sends(table::Msg::Open(Panel::HandIn))} />
                }
            </div>
        </div>
    };
    Sheet::new(t!("recap"), body, table.sends(table::Msg::Close))
}

fn row(entry: &Entry, grade: Grade, game: &Game) -> Html {
    let (icon, class) = if grade.counts() {
        (Icon::TICK, "mark")
    } else {
        (Icon::CLOSE, "mark wrong")
    };
    html! {
        <tr>
            <th>{ marked(&entry.word.with_reading(), game.setup.pattern(), game.round().alphabet().code()) }<Quoted class="meaning" text={entry.clue.clone()} /></th>
            <td {class}>{ icon.view() }{ grade.worded() }</td>
        </tr>
    }
}
