//! `localStorage`, which may be blocked, missing or full.

use gloo::utils::window;
use js_sys::Reflect;

use super::property;
use crate::save::Storage;

/// The browser's storage; gloo's own wrapper throws where it is blocked. Text that it will not take
/// is held on the window, under the same key, so that the table and the desk still agree.
pub struct LocalStorage;

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        match property(&window(), key) {
            Some(held) => held.as_string(),
            None => window().local_storage().ok()??.get_item(key).ok()?,
        }
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let stored = matches!(window().local_storage(), Ok(Some(storage)) if storage.set_item(key, text).is_ok());
        Reflect::set(&window(), &key.into(), &(!stored).then_some(text).into()).ok();
        stored
    }
}
