//! What the list reader refuses, skips and doubts.

use import::{Assumption, Choices, Doubt, FileType, ReadError, Role, Shape, SkipReason};

use crate::t;
use crate::wording::{self, Worded};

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
            Self::BadJson(line) => t!("read-bad-json", line = line),
            Self::Damaged => t!("read-damaged"),
            Self::Unsupported(FileType::Picture) => t!("read-picture"),
            Self::Unsupported(FileType::Pdf) => t!("read-pdf"),
            Self::Unsupported(FileType::OldOrLocked) => t!("read-old-or-locked"),
            Self::Unsupported(FileType::Document(format)) => {
                t!("read-document", format = <&str>::from(format))
            }
            Self::Unsupported(FileType::Media) => t!("read-media"),
            Self::NoList => t!("read-no-list"),
            Self::Unsupported(FileType::Archive) => t!("read-archive"),
            Self::Unsupported(FileType::Unknown) => t!("read-unknown"),
        }
    }
}

impl Worded for Role {
    fn worded(&self) -> String {
        match self {
            Self::Word => t!("word"),
            Self::Reading => t!("role-reading"),
            Self::Clue => t!("clue"),
            Self::Note => t!("role-note"),
            Self::Topic => t!("role-topic"),
            Self::Ignore => t!("role-ignore"),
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
            Self::Prose => t!("skip-prose"),
        }
    }
}

/// Whole sentences.
impl Worded for Doubt {
    fn worded(&self) -> String {
        match self {
            Self::Garbled(line) => t!("doubt-garbled", line = line),
            Self::Encoding(line) => t!("doubt-encoding", line = line),
            Self::Assumed { taken, .. } => taken.worded(),
            Self::NotAList => t!("doubt-not-a-list"),
            Self::Truths(rows) => t!("doubt-truths", count = rows.len(), rows = numbers(rows)),
            Self::HiddenRows(rows) => t!(
                "doubt-hidden-rows",
                count = rows.len(),
                rows = numbers(rows)
            ),
            Self::HiddenColumns(count) => t!("doubt-hidden-columns", count = *count),
            Self::HiddenSheets(count) => t!("doubt-hidden-sheets", count = *count),
            Self::NoClue(rows) => t!("doubt-no-clue", count = rows.len(), rows = numbers(rows)),
            Self::Commas(rows) => t!("doubt-commas", rows = numbers(rows)),
            Self::Slashes(rows) => t!("doubt-slashes", rows = numbers(rows)),
            Self::Joined(rows) => t!("doubt-joined", count = rows.len(), rows = numbers(rows)),
        }
    }
}

/// A sentence that says that it was assumed.
impl Worded for Assumption {
    fn worded(&self) -> String {
        match self {
            Self::Separator(separator) => match separator.as_str() {
                "" => t!("taken-whole-lines"),
                "\t" => t!("taken-tabs"),
                " " | "  " => t!("taken-spaces"),
                Choices::AFTER_WORD => t!("taken-after-word"),
                sign => t!("taken-separator", sign = sign.trim()),
            },
            Self::Shape(Shape::Rows) => t!("taken-rows"),
            Self::Shape(Shape::TwoLines) => t!("taken-two-lines"),
            Self::Shape(Shape::EveryCell) => t!("taken-every-cell"),
            Self::Shape(Shape::Columns) => t!("taken-columns"),
            Self::Shape(Shape::SideBySide) => t!("taken-side-by-side"),
            Self::Title(text) => t!("taken-title", text = text),
            Self::Header(text) => t!("taken-header", text = text),
            Self::Listed(text) => t!("taken-listed", text = text),
            Self::Words(column) => t!("taken-words", column = column),
            Self::Clues(column) => t!("taken-clues", column = column),
            Self::NoClues => t!("taken-no-clues"),
            Self::LeftOut(rows) => t!("taken-left-out", rows = numbers(rows)),
            Self::KeptIn(rows) => t!("taken-kept-in", rows = numbers(rows)),
            Self::Sheet(name) => t!("doubt-sheet", name = name),
            Self::Block(text) => t!("taken-block", text = text),
            Self::EveryBlock => t!("taken-every-block"),
        }
    }
}

/// The label of a button that assumes this instead.
pub fn offered(assumption: &Assumption) -> String {
    match assumption {
        Assumption::Separator(separator) => match separator.as_str() {
            "" => t!("offer-whole-lines"),
            "\t" => t!("offer-tabs"),
            " " | "  " => t!("offer-spaces"),
            Choices::AFTER_WORD => t!("offer-after-word"),
            sign => t!("offer-separator", sign = sign.trim()),
        },
        Assumption::Shape(shape) => shape.worded(),
        Assumption::Title(_) => t!("offer-title"),
        Assumption::Header(_) => t!("offer-header"),
        Assumption::Listed(_) => t!("offer-listed"),
        Assumption::Words(column) => t!("offer-words", column = column),
        Assumption::Clues(column) => t!("offer-clues", column = column),
        Assumption::NoClues => t!("offer-no-clues"),
        Assumption::LeftOut(_) => t!("offer-left-out"),
        Assumption::KeptIn(_) => t!("offer-kept-in"),
        Assumption::Sheet(name) => name.clone(),
        Assumption::Block(text) => t!("offer-block", text = text),
        Assumption::EveryBlock => t!("offer-every-block"),
    }
}

/// The label of a button or an option that chooses it.
impl Worded for Shape {
    fn worded(&self) -> String {
        match self {
            Self::Rows => t!("offer-rows"),
            Self::TwoLines => t!("offer-two-lines"),
            Self::EveryCell => t!("offer-every-cell"),
            Self::Columns => t!("offer-columns"),
            Self::SideBySide => t!("offer-side-by-side"),
        }
    }
}

/// The first few of some rows' numbers.
fn numbers(rows: &[u32]) -> String {
    let named = rows.iter().take(ROWS_NAMED).map(u32::to_string);
    wording::list(named.chain((rows.len() > ROWS_NAMED).then(|| "…".into())))
}
