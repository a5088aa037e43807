//! What calamine does not tell of an Excel workbook: what opening it would cost, and what it hides.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};

use super::archive::Archive;
use super::tree::DEPTH;
use super::workbook::Worksheet;
use super::xml::unescape;
use crate::ReadError;
use crate::blocks::{CELLS, UNPACKED};
use crate::measure::is_among;

/// The elements for which calamine keeps a large record, with copies of other elements' text.
const COSTLY: &str = "xf,font,fill,border,numFmt,sheet,definedName,Relationship";
/// About how many bytes such a record takes before that text.
const RECORD: usize = 400;

/// What one walk through a workbook's parts has found.
#[derive(Default)]
pub struct WorkbookSurvey {
    /// How many [`COSTLY`] elements it has.
    records: usize,
    /// The most bytes that one of them could copy.
    longest_tag: usize,
    /// How many shared strings it has.
    strings: usize,
    /// The number of the last row that was passed.
    row: u32,
    /// The ID of each sheet's link, by the sheet's name.
    links: HashMap<String, String>,
    /// The file name of the part that each link leads to.
    targets: HashMap<String, String>,
    /// What each part hides and merges, by its file name.
    sheets: HashMap<String, Worksheet>,
}

impl WorkbookSurvey {
    /// Walks a workbook, and refuses one that would fill the memory.
    pub fn of(archive: &mut Archive) -> Result<Self, ReadError> {
        let mut survey = Self::default();
        for name in archive.names().collect::<Vec<_>>() {
            let sheet = survey.walk(&archive.unpack(&name)?)?;
            survey.sheets.insert(file_name(&name), sheet);
        }
        let cost = survey.records.saturating_mul(RECORD + survey.longest_tag);
        ReadError::Inflates.unless(cost <= UNPACKED && survey.strings <= CELLS)?;
        Ok(survey)
    }

    /// The sheet with some name, still without its cells.
    pub fn sheet(&self, name: &str) -> Option<&Worksheet> {
        self.sheets.get(self.targets.get(self.links.get(name)?)?)
    }

    /// Walks a part, as far as it is XML. Any part may be named as the workbook's main one.
    fn walk(&mut self, part: &[u8]) -> Result<Worksheet, ReadError> {
        let mut xml = quick_xml::Reader::from_reader(part);
        xml.config_mut().check_end_names = false;
        xml.config_mut().expand_empty_elements = true;
        let (mut sheet, mut depth) = (Worksheet::default(), 0);
        self.row = 0;
        while depth <= DEPTH {
            match xml.read_event() {
                Ok(Event::Start(tag)) => {
                    let name = tag.local_name().into_inner();
                    // Calamine counts a format's brackets in one byte.
                    ReadError::Damaged
                        .unless(name != "numFmt" || tag.matches(['[', '&']).count() < 256)?;
                    self.records += usize::from(name.len() > 1 && is_among(name, COSTLY));
                    self.strings += usize::from(name == "si");
                    self.longest_tag = self.longest_tag.max(tag.len());
                    self.learn(&tag, &mut sheet);
                    depth += 1;
                }
                Ok(Event::End(_)) => depth = depth.saturating_sub(1),
                Ok(Event::Eof) | Err(_) => return Ok(sheet),
                Ok(_) => {}
            }
        }
        Err(ReadError::Damaged)
    }

    /// Takes in an element that hides or merges cells, or leads from a sheet to its part.
    fn learn(&mut self, tag: &BytesStart, sheet: &mut Worksheet) -> Option<()> {
        let text = |name| Some(unescape(&tag.try_get_attribute(name).ok()??.value));
        let number = |name| text(name)?.parse::<u32>().ok();
        let is_hidden = || text("hidden").is_some_and(|hidden| is_among(&hidden, "1,true"));
        match tag.local_name().as_ref() {
            "row" => {
                self.row = number("r").unwrap_or(self.row.saturating_add(1));
                sheet.hidden_rows.extend(is_hidden().then_some(self.row));
            }
            "col" if is_hidden() => {
                let columns = number("min")?.checked_sub(1)?..number("max")?;
                sheet.hidden_columns.push(columns);
            }
            // A range such as `B2:B4`, within the columns A to Z.
            "mergeCell" => {
                let range = text("ref")?;
                let (first, last) = range.split_once(':')?;
                let row = |cell: &str| cell.get(1..)?.parse::<u32>().ok();
                let column = first.bytes().next()?.checked_sub(b'A')?;
                sheet.merge_down(row(first)?..row(last)?.checked_add(1)?, column.into());
            }
            "sheet" => self.links.extend([(text("name")?, text("r:id")?)]),
            "Relationship" if text("Type")?.ends_with("/worksheet") => {
                self.targets
                    .insert(text("Id")?, file_name(&text("Target")?));
            }
            _ => {}
        }
        Some(())
    }
}

fn file_name(path: &str) -> String {
    path.rsplit('/').next().unwrap_or(path).into()
}
