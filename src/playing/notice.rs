//! The notices that are about the page as a whole.

use crate::page::Notice;
use crate::t;
use crate::table::Context;
use crate::wording::Worded;

/// A message about the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageNotice {
    /// The rest of the page did not come.
    RestFailed,
    /// Another language's wording did not come.
    LanguageFailed,
    /// A new build is waiting.
    UpdateReady {
        /// Whether the storage is in trouble, so that taking it would lose something.
        would_lose: bool,
    },
    /// Text went to the clipboard.
    Copied,
}

impl Worded for PageNotice {
    fn worded(&self) -> String {
        match self {
            Self::RestFailed => t!("worker-failed"),
            Self::LanguageFailed => t!("language-failed"),
            Self::UpdateReady { would_lose: true } => t!("update-ready-unsaved"),
            Self::UpdateReady { would_lose: false } => t!("update-ready"),
            Self::Copied => t!("copied"),
        }
    }
}

impl Notice for PageNotice {
    fn is_good_news(&self) -> bool {
        matches!(self, Self::Copied)
    }

    fn offer(&self) -> Option<String> {
        match self {
            Self::RestFailed => Some(t!("try-again")),
            Self::UpdateReady { .. } => Some(t!("update")),
            Self::LanguageFailed | Self::Copied => None,
        }
    }

    fn lasts(&self) -> bool {
        matches!(self, Self::UpdateReady { .. })
    }
}

/// Keeps the offer of a new build true to how the storage stands.
pub(super) fn follow_store(cx: &mut Context) {
    let would_lose = cx.store.trouble().is_some();
    let outdated = PageNotice::UpdateReady {
        would_lose: !would_lose,
    };
    if cx
        .notices
        .of()
        .any(|notice: &PageNotice| *notice == outdated)
    {
        cx.notices
            .withdraw(|notice: &PageNotice| *notice == outdated);
        cx.notices.show(PageNotice::UpdateReady { would_lose });
    }
}
