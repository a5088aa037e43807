//! Why a file is refused.

/// Why a file gives no list. It displays as whole sentences: the cause, then what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// There is nothing in it.
    #[error(
        "This list is empty. Type or paste some words, one on each line, or pick another file."
    )]
    Empty,
    /// It has too many bytes.
    #[error(
        "This file is larger than the limit of 10 MB. \
         Copy just the words and clues, and paste them here."
    )]
    TooBig,
    /// It has too many rows.
    #[error("This list has more than the limit of 20,000 entries. Split it into shorter lists.")]
    TooMany,
    /// One line has too many bytes.
    #[error(
        "Line {0} is longer than the limit of 500 KB. \
         Put each word on a line of its own, in 60 characters or fewer."
    )]
    LongLine(u32),
    /// It is small, but would fill the memory once opened.
    #[error(
        "This file unpacks to more than the limit of 32 MB or 400,000 cells. \
         Copy just the words and clues, and paste them here."
    )]
    Inflates,
    /// No keyboard could hold its letters.
    #[error(
        "These words need more than the limit of 96 different letters. \
         Make a list for each language."
    )]
    TooManyLetters,
    /// It is this kind of file, such as "a picture".
    #[error(
        "This is {0}, which the game cannot read. \
         Paste the words as text, or pick a .csv, .txt, .xlsx, .ods or .kvtml file."
    )]
    Unsupported(&'static str),
    /// It is an Anki package.
    #[error(
        "This is an Anki package, which the game cannot read. \
         In Anki, choose File, Export, “Notes in Plain Text”, and pick that file."
    )]
    AnkiPackage,
    /// It is an Office file from before 2007, or has a password.
    #[error(
        "This is an older Office file (.xls or .doc), or one with a password. \
         Save it as .xlsx or .csv with no password, or copy the words and paste them here."
    )]
    OldOrLocked,
    /// It is a broken file of this kind, such as "workbook".
    #[error(
        "This {0} is damaged, incomplete or locked. \
         Open it and save it again, or copy the words and paste them here."
    )]
    Damaged(&'static str),
}
