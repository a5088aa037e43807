//! What the list reader refuses, skips and doubts.

use super::Worded;
use crate::import::{Doubt, FileType, ReadError, SkipReason};
use crate::t;

/// How many row numbers a doubt spells out.
const ROWS_NAMED: usize = 5;

/// Whole sentences: the cause, then what to do.
impl Worded for ReadError {
    fn worded(&self) -> String {
        match *self {
            Self::Empty => t!("read-empty"),
            Self::TooBig => t!("read-too-big"),
            Self::TooMany => t!("read-too-many"),
            Self::LongLine(line) => t!("read-long-line", line = line),
            Self::Inflates => t!("read-inflates"),
            Self::TooManyLetters => t!("read-too-many-letters"),
            Self::Damaged => t!("read-damaged"),
            Self::Unsupported(FileType::Picture) => t!("read-picture"),
            Self::Unsupported(FileType::Pdf) => t!("read-pdf"),
            Self::Unsupported(FileType::OldOrLocked) => t!("read-old-or-locked"),
            Self::Unsupported(FileType::Document) => t!("read-document"),
            Self::Unsupported(FileType::Archive) => t!("read-archive"),
            Self::Unsupported(FileType::Unknown) => t!("read-unknown"),
        }
    }
}

/// A clause, to follow a colon.
impl Worded for SkipReason {
    fn worded(&self) -> String {
        match *self {
            Self::Unplayable(error) => error.worded(),
            Self::NoWord => t!("skip-no-word"),
            Self::Repeats(row) => t!("skip-repeats", row = row),
            Self::Title => t!("skip-title"),
            Self::Header => t!("skip-header"),
            Self::Heading => t!("skip-heading"),
        }
    }
}

/// Whole sentences.
impl Worded for Doubt {
    fn worded(&self) -> String {
        match self {
            Self::Garbled(line) => t!("doubt-garbled", line = line),
            Self::Encoding(line) => t!("doubt-encoding", line = line),
            Self::Sheet(name) => t!("doubt-sheet", name = name),
            Self::Separator(sign) if sign.is_empty() => t!("taken-whole-lines"),
            Self::Separator(sign) => t!("taken-separator", sign = sign.trim()),
            Self::EveryCell => t!("taken-every-cell"),
            Self::Title(text) => t!("taken-title", text = text),
            Self::Header(text) => t!("taken-header", text = text),
            Self::NoHeader(text) => t!("taken-entry", text = text),
            Self::Column(words) => t!("taken-words", words = words),
            Self::NoClue(rows) => t!("doubt-no-clue", count = rows.len(), rows = numbers(rows)),
            Self::Joined(rows) => t!("doubt-joined", count = rows.len(), rows = numbers(rows)),
        }
    }
}

/// The first few of some rows' numbers.
fn numbers(rows: &[u32]) -> String {
    let named: Vec<_> = rows.iter().take(ROWS_NAMED).map(u32::to_string).collect();
    named.join(", ") + if rows.len() > ROWS_NAMED { ", …" } else { "" }
}
