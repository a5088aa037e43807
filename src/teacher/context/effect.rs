//! What the page asks of the browser.

use std::rc::Rc;

use import::ImportJob;
use records::StoreEffect;

use super::Route;
use crate::export::{Export, Made};

/// Something for the browser to do. `ui::effects` does it, and sends any answer to its feature.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Read or write the storage.
    Store(StoreEffect),
    /// Put this route in the address, as a step that Back takes back.
    PushAddress(Route),
    /// Put it in place of the last.
    ReplaceAddress(Route),
    /// Go to this address.
    Leave(String),
    /// Reload, into the new build.
    Update,
    /// Do something about the file that a backup is kept in.
    BackupFile(FileJob),
    /// Start the importer's workers, so that they are ready by the time that they are needed.
    WarmUpImporter,
    /// Have the importer do a job.
    Import {
        /// The number that its answer comes with.
        serial: u32,
        /// What to do.
        job: ImportJob,
        /// What to do it to.
        bytes: Rc<[u8]>,
    },
    /// Drop whatever the importer is doing.
    StopImporter,
    /// Fetch the picture words of the language with this code.
    FetchPictures(String),
    /// Fetch the file of words at this address, for the library.
    FetchWords(String),
    /// Fetch the pinyin, for the editor.
    FetchPinyin,
    /// Fetch the parts of an export.
    FetchKit(Rc<Export>),
    /// Download a finished export.
    SaveExport(Made),
    /// Download some text, or else show it to be copied.
    Download {
        /// The file's name.
        name: String,
        /// What it holds.
        text: String,
    },
    /// Print the page. Where a frame prevents that, a copy is offered under this title.
    Print(String),
    /// Copy this text.
    Copy(String),
}

/// Something to do about the file that a backup is kept in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileJob {
    /// Ask where it is to be, and suggest this name.
    Choose(String),
    /// Ask to write to it again.
    Allow,
    /// Leave it as it is from now on.
    Forget,
    /// Replace what it holds with this.
    Write(String),
}
