//! The ready lists.

use play::ListRef;
use records::{Store, lists};
use words::library::{SpellingList, Topics};
use yew::prelude::*;

use super::status;
use crate::t;
use crate::teacher::context::Route;
use crate::teacher::controls::{Dispatch, Screen};
use crate::teacher::library::{Msg, ReadyList, Shelf, State};
use crate::ui::{Button, Options, Quoted, Select, TextField, marked};
use crate::wording::{Worded, names};

/// The age at which the year before the first begins.
const AGE_BEFORE_SCHOOL: usize = 4;

/// The library by itself.
pub fn screen(state: &State, store: &Store, to: &Dispatch<Msg>) -> Screen {
    Screen {
        name: "library",
        title: t!("ready-lists"),
        class: "",
        body: ready_lists(state, store, to),
    }
}

/// The search, the choice of a shelf, and its lists.
pub fn ready_lists(state: &State, store: &Store, to: &Dispatch<Msg>) -> Html {
    let found = (!state.shelf.search.trim().is_empty())
        .then(|| t!("lists-found", count = state.lists.len()));
    html! {
        <div class="stack library">
            { choices(state, to) }
            { status(state, found.unwrap_or_default(), to) }
            <ul class="list-cards" aria-label={t!("ready-lists")}>{ for state.lists.iter().map(|list| card(list, state, store, to)) }</ul>
            <p class="aside">{ t!("library-credit") }</p>
        </div>
    }
}

fn choices(State { shelf, stock, .. }: &State, to: &Dispatch<Msg>) -> Html {
    let year = |year: usize| {
        (
            t!(
                "shelf-year",
                year = year,
                youngest = year + AGE_BEFORE_SCHOOL,
                oldest = year + AGE_BEFORE_SCHOOL + 1
            ),
            Some(year),
        )
    };
    let shelves = (1..=SpellingList::YEARS)
        .map(year)
        .chain([(t!("shelf-topics"), None)])
        .collect();
    let codes = stock.topics.as_ref().map(Topics::codes).unwrap_or_default();
    let languages = |chosen, on_choose| {
        Options::new(
            codes
                .iter()
                .map(|&code| (names::language(code), code))
                .collect(),
            chosen,
            on_choose,
        )
    };
    html! {
        <div class="row finder">
            <Select label={t!("shelf")} options={Options::new(shelves, &shelf.year, changing(shelf, to, |shelf, year| (shelf.year, shelf.search) = (year, String::new())))} />
            <div class="row finder">
                if shelf.year.is_some() {
                    <Select label={t!("spelling")} options={Options::all(shelf.variety, changing(shelf, to, |shelf, variety| shelf.variety = variety))} />
                } else {
                    <Select label={t!("language")} options={languages(&shelf.language, changing(shelf, to, Shelf::choose_language))} />
                    <Select label={t!("clue-language")} options={languages(&shelf.clue_language, changing(shelf, to, |shelf, code| shelf.clue_language = code))} />
                }
            </div>
            <TextField label={t!("search-library")} value={shelf.search.clone()} on_type={changing(shelf, to, |shelf, text| shelf.search = text)} />
            <Button label={t!("find-words")} class="link" on_press={to.opens(Route::FindWords)} />
        </div>
    }
}

/// A callback that changes the shelf with the value that it is given.
fn changing<T: 'static>(
    shelf: &Shelf,
    to: &Dispatch<Msg>,
    change: fn(&mut Shelf, T),
) -> Callback<T> {
    let shelf = shelf.clone();
    to.send.reform(move |value| {
        let mut shelf = shelf.clone();
        change(&mut shelf, value);
        Msg::Choose(shelf)
    })
}

/// A list and its words. One that the teacher has can be shared and printed from here.
fn card(
    ReadyList { words, about }: &ReadyList,
    state: &State,
    store: &Store,
    to: &Dispatch<Msg>,
) -> Html {
    let (reference, lang) = (ListRef::to(words), words.alphabet().code());
    let (own, is_open) = (
        lists::with_words(store, &reference),
        state.unfolded.as_ref() == Some(words),
    );
    let (label, on_press) = match &own {
        Some(id) => (t!("share"), to.opens(Route::Share(id.clone()))),
        None => (t!("add-ready-list"), to.sends(Msg::Add(words.clone()))),
    };
    let clue_lang = Some(words.clue_language()).filter(|code| !code.is_empty());
    html! {
        <li key={reference.words.as_str()} class="list-card">
            <div class="list-title">
                <h3><Quoted {lang} text={words.name().to_owned()} /></h3>
                <Quoted class="aside" text={about.worded()} />
                if own.is_some() {
                    <span class="aside class-tag">{ t!("in-your-lists") }</span>
                }
            </div>
            <div class="row">
                <Button label={t!("play")} on_press={to.sends(Msg::Play(words.clone()))} />
                <Button {label} {on_press} />
                <>{ own.map(|id| html! { <Button label={t!("print")} on_press={to.opens(Route::print(id))} /> }) }</>
                <button type="button" class="link" aria-expanded={is_open.to_string()}
                    onclick={to.sends(Msg::Unfold((!is_open).then(|| words.clone()))).reform(|_| ())}>{ t!("clues") }</button>
            </div>
            <ul class={classes!("ready-words", is_open.then_some("with-clues"))} dir={words.alphabet().language().direction()}>
                for entry in words.entries() {
                    <li>
                        { marked(&entry.word.with_reading(), words.pattern(), lang) }
                        if is_open {
                            <Quoted class="meaning" lang={clue_lang} text={entry.clue.clone()} />
                        }
                    </li>
                }
            </ul>
        </li>
    }
}
