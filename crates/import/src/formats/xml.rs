//! XML: the formats that are known by name, and any other that repeats a record.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use itertools::Itertools;
use quick_xml::events::Event;

use super::exercises;
use super::html::plain_text;
use super::tree::{Builder, DEPTH, Element};
use crate::blocks::{COLUMNS, Document, Grid};
use crate::{FileType, ReadError, names};

pub fn read(text: &str) -> Result<Document, ReadError> {
    // An entity can expand without limit, and none is expanded here.
    ReadError::Unsupported(FileType::Unknown).unless(!text.contains("<!ENTITY"))?;
    let tree = parse(text.trim_start())?;
    let root = tree.elements().next().ok_or(ReadError::NoList)?;
    let (title, grid) = match root.name.as_str() {
        "svg" => return Err(ReadError::Unsupported(FileType::Picture)),
        "kvtml" => exercises::kvtml(root)?,
        "GLOSSARY" => exercises::moodle(root)?,
        name if name.starts_with("hotpot-") => exercises::hot_potatoes(root)?,
        _ => (String::new(), records(root)?),
    };
    ReadError::NoList.unless(!grid.rows.is_empty())?;
    Ok(Document::of_table(plain_text(&title), grid))
}

/// The elements in some XML, inside a nameless one. Anything amiss after the last is passed over.
pub fn parse(text: &str) -> Result<Element, ReadError> {
    let (mut xml, mut tree) = (quick_xml::Reader::from_str(text), Builder::default());
    xml.config_mut().expand_empty_elements = true;
    loop {
        match xml.read_event() {
            Ok(Event::Start(tag)) if tree.open.len() < DEPTH => {
                let mut all = tag.attributes();
                let kept = all.with_checks(false).flatten().take(COLUMNS);
                let named = kept.map(|it| (it.key.as_ref().into(), unescape(&it.value)));
                tree.start(tag.name().as_ref(), named.collect())?;
            }
            Ok(Event::End(_)) => tree.end_to(tree.open.len().saturating_sub(1)),
            Ok(Event::Text(piece)) => tree.text(&piece),
            Ok(Event::CData(piece)) => tree.text(&piece),
            Ok(Event::GeneralRef(name)) => tree.text(&unescape(&format!("&{};", &*name))),
            Ok(Event::Eof) | Err(_) if tree.open.is_empty() => return Ok(tree.finish()),
            Ok(Event::Eof | Event::Start(_)) | Err(_) => return Err(ReadError::Damaged),
            Ok(_) => {}
        }
    }
}

/// Text with characters in place of its entities.
pub fn unescape(text: &str) -> String {
    quick_xml::escape::unescape(text).map_or_else(|_| text.into(), Into::into)
}

/// A row for each record, with a column for each of their attributes and fields.
fn records(root: &Element) -> Result<Grid, ReadError> {
    let (mut grid, mut has_text) = (Grid::default(), false);
    for record in root.all(record_name(root).ok_or(ReadError::NoList)?) {
        let joined = |texts: Vec<String>| texts.iter().map(|it| plain_text(it.trim())).join("; ");
        let fields = fields(record).into_iter();
        grid.append_record(fields.map(|(name, texts)| (name, joined(texts))).collect())?;
        has_text |= record.has_text() || record.elements().any(Element::has_text);
    }
    // Settings and layouts have attributes too, and no text.
    let is_named = grid.header.iter().flatten().any(|it| names::is_main(it));
    ReadError::NoList.unless(has_text || is_named)?;
    Ok(grid)
}

/// The name of the elements that are repeated side by side and have the most fields in all.
fn record_name(root: &Element) -> Option<&str> {
    let (mut counts, mut parents) = (BTreeMap::<&str, usize>::new(), vec![root]);
    while let Some(parent) = parents.pop() {
        let pairs = parent.elements().zip(parent.elements().skip(1));
        for (_, next) in pairs.filter(|(one, next)| one.name == next.name) {
            *counts.entry(&next.name).or_default() += fields(next).len().pow(2);
        }
        parents.extend(parent.elements());
    }
    let (name, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    (count > 0).then_some(name)
}

/// A record's own text, that of the elements in it, and its attributes: by their languages or names.
fn fields(record: &Element) -> IndexMap<&str, Vec<String>> {
    let mut fields = IndexMap::<_, Vec<_>>::new();
    let own = record.has_text().then_some(record);
    for field in own.into_iter().chain(record.find(&Element::has_text)) {
        let language = ["lang", "xml:lang", "language"].map(|name| field.attribute(name));
        let name = language.into_iter().flatten().next().unwrap_or(&field.name);
        fields.entry(name).or_default().push(field.own_text());
    }
    for (name, value) in &record.attributes {
        fields.entry(name).or_default().push(value.clone());
    }
    fields
}
