//! Telling kinds of file apart by how they start.

use hangman::limits;

use super::markdown;
use crate::measure::{is_among, start};
use crate::{FileType, Format, ReadError};

/// What files that hold no list have at their start, or so many bytes after it.
const UNREAD: [(usize, &[u8], FileType); 20] = [
    (0, b"\x89PNG", FileType::Picture),
    (0, b"\xFF\xD8\xFF", FileType::Picture),
    (0, b"GIF87a", FileType::Picture),
    (0, b"GIF89a", FileType::Picture),
    (4, b"ftypheic", FileType::Picture),
    (4, b"ftypavif", FileType::Picture),
    (8, b"WEBPVP8", FileType::Picture),
    (0, b"<svg", FileType::Picture),
    (3, b"\x18ftyp", FileType::Media),
    (3, b"\x1Cftyp", FileType::Media),
    (3, b"\x20ftyp", FileType::Media),
    (8, b"WAVEfmt", FileType::Media),
    (0, b"ID3\x03", FileType::Media),
    (0, b"ID3\x04", FileType::Media),
    (0, b"%PDF-", FileType::Pdf),
    (0, b"{\\rtf", FileType::Document(Format::Rtf)),
    (0, b"\x1F\x8B", FileType::Archive),
    (0, b"7z\xBC\xAF", FileType::Archive),
    (0, b"Rar!\x1A", FileType::Archive),
    (0, b"SQLite format 3\0", FileType::Document(Format::Sqlite)),
];

/// The elements that a web page, or a piece copied from one, starts with.
const HTML: &str = "html,head,meta,style,body,nav,header,main,section,article,table,tbody,ul,ol,dl,h1,h2,h3,!--startfragment--";

/// How JSON starts, without its spaces.
const JSON: [&str; 8] = ["{\"", "[{", "[\"", "[[\"", "[[[", "[[{", "[]", "{}"];

/// What a file of text is written in.
pub enum TextFormat<'a> {
    /// Lines, with or without separators.
    Lines,
    Json(&'a str),
    Xml,
    Html,
    Markdown(&'a str),
}

/// Whether a file is a zip archive, as workbooks, documents and Anki packages are.
pub fn is_zipped(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Whether a file is from Office before 2007, or has a password.
pub fn is_old_office(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

/// Refuses what is too big, and pictures and the like by name.
pub fn refuse_unread(bytes: &[u8]) -> Result<(), ReadError> {
    ReadError::TooBig.unless(bytes.len() <= limits::FILE)?;
    let has = |at: usize, sign| bytes.get(at..).is_some_and(|rest| rest.starts_with(sign));
    let known = UNREAD.iter().find(|(at, sign, _)| has(*at, sign));
    known.map_or(Ok(()), |&(.., known)| Err(ReadError::Unsupported(known)))
}

pub fn format(text: &str) -> TextFormat<'_> {
    let inside = unfenced(text);
    let opening = start(inside, 200).to_ascii_lowercase();
    let tight = opening.replace(char::is_whitespace, "");
    let first = opening.split(['>', ' ', '\n']).next().unwrap_or_default();
    let tag = first.strip_prefix('<').unwrap_or_default();
    // A card of Anki's may start with any tag.
    let are_cards = inside.lines().take(2).all(|it| it.trim().contains('\t'));
    let is_page = tight.starts_with("<!doctypehtml") || start(inside, 2000).contains("<html");
    let is_piece = is_among(tag, HTML) || is_among(tag, "div,p") && inside.ends_with('>');
    let end = format!("</{}>", inside.get(1..=tag.len()).unwrap_or_default());
    let has_more = |rest: &str| rest.contains("</") && !rest.contains(&end);
    let is_wrapped = inside.strip_suffix(&end).is_some_and(has_more);
    match opening.starts_with('<') {
        true if is_page || is_piece && !are_cards => TextFormat::Html,
        true if is_wrapped || is_among(tag, "?xml,!doctype,kvtml") => TextFormat::Xml,
        _ if JSON.iter().any(|sign| tight.starts_with(sign)) => TextFormat::Json(inside),
        _ if markdown::is_used(inside) => TextFormat::Markdown(inside),
        _ => TextFormat::Lines,
    }
}

/// Text without the fence of Markdown round it, or the comments above it, that code is copied with.
fn unfenced(text: &str) -> &str {
    let mut text = text.trim();
    if text.starts_with("```") {
        text = text.trim_end_matches("```").trim_end();
    }
    while text.starts_with("```") || text.starts_with("//") {
        text = text.split_once('\n').unwrap_or_default().1.trim_start();
    }
    text
}
