//! The live region, and the result that takes its place on screen after a round.

use yew::prelude::*;

use crate::message::announcements::Speech;
use crate::message::results;
use crate::player::ui::PageProps;
use crate::player::{Action, Status};
use crate::t;
use crate::ui::{Icon, IconButton, mixed};

/// The status, the result, and the button that repeats them.
#[component]
pub fn StatusLine(PageProps { page }: &PageProps) -> Html {
    let model = page.model();
    let (
        game,
        Status {
            announcement,
            serial,
        },
    ) = (&model.game, &model.status);
    let has_result = game.has_stopped() && !model.is_dealing();
    let Speech { lead, heard, tail } = Speech::of(announcement, game);
    let said = |text: String| mixed(&text, game.round().alphabet().language());
    let spaced = |part: String| said(if part.is_empty() { part } else { part + " " });
    // Screen readers skip text that has not changed, so every other one ends in a no-break space.
    let end = if serial % 2 == 0 { "" } else { "\u{A0}" };
    let is_unseen = has_result || model.is_dealing();
    html! {
        <div class="report">
            <p role="status" class={classes!("status", announcement.warns().then_some("warns"), is_unseen.then_some("unseen"))}>
                <span key={*serial}>
                    <b>{ spaced(lead) }</b><span class="unseen">{ spaced(heard) }</span><span>{ said(tail + end) }</span>
                </span>
            </p>
            if has_result {
                <div class="result"><h2>{ results::headline(game) }</h2><p>{ said(results::detail(game)) }</p></div>
            }
            <IconButton icon={Icon::REPEAT} label={t!("repeat")} on_press={page.sends(Action::Repeat)} />
        </div>
    }
}
