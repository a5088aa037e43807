//! The letter keys: one tab stop, with the arrow keys inside.

use crate::game::Layout;
use crate::text::{labels, moves};
use crate::{Hint, Move, Reply, Report, Round};
use yew::prelude::*;

use super::controls::{tag, text};
use super::icon::Icon;
use crate::browser::{focus, input};

/// What one key shows.
#[derive(Clone, PartialEq)]
pub struct Key {
    letter: char,
    name: String,
    /// Whether it hit, once it has been played.
    hit: Option<bool>,
    hint: Option<Hint>,
}

/// The keys of a round, in rows.
pub fn rows(round: &Round, layout: Layout) -> Vec<Vec<Key>> {
    let key = |letter| {
        let report = round
            .reports()
            .iter()
            .find(|report| *report.played() == Move::Letter(letter));
        Key {
            letter,
            name: moves::key_name(letter, report, round.alphabet()),
            hit: report.map(|report| !report.is_miss()),
            hint: report.and_then(shared_hint),
        }
    };
    round
        .alphabet()
        .rows(layout)
        .into_iter()
        .map(|row| row.into_iter().map(key).collect())
        .collect()
}

/// The hint that every unsolved board gave, if they agree.
fn shared_hint(report: &Report) -> Option<Hint> {
    let mut replies = report
        .replies()
        .iter()
        .filter(|reply| **reply != Reply::Idle);
    match *replies.next()? {
        first @ Reply::Miss(hint) if replies.all(|reply| *reply == first) => hint,
        _ => None,
    }
}

/// The keyboard's properties.
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The keys.
    pub rows: Vec<Vec<Key>>,
    /// The code of their language.
    pub lang: &'static str,
    /// Whether the round takes no more guesses.
    pub resting: bool,
    /// Told of each press, used keys included, so that the player is warned.
    pub on_press: Callback<char>,
}

/// The letter keys. It remembers which one is the tab stop.
pub struct Keyboard {
    stop: (usize, usize),
}

impl Component for Keyboard {
    type Message = (usize, usize);
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { stop: (0, 0) }
    }

    fn update(&mut self, _: &Context<Self>, focused: (usize, usize)) -> bool {
        std::mem::replace(&mut self.stop, focused) != focused
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { rows, resting, .. } = context.props();
        let lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
        let stop = nearest(&lengths, self.stop);
        let style = format!(
            "--columns:{};--rows:{}",
            lengths.iter().max().unwrap_or(&1),
            rows.len()
        );
        let onkeydown = move |event: KeyboardEvent| {
            if let Some((row, column)) =
                input::key(&event).and_then(|key| step(&lengths, stop, &key))
            {
                event.prevent_default();
                focus::give(&[&format!(
                    ".keys:nth-child({}) .key:nth-child({})",
                    row + 1,
                    column + 1
                )]);
            }
        };
        let row = |(row, keys): (usize, &Vec<Key>)| {
            let keys = keys
                .iter()
                .enumerate()
                .map(|(column, key)| key.view(context, (row, column), stop));
            tag("div", "keys", keys.collect())
        };
        html! {
            <div class={classes!("keyboard", resting.then_some("resting"))} role="group"
                aria-label={labels::LETTERS} translate="no" {style} {onkeydown}>
                { for rows.iter().enumerate().map(row) }
            </div>
        }
    }
}

impl Key {
    /// The key at a place. A used one is `aria-disabled`, which unlike `disabled` keeps the focus.
    fn view(
        &self,
        context: &Context<Keyboard>,
        place: (usize, usize),
        stop: (usize, usize),
    ) -> Html {
        let Props {
            lang,
            resting,
            on_press,
            ..
        } = context.props();
        let letter = self.letter;
        let state = self.hit.map(|hit| if hit { "hit" } else { "miss" });
        html! {
            <button type="button" class={classes!("key", state)} lang={*lang} aria-label={self.name.clone()}
                aria-disabled={(*resting || state.is_some()).then_some("true")}
                tabindex={if place == stop { "0" } else { "-1" }}
                onclick={on_press.reform(move |_| letter)} onfocus={context.link().callback(move |_| place)}>
                { text("span", "", &letter.to_string()) }
                { self.hint.map(|hint| Icon::hint(hint).view()) }
            </button>
        }
    }
}

/// The place that exists nearest to this one.
fn nearest(lengths: &[usize], (row, column): (usize, usize)) -> (usize, usize) {
    let row = row.min(lengths.len() - 1);
    (row, column.min(lengths[row] - 1))
}

/// Where an arrow, Home or End goes. Left and right run on from row to row.
fn step(lengths: &[usize], (row, column): (usize, usize), key: &str) -> Option<(usize, usize)> {
    let (above, below) = (
        (row + lengths.len() - 1) % lengths.len(),
        (row + 1) % lengths.len(),
    );
    let place = match key {
        "ArrowLeft" if column == 0 => (above, usize::MAX),
        "ArrowLeft" => (row, column - 1),
        "ArrowRight" if column + 1 == lengths[row] => (below, 0),
        "ArrowRight" => (row, column + 1),
        "ArrowUp" => (above, column),
        "ArrowDown" => (below, column),
        "Home" => (0, 0),
        "End" => (usize::MAX, usize::MAX),
        _ => return None,
    };
    Some(nearest(lengths, place))
}
