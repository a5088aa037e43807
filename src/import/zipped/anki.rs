//! An Anki package: its notes are in a SQLite database, which newer versions pack with zstd.

use ruzstd::decoding::StreamingDecoder;

use super::archive::{Archive, read_within};
use super::sqlite::Database;
use crate::import::grid::{Grid, GridRow, UNPACKED};
use crate::import::{ReadError, card};

/// The place of a note's fields among the columns of its table.
const FIELDS: usize = 6;

/// A row for each note, with a cell for each field.
pub fn read(archive: &mut Archive) -> Result<Grid, ReadError> {
    let bytes = collection(archive)?;
    let mut grid = Grid::default();
    let notes = Database::open(&bytes).and_then(|database| database.column("notes", FIELDS));
    for (number, fields) in (1..).zip(notes.ok_or(ReadError::Damaged)?) {
        let note = GridRow::new(number, fields.splitn(50, '\u{1F}'));
        card::rows(&note, true)
            .into_iter()
            .try_for_each(|row| grid.push(row))?;
    }
    Ok(grid)
}

/// The newest collection in a package. An older one beside it only asks the user to update Anki.
fn collection(archive: &mut Archive) -> Result<Vec<u8>, ReadError> {
    if archive.has("collection.anki21b") {
        let packed = archive.unpack("collection.anki21b")?;
        let stream = StreamingDecoder::new_with_max_window_size(&packed[..], UNPACKED as u64);
        read_within(stream.map_err(|_| ReadError::Damaged)?, UNPACKED)
    } else if archive.has("collection.anki21") {
        archive.unpack("collection.anki21")
    } else {
        archive.unpack("collection.anki2")
    }
}
