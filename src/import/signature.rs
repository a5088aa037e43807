//! Telling kinds of file apart by how they start.

use super::error::ReadError;
use crate::import::FileType;

/// How files that hold no list start, and what to call them.
const BINARY: [(&[u8], FileType); 9] = [
    (b"\x89PNG", FileType::Picture),
    (b"\xFF\xD8\xFF", FileType::Picture),
    (b"GIF87a", FileType::Picture),
    (b"GIF89a", FileType::Picture),
    (b"%PDF-", FileType::Pdf),
    (b"\x1F\x8B", FileType::Archive),
    (b"7z\xBC\xAF", FileType::Archive),
    (b"Rar!\x1A", FileType::Archive),
    (b"SQLite format 3\0", FileType::Unknown),
];

/// The same for text that is meant for programs, in lower case and without spaces.
const MARKUP: [(&str, FileType); 8] = [
    ("{\\rtf", FileType::Document),
    ("<!doctypehtml", FileType::Unknown),
    ("<html", FileType::Unknown),
    ("<table", FileType::Unknown),
    ("<?xml", FileType::Unknown),
    ("{\"", FileType::Unknown),
    ("[{", FileType::Unknown),
    ("[\"", FileType::Unknown),
];

/// Whether this is a zip archive, as workbooks are.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Whether this is a KVTML document.
pub fn is_kvtml(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<kvtml")
}

/// Refuses pictures and the like, by name.
pub fn refuse_binary(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(ReadError::Unsupported(FileType::OldOrLocked));
    }
    let known = BINARY.iter().find(|(start, _)| bytes.starts_with(start));
    known.map_or(Ok(()), |(_, kind)| Err(ReadError::Unsupported(*kind)))
}

/// Refuses web pages and the like, whose lines would pass for words.
pub fn refuse_markup(text: &str) -> Result<(), ReadError> {
    let visible = text.chars().filter(|c| !c.is_whitespace());
    let opening = visible.take(16).collect::<String>().to_lowercase();
    let known = MARKUP.iter().find(|(start, _)| opening.starts_with(start));
    known.map_or(Ok(()), |(_, kind)| Err(ReadError::Unsupported(*kind)))
}
