//! `localStorage`, which may be blocked, missing or full.

use gloo::utils::window;
use hangman::save::Storage;

/// The browser's storage. gloo's own wrapper throws where it is blocked.
pub struct LocalStorage;

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        window().local_storage().ok()??.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        matches!(window().local_storage(), Ok(Some(storage)) if storage.set_item(key, text).is_ok())
    }
}
