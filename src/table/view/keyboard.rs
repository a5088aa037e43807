//! The letter keys: one tab stop, with the arrow keys inside.

use hangman::{Hint, Layout, Move, Reply, Report};
use play::{Case, Game};
use yew::prelude::*;

use crate::browser::{focus, input};
use crate::t;
use crate::table::{Msg, Table};
use crate::ui::{Icon, Sender, team};
use crate::wording::moves;

/// A key's row and column.
type Spot = (usize, usize);

/// What a key shows.
#[derive(PartialEq)]
struct Key {
    letter: char,
    face: char,
    name: String,
    /// The class of one that has been used.
    state: Option<&'static str>,
    /// The look of the team that found its letter.
    finder: Option<String>,
    hint: Option<Hint>,
}

#[derive(Properties, PartialEq)]
struct KeysProps {
    rows: Vec<Vec<Key>>,
    lang: &'static str,
    dir: &'static str,
    is_resting: bool,
    on_press: Callback<char>,
}

/// The keys of the round on a table.
pub fn keyboard(table: &Table, layout: Layout, send: &Sender<Msg>) -> Html {
    keys(table.game(), layout, !table.takes_guesses(), send)
}

/// The keys of any game's round.
pub fn keys(game: &Game, layout: Layout, is_resting: bool, send: &Sender<Msg>) -> Html {
    let alphabet = game.round().alphabet();
    let row = |letters: Vec<char>| {
        letters
            .into_iter()
            .map(|letter| key(game, letter))
            .collect()
    };
    let rows: Vec<Vec<Key>> = alphabet.rows(layout).into_iter().map(row).collect();
    html! {
        <Keys {rows} lang={alphabet.code()} dir={alphabet.language().direction()} {is_resting}
            on_press={send.reform(|letter| Msg::Play(Move::Letter(letter)))} />
    }
}

fn key(game: &Game, letter: char) -> Key {
    let (round, alphabet) = (game.round(), game.round().alphabet());
    let report = round
        .reports()
        .iter()
        .find(|report| *report.played() == Move::Letter(letter));
    let is_given = round.given().contains(letter);
    let state = report
        .map(|report| if report.is_miss() { "miss" } else { "hit" })
        .or(is_given.then_some("given"));
    Key {
        letter,
        face: if game.setup.teaching.case == Case::Written {
            alphabet.language().small(letter)
        } else {
            letter
        },
        name: if is_given {
            t!("key-given", letter = letter)
        } else {
            moves::key_name(letter, report, alphabet)
        },
        state,
        finder: game
            .party()
            .finder(letter)
            .filter(|_| state == Some("hit"))
            .map(|place| team::colours(&game.setup.seats, place)),
        hint: report.and_then(shared_hint),
    }
}

/// A used key is `aria-disabled`, which unlike `disabled` keeps the focus, and still reports a press, so that the player is warned.
#[component]
fn Keys(
    &KeysProps {
        ref rows,
        lang,
        dir,
        is_resting,
        ref on_press,
    }: &KeysProps,
) -> Html {
    let focused = use_state_eq(Spot::default);
    let lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
    let stop = nearest(&lengths, *focused);
    let style = format!(
        "--columns:{};--rows:{}",
        lengths.iter().max().unwrap_or(&1),
        rows.len()
    );
    let button = |spot: Spot, key: &Key| {
        let (focus, letter) = (focused.setter(), key.letter);
        html! {
            <button type="button" class={classes!("key", key.state, key.finder.clone())} {lang} aria-label={key.name.clone()}
                aria-disabled={(is_resting || key.state.is_some()).then_some("true")} tabindex={if spot == stop { "0" } else { "-1" }}
                onclick={on_press.reform(move |_| letter)} onfocus={move |_| focus.set(spot)}>
                <span>{ key.face }</span>
                { key.hint.map(|hint| Icon::hint(hint).view()) }
            </button>
        }
    };
    let onkeydown = move |event: KeyboardEvent| {
        if let Some((row, column)) =
            input::key(&event).and_then(|key| step(&lengths, stop, &key, dir))
        {
            event.prevent_default();
            focus::give(&[&format!(
                ".keys:nth-child({}) .key:nth-child({})",
                row + 1,
                column + 1
            )]);
        }
    };
    html! {
        <div class={classes!("keyboard", is_resting.then_some("resting"))} role="group" aria-label={t!("letters")} translate="no" {dir} {style} {onkeydown}>
            // In a toolbar, a screen reader lets the arrows and the letters through.
            <div role="toolbar" aria-label={t!("letters")}>
                for (row, keys) in rows.iter().enumerate() {
                    <div class="keys">{ for keys.iter().enumerate().map(|(column, key)| button((row, column), key)) }</div>
                }
            </div>
        </div>
    }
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

/// The place that exists nearest to this one.
fn nearest(lengths: &[usize], (row, column): Spot) -> Spot {
    let row = row.min(lengths.len() - 1);
    (row, column.min(lengths[row] - 1))
}

/// Where an arrow, Home or End goes. Left and right run on from row to row.
fn step(lengths: &[usize], (row, column): Spot, key: &str, dir: &str) -> Option<Spot> {
    let (above, below) = (
        (row + lengths.len() - 1) % lengths.len(),
        (row + 1) % lengths.len(),
    );
    let goes_back = (key == "ArrowLeft") == (dir == "ltr");
    let place = match key {
        "ArrowLeft" | "ArrowRight" => match goes_back {
            true if column == 0 => (above, usize::MAX),
            true => (row, column - 1),
            false if column + 1 == lengths[row] => (below, 0),
            false => (row, column + 1),
        },
        "ArrowUp" => (above, column),
        "ArrowDown" => (below, column),
        "Home" => (0, 0),
        "End" => (usize::MAX, usize::MAX),
        _ => return None,
    };
    Some(nearest(lengths, place))
}
