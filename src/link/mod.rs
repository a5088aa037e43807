//! Games in the fragment of an address: written by hand, or made for sharing.

pub mod share;
mod written;

use crate::game::limits;
use crate::setup::Setup;

/// Why a link starts no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It is too long.
    #[error("This link is longer than the limit of 64 KB.")]
    TooLong,
    /// This key has a bad value, for this reason.
    #[error("This link’s “{0}” cannot be used: {1}.")]
    Value(&'static str, String),
    /// A share link was cut or changed.
    #[error("Damaged link: part of it is missing or has changed. Ask for it again.")]
    Damaged,
    /// A share link names a version that this one does not know.
    #[error(
        "Damaged link, or one from a newer version of the game. Reload to update, then try it again."
    )]
    Newer,
    /// A share link unpacks to too much.
    #[error("This link unpacks to more than the limit of 2 MB.")]
    Inflates,
}

/// The game in a fragment, with or without its `#`. `None` if it has no key of ours.
pub fn read(fragment: &str) -> Result<Option<Setup>, LinkError> {
    if fragment.len() > limits::LINK {
        return Err(LinkError::TooLong);
    }
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    if share::is_shared(fragment) {
        share::read(fragment).map(Some)
    } else {
        written::read(fragment)
    }
}
