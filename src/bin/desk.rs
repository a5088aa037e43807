//! The page's second module: the panels that a round does not need. `assets/loader.js` calls it.

/// Opens or closes a panel for the table, mounting the desk the first time.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn visit(visit: String) {
    use hangman::ui::{self, desk};

    thread_local! {
        /// The mounted desk.
        static DESK: yew::AppHandle<desk::Desk> = ui::mount("desk");
    }
    DESK.with(|handle| handle.send_message(desk::Message::Visit(visit)));
}

/// The desk only answers.
fn main() {}
