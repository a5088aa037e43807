//! A real text field for guesses: screen readers keep letter keys for themselves, and Android
//! keyboards do not name the keys that they send.

use crate::app::Action;
use crate::game::text::is_letter;
use crate::text::labels;
use yew::prelude::*;

use super::Dispatch;
use crate::browser::input;

/// The field. Whatever arrives in it is played at once.
pub fn view(send: &Dispatch) -> Html {
    let send = send.clone();
    let oninput = move |event: InputEvent| {
        let typed = input::value(&event);
        // A dead key's accent waits for its letter. Android composes even plain letters.
        let unfinished = event.is_composing() && !typed.chars().any(is_letter);
        if !unfinished && !typed.is_empty() {
            input::clear(&event);
            send.emit(Action::Type(typed));
        }
    };
    let onkeydown = |event: KeyboardEvent| {
        if input::is_held(&event) && input::key(&event).is_some_and(|key| key.chars().count() == 1)
        {
            event.prevent_default();
        }
    };
    html! {
        <input id="guess" type="text" aria-label={labels::GUESS_FIELD} placeholder={labels::GUESS_HINT}
            autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" {oninput} {onkeydown} />
    }
}
