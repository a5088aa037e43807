//! The formats of files. Each gives blocks, and none judges what is a word.

mod anki;
mod archive;
pub mod card;
mod encoding;
mod excel;
mod exercises;
pub mod html;
mod json;
mod markdown;
mod ods;
mod outline;
mod signature;
mod sqlite;
mod tables;
mod tree;
mod word;
mod workbook;
mod xlsx_survey;
mod xml;

pub use anki::without_media;
use archive::Archive;
use hangman::limits;
use signature::TextFormat;

use crate::blocks::{Block, Document};
use crate::{Choices, Doubt, FileType, Format, PACKAGE, ReadError};

/// The blocks of any file.
pub fn open(bytes: &[u8], choices: &Choices) -> Result<Document, ReadError> {
    if signature::is_zipped(bytes) && bytes.len() <= PACKAGE {
        return open_zipped(bytes, choices);
    }
    if signature::is_old_office(bytes) && bytes.len() <= limits::FILE {
        return excel::read_xls(bytes, choices);
    }
    signature::refuse_unread(bytes)?;
    let mut doubts = Vec::new();
    let text = encoding::tidy(&encoding::decode(bytes, &mut doubts), &mut doubts)?;
    let document = match signature::format(&text) {
        TextFormat::Json(json) => json::read(json)?,
        TextFormat::Xml => xml::read(&text)?,
        TextFormat::Markdown(text) => markdown::read(text)?,
        TextFormat::Lines | TextFormat::Html => return simple(text, doubts),
    };
    Ok(Document { doubts, ..document })
}

/// Whether a file is plain text or HTML, in UTF-8. One with zeros in it may be UTF-16.
pub fn is_simple(bytes: &[u8]) -> bool {
    let text = str::from_utf8(bytes).map(encoding::with_plain_lines);
    let is_simple = |text| {
        matches!(
            signature::format(text),
            TextFormat::Lines | TextFormat::Html
        )
    };
    !bytes.contains(&0) && !signature::is_zipped(bytes) && text.as_deref().is_ok_and(is_simple)
}

/// [`open`] for such a file. A worker that calls only this carries no other format's parser.
pub fn open_simple(text: &str) -> Result<Document, ReadError> {
    signature::refuse_unread(text.as_bytes())?;
    let mut doubts = Vec::new();
    simple(encoding::tidy(text, &mut doubts)?, doubts)
}

fn simple(text: String, doubts: Vec<Doubt>) -> Result<Document, ReadError> {
    let document = match signature::format(&text) {
        TextFormat::Html => html::read(&text)?,
        _ => vec![Block::Prose(text)].into(),
    };
    Ok(Document { doubts, ..document })
}

/// An archive's format is told from the names of its parts.
fn open_zipped(bytes: &[u8], choices: &Choices) -> Result<Document, ReadError> {
    let mut archive = Archive::open(bytes)?;
    if archive.has("collection.anki2") {
        return anki::read(&mut archive);
    }
    ReadError::TooBig.unless(bytes.len() <= limits::FILE)?;
    let open_type = archive.unpack_text("mimetype").unwrap_or_default();
    let is_open = |kind: &str| open_type.contains(&["opendocument", kind].concat());
    let unread = |format| Err(ReadError::Unsupported(FileType::Document(format)));
    match archive.find("word/document") {
        _ if is_open(".spreadsheet") => ods::read(&archive.unpack_text("content.xml")?, choices),
        _ if is_open(".text") => word::read(&archive.unpack_text("content.xml")?),
        _ if is_open("") => unread(Format::OpenSlides),
        Some(name) => word::read(&archive.unpack_text(&name)?),
        _ if archive.has("ppt/") => unread(Format::PowerPoint),
        _ if archive.has("Index/") => unread(Format::Apple),
        _ if archive.has("xl/workbook.bin") => unread(Format::Xlsb),
        _ if archive.has("META-INF/container.xml") => unread(Format::Epub),
        _ if archive.has("_rels") => excel::read_xlsx(bytes, &mut archive, choices),
        _ => Err(ReadError::Unsupported(FileType::Archive)),
    }
}
