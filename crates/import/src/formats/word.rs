//! Word and OpenDocument text, whose elements are given HTML's names and then read as a page is.

use super::tree::Element;
use super::{outline, xml};
use crate::ReadError;
use crate::blocks::Document;
use crate::measure::is_among;

/// The elements that are not on the page, or are only a copy.
const UNSEEN: &str = "w:del,w:moveFrom,w:instrText,w:pPr,w:rPr,w:rt,mc:Fallback,office:annotation,\
    office:automatic-styles,text:note,text:tracked-changes,text:table-of-content";
/// How the names of the styles of headings start, as Word writes them in some languages.
const HEADINGS: &str = "Heading,Title,berschrift,Titre,Titel,Ttulo,Titolo,Kop,Nagwek";

/// The blocks of a document's main part.
pub fn read(content: &str) -> Result<Document, ReadError> {
    let mut root = xml::parse(content)?;
    root.children.iter_mut().for_each(rename);
    Ok(outline::blocks(&root)?.into())
}

fn rename(element: &mut Element) {
    let (own, of) = (
        |name| element.attribute(name),
        |name| property(element, name),
    );
    let is_styled = |starts: &str| {
        starts
            .split(',')
            .any(|start| of("w:pStyle").is_some_and(|style| style.starts_with(start)))
    };
    let name = match element.name.as_str() {
        "" => return,
        "w:noBreakHyphen" => return *element = Element::of_text("-"),
        "text:s" => return *element = Element::of_text(" "),
        "w:p" if is_styled(HEADINGS) => "h2",
        "w:p" if of("w:numPr").is_some() || is_styled("ListBullet,ListNumber") => "li",
        "w:r" if of("w:b").is_some_and(|on| !is_among(on, "0,false")) => "b",
        "w:hyperlink" if own("w:anchor").is_some_and(|to| to.starts_with("_Toc")) => "del",
        "w:p" | "text:p" => "p",
        "w:tbl" | "table:table" => "table",
        "w:tr" | "table:table-row" => "tr",
        "w:tc" | "table:table-cell" => "td",
        "w:br" | "w:cr" | "text:line-break" => "br",
        "w:tab" | "text:tab" => "tab",
        "text:h" => "h2",
        "text:list" => "ul",
        "text:list-item" => "li",
        _ if element.is(UNSEEN) => "del",
        _ => "span",
    };
    let attributes = [
        ("level", of("w:ilvl")),
        (
            "colspan",
            of("w:gridSpan").or(own("table:number-columns-spanned")),
        ),
        ("rowspan", own("table:number-rows-spanned")),
        ("continues", of("w:vMerge").filter(|&it| it != "restart")),
    ];
    let given = |(name, value): (&str, Option<&str>)| Some((name.into(), value?.into()));
    element.attributes = attributes.into_iter().filter_map(given).collect();
    // Word keeps all its text in `w:t`, and OpenDocument anywhere in a paragraph.
    let has_text = element.name == "w:t" || element.name.starts_with("text:");
    element
        .children
        .retain(|child| has_text || !child.name.is_empty());
    element.name = name.into();
    if name != "del" {
        element.children.iter_mut().for_each(rename);
    }
}

/// The value of one of the properties of a paragraph, a run or a cell, which may be empty.
fn property<'a>(element: &'a Element, name: &str) -> Option<&'a str> {
    let properties = element.elements().find(|it| it.name.ends_with("Pr"))?;
    let property = *properties.all(name).first()?;
    Some(property.attribute("w:val").unwrap_or_default())
}
