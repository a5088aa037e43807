//! Picture words to choose from, and to copy into a list.

use hangman::Language;
use play::PackChoice;
use words::{Clue, Entry};
use yew::prelude::*;

use super::{Msg, State};
use crate::t;
use crate::teacher::controls::{Dispatch, Screen};
use crate::ui::{Form, PictureFields, Quoted};
use crate::wording::names;

/// The choice, its words, and the button that copies them.
pub fn screen(state: &State, to: &Dispatch<Msg>) -> Option<Screen> {
    let (choice, entries) = (state.choice.as_ref()?, state.entries());
    let category = match choice.category.as_str() {
        "" => t!("picture-words"),
        category => names::category(category),
    };
    let name = t!(
        "picture-list-name",
        category = category,
        language = names::language(&choice.code)
    );
    let body = html! {
        <Form on_submit={to.sends(Msg::Copy(name))}>
            <p class="aside">{ t!("picture-words-about") }</p>
            <div class="fields">
                <PictureFields choice={choice.clone()} has_clues=true on_change={to.send.reform(Msg::Choose)} />
            </div>
            <p class="aside" aria-live="polite">
                { entries.as_ref().map_or_else(|| t!("fetching"), |entries| t!("found-words", count = entries.len())) }
            </p>
            <ul class="picture-words">{ for entries.iter().flatten().map(|entry| card(entry, choice)) }</ul>
            <div class="actions pinned">
                <button type="submit" class="primary" aria-disabled={entries.is_none().then_some("true")}>{ t!("copy-to-lists") }</button>
            </div>
        </Form>
    };
    Some(Screen {
        name: "pictures",
        title: t!("picture-words"),
        class: "",
        body,
    })
}

/// One word, with its clue.
fn card(entry: &Entry, choice: &PackChoice) -> Html {
    let Clue { picture, text } = Clue::split(&entry.clue);
    html! {
        <li key={entry.word.as_str()}>
            <span class="emoji">{ picture }</span>
            <b><Quoted lang={Language::known_code(&choice.code)} text={entry.word.with_reading()} /></b>
            <Quoted class="aside" lang={Language::known_code(&choice.clue_language)} text={text.to_owned()} />
        </li>
    }
}
