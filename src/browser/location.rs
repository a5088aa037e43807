//! The page's address.

use gloo::utils::window;
use wasm_bindgen::JsValue;

/// The fragment, with its `#`, or nothing.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The address without its fragment.
pub fn address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

/// Takes the fragment out of the address and of this step of the history, so that neither a
/// reload nor Back starts its game again.
pub fn clear_fragment() {
    if let (false, Ok(history)) = (fragment().is_empty(), window().history()) {
        history
            .replace_state_with_url(&JsValue::NULL, "", Some(&address()))
            .ok();
    }
}
