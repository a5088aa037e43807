//! A zip archive, unpacked within a limit.

use std::io::{Cursor, Read};

use zip::{ZipArchive, ZipWriter};

use crate::ReadError;
use crate::blocks::UNPACKED;

/// The most parts in an archive. An Anki package has one for each sound.
const PARTS: usize = 30_000;

/// An archive, and how much more of it may be unpacked.
pub struct Archive<'a> {
    /// Its parts.
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The bytes left. The sizes that an archive declares may be false, so real ones are counted.
    room: usize,
}

impl<'a> Archive<'a> {
    /// Opens an archive.
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        // Counted by their signatures, since the index that lists them takes memory to open.
        let parts = bytes.windows(4).filter(|bytes| bytes == b"PK\x01\x02");
        ReadError::Inflates.unless(parts.count() <= PARTS)?;
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ReadError::Damaged)?;
        Ok(Self {
            zip,
            room: UNPACKED,
        })
    }

    /// The names of its parts.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.zip.file_names().flatten().map(Into::into)
    }

    /// The name of the first part whose name starts so.
    pub fn find(&self, start: &str) -> Option<String> {
        self.names().find(|name| name.starts_with(start))
    }

    /// Whether the name of any part starts so.
    pub fn has(&self, start: &str) -> bool {
        self.find(start).is_some()
    }

    /// The part with some name.
    pub fn unpack(&mut self, name: &str) -> Result<Vec<u8>, ReadError> {
        let part = self.zip.by_name(name).map_err(|_| ReadError::Damaged)?;
        ReadError::Inflates.unless(part.size() <= self.room as u64)?;
        let bytes = read_within(part, self.room)?;
        self.room -= bytes.len();
        Ok(bytes)
    }

    /// An archive of just the part with some name, still packed.
    pub fn only(&mut self, name: &str) -> Option<Vec<u8>> {
        let part = self.zip.by_index_raw(self.zip.index_for_name(name)?).ok()?;
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        copy.raw_copy_file(part).ok()?;
        Some(copy.finish().ok()?.into_inner())
    }

    /// The part with some name, as text.
    pub fn unpack_text(&mut self, name: &str) -> Result<String, ReadError> {
        String::from_utf8(self.unpack(name)?).map_err(|_| ReadError::Damaged)
    }
}

/// All that a stream unpacks to, unless that is more than so many bytes.
pub fn read_within(stream: impl Read, room: usize) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    let read = stream.take(room as u64 + 1).read_to_end(&mut bytes);
    ReadError::Inflates.unless(read.map_err(|_| ReadError::Damaged)? <= room)?;
    Ok(bytes)
}
