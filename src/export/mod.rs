//! A lesson in the forms that need no host: one HTML file, a SCORM package, a worksheet and a workbook.
//! docs/exports.md describes them.
//!
//! The build writes a template of each of a pupil's pages (`scripts/export.mjs`). This module fills its
//! slots with the lesson and the files that it needs. In the exported page, `assets/export` stands in for
//! the network and the storage, and speaks SCORM.

mod kit;
mod package;
mod page;
pub mod workbook;
pub mod worksheet;

use std::rc::Rc;

pub use kit::{Kit, NoScript, Template};
use play::link::{self, Linked, share};
use play::{Kind, RuleSet, Setup, bookmark};
use words::WordList;

/// A kind of file that holds the game and a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One HTML file.
    File,
    /// A SCORM 1.2 package.
    Package,
}

/// A lesson that is to go into a file.
#[derive(Clone, Debug)]
pub struct Export {
    /// The kind of file.
    pub format: Format,
    /// The lesson's settings.
    pub setup: Setup,
    /// Its words.
    pub list: Rc<WordList>,
    /// What it is called.
    pub title: String,
    /// The percentage that passes in a learning system.
    pub pass_mark: Option<usize>,
    /// The code of the interface that it carries.
    pub language: String,
    /// The address of the playing page that it is made from. Every link that it makes leads there.
    pub site: String,
}

/// Why a file was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportError {
    /// A part of the game could not be downloaded.
    NotFetched,
    /// The words and clues are more than a lesson can carry.
    TooLong,
    /// A learning system could not keep a pupil's place among more words than this.
    TooManyWords(usize),
    /// The browser would not save it.
    NotSaved,
}

/// What a file had to do without, because it could not be downloaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// The coach.
    Coach,
    /// The descriptions of the pictures, for screen readers.
    Descriptions,
}

/// A finished file.
#[derive(Clone, Debug)]
pub struct Made {
    /// What to save it as.
    pub name: String,
    /// Its media type.
    pub media_type: &'static str,
    /// What it holds.
    pub bytes: Rc<[u8]>,
    /// What it does without.
    pub lacks: Vec<Lack>,
}

impl Export {
    /// Makes the file.
    pub fn make(&self, mut kit: Kit) -> Result<Made, ExportError> {
        let limit = if self.setup.is_learn() {
            learn::bookmark::LONGEST_LIST
        } else {
            bookmark::LONGEST_LIST
        };
        if self.format == Format::Package && self.list.entries().len() > limit {
            return Err(ExportError::TooManyWords(limit));
        }
        let lacks = kit.drop_incomplete(self)?;
        let lesson = self.lesson(!lacks.contains(&Lack::Coach));
        let page = page::write(self, &lesson.ok_or(ExportError::TooLong)?, &kit);
        let (ending, media_type, bytes) = match self.format {
            Format::File => ("html", "text/html", page.into_bytes()),
            Format::Package => {
                let zip = package::write(self, &page, &kit.licences());
                (
                    "zip",
                    "application/zip",
                    zip.or(Err(ExportError::NotSaved))?,
                )
            }
        };
        Ok(Made {
            name: format!("{}.{ending}", self.title),
            media_type,
            bytes: bytes.into(),
            lacks,
        })
    }

    /// The fragment that starts the lesson. It goes by way of a share link, and so holds nothing that
    /// a link would not, such as pupils' names. A learning system scores one pupil, and no teams.
    fn lesson(&self, has_coach: bool) -> Option<String> {
        let mut setup = self.setup.clone();
        setup.teaching.withheld.coach |= !has_coach;
        if self.format == Format::Package && setup.has().roster {
            (setup.rule_set, setup.teaching.test) = (RuleSet::Classic, false);
        }
        let Linked { setup, list } = share::read(&share_fragment(&setup, &self.list)?).ok()?;
        link::start::write(&Linked::on_list(setup, Kind::Lesson, list?))
    }
}

/// The fragment of a lesson's share link, however long.
fn share_fragment(setup: &Setup, list: &WordList) -> Option<String> {
    share::pack(share::contents(setup, list).as_bytes())
}

/// Text as it stands in an element or a quoted attribute, in HTML or XML.
fn escaped(text: &str) -> String {
    // XML has no way to write these two.
    let text = text.replace(['\u{FFFE}', '\u{FFFF}'], "");
    html_escape::encode_double_quoted_attribute(&text).into()
}
