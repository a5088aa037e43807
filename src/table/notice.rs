//! What the table has to say beside the game.

use words::pack::PackError;

use super::{Asset, Deal};
use crate::page::Notice;
use crate::t;
use crate::wording::Worded;

/// Why a round's words cannot be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableNotice {
    /// Built-in words did not come whole.
    WordsFailed {
        /// What was wrong with them, unless nothing came.
        damage: Option<PackError>,
        /// The download.
        asset: Asset,
        /// The round that waited for it.
        deal: Option<Box<Deal>>,
    },
    /// A list's words are gone or damaged.
    ListGone,
}

impl Worded for TableNotice {
    fn worded(&self) -> String {
        match self {
            Self::WordsFailed {
                asset: Asset::Pinyin,
                ..
            } => t!("pinyin-not-downloaded"),
            Self::WordsFailed { damage, .. } => match *damage {
                None => t!("pack-not-downloaded"),
                Some(PackError::Cut) => t!("pack-cut"),
                Some(PackError::Line(line)) => t!("pack-damaged", line = line),
            },
            Self::ListGone => t!("list-gone"),
        }
    }
}

impl Notice for TableNotice {
    fn offer(&self) -> Option<String> {
        (*self != Self::ListGone).then(|| t!("try-again"))
    }
}
