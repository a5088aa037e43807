//! What the editor says above the page.

use import::ReadError;
use records::DraftId;

use super::Draft;
use crate::page::Notice;
use crate::t;
use crate::wording::Worded;

/// A message from the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorNotice {
    /// This draft was dropped.
    Discarded(DraftId, Box<Draft>),
    /// The importer's worker failed.
    WorkerFailed,
    /// The pinyin did not come whole.
    PinyinFailed,
    /// A file is past the limit.
    FileTooBig,
    /// The browser could not read a file.
    FileUnreadable,
}

impl Notice for EditorNotice {
    fn offer(&self) -> Option<String> {
        match self {
            Self::Discarded(..) => Some(t!("undo")),
            Self::WorkerFailed | Self::PinyinFailed => Some(t!("try-again")),
            Self::FileTooBig | Self::FileUnreadable => None,
        }
    }
}

impl Worded for EditorNotice {
    fn worded(&self) -> String {
        match self {
            Self::Discarded(..) => t!("draft-discarded"),
            Self::WorkerFailed => t!("worker-failed"),
            Self::PinyinFailed => t!("pinyin-not-downloaded"),
            Self::FileTooBig => ReadError::TooBig.worded(),
            Self::FileUnreadable => t!("file-unreadable"),
        }
    }
}
