//! The game's own files, as the examples read them.

use std::fs;
use std::path::{Path, PathBuf};

/// Where a file of the site is.
pub fn path(name: &str) -> PathBuf {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets")).join(name)
}

/// A language's dictionary file.
pub fn dictionary(code: &str) -> Result<Vec<u8>, String> {
    let path = path(&solver::asset::path(code));
    fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))
}
