//! The zip archive that a workbook is, unpacked within a limit.

use crate::import::FileType;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::DAMAGED;
use crate::import::error::ReadError;

/// The most bytes that a file may unpack to.
pub const UNPACKED: usize = 32 * 1024 * 1024;
/// The most parts in an archive.
const PARTS: usize = 10_000;

/// How the name of a part starts in archives that are no workbook, and their refusals.
const OTHERS: [(&str, ReadError); 5] = [
    (
        "collection.anki2",
        ReadError::Unsupported(FileType::Archive),
    ),
    ("word/", ReadError::Unsupported(FileType::Document)),
    ("ppt/", ReadError::Unsupported(FileType::Document)),
    ("Index/", ReadError::Unsupported(FileType::Document)),
    (
        "xl/workbook.bin",
        ReadError::Unsupported(FileType::Document),
    ),
];

/// An archive, and how much more of it may be unpacked.
pub struct Archive<'a> {
    /// Its parts.
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The bytes left. The sizes that an archive declares may be false, so real ones are counted.
    room: usize,
}

impl<'a> Archive<'a> {
    /// Opens an archive, unless its parts show that it is no workbook.
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        // Counted by their signatures, since the index that lists them takes memory to open.
        if bytes
            .windows(4)
            .filter(|bytes| bytes == b"PK\x01\x02")
            .count()
            > PARTS
        {
            return Err(ReadError::Inflates);
        }
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
        let has = |start: &str| {
            zip.file_names()
                .flatten()
                .any(|name| name.starts_with(start))
        };
        if let Some(&(_, refusal)) = OTHERS.iter().find(|(start, _)| has(start)) {
            return Err(refusal);
        }
        if !has("mimetype") && !has("_rels") {
            return Err(ReadError::Unsupported(FileType::Archive));
        }
        Ok(Self {
            zip,
            room: UNPACKED,
        })
    }

    /// Whether it is an OpenDocument spreadsheet. Any other OpenDocument file is refused.
    pub fn is_ods(&mut self) -> Result<bool, ReadError> {
        if self.zip.index_for_name("mimetype").is_none() {
            Ok(false)
        } else if self
            .unpack_text("mimetype")?
            .contains("opendocument.spreadsheet")
        {
            Ok(true)
        } else {
            Err(ReadError::Unsupported(FileType::Document))
        }
    }

    /// How many parts it has.
    pub fn parts(&self) -> usize {
        self.zip.len()
    }

    /// The part at some place.
    pub fn unpack(&mut self, place: usize) -> Result<Vec<u8>, ReadError> {
        let part = self.zip.by_index(place).map_err(|_| DAMAGED)?;
        if part.size() > self.room as u64 {
            return Err(ReadError::Inflates);
        }
        let mut bytes = Vec::with_capacity(part.size() as usize);
        let mut limited = part.take(self.room as u64 + 1);
        limited.read_to_end(&mut bytes).map_err(|_| DAMAGED)?;
        self.room = self
            .room
            .checked_sub(bytes.len())
            .ok_or(ReadError::Inflates)?;
        Ok(bytes)
    }

    /// The part with some name, as text.
    pub fn unpack_text(&mut self, name: &str) -> Result<String, ReadError> {
        let place = self.zip.index_for_name(name).ok_or(DAMAGED)?;
        String::from_utf8(self.unpack(place)?).map_err(|_| DAMAGED)
    }
}
