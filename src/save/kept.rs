//! A value, and its copy under one key of the storage.

use std::ops::Deref;

use super::seal::{self, RecordError, Stored};

/// Text under keys: the browser's `localStorage`, or a map in tests.
pub trait Storage {
    /// The text under a key, if there is some and it can be read.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores text under a key, and says whether that worked.
    fn set(&self, key: &str, text: &str) -> bool;
}

/// Something about the storage that the player should hear, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// It is blocked or full.
    Unwritable,
    /// The record with this name was damaged, and has been put aside.
    Damaged(&'static str),
    /// A later release wrote a record, which is left alone.
    Newer,
}

/// A value that knows when it needs storing.
#[derive(Debug)]
pub struct Kept<T> {
    value: T,
    slot: Slot,
}

/// A key of the storage, and what is known of it.
#[derive(Debug, Default)]
struct Slot {
    name: &'static str,
    /// The text last read or written there.
    seen: Option<String>,
    /// Why that text must not be replaced, if it must not.
    locked: Option<Trouble>,
    /// Whether the value has changed since.
    changed: bool,
    /// Whether the last write failed.
    unsaved: bool,
}

impl<T: Stored> Kept<T> {
    /// A value that stands until something is read under this name.
    pub(super) fn new(name: &'static str, value: T) -> Self {
        Self {
            value,
            slot: Slot {
                name,
                ..Slot::default()
            },
        }
    }

    /// The value, to be changed and then stored.
    pub fn edit(&mut self) -> &mut T {
        self.slot.changed = true;
        &mut self.value
    }

    /// Takes a value that someone else is responsible for storing.
    pub fn assume(&mut self, value: T) {
        self.value = value;
        self.slot.changed = false;
    }

    /// Whether the value would be lost with the tab.
    pub fn is_unsaved(&self) -> bool {
        self.slot.unsaved
    }

    /// Takes up the stored value, if it has changed since it was last seen.
    pub(super) fn read(&mut self, storage: &dyn Storage) -> Option<Trouble> {
        match T::unseal(self.slot.news(storage)?) {
            Ok(value) => {
                self.value = value;
                self.slot.changed = false;
                None
            }
            Err(error) => Some(self.slot.protect(error, storage)),
        }
    }

    /// Stores the value, if it has changed.
    pub(super) fn write(&mut self, storage: &dyn Storage) -> Option<Trouble> {
        if !std::mem::take(&mut self.slot.changed) {
            return None;
        }
        self.slot.write(self.value.seal(), storage)
    }
}

impl<T> Deref for Kept<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl Slot {
    /// The key. The storage is shared by the whole origin, so ours have a prefix.
    fn key(&self) -> String {
        format!("hangman:{}", self.name)
    }

    /// The stored text, if it differs from what was last seen.
    fn news(&mut self, storage: &dyn Storage) -> Option<&str> {
        let text = storage.get(&self.key());
        if text == self.seen {
            return None;
        }
        self.locked = None;
        self.seen = text;
        self.seen.as_deref()
    }

    /// Makes sure that text which cannot be read is not lost.
    fn protect(&mut self, error: RecordError, storage: &dyn Storage) -> Trouble {
        if error == RecordError::Newer {
            return *self.locked.insert(Trouble::Newer);
        }
        let aside = format!("{}:damaged", self.key());
        if storage.set(&aside, self.seen.as_deref().unwrap_or_default()) {
            self.changed = true;
            Trouble::Damaged(self.name)
        } else {
            *self.locked.insert(Trouble::Unwritable)
        }
    }

    /// Stores text, unless what is there must stay.
    fn write(&mut self, text: String, storage: &dyn Storage) -> Option<Trouble> {
        if self.news(storage).map(seal::check_version) == Some(Err(RecordError::Newer)) {
            self.locked = Some(Trouble::Newer);
        }
        self.unsaved = self.locked.is_some() || !storage.set(&self.key(), &text);
        if self.unsaved {
            return Some(self.locked.unwrap_or(Trouble::Unwritable));
        }
        self.seen = Some(text);
        None
    }
}
