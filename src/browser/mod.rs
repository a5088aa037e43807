//! The only code that calls the browser.

pub mod clock;
pub mod dialogs;
pub mod focus;
pub mod input;
pub mod location;
pub mod network;
pub mod page;
pub mod sharing;
pub mod speech;
pub mod storage;
pub mod worker;

use wasm_bindgen::JsValue;

/// A property that may be missing. web-sys's accessors throw for those, as on plain http.
fn property(of: &JsValue, name: &str) -> Option<JsValue> {
    let value = js_sys::Reflect::get(of, &name.into()).ok()?;
    (!value.is_undefined() && !value.is_null()).then_some(value)
}
