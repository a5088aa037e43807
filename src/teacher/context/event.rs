//! What a feature may need to know of, though it happened elsewhere.

use play::ListId;
use play::link::Linked;
use records::ClassId;

use crate::page::Dismissal;

/// Something that every feature hears. None comes before the records have been read.
#[derive(Clone, Debug)]
pub enum Event {
    /// The address names another screen, which is [`Context::route`](super::Context::route).
    Arrived,
    /// The records have been read for the first time, or another tab has changed them.
    RecordsChanged,
    /// Records that are read on demand have come, or never will.
    Loaded,
    /// A write was made, or refused.
    Written,
    /// The user took a notice down.
    Dismissed(Dismissal),
    /// These lists are on their way to the database, in one transaction.
    ListsSaved(Vec<SavedList>),
    /// Only the lists of this class are on show now, or else all.
    ClassShown(Option<ClassId>),
    /// A class has been saved.
    RegisterSaved {
        /// Which.
        class: ClassId,
        /// The names that its register had.
        before: Vec<String>,
        /// Those that it has.
        after: Vec<String>,
    },
    /// A link has been copied, or a lesson's file made.
    HandedOut,
    /// The user is leaving for the playing page: to start this game, or else to go on with the last.
    Leaving(Option<Box<Linked>>),
}

/// A list that has just been saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedList {
    /// Its id.
    pub id: ListId,
    /// Whether it is a copy, beside the version that another tab saved meanwhile.
    pub is_copy: bool,
}

impl Event {
    /// That one new list was saved.
    pub fn list_saved(id: ListId) -> Self {
        Self::ListsSaved(vec![SavedList { id, is_copy: false }])
    }
}
