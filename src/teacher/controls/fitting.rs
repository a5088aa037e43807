//! The choices that fit a lesson to a class.

use hangman::Accents;
use play::{Case, Setup};
use yew::prelude::*;

use crate::t;
use crate::teacher::context::choices::ListHas;
use crate::ui::setup::Editing;
use crate::ui::{Checkbox, Options, Select, reading_fields};
use crate::wording::Worded;

/// The most words that can be picked from a longer list.
const LONGEST_PICK: usize = 100;

/// Which words are played, how their letters count and show, and what is given, as far as the list has any need.
pub fn fitting(editing: &Editing, has: ListHas) -> Html {
    let (setup, teaching) = (&editing.setup, &editing.setup.teaching);
    let is_game = !setup.is_test() && !setup.is_learn();
    let case = editing.changing(|setup, case| setup.teaching.case = case);
    let order = editing.changing(|setup, in_order| setup.teaching.in_order = in_order);
    let orders = vec![(t!("order-shuffled"), false), (t!("order-listed"), true)];
    html! {
        <>
            <div class="fields">
                if !setup.is_learn() {
                    <Select label={t!("word-count")} options={counts(editing)} />
                }
                <Select label={t!("order")} options={Options::new(orders, &teaching.in_order, order)} />
                if has.accents {
                    <Select label={t!("accents")} options={accents(editing)} />
                }
                if has.capitals && !setup.is_test() {
                    <Select label={t!("letter-case")} options={Options::all(teaching.case, case)} />
                }
            </div>
            { reading_fields(teaching.reading, &editing.changing(|setup, reading| setup.teaching.reading = reading)) }
            if is_game || has.articles {
                { given(editing, has, is_game) }
            }
            <Checkbox label={t!("speak-each-word")} checked={teaching.spoken}
                on_change={editing.changing(|setup, on| setup.teaching.spoken = on)} />
        </>
    }
}

/// What shows from the start. Only a game is given letters.
fn given(editing: &Editing, has: ListHas, is_game: bool) -> Html {
    let given = editing.setup.teaching.given;
    html! {
        <fieldset class="choices">
            <legend>{ t!("given-legend") }</legend>
            if is_game {
                <Checkbox label={t!("give-first")} checked={given.first} on_change={editing.changing(|setup, on| setup.teaching.given.first = on)} />
            }
            if is_game && has.vowels {
                <Checkbox label={t!("give-vowels")} checked={given.vowels} on_change={editing.changing(|setup, on| setup.teaching.given.vowels = on)} />
            }
            if has.articles {
                <Checkbox label={t!("give-article")} checked={given.article} on_change={editing.changing(|setup, on| setup.teaching.given.article = on)} />
            }
            if is_game && has.clues && !editing.setup.party_rules().everyone_writes() {
                <Checkbox label={t!("clues-shown")} checked={editing.setup.clues_shown} on_change={editing.changing(|setup, on| setup.clues_shown = on)} />
            }
        </fieldset>
    }
}

/// The tools of a game. Those that end a word are withheld only from a pupil who is `on_their_own`.
pub fn tools(editing: &Editing, on_their_own: bool) -> Html {
    let (setup, withheld) = (&editing.setup, editing.setup.teaching.withheld);
    html! {
        if !setup.is_test() && !setup.is_learn() && !setup.party_rules().everyone_writes() {
            <fieldset class="choices">
                <legend>{ t!("tools-legend") }</legend>
                if on_their_own {
                    <Checkbox label={t!("solve")} checked={!withheld.solve} on_change={editing.changing(|setup, on: bool| setup.teaching.withheld.solve = !on)} />
                    <Checkbox label={t!("skip")} checked={!withheld.skip} on_change={editing.changing(|setup, on: bool| setup.teaching.withheld.skip = !on)} />
                    <Checkbox label={t!("reveal")} checked={!withheld.reveal} on_change={editing.changing(|setup, on: bool| setup.teaching.withheld.reveal = !on)} />
                }
                <Checkbox label={t!("coach")} checked={!withheld.coach} on_change={editing.changing(|setup, on: bool| setup.teaching.withheld.coach = !on)} />
            </fieldset>
        }
    }
}

/// All of the list's words, or any smaller number.
fn counts(editing: &Editing) -> Options {
    let size = editing.setup.list().map_or(0, |list| list.size);
    let fewer = (1..size).take(LONGEST_PICK);
    let named = [(t!("all-words", count = size), None)]
        .into_iter()
        .chain(fewer.map(|count| (count.to_string(), Some(count))));
    Options::new(
        named.collect(),
        &editing.setup.teaching.count,
        editing.changing(|setup: &mut Setup, count| setup.teaching.count = count),
    )
}

impl Worded for Accents {
    fn worded(&self) -> String {
        match self {
            Self::Usual => t!("accents-usual"),
            Self::Strict => t!("accents-strict"),
            Self::Loose => t!("accents-loose"),
        }
    }
}

impl Worded for Case {
    fn worded(&self) -> String {
        match self {
            Self::Upper => t!("letter-case-upper"),
            Self::Written => t!("letter-case-written"),
        }
    }
}

/// The ways that accents count. A Test has no keys, so there they either matter or do not.
fn accents(editing: &Editing) -> Options {
    let chosen = editing.setup.teaching.accents;
    let on_choose = editing.changing(|setup, accents| setup.teaching.accents = accents);
    if editing.setup.is_test() {
        let named = [Accents::Strict, Accents::Loose].map(|each| (each.worded(), each));
        Options::new(named.into(), &chosen, on_choose)
    } else {
        Options::all(chosen, on_choose)
    }
}
