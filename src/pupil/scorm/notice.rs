//! What a pupil is told of the learning system.

use crate::page::Notice;
use crate::t;
use crate::wording::Worded;

/// What is being recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recording {
    /// This pupil's lesson.
    For(String),
    /// Nothing.
    Off,
    /// Not this game, which follows the one that counted.
    Closed,
    /// The learning system refused the last report.
    Refused,
}

impl Worded for Recording {
    fn worded(&self) -> String {
        match self {
            Self::For(name) => t!("course-recording", name = name),
            Self::Off => t!("course-not-recording"),
            Self::Closed => t!("course-recording-closed"),
            Self::Refused => t!("course-refused"),
        }
    }
}

impl Notice for Recording {
    fn is_good_news(&self) -> bool {
        matches!(self, Self::For(_))
    }

    fn lasts(&self) -> bool {
        *self == Self::Off
    }
}
