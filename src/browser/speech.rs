//! Saying a word aloud. `assets/speech.js` chooses the voice.

use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::Event;

#[wasm_bindgen(js_namespace = hangmanSpeech)]
extern "C" {
    /// Whether the device has a voice of its own for the language with this code.
    #[wasm_bindgen(js_name = hasVoice)]
    pub fn has_voice(code: &str) -> bool;

    /// Says some text in the language with this code, if it has a voice.
    pub fn say(text: &str, code: &str);
}

/// Listens for voices, which arrive some time after the page, and can fail.
pub fn on_voices(handler: Box<dyn Fn(&Event)>) -> EventListener {
    super::page::listen("hangman-voices", handler)
}
