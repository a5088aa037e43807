//! The rare or heavy jobs that a page hands to a worker, so that it neither carries their code nor
//! freezes for them. A job is JSON and some bytes, and its answer is JSON.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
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

/// A job for the `importer` worker or, where it needs unpacking or decoding, the `unzipper`. Each calls its own
/// half of [`Self::run`], so that a pasted list does not wait for the larger download.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ImportJob {
    /// From the bytes of UTF-8 text, a `Result<Preview, ReadError>`.
    Read(Choices),
    /// The same from any file: an archive, or text in another encoding.
    ReadPacked(Choices),
    /// From an Anki package, a `Result<String, ReadError>`: the package without its media, in base64.
    DropMedia,
    /// From HTML, lines to edit.
    Untag,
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
        if self.is_packed() {
            self.run_packed(bytes)
        } else {
            self.run_text(bytes)
        }
    }

    /// Whether it is the `unzipper`'s.
    pub fn is_packed(&self) -> bool {
        matches!(self, Self::ReadPacked(_) | Self::DropMedia)
    }

    /// Does the job, if it is the `importer`'s.
    pub fn run_text(self, bytes: &[u8]) -> Option<String> {
        match self {
            Self::Read(choices) => encode(&import::read_text(import::as_text(bytes)?, &choices)),
            Self::Untag => encode(&import::html_as_lines(&String::from_utf8_lossy(bytes))),
            Self::WriteCsv(list) => encode(&import::write_csv(&list)),
            Self::WriteLines(list) => encode(&import::write_lines(&list)),
            Self::ReadPacked(_) | Self::DropMedia => None,
        }
    }

    /// Does the job, if it is the `unzipper`'s.
    pub fn run_packed(self, bytes: &[u8]) -> Option<String> {
        match self {
            Self::ReadPacked(choices) => encode(&import::read(bytes, &choices)),
            Self::DropMedia => {
                encode(&import::without_media(bytes).map(|notes| STANDARD.encode(notes)))
            }
            _ => None,
        }
    }
}

/// A job or an answer as it travels.
pub fn encode(value: &impl Serialize) -> Option<String> {
    serde_json::to_string(value).ok()
}

/// The reverse of [`encode`]. A browser parses JSON itself, which is 9 KB less to download.
#[cfg(target_arch = "wasm32")]
pub fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_wasm_bindgen::from_value(js_sys::JSON::parse(text).ok()?).ok()
}

/// The reverse of [`encode`].
#[cfg(not(target_arch = "wasm32"))]
pub fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}
