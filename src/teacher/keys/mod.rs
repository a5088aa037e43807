//! Carrying the teacher's keys to another device, by a link or its code.

#[cfg(target_arch = "wasm32")]
pub(super) mod view;

use records::{Keys, Safety};
use seal::Key;

use super::context::{Context, Event, Place, Route, own_keys};
use crate::page::Notice;
use crate::t;
use crate::wording::Worded;

/// What comes between two keys in a link.
const BETWEEN: &str = ".";

/// Ends such a link, since chats drop a last `_` or `-`.
const END: &str = "end";

/// The link that is shown, or the one that is being taken in.
#[derive(Debug, Default)]
pub struct State {
    fragment: Option<String>,
    is_saving: bool,
}

/// What came of opening such a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyNotice {
    /// Its keys are here now.
    Added,
    /// The storage refused them.
    NotSaved,
    /// It is not whole.
    Damaged,
}

impl State {
    /// The fragment of the link that carries the keys, while that is on show.
    pub fn fragment(&self) -> Option<&str> {
        self.fragment.as_deref()
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        match (event, cx.route().clone()) {
            (Event::Arrived, Route::Key(None)) => {
                own_keys::public(cx);
                let secrets = own_keys::all(&cx.store).into_iter().map(|key| key.secret());
                let parts: Vec<_> = secrets.chain([END.into()]).collect();
                self.fragment = Some(Route::Key(Some(parts.join(BETWEEN))).fragment());
            }
            (Event::Arrived, Route::Key(Some(secrets))) => self.take_in(&secrets, cx),
            (Event::Arrived, _) => *self = Self::default(),
            (Event::Written, _) if self.is_saving => self.report(cx),
            _ => {}
        }
    }

    fn take_in(&mut self, link: &str, cx: &mut Context) {
        let secrets = link
            .rsplit_once(&[BETWEEN, END].concat())
            .map(|(secrets, _)| secrets);
        let keys: Option<Vec<_>> =
            secrets.and_then(|secrets| secrets.split(BETWEEN).map(Key::read).collect());
        let Some(keys) = keys else {
            return cx.turn_back(KeyNotice::Damaged);
        };
        keys.iter().for_each(|key| own_keys::add(key, cx));
        self.report(cx);
    }

    /// Takes the link out of the address, and says what came of it, once that is known.
    fn report(&mut self, cx: &mut Context) {
        self.is_saving = cx.store.has_any::<Keys>(Safety::Saving);
        if !self.is_saving {
            cx.redirect(Route::Results(Place::All));
            cx.notices.show(if own_keys::is_any_unsaved(&cx.store) {
                KeyNotice::NotSaved
            } else {
                KeyNotice::Added
            });
        }
    }
}

impl Notice for KeyNotice {
    fn is_good_news(&self) -> bool {
        matches!(self, Self::Added)
    }
}

impl Worded for KeyNotice {
    fn worded(&self) -> String {
        match self {
            Self::Added => t!("key-added"),
            Self::NotSaved => t!("key-not-saved"),
            Self::Damaged => t!("link-damaged"),
        }
    }
}
