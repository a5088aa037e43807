//! Just enough of SQLite's file format to read a table. SQLite itself is C,
//! which the page's build cannot compile. Anything amiss gives `None`.

use crate::blocks::ROWS;

/// The first bytes of the pages of a table that has row ids, and of one that is kept as an index.
const BRANCH: u8 = 5;
const LEAF: u8 = 13;
const INDEX_BRANCH: u8 = 2;
const INDEX_LEAF: u8 = 10;
/// The most pages under one another, as in SQLite.
const DEPTH: usize = 20;

/// The bytes of a row.
pub struct Record(Vec<u8>);

impl Record {
    pub fn text(&self, column: usize) -> Option<String> {
        Some(String::from_utf8_lossy(field(&self.0, column)?).into_owned())
    }

    /// The number in a column, if that is above 1.
    pub fn number(&self, column: usize) -> Option<u64> {
        Some(number(field(&self.0, column)?))
    }
}

/// A database file.
pub struct Database<'a> {
    bytes: &'a [u8],
    /// The bytes in a page, and how many of them are in use.
    page_size: usize,
    usable: usize,
    /// How many more bytes may be read. A sound file is read twice at most, so this ends a loop of pages.
    room: usize,
}

impl<'a> Database<'a> {
    /// Reads a database's header.
    pub fn open(bytes: &'a [u8]) -> Option<Self> {
        let header = bytes.strip_prefix(b"SQLite format 3\0")?;
        let size = number(header.get(..2)?) as usize;
        let page_size = if size == 1 { 65_536 } else { size };
        let usable = page_size.checked_sub((*header.get(4)?).into())?;
        (usable >= 480).then_some(Self {
            bytes,
            page_size,
            usable,
            room: 0,
        })
    }

    /// The rows of a table, up to one more than a grid takes.
    pub fn table(&mut self, name: &str) -> Option<Vec<Record>> {
        let (mut schema, mut rows) = (Vec::new(), Vec::new());
        self.room = 2 * self.bytes.len();
        self.walk(1, 0, &mut schema)?;
        let is_table = |row: &&Record| {
            row.text(0).is_some_and(|it| it == "table") && row.text(1).is_some_and(|it| it == name)
        };
        self.walk(schema.iter().find(is_table)?.number(3)?, 0, &mut rows)?;
        Some(rows)
    }

    /// Adds the rows of a page and those under it, in order.
    fn walk(&mut self, page_number: u64, depth: usize, rows: &mut Vec<Record>) -> Option<()> {
        let page = self.page(page_number).filter(|_| depth < DEPTH)?;
        let header = page.get(if page_number == 1 { 100 } else { 0 }..)?;
        let (kind, count) = (header[0], number(&header[3..5]) as usize);
        self.room = self.room.checked_sub(8 + 2 * count)?;
        let (is_branch, pointers) = match kind {
            BRANCH | INDEX_BRANCH => (true, &header[12..]),
            LEAF | INDEX_LEAF => (false, &header[8..]),
            _ => return None,
        };
        for pointer in pointers.get(..2 * count)?.chunks(2) {
            let mut cell = page.get(number(pointer) as usize..)?;
            if is_branch {
                self.walk(number(cell.split_off(..4)?), depth + 1, rows)?;
            }
            if kind != BRANCH && rows.len() <= ROWS {
                rows.push(self.row(cell, kind == LEAF)?);
            }
        }
        if is_branch {
            self.walk(number(&header[8..12]), depth + 1, rows)?;
        }
        Some(())
    }

    /// A row, from its cell and any pages that it overflows onto.
    fn row(&mut self, mut cell: &[u8], has_id: bool) -> Option<Record> {
        let size = usize::try_from(take_varint(&mut cell)?).ok()?;
        self.room = self.room.checked_sub(size)?;
        if has_id {
            take_varint(&mut cell)?;
        }
        let (local, rest) = cell.split_at_checked(self.local_size(size, has_id))?;
        let (mut row, mut link) = (local.to_vec(), rest);
        while row.len() < size {
            link = self.page(number(link.get(..4)?))?;
            row.extend(link[4..].iter().take(size - row.len()));
        }
        Some(Record(row))
    }

    /// How many of a row's bytes are in its cell, by the formula in SQLite's documentation.
    fn local_size(&self, size: usize, has_id: bool) -> usize {
        let part = |share| (self.usable - 12) * share / 255 - 23;
        let (least, most) = (part(32), if has_id { self.usable - 35 } else { part(64) });
        let rest = least + size.saturating_sub(least) % (self.usable - 4);
        let fitting = [size, rest].into_iter().find(|&local| local <= most);
        fitting.unwrap_or(least)
    }

    /// The page with some number, from 1.
    fn page(&self, number: u64) -> Option<&'a [u8]> {
        let place = usize::try_from(number.checked_sub(1)?).ok()?;
        self.bytes
            .chunks(self.page_size)
            .nth(place)?
            .get(..self.usable)
    }
}

/// The bytes of the field at some place in a row.
fn field(row: &[u8], place: usize) -> Option<&[u8]> {
    let mut types = row;
    let mut values = row.get(usize::try_from(take_varint(&mut types)?).ok()?..)?;
    let mut value = &values[..0];
    for _ in 0..=place {
        let size = match take_varint(&mut types)? {
            code @ 0..=4 => code,
            5 => 6,
            6 | 7 => 8,
            code => code.saturating_sub(12) / 2,
        };
        (value, values) = values.split_at_checked(size.try_into().ok()?)?;
    }
    Some(value)
}

/// Takes a number of one to nine bytes off the start of some.
fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut value = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        value = value << 7 | u64::from(byte & 0x7F);
        if byte < 0x80 {
            return Some(value);
        }
    }
    Some(value << 8 | u64::from(*bytes.split_off_first()?))
}

/// A number whose highest byte is first.
fn number(bytes: &[u8]) -> u64 {
    let shifted = |number, &byte| number << 8 | u64::from(byte);
    bytes.iter().fold(0, shifted)
}
