//! What is said of the lists.

use play::ListRef;

use crate::page::Notice;
use crate::t;
use crate::wording::{Worded, names};

/// A message about the lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListsNotice {
    /// This list was saved.
    Saved(ListRef),
    /// It was saved beside the version from another tab.
    SavedAsCopy(ListRef),
    /// So many lists were saved.
    SavedSeveral(usize),
    /// A list could not be written.
    NotSaved,
    /// Fewer than two lists are ticked.
    TooFewToCombine,
    /// These two lists cannot be combined.
    LanguagesDiffer(ListRef, ListRef),
}

impl Notice for ListsNotice {
    fn is_good_news(&self) -> bool {
        matches!(self, Self::Saved(_) | Self::SavedSeveral(_))
    }

    fn lasts(&self) -> bool {
        matches!(self, Self::SavedAsCopy(_))
    }
}

impl Worded for ListsNotice {
    fn worded(&self) -> String {
        match self {
            Self::Saved(list) => t!("list-saved", list = names::list(list)),
            Self::SavedAsCopy(list) => t!("list-saved-as-copy", list = names::list(list)),
            Self::SavedSeveral(count) => t!("lists-saved", count = *count),
            Self::NotSaved => t!("list-not-saved"),
            Self::TooFewToCombine => t!("too-few-to-combine"),
            Self::LanguagesDiffer(list, other) => t!(
                "languages-differ",
                list = names::list(list),
                language = names::language(&list.language),
                other = names::list(other),
                otherlanguage = names::language(&other.language)
            ),
        }
    }
}
