//! The rare or heavy jobs that a page hands to a worker, so that it neither carries their code nor
//! freezes for them. A job is JSON and some bytes, and its answer is JSON.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::import;
use crate::import::Choices;
use crate::store::{Texts, backup, v1};
use crate::words::ListRecord;

/// A job for the `records` worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum RecordsJob {
    /// From version 1's entries and the time, an `Upgraded`.
    Upgrade(Texts, u64),
    /// From a file's bytes, a `Result<Texts, BackupError>`.
    ReadBackup,
}

/// A job for the `importer` worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ImportJob {
    /// From a file's bytes, a `Result<Preview, ReadError>`.
    Read(Choices),
    /// A CSV file.
    WriteCsv(ListRecord),
    /// Lines to edit.
    WriteLines(ListRecord),
}

impl RecordsJob {
    /// Does the job.
    pub fn run(self, bytes: &[u8]) -> Option<String> {
        match self {
            Self::Upgrade(entries, now) => encode(&v1::upgrade(&entries, now)),
            Self::ReadBackup => encode(&backup::read(bytes)),
        }
    }
}

impl ImportJob {
    /// Does the job.
    pub fn run(self, bytes: &[u8]) -> Option<String> {
        match self {
            Self::Read(choices) => encode(&import::read(bytes, &choices)),
            Self::WriteCsv(list) => encode(&import::write_csv(&list)),
            Self::WriteLines(list) => encode(&import::write_lines(&list)),
        }
    }
}

/// A job or an answer as it travels.
pub fn encode(value: &impl Serialize) -> Option<String> {
    serde_json::to_string(value).ok()
}

/// The reverse of [`encode`].
pub fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}
