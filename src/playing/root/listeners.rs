//! What a playing page hears from the window: keys, links, other tabs, new voices and new builds.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use yew::KeyboardEvent;

use crate::browser::{database, focus, input, language, location, page, speech};
use crate::playing::{Msg, Page, PageNotice, RestMsg};
use crate::table::{self, Event};
use crate::ui::Sender;

type Says<F> = fn() -> Msg<F>;

/// Starts to listen.
pub fn listen<F: Clone + 'static>(
    shown: &Rc<RefCell<Page<F>>>,
    send: &Sender<Msg<F>>,
) -> Vec<EventListener> {
    let refresh: Says<F> = || Msg::Tell(Event::Refreshed);
    let messages: [(_, Says<F>); 7] = [
        ("hashchange", follow_address),
        ("visibilitychange", refresh),
        (language::CHANGED, refresh),
        (speech::VOICES, refresh),
        (language::FAILED, || Msg::Notify(PageNotice::LanguageFailed)),
        (page::UPDATE_READY, || {
            Msg::Notify(PageNotice::UpdateReady { would_lose: false })
        }),
        (page::TOUCHED, || Msg::Rest(RestMsg::Prefetch)),
    ];
    let mut listeners = database::listen(&send.reform(Msg::Store));
    for (name, msg) in messages {
        let send = send.clone();
        listeners.push(page::listen(name, Box::new(move |_| send.emit(msg()))));
    }
    let (keyed, guarded, table) = (shown.clone(), shown.clone(), send.of(Msg::Table));
    let typing = table.clone();
    listeners.push(page::listen(
        "compositionend",
        Box::new(move |event| {
            if let Some(typed) = table::view::guess_field::composed(event) {
                typing.emit(table::Msg::Type(typed));
            }
        }),
    ));
    listeners.push(page::listen_for_keys(move |event| {
        let (has_shortcuts, takes_guesses) = {
            let cx = &keyed.borrow().cx;
            (cx.settings.shortcuts, cx.table.takes_guesses())
        };
        key_down(event, has_shortcuts, takes_guesses, &table);
    }));
    listeners.push(page::ask_before_leaving(move || {
        guarded.borrow().would_lose_work()
    }));
    listeners
}

/// Takes a key that is pressed outside every field and modal as a guess, or Enter as the way on.
fn key_down(
    event: &KeyboardEvent,
    has_shortcuts: bool,
    takes_guesses: bool,
    send: &Sender<table::Msg>,
) {
    let is_enter = input::key(event).as_deref() == Some("Enter");
    // A held Enter would run through the result and into the next round.
    if is_enter && input::is_held(event) && focus::is_on("button") {
        event.prevent_default();
    }
    if focus::modal_is_open() || focus::is_on("input, textarea, select") {
        return;
    }
    if is_enter && !focus::is_on("button, a") && !input::is_held(event) {
        send.emit(table::Msg::Next);
    } else if let Some(letter) = input::character(event).filter(|_| has_shortcuts) {
        // An Enter after the letter must not press whichever button was last clicked. The keys keep the
        // focus, since a screen reader lets letters through there.
        if takes_guesses && focus::is_on("a, button:not(.key, #next)") {
            focus::give(&[".boards"]);
        }
        // The guess may lead to a field, which must not be given the same letter.
        event.prevent_default();
        send.emit(table::Msg::Type(letter));
    }
}

fn follow_address<F>() -> Msg<F> {
    Msg::Tell(Event::Link {
        fragment: location::fragment(),
        started: location::stamped().map(Into::into),
    })
}
