//! The worker that reads and writes lists, and makes share links. `assets/worker.js` calls it.

use hangman::errand::Errand;
use hangman::named::Named;
use hangman::text::notices;

/// Runs the errand with this name.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(errand: &str, request: &str, bytes: &[u8]) -> Result<String, String> {
    Errand::named(errand)
        .ok_or(notices::MIXED_VERSIONS)?
        .run(request, bytes)
}

/// A worker only answers.
fn main() {}
