//! The end of a lesson.

use crate::app::Action;
use crate::text::{labels, results};
use crate::words::Entry;
use yew::prelude::*;

use crate::ui::controls::{button, push, quoted, scroller, sends, tag, text, when};
use crate::ui::icon::Icon;
use crate::ui::{Ui, roster, table};

/// The most words that are listed, so that a long list cannot freeze the page.
const ROWS: usize = 200;

/// Each word and how it went, the missed ones first, and the ways to go again.
pub fn view(ui: Ui) -> Html {
    let game = ui.model.game();
    let (missed, solved) = game.recap();
    let rows = missed
        .iter()
        .map(|entry| (entry, false))
        .chain(solved.iter().map(|entry| (entry, true)));
    let rows = rows
        .take(ROWS)
        .map(|(entry, solved)| row(entry, solved, game.setup.language()));
    let practise = game.practice().map(|setup| {
        push(
            labels::PRACTISE.into(),
            "primary",
            Some("first"),
            sends(ui.send, Action::Start(setup)),
        )
    });
    let again = button(
        ui.send,
        "",
        labels::PLAY_AGAIN,
        Action::Start(game.setup.clone()),
    );
    tag(
        "div",
        "stack",
        vec![
            text(
                "p",
                "found",
                &results::recap(solved.len(), solved.len() + missed.len()),
            ),
            when(
                game.setup.traits().roster,
                table::roster_view(roster::Props::standings(game)),
            ),
            scroller(
                "listing",
                labels::WORDS,
                vec![tag("table", "", vec![tag("tbody", "", rows.collect())])],
            ),
            tag("div", "actions", vec![again, practise.unwrap_or_default()]),
        ],
    )
}

/// One word, with its clue.
fn row(entry: &Entry, solved: bool, lang: &'static str) -> Html {
    let (icon, class, result) = if solved {
        (Icon::TICK, "mark", labels::SOLVED)
    } else {
        (Icon::CLOSE, "mark wrong", labels::MISSED)
    };
    tag(
        "tr",
        "",
        vec![
            tag(
                "th",
                "",
                vec![
                    quoted("", Some(lang), entry.word.as_str()),
                    quoted("meaning", None, &entry.clue),
                ],
            ),
            tag("td", class, vec![icon.view(), result.into()]),
        ],
    )
}
