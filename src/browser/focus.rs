//! Where the keyboard's focus is, and the modal that can hold it.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{
    HtmlDialogElement, HtmlElement, KeyboardEvent, ScrollIntoViewOptions, ScrollLogicalPosition,
};
use yew::NodeRef;

/// What Tab can stop on inside the open modal.
const STOPS: &str =
    "dialog[open] :is(a, button, input, select, textarea, summary, [tabindex='0']):not(:disabled)";

#[wasm_bindgen]
extern "C" {
    /// `assets/focus.js` has the way into a field that a screen reader needs.
    #[wasm_bindgen(js_name = hangmanFocus)]
    fn focus(element: &HtmlElement);
}

/// Focuses the first element that matches one of these selectors, trying them in order.
pub fn give(selectors: &[&str]) {
    if let Some(element) = selectors.iter().find_map(|selector| find(selector)) {
        focus(&element);
    }
}

/// Whether the focus is on an element that matches this selector.
pub fn is_on(selector: &str) -> bool {
    document()
        .active_element()
        .is_some_and(|element| element.matches(selector) == Ok(true))
}

/// Scrolls the element that matches this selector into view, by as little as it takes.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Opens or closes a `<dialog>` as a modal. Closing gives the focus back to its opener.
pub fn set_modal(dialog: &NodeRef, open: bool) {
    match dialog.cast::<HtmlDialogElement>() {
        Some(dialog) if open && !dialog.open() => drop(dialog.show_modal()),
        Some(dialog) if !open && dialog.open() => dialog.close(),
        _ => {}
    }
}

/// Focuses the open modal's first field or chosen button, or else the modal itself.
pub fn enter_modal() {
    give(&[
        "dialog[open] form > .field > :is(input, textarea)",
        "dialog[open] #first",
        "dialog[open]",
    ]);
}

/// Whether a modal is open.
pub fn modal_is_open() -> bool {
    find("dialog[open]").is_some()
}

/// Makes Tab go round the open modal. The browser would let it out to its own toolbar.
pub fn trap(event: &KeyboardEvent) -> Option<()> {
    (super::input::key(event)? == "Tab").then_some(())?;
    let stops = document().query_selector_all(STOPS).ok()?;
    let (first, last) = (stops.get(0)?, stops.get(stops.length() - 1)?);
    let (edge, other) = if event.shift_key() {
        (first, last)
    } else {
        (last, first)
    };
    if edge.is_same_node(document().active_element().as_deref()) {
        event.prevent_default();
        other.unchecked_into::<HtmlElement>().focus().ok()?;
    }
    Some(())
}

/// The first element that matches a selector.
fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}
