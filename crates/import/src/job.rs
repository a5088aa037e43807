//! What a page hands to the workers that read lists. A job comes with some bytes. Its answer is in
//! Postcard's format, since the page would freeze while it took in a long list as JSON.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::blocks::Document;
use crate::formats::{self, without_media};
use crate::{Choices, ReadError, reading};

/// A job for the `importer` worker, which finds lists, or for the `unzipper`, which has the parsers
/// of most formats. Neither carries the other's code, so a pasted list waits for one download only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ImportJob {
    /// From plain text or HTML, a `Result<Reading, ReadError>`.
    ReadText(Choices),
    /// From any file, its blocks, which are the bytes for the [next](Self::next) job.
    Open(Choices),
    /// From that answer, a `Result<Reading, ReadError>`.
    ReadBlocks(Choices),
    /// From an Anki package, a `Result<Vec<u8>, ReadError>`: the package without its media.
    DropMedia,
    /// From HTML, lines to edit.
    Untag,
}

impl ImportJob {
    /// The first job in reading some bytes.
    pub fn reading(bytes: &[u8], choices: Choices) -> Self {
        if formats::is_simple(bytes) {
            Self::ReadText(choices)
        } else {
            Self::Open(choices)
        }
    }

    /// The job that takes this one's answer further, if any.
    pub fn next(&self) -> Option<Self> {
        match self {
            Self::Open(choices) => Some(Self::ReadBlocks(choices.clone())),
            _ => None,
        }
    }

    /// Whether it is the `unzipper`'s.
    pub fn is_packed(&self) -> bool {
        matches!(self, Self::Open(_) | Self::DropMedia)
    }

    /// What a worker answered, unless that is of another type.
    pub fn answer<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
        postcard::from_bytes(bytes).ok()
    }

    /// Does the job, and any that follows it.
    pub fn run(self, bytes: &[u8]) -> Option<Vec<u8>> {
        match self.next() {
            Some(next) => next.run(&self.run_packed(bytes)?),
            None if self.is_packed() => self.run_packed(bytes),
            None => self.run_text(bytes),
        }
    }

    /// Does the job, if it is the `importer`'s.
    pub fn run_text(self, bytes: &[u8]) -> Option<Vec<u8>> {
        let text = || str::from_utf8(bytes).ok();
        let (document, choices): (Result<Document, ReadError>, _) = match self {
            Self::ReadText(choices) => (formats::open_simple(text()?), choices),
            Self::ReadBlocks(choices) => (Self::answer(bytes)?, choices),
            Self::Untag => return encode(&formats::html::as_lines(text()?)),
            Self::Open(_) | Self::DropMedia => return None,
        };
        encode(&document.and_then(|document| reading::read(document, &choices)))
    }

    /// Does the job, if it is the `unzipper`'s.
    pub fn run_packed(self, bytes: &[u8]) -> Option<Vec<u8>> {
        match self {
            Self::Open(choices) => encode(&formats::open(bytes, &choices)),
            Self::DropMedia => encode(&without_media(bytes)),
            _ => None,
        }
    }
}

fn encode(answer: &impl Serialize) -> Option<Vec<u8>> {
    postcard::to_allocvec(answer).ok()
}
