//! The game's sounds, which `assets/sound.js` makes.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// Plays the sound with this name, if the browser can.
    #[wasm_bindgen(js_name = hangmanSound)]
    pub fn play(name: &str);
}
