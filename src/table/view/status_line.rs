//! The live region. After a round it is only heard, since the result card shows the same.

use yew::prelude::*;

use crate::t;
use crate::table::{Msg, Speech, Status, Table};
use crate::ui::{Sender, afresh, mixed};

/// The status, and while the round is open the button that repeats it.
pub fn status_line(table: &Table, send: &Sender<Msg>) -> Html {
    let (
        game,
        Status {
            announcement,
            serial,
        },
    ) = (table.game(), table.status());
    let has_result = game.has_stopped() && !table.is_dealing();
    let Speech { lead, heard, tail } = Speech::of(announcement, game);
    let said = |text: String| mixed(&text, game.round().alphabet().language());
    let spaced = |part: String| said(if part.is_empty() { part } else { part + " " });
    let speech = html! { <><b>{ spaced(lead) }</b><span class="unseen">{ spaced(heard) }</span>{ said(tail) }</> };
    let is_unseen = has_result || table.is_dealing();
    html! {
        <div class={classes!("report", has_result.then_some("heard"))}>
            <p role="status" class={classes!("status", announcement.warns().then_some("warns"), is_unseen.then_some("unseen"))}>
                { afresh(*serial, speech) }
            </p>
            if !has_result {
                { repeat(send) }
            }
        </div>
    }
}

/// The button that says the state of the game again.
pub fn repeat(send: &Sender<Msg>) -> Html {
    html! {
        <button type="button" class="repeat" aria-label={t!("repeat")} onclick={send.reform(|_| Msg::Repeat)}>
            { t!("repeat-short") }
        </button>
    }
}
