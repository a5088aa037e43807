//! A record's version and checksum, which go in front of its own fields.

use miniserde::{Deserialize, Serialize, json};

use crate::checksum;

/// The version of every record that this release writes.
const VERSION: u32 = 1;

/// Why some text is not a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// It is cut, altered, or describes something impossible.
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// A value that is stored as a record of its own type, so that the value is free to change.
pub trait Stored: Sized {
    /// Its plain, frozen form.
    type Record: Serialize + Deserialize;

    /// The value as a record.
    fn record(&self) -> Self::Record;

    /// The value that a record describes, built the ordinary way. `None` if it is impossible.
    fn restore(record: Self::Record) -> Option<Self>;

    /// The text to store.
    fn seal(&self) -> String {
        seal(&self.record())
    }

    /// The value in some stored text.
    fn unseal(text: &str) -> Result<Self, RecordError> {
        check_version(text)?;
        let record = json::from_str(text).map_err(|_| RecordError::Damaged)?;
        check_sum(text, &record)?;
        Self::restore(record).ok_or(RecordError::Damaged)
    }
}

/// The one field that every version has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// The checksum of the record's own fields, as compact JSON.
#[derive(Deserialize)]
struct Checked {
    check: u32,
}

/// Whether this release can read, and so may replace, some stored text.
pub(super) fn check_version(text: &str) -> Result<(), RecordError> {
    match json::from_str(text) {
        Ok(Versioned { version: VERSION }) => Ok(()),
        Ok(Versioned { version }) if version > VERSION => Err(RecordError::Newer),
        _ => Err(RecordError::Damaged),
    }
}

/// A record as JSON, with the version and checksum as its first fields.
fn seal(record: &dyn Serialize) -> String {
    let fields = json::to_string(record);
    let check = checksum::of(fields.as_bytes());
    format!(r#"{{"version":{VERSION},"check":{check},{}"#, &fields[1..])
}

/// Compares the checksum with the record written afresh, so that reformatting a file does no harm.
fn check_sum(text: &str, record: &dyn Serialize) -> Result<(), RecordError> {
    let expected = checksum::of(json::to_string(record).as_bytes());
    match json::from_str(text) {
        Ok(Checked { check }) if check == expected => Ok(()),
        _ => Err(RecordError::Damaged),
    }
}
