//! OpenDocument spreadsheets, read as a stream.
//!
//! Calamine lays out every repeated row and column of every sheet on opening, up to a hundred
//! million cells. Measuring that beforehand takes the same walk as reading the cells does.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::{DAMAGED, DEPTH, SHEETS};
use crate::import::error::ReadError;
use crate::import::table::{ROWS, Table};

/// The names of the sheets in a workbook's content.
pub fn sheet_names(content: &str) -> Result<Vec<String>, ReadError> {
    let mut xml = Content::new(content);
    let mut names = Vec::new();
    while names.len() < SHEETS
        && let Some(sheet) = xml.next_sheet()?
    {
        names.push(attribute(&sheet, "table:name").unwrap_or_default());
        xml.skip()?;
    }
    Ok(names)
}

/// The cells of the sheet at some place.
pub fn read_sheet(content: &str, place: usize) -> Result<Table, ReadError> {
    let mut xml = Content::new(content);
    for _ in 0..place {
        xml.next_sheet()?;
        xml.skip()?;
    }
    xml.next_sheet()?;
    let (mut table, mut number) = (Table::default(), 1_u32);
    while let Some(row) = xml.next_inside("table:table", &["table:table-row"])? {
        let next = number.saturating_add(repeats(&row, "table:number-rows-repeated"));
        let runs = xml.row()?;
        if !runs.is_empty() {
            (number..next).try_for_each(|number| put_row(&mut table, number, &runs))?;
        }
        number = next;
    }
    Ok(table)
}

/// Some text, and the columns that repeat it.
type Run = (std::ops::Range<u32>, String);

/// Adds a row's cells to a table.
fn put_row(table: &mut Table, number: u32, runs: &[Run]) -> Result<(), ReadError> {
    for (columns, text) in runs {
        columns
            .clone()
            .try_for_each(|column| table.put(number, column, text))?;
    }
    Ok(())
}

/// A place in a workbook's content.
struct Content<'a> {
    /// The rest of the XML.
    xml: Reader<&'a [u8]>,
    /// How many elements are open.
    depth: usize,
}

impl<'a> Content<'a> {
    /// The start of the content.
    fn new(content: &'a str) -> Self {
        let mut xml = Reader::from_str(content);
        xml.config_mut().expand_empty_elements = true;
        Self { xml, depth: 0 }
    }

    /// Moves into the next sheet, if there is one.
    fn next_sheet(&mut self) -> Result<Option<BytesStart<'a>>, ReadError> {
        self.next_inside("office:spreadsheet", &["table:table"])
    }

    /// Moves into the next element with one of these names, unless their parent ends first.
    fn next_inside(
        &mut self,
        parent: &str,
        names: &[&str],
    ) -> Result<Option<BytesStart<'a>>, ReadError> {
        loop {
            match self.event()? {
                Event::Start(tag) if names.contains(&tag.name().as_ref()) => return Ok(Some(tag)),
                Event::End(tag) if tag.name().as_ref() == parent => return Ok(None),
                _ => {}
            }
        }
    }

    /// Reads the rest of a row, leaving out its empty cells.
    fn row(&mut self) -> Result<Vec<Run>, ReadError> {
        let kinds = ["table:table-cell", "table:covered-table-cell"];
        let (mut runs, mut column) = (Vec::new(), 0_u32);
        while let Some(cell) = self.next_inside("table:table-row", &kinds)? {
            let next = column.saturating_add(repeats(&cell, "table:number-columns-repeated"));
            let text = self.cell(&cell)?;
            let failed = attribute(&cell, "calcext:value-type").is_some_and(|kind| kind == "error");
            if column < next && !failed && !text.trim().is_empty() {
                runs.push((column..next, text));
            }
            if runs.len() > ROWS {
                return Err(ReadError::TooMany);
            }
            column = next;
        }
        Ok(runs)
    }

    /// Reads the rest of a cell: the text that it shows, without comments and drawings.
    fn cell(&mut self, cell: &BytesStart) -> Result<String, ReadError> {
        let mut text = String::new();
        loop {
            match self.event()? {
                Event::Text(piece) => text += &piece,
                Event::CData(piece) => text += &piece,
                Event::GeneralRef(name) => text += &unescape(&format!("&{};", &*name)),
                Event::Start(tag) => match tag.name().as_ref() {
                    "text:p" | "text:s" | "text:tab" | "text:line-break" => text.push(' '),
                    name if name.starts_with("text:") => {}
                    _ => self.skip()?,
                },
                Event::End(tag) if tag.name() == cell.name() => return Ok(text),
                _ => {}
            }
        }
    }

    /// Moves past the rest of the element that was last opened.
    fn skip(&mut self) -> Result<(), ReadError> {
        let inside = self.depth;
        while self.depth >= inside {
            self.event()?;
        }
        Ok(())
    }

    /// The next piece of XML. Nothing here reads on to the end of a whole file.
    fn event(&mut self) -> Result<Event<'a>, ReadError> {
        let event = self.xml.read_event().map_err(|_| DAMAGED)?;
        match event {
            Event::Start(_) if self.depth < DEPTH => self.depth += 1,
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            Event::Start(_) | Event::Eof => return Err(DAMAGED),
            _ => {}
        }
        Ok(event)
    }
}

/// How many times a row or a cell stands.
fn repeats(element: &BytesStart, name: &str) -> u32 {
    attribute(element, name).map_or(1, |count| count.parse().unwrap_or(u32::MAX))
}

/// The value of an attribute.
fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&element.try_get_attribute(name).ok()??.value))
}

/// Text with characters in place of its entities.
fn unescape(text: &str) -> String {
    html_escape::decode_html_entities(text).into_owned()
}
