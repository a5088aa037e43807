//! The statistics. Each chart is a table, so it is its own text equivalent.

use crate::stats::{LAST_BAR, Tally};
use crate::text::labels;
use yew::prelude::*;

use super::data;
use crate::ui::Ui;
use crate::ui::controls::{bar, tag, text};

/// The totals of each kind of game.
pub fn view(ui: Ui) -> Html {
    let stats = &ui.model.saved.stats;
    let kind = |name, tally: &Tally, measure| {
        tag(
            "div",
            "topic",
            vec![text("h3", "", name), figures(tally), chart(tally, measure)],
        )
    };
    tag(
        "div",
        "stack",
        vec![
            kind(labels::RULE_SETS[0], &stats.classic, labels::BY_MISSES),
            kind(labels::RULE_SETS[1], &stats.unlimited, labels::BY_GUESSES),
            kind(
                labels::DAILY,
                &stats.daily_on(ui.model.today),
                labels::BY_MISSES,
            ),
            data::view(ui),
        ],
    )
}

/// Played, won, and the streaks.
pub fn figures(tally: &Tally) -> Html {
    let figures = [
        (labels::PLAYED, tally.played()),
        (labels::WON, tally.won()),
        (labels::STREAK, tally.streak),
        (labels::BEST, tally.best),
    ];
    let figure = |(name, value): (&str, u32)| {
        tag(
            "div",
            "",
            vec![text("dt", "", name), text("dd", "", &value.to_string())],
        )
    };
    tag("dl", "figures", figures.into_iter().map(figure).collect())
}

/// A bar for each number of misses or guesses from the best win to the worst, and one for losses.
fn chart(tally: &Tally, measure: &str) -> Html {
    if tally.played() == 0 {
        return Html::default();
    }
    let most = tally
        .wins
        .iter()
        .fold(tally.lost, |most, &wins| most.max(wins));
    let row = |name: &str, class, games: u32| {
        let length = bar(class, (u64::from(games) * 100 / u64::from(most)) as u32);
        tag(
            "tr",
            "",
            vec![
                text("th", "", name),
                tag("td", "", vec![length, games.to_string().into()]),
            ],
        )
    };
    let wins = tally
        .wins
        .iter()
        .enumerate()
        .skip_while(|(_, wins)| **wins == 0);
    let mut rows: Vec<Html> = wins
        .map(|(cost, &wins)| {
            row(
                &format!("{cost}{}", if cost == LAST_BAR { "+" } else { "" }),
                "",
                wins,
            )
        })
        .collect();
    rows.push(row(labels::LOST, "hollow", tally.lost));
    tag(
        "table",
        "chart",
        vec![text("caption", "", measure), tag("tbody", "", rows)],
    )
}
