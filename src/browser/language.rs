//! The interface's language. `assets/language.js` fetches its wording.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = hangmanLanguage)]
extern "C" {
    fn ready() -> Promise;

    /// Asks for the language with a game's code if that is not empty, else the player's, else the
    /// browser's. It is false while the wording is on its way.
    pub fn want(of_game: Option<&str>, chosen: &str) -> bool;

    /// Lets a language whose wording failed to come be asked for again.
    pub fn retry();

    /// The code of each language that there is an interface in.
    pub fn codes() -> Vec<String>;

    /// The code of the one that is in use.
    pub fn current() -> String;
}

/// The event that says that the wording has changed, or the browser's languages have.
pub const CHANGED: &str = "hangman-language";

/// The event that says that another language's wording did not come.
pub const FAILED: &str = "hangman-language-failed";

/// Waits for the first wording, and says whether it came.
pub async fn arrives() -> bool {
    JsFuture::from(ready())
        .await
        .is_ok_and(|came| came.is_truthy())
}
