//! The copy of the game that plays with no network. `assets/offline.js` looks after it.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use strum::EnumString;

use super::{page, property};

/// How the copy stands.
#[derive(Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Offline {
    /// It is being fetched.
    Preparing,
    /// It is whole.
    Ready,
    /// Some of it could not be fetched or kept.
    Failed,
    /// This browser, frame or address cannot keep one.
    Unavailable,
}

/// How it stands, if this page is one that keeps a copy.
pub fn state() -> Option<Offline> {
    let state = document_element().get_attribute("data-offline")?;
    state.parse().ok()
}

/// Listens for a change in that.
pub fn on_change(handler: impl Fn() + 'static) -> EventListener {
    page::listen("hangman-offline", Box::new(move |_| handler()))
}

/// Has what is missing fetched again.
pub fn retry() {
    page::signal("hangman-offline-retry");
}

/// On an iPhone or an iPad, whether this is the Home Screen's app, whose storage is not Safari's.
pub fn is_home_screen_app() -> Option<bool> {
    let navigator = window().navigator();
    let has_touch = property(&navigator, "maxTouchPoints")?.is_truthy();
    property(&navigator, "standalone")?
        .as_bool()
        .filter(|_| has_touch)
}
