//! Find words and Fill in clues: words to tick, and a button that saves them.

use words::{Pattern, picture_words};
use yew::prelude::*;

use super::status;
use crate::t;
use crate::teacher::context::Route;
use crate::teacher::controls::{Dispatch, Screen};
use crate::teacher::library::{MOST_FOUND, Msg, Offer, State};
use crate::ui::{Button, LanguageSelect, Quoted, TextField, marked};
use crate::wording::{self, names};

/// The most words without a clue that are named.
const NAMED: usize = 30;

/// The most clues on show.
const MOST_OFFERS: usize = 300;

/// A pattern, and the words that have it.
pub fn find_words(state: &State, to: &Dispatch<Msg>) -> Screen {
    let finder = &state.finder;
    let outcome = match finder.found.len() {
        _ if finder.pattern.trim().is_empty() => t!("pattern-about"),
        all if all > MOST_FOUND => t!("first-words", shown = MOST_FOUND, all = all),
        count => t!("found-words", count = count),
    };
    let rows =
        finder
            .found
            .iter()
            .take(MOST_FOUND)
            .enumerate()
            .map(|(place, (entry, is_ticked))| {
                row(
                    place,
                    marked(
                        entry.word.as_str(),
                        Pattern(&finder.pattern),
                        finder.language,
                    ),
                    &entry.clue,
                    *is_ticked,
                    to,
                )
            });
    let body = html! {
        <div class="stack">
            <TextField label={t!("pattern")} value={finder.pattern.clone()} on_type={to.send.reform(Msg::Seek)} />
            <LanguageSelect codes={Vec::from_iter(picture_words::codes())} chosen={finder.language.to_owned()} on_choose={to.send.reform(Msg::Language)} />
            { status(state, outcome, to) }
            <ul class="offers">{ for rows }</ul>
            { save(finder.ticked().count(), to) }
        </div>
    };
    Screen {
        name: "find words",
        title: t!("find-words"),
        class: "narrow",
        body,
    }
}

/// The clues that a list's bare words can have, and the words that we have none for.
pub fn fill_clues(state: &State, to: &Dispatch<Msg>) -> Option<Screen> {
    let filler = state.filler.as_ref()?;
    let (list, all) = (&filler.list, filler.bare().count());
    let mut offered = filler.offers.iter().map(|offer| offer.place).peekable();
    let lacking = filler
        .bare()
        .filter(|(place, _)| offered.next_if_eq(place).is_none());
    let mut lacking: Vec<_> = lacking
        .take(NAMED + 1)
        .map(|(_, entry)| entry.word.to_string())
        .collect();
    lacking
        .iter_mut()
        .skip(NAMED)
        .for_each(|word| *word = "…".into());
    let outcome = wording::sentences(&[
        if all == 0 {
            t!("clues-none-lacking")
        } else {
            t!("clues-found", count = filler.offers.len(), all = all)
        },
        if lacking.is_empty() {
            String::new()
        } else {
            t!("clues-not-found", words = wording::list(lacking))
        },
        if filler.offers.len() > MOST_OFFERS {
            t!(
                "first-words",
                shown = MOST_OFFERS,
                all = filler.offers.len()
            )
        } else {
            String::new()
        },
    ]);
    let rows = filler.offers.iter().take(MOST_OFFERS).enumerate().map(
        |(
            number,
            Offer {
                place,
                clue,
                is_ticked,
            },
        )| {
            row(
                number,
                marked(
                    list.entries()[*place].word.as_str(),
                    list.pattern(),
                    list.alphabet().code(),
                ),
                clue,
                *is_ticked,
                to,
            )
        },
    );
    let body = html! {
        <div class="stack">
            <p class="aside">{ t!("fill-clues-about") }</p>
            <LanguageSelect label={t!("clue-language")} codes={Vec::from_iter(picture_words::codes())} chosen={filler.clue_language.to_owned()}
                on_choose={to.send.reform(Msg::Language)} />
            { status(state, outcome, to) }
            <ul class="offers">{ for rows }</ul>
            <div class="row"><Button label={t!("edit-list")} class="link" on_press={to.opens(Route::Edit(filler.id.clone()))} /></div>
            { save(filler.offers.iter().filter(|offer| offer.is_ticked).count(), to) }
        </div>
    };
    let title = t!(
        "labelled",
        label = t!("fill-clues"),
        text = names::list(&play::ListRef::to(list))
    );
    Some(Screen {
        name: "fill clues",
        title,
        class: "narrow",
        body,
    })
}

fn row(place: usize, word: Html, clue: &str, checked: bool, to: &Dispatch<Msg>) -> Html {
    html! {
        <li key={place}>
            <label class="checkbox">
                <input type="checkbox" {checked} onchange={to.send.reform(move |_| Msg::Tick(place, !checked))} />
                <span><b>{ word }</b>{ " " }<Quoted class="meaning" text={clue.to_owned()} /></span>
            </label>
        </li>
    }
}

/// The button, once so many are ticked.
fn save(count: usize, to: &Dispatch<Msg>) -> Html {
    html! {
        if count > 0 {
            <div class="actions pinned">
                <span class="aside">{ t!("found-words", count = count) }</span>
                <Button label={t!("save-list")} class="primary" on_press={to.sends(Msg::Save)} />
            </div>
        }
    }
}
