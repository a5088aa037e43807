//! The parts of the site that go into an export.

use std::collections::BTreeMap;

use serde::Deserialize;
use solver::asset;
use words::Clue;
use words::descriptions::Descriptions;

use super::{Export, ExportError, Lack};

/// The path of the licences.
pub(super) const LICENCES: &str = "licences.txt";

/// What every WebAssembly module starts with.
const MODULE_START: &[u8] = b"\0asm";

/// What `scripts/export.mjs` prepares.
#[derive(Clone, Debug, Deserialize)]
pub struct Template {
    /// The pupil's page with every script in it, and a comment in place of each thing that an export adds.
    pub page: String,
    /// The paths of the parts of that page's module.
    pub modules: Vec<String>,
    /// What it says where no script runs, by the code of each language.
    pub notices: BTreeMap<String, NoScript>,
}

/// What a viewer that runs no scripts shows. It is worded by the build, since it may not be in the teacher's language.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct NoScript {
    /// What to do about it.
    pub advice: String,
    /// The label of the link to the same lesson.
    pub online: String,
}

/// What was downloaded for an export.
#[derive(Clone, Debug)]
pub struct Kit {
    /// See [`Template::page`].
    pub page: String,
    /// Of [`Template::notices`], that in the export's language.
    pub no_script: NoScript,
    /// Each of [`Template::modules`], with its bytes.
    pub modules: Vec<(String, Vec<u8>)>,
    /// Those of [`Export::paths`] that came, each with its bytes.
    pub files: Vec<(String, Vec<u8>)>,
}

impl Export {
    /// The path of its page's [`Template`], among the files that load late.
    pub fn template(&self) -> &'static str {
        if self.setup.is_learn() {
            "export-learn.json"
        } else {
            "export.json"
        }
    }

    /// The paths of the files that load late which this lesson needs.
    pub fn paths(&self) -> Vec<String> {
        let extras = self.extras().into_iter().flat_map(|(_, paths)| paths);
        extras.chain([LICENCES.into(), self.wording()]).collect()
    }

    /// The path of the playing page's wording.
    fn wording(&self) -> String {
        format!("locales/{}.txt", self.language)
    }

    /// What the lesson uses but could be played without, each with its files.
    fn extras(&self) -> Vec<(Lack, Vec<String>)> {
        let mut extras = Vec::new();
        if !self.setup.teaching.withheld.coach && !self.setup.is_learn() {
            let words = asset::path(self.list.alphabet().code());
            let paths = ["worker.js", "solver.js", "solver_bg.wasm", &words];
            extras.push((Lack::Coach, paths.map(String::from).into()));
        }
        let mut clues = self.list.entries().iter().map(|entry| &entry.clue);
        if clues.any(|clue| !Clue::split(clue).picture.is_empty()) {
            extras.push((Lack::Descriptions, vec![Descriptions::path(&self.language)]));
        }
        extras
    }
}

impl Kit {
    /// The licences' text.
    pub(super) fn licences(&self) -> String {
        String::from_utf8_lossy(self.file(LICENCES).unwrap_or_default()).into()
    }

    /// Drops each extra that did not come whole, and says which. Offline, a language's files are at
    /// hand only if they have been used.
    pub(super) fn drop_incomplete(&mut self, export: &Export) -> Result<Vec<Lack>, ExportError> {
        self.files.retain(|(_, bytes)| !is_a_page(bytes));
        if !self
            .modules
            .iter()
            .all(|(_, bytes)| bytes.starts_with(MODULE_START))
            || self
                .file(LICENCES)
                .and(self.file(&export.wording()))
                .is_none()
        {
            return Err(ExportError::NotFetched);
        }
        let mut lacks = Vec::new();
        for (extra, paths) in export.extras() {
            if paths.iter().any(|path| self.file(path).is_none()) {
                self.files.retain(|(path, _)| !paths.contains(path));
                lacks.push(extra);
            }
        }
        Ok(lacks)
    }

    /// The bytes of the file with this path.
    fn file(&self, wanted: &str) -> Option<&[u8]> {
        let (_, bytes) = self.files.iter().find(|(path, _)| path == wanted)?;
        Some(bytes)
    }
}

/// Whether a download is HTML, which some hosts send in place of a file that they lack.
fn is_a_page(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().starts_with(b"<")
}
