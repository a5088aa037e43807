//! The document around the game, and the scripts that load it.

use std::panic::PanicHookInfo;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, document_element, window};
use web_sys::{CustomEvent, CustomEventInit, Element, Event};

use super::property;

/// The element with this id, for a root component to fill.
pub fn root(id: &str) -> Element {
    document()
        .get_element_by_id(id)
        .unwrap_or_else(|| gloo::utils::body().into())
}

/// Listens on the window. The handler may prevent the default.
pub fn listen(event: &'static str, handler: Box<dyn Fn(&Event)>) -> EventListener {
    EventListener::new_with_options(
        &window(),
        event,
        EventListenerOptions::enable_prevent_default(),
        handler,
    )
}

/// Sends an event with some text to the other module, or to the scripts in `assets/`.
pub fn signal(name: &str, text: &str) {
    let options = CustomEventInit::new();
    options.set_detail(&text.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &options) {
        window().dispatch_event(&event).ok();
    }
}

/// The text of a [`signal`].
pub fn signalled(event: &Event) -> String {
    property(event, "detail")
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}

/// Logs a panic, and has the loader show its notice, which is outside the game's root.
pub fn report_crash(panic: &PanicHookInfo<'_>) {
    web_sys::console::error_1(&panic.to_string().into());
    signal("hangman-crash", "");
}

/// Sets the colours, by the name of a theme.
pub fn set_theme(name: &str) {
    let page = document_element();
    if page.get_attribute("data-theme").as_deref() != Some(name) {
        page.set_attribute("data-theme", name).ok();
    }
}

/// Whether the page may fill the screen. An iPhone or an iframe may not.
pub fn can_fill_screen() -> bool {
    property(&document(), "fullscreenEnabled").is_some_and(|enabled| enabled.is_truthy())
}

/// Enters or leaves full screen.
pub fn toggle_full_screen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else {
        document_element().request_fullscreen().ok();
    }
}
