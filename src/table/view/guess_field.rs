//! A real text field for guesses: screen readers keep letter keys for themselves, and Android
//! keyboards do not name the keys that they send.

use hangman::text::is_letter;
use hangman::{Alphabet, Script};
use play::Case;
use yew::prelude::*;

use crate::browser::{focus, input};
use crate::t;
use crate::wording::moves;

/// The field, which is emptied at once. It shows the range of letters that it takes.
pub fn guess_field(alphabet: &Alphabet, case: Case, on_type: Callback<String>) -> Html {
    let ((first, last), language) = (moves::ends(alphabet), alphabet.language());
    let (script, range) = (language.script(), String::from_iter([first, '–', last]));
    let oninput = move |event: InputEvent| {
        let typed = input::value(&event);
        // A dead key's accent waits for its letter, and the k of "ka" for its kana. Android composes
        // even plain letters. In India क may yet become ख, so a letter waits for `composed`.
        let is_whole = |c| match script {
            Script::Kana | Script::Thai | Script::Lao => {
                Script::of(c) == Some(script) && is_letter(c)
            }
            _ => !script.has_signs() && is_letter(c),
        };
        let unfinished = event.is_composing() && !typed.chars().any(is_whole);
        if !unfinished && !typed.is_empty() {
            input::clear(&event);
            on_type.emit(typed);
        }
    };
    let onkeydown = |event: KeyboardEvent| {
        if input::is_held(&event) && input::key(&event).is_some_and(|key| key.chars().count() == 1)
        {
            event.prevent_default();
        }
    };
    html! {
        <input id="guess" type="text" aria-label={t!("guess-field")} placeholder={case.guessed(&range, language)} dir={language.direction()}
            autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" {oninput} {onkeydown} />
    }
}

/// What an input method has left in the field, which is emptied. Yew has no listener for the end of composing.
pub fn composed(event: &Event) -> Option<String> {
    let typed =
        Some(input::value(event)).filter(|typed| !typed.is_empty() && focus::is_on("#guess"))?;
    input::clear(event);
    Some(typed)
}
