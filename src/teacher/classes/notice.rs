//! What is said of classes.

use records::{DraftId, RegisterDraft};

use super::ClassError;
use super::trash::Purged;
use crate::page::Notice;
use crate::t;
use crate::wording::Worded;

/// A message about a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClassNotice {
    /// What is in the form is no class.
    CannotSave(ClassError),
    /// The address names a class that is not here.
    Missing,
    /// This class was taken out of the storage.
    Purged(Box<Purged>),
    /// This draft was dropped.
    Discarded(DraftId, Box<RegisterDraft>),
}

impl Notice for ClassNotice {
    fn offer(&self) -> Option<String> {
        matches!(self, Self::Purged(..) | Self::Discarded(..)).then(|| t!("undo"))
    }
}

impl Worded for ClassNotice {
    fn worded(&self) -> String {
        match self {
            Self::CannotSave(ClassError::NoName) => t!("class-needs-name"),
            Self::CannotSave(ClassError::NameTaken) => t!("class-name-taken"),
            Self::CannotSave(ClassError::LongName(start)) => t!("class-long-name", name = start),
            Self::CannotSave(ClassError::TooMany(limit)) => t!("class-too-big", limit = *limit),
            Self::Discarded(..) => t!("draft-discarded"),
            Self::Missing => t!("class-missing"),
            Self::Purged(purged) => t!("class-purged", class = &purged.class.name),
        }
    }
}
