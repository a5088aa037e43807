//! An Anki package: its notes are in a SQLite database, which newer versions pack with zstd.

use std::collections::HashMap;

use hangman::limits;
use indexmap::IndexMap;
use ruzstd::decoding::StreamingDecoder;
use serde_json::Value;

use super::archive::{Archive, read_within};
use super::card;
use super::sqlite::Database;
use crate::ReadError;
use crate::blocks::{Block, COLUMNS, Document, Grid, GridRow, UNPACKED};

/// The name of a collection that is packed with zstd.
const PACKED: &str = "collection.anki21b";

/// A table for each type of note, with a row for each note under the names of its fields.
pub fn read(archive: &mut Archive) -> Result<Document, ReadError> {
    let bytes = collection(archive)?;
    let mut database = Database::open(&bytes).ok_or(ReadError::Damaged)?;
    let mut names = field_names(&mut database).unwrap_or_default();
    // "Front" and "Back" say nothing of which has the word.
    names.retain(|_, names| names.first().is_some_and(|first| first != "Front"));
    let mut grids = IndexMap::<_, Grid>::new();
    for (number, note) in (1..).zip(database.table("notes").ok_or(ReadError::Damaged)?) {
        let fields = note.text(6).ok_or(ReadError::Damaged)?;
        let kind = note.number(2).filter(|_| !fields.contains("{{c"));
        let header = kind.and_then(|id| names.get(&id));
        let grid = grids.entry(header).or_default();
        grid.header = header.cloned();
        let note = GridRow::of(number, fields.splitn(COLUMNS, '\u{1F}'));
        grid.extend(card::rows(&note, true))?;
    }
    Ok(Document {
        is_one_list: true,
        ..Vec::from_iter(grids.into_values().map(Block::Table)).into()
    })
}

/// The names of the fields of each type of note, by its id. Older collections have them as JSON.
fn field_names(database: &mut Database) -> Option<HashMap<u64, Vec<String>>> {
    let mut names = HashMap::<_, Vec<_>>::new();
    for field in database.table("fields").unwrap_or_default() {
        let (id, name) = (field.number(0)?, field.text(2)?);
        names.entry(id).or_default().push(name);
    }
    if names.is_empty() {
        let models: Value = serde_json::from_str(&database.table("col")?.first()?.text(9)?).ok()?;
        for (id, model) in models.as_object()? {
            let fields = model["flds"].as_array()?.iter();
            let fields = fields.filter_map(|field| field["name"].as_str());
            names.insert(id.parse().ok()?, fields.map(Into::into).collect());
        }
    }
    Some(names)
}

/// A package with nothing but its notes, which is small enough to keep in a draft.
pub fn without_media(package: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut archive = Archive::open(package)?;
    let name = collection_name(&archive).ok_or(ReadError::TooBig)?;
    let notes = archive.only(name).ok_or(ReadError::Damaged)?;
    ReadError::TooBig.unless(notes.len() <= limits::FILE)?;
    Ok(notes)
}

/// The name of a package's newest collection. An older one beside it only asks the user to update Anki.
fn collection_name(archive: &Archive) -> Option<&'static str> {
    let names = [PACKED, "collection.anki21", "collection.anki2"];
    names.into_iter().find(|name| archive.has(name))
}

/// The database in a package.
fn collection(archive: &mut Archive) -> Result<Vec<u8>, ReadError> {
    let name = collection_name(archive).ok_or(ReadError::Damaged)?;
    let bytes = archive.unpack(name)?;
    if name != PACKED {
        return Ok(bytes);
    }
    let stream = StreamingDecoder::new_with_max_window_size(&bytes[..], UNPACKED as u64);
    read_within(stream.map_err(|_| ReadError::Damaged)?, UNPACKED)
}
