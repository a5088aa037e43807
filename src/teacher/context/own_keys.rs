//! The teacher's keys, ready to use.

use records::{Keys, Safety, Store, assignments, keys};
use seal::Key;

use super::Context;

/// Every key, the oldest first.
pub fn all(store: &Store) -> Vec<Key> {
    keys::all(store)
        .iter()
        .filter_map(|secret| Key::read(secret))
        .collect()
}

/// The public half of the key that new links carry, which is made when it is first needed. This browser
/// keeps to the one that it last shared with, since an older one may have come in a colleague's backup.
pub fn public(cx: &mut Context) -> String {
    let (keys, last) = (all(&cx.store), assignments::last_key(&cx.store));
    let usual = keys.iter().position(|key| Some(key.public()) == last);
    let key = keys.into_iter().nth(usual.unwrap_or(0));
    let key = key.unwrap_or_else(Key::generate);
    add(&key, cx);
    key.public()
}

/// Keeps a key, unless it is here.
pub fn add(key: &Key, cx: &mut Context) {
    keys::add(&mut cx.store, &key.public(), key.secret(), cx.clock.now);
}

/// Whether the storage has refused a key, so that it will go when the page does.
pub fn is_any_unsaved(store: &Store) -> bool {
    store.has_any::<Keys>(Safety::Unsaved)
}
