//! What is said of a backup.

use records::backup::BackupError;

use crate::page::Notice;
use crate::t;
use crate::wording::Worded;

/// A message about a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupNotice {
    /// It was not made or read.
    Bad(BackupError),
    /// The browser could not read its file.
    FileUnreadable,
    /// The worker that reads it failed.
    WorkerFailed,
    /// It was brought in.
    Restored,
    /// It held nothing new.
    NothingRestored,
    /// That was taken back.
    Undone,
    /// It could not be written, and nothing has changed.
    NotRestored,
}

impl Worded for BackupNotice {
    fn worded(&self) -> String {
        match self {
            Self::Bad(error) => error.worded(),
            Self::FileUnreadable => t!("file-unreadable"),
            Self::WorkerFailed => t!("worker-failed"),
            Self::Restored => t!("restored"),
            Self::NothingRestored => t!("nothing-restored"),
            Self::Undone => t!("restore-undone"),
            Self::NotRestored => t!("not-restored"),
        }
    }
}

impl Notice for BackupNotice {
    fn is_good_news(&self) -> bool {
        matches!(self, Self::Restored | Self::NothingRestored | Self::Undone)
    }

    fn offer(&self) -> Option<String> {
        matches!(self, Self::Restored | Self::Undone).then(|| t!("undo"))
    }
}
