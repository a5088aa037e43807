//! Today's word, and the archive of earlier ones.

use crate::app::{Action, Panel};
use crate::text::labels;
use crate::words::daily::Day;
use yew::prelude::*;

use super::stats;
use crate::browser::clock;
use crate::ui::controls::{button, push, sends, tag, text, when};
use crate::ui::{Ui, tools};

/// Days on a page of the archive.
const PAGE: usize = 12;

/// The panel, at one page of the archive.
pub fn view(ui: Ui, page: usize) -> Html {
    let (today, saved) = (ui.model.today, &ui.model.saved);
    let heading = format!("{} · {}", labels::daily_number(today), clock::date(today));
    tag(
        "div",
        "stack",
        vec![
            tag(
                "div",
                "topic",
                vec![
                    text("h3", "", &heading),
                    text("p", "aside", labels::DAILY_ABOUT),
                ],
            ),
            buttons(ui),
            stats::figures(&saved.stats.daily_on(today)),
            tools::countdown(ui),
            archive(ui, page),
        ],
    )
}

/// The ways to today's word and away from it.
fn buttons(ui: Ui) -> Html {
    let (today, saved) = (ui.model.today, &ui.model.saved);
    let begun = saved.daily.as_ref();
    let finished = begun.filter(|game| game.setup.day() == Some(today) && game.round().is_over());
    let unfinished =
        begun.is_some_and(|game| game.setup.day() != Some(today) && game.is_under_way());
    let on_screen = ui.model.game().setup.is_daily();
    let label = if finished.is_some() {
        labels::SEE_TODAY
    } else {
        labels::PLAY_TODAY
    };
    let buttons = vec![
        push(
            label.into(),
            "primary",
            Some("first"),
            sends(ui.send, Action::OpenDay(today)),
        ),
        finished
            .map(|game| tools::share_daily(ui, game))
            .unwrap_or_default(),
        when(
            unfinished,
            button(ui.send, "", labels::FINISH_EARLIER, Action::ShowDaily(true)),
        ),
        when(
            on_screen,
            button(ui.send, "", labels::LEAVE_DAILY, Action::ShowDaily(false)),
        ),
    ];
    tag("div", "row", buttons)
}

/// A page of the days before today, the latest first.
fn archive(ui: Ui, page: usize) -> Html {
    let days = (Day::FIRST.0..ui.model.today.0).rev().map(Day);
    let count = days.len();
    let turn = |shown, label, page| {
        when(
            shown,
            button(ui.send, "", label, Action::Open(Panel::Daily(page))),
        )
    };
    tag(
        "div",
        "topic ruled",
        vec![
            text("h3", "", labels::ARCHIVE),
            text(
                "p",
                "aside",
                if count == 0 {
                    labels::ARCHIVE_EMPTY
                } else {
                    labels::ARCHIVE_ABOUT
                },
            ),
            tag(
                "div",
                "days",
                days.skip(page * PAGE)
                    .take(PAGE)
                    .map(|day| day_button(ui, day))
                    .collect(),
            ),
            tag(
                "div",
                "row",
                vec![
                    turn(page > 0, labels::LATER, page.saturating_sub(1)),
                    turn((page + 1) * PAGE < count, labels::EARLIER, page + 1),
                ],
            ),
        ],
    )
}

/// A day of the archive, with how it went.
fn day_button(ui: Ui, day: Day) -> Html {
    let stats = &ui.model.saved.stats;
    let result = match stats.result_of(day) {
        Some(true) => labels::WON,
        Some(false) => labels::LOST,
        None if stats.days_revisited.contains(&day) => labels::REVISITED,
        None => "",
    };
    let heading = crate::text::join(&[&day.number().to_string(), result], " · ");
    let label = tag(
        "span",
        "",
        vec![
            text("b", "", &heading),
            " ".into(),
            text("small", "", &clock::date(day)),
        ],
    );
    push(label, "", None, sends(ui.send, Action::OpenDay(day)))
}
