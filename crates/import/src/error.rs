//! Why a file is refused.

use serde::{Deserialize, Serialize};

/// Why a file gives no list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReadError {
    /// There is nothing in it.
    Empty,
    /// It has too many bytes.
    TooBig,
    /// It has too many rows.
    TooMany,
    /// The line with this number has too many bytes.
    LongLine(u32),
    /// It is small, but would fill the memory once opened.
    Inflates,
    /// No keyboard could hold its letters.
    TooManyLetters,
    /// It is of a type that is not read.
    Unsupported(FileType),
    /// It is JSON, with a mistake in the line with this number.
    BadJson(usize),
    /// It is a web page or XML, with no table, list or records in it.
    NoList,
    /// It is broken or cut short.
    Damaged,
}

impl ReadError {
    /// Refuses for this reason, unless something holds.
    pub(crate) fn unless(self, holds: bool) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(self) }
    }
}

/// A type of file that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileType {
    /// A photo or other picture.
    Picture,
    /// A PDF document.
    Pdf,
    /// A Word or PowerPoint file from before 2007, or an Office file with a password.
    OldOrLocked,
    /// A document in a format that has a name.
    Document(Format),
    /// A recording or a film.
    Media,
    /// Other files, packed together.
    Archive,
    /// Anything else.
    Unknown,
}

/// A format of documents that is not read. It shows as its name, which is the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
pub enum Format {
    /// Rich Text Format.
    #[strum(to_string = "RTF")]
    Rtf,
    /// PowerPoint's slides.
    PowerPoint,
    /// LibreOffice's slides and drawings.
    #[strum(to_string = "LibreOffice Impress / Draw")]
    OpenSlides,
    /// Apple's documents, sheets and slides.
    #[strum(to_string = "Pages / Numbers / Keynote")]
    Apple,
    /// Excel's binary workbooks.
    #[strum(to_string = "Excel .xlsb")]
    Xlsb,
    /// Electronic books.
    #[strum(to_string = "EPUB")]
    Epub,
    /// A database.
    #[strum(to_string = "SQLite")]
    Sqlite,
}
