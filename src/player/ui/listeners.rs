//! What the playing page hears from the window: keys, links, other tabs, new voices and new builds.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::Page;
use crate::browser::{database, focus, input, language, location, page, speech};
use crate::player::{Action, Notice};

/// Starts to listen.
pub fn listen(handle: &Page) -> Vec<EventListener> {
    let sending = |action: fn() -> Action| -> Box<dyn Fn(&Event)> {
        let send = handle.send.clone();
        Box::new(move |_| send.emit(action()))
    };
    let (keyed, guarded) = (handle.clone(), handle.clone());
    let mut listeners = vec![
        page::listen(
            "keydown",
            Box::new(move |event| key_down(&keyed, event.unchecked_ref())),
        ),
        page::listen("hashchange", sending(follow_address)),
        page::listen(language::CHANGED, sending(|| Action::Refresh)),
        page::listen(
            language::FAILED,
            sending(|| Action::Notify(Notice::LanguageFailed)),
        ),
        page::listen("visibilitychange", sending(|| Action::Refresh)),
        page::listen(
            "hangman-update-ready",
            sending(|| Action::Notify(Notice::UpdateReady)),
        ),
        page::ask_before_leaving(move || guarded.model().would_lose_work()),
    ];
    listeners.extend(database::listen(&handle.send.reform(Action::Store)));
    listeners.push(speech::on_voices(sending(|| Action::Refresh)));
    listeners
}

/// Takes a key that is pressed outside every field and modal as a guess, or Enter as the way on.
fn key_down(page: &Page, event: &KeyboardEvent) {
    let is_enter = input::key(event).as_deref() == Some("Enter");
    // A held Enter would run through the result and into the next round.
    if is_enter && input::is_held(event) && focus::is_on("button") {
        event.prevent_default();
    }
    if focus::modal_is_open() || focus::is_on("input, textarea, select") {
        return;
    }
    let has_shortcuts = page.model().settings.shortcuts;
    if is_enter && !focus::is_on("button") && !input::is_held(event) {
        page.send.emit(Action::Next);
    } else if let Some(letter) = input::character(event).filter(|_| has_shortcuts) {
        page.send.emit(Action::Type(letter));
    }
}

/// What a change of the address's fragment asks for.
fn follow_address() -> Action {
    match location::stamped() {
        Some(id) => Action::ReturnToLink(location::fragment(), id),
        None => Action::OpenLink(location::fragment()),
    }
}
