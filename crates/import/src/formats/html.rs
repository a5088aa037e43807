//! A web page, or a piece that was copied from one or from Word.

use html5gum::{DefaultEmitter, HtmlString, Token, Tokenizer};

use super::outline;
use super::tree::{Builder, DEPTH, Element};
use crate::ReadError;
use crate::blocks::{Block, Document};
use crate::measure::is_among;

/// The elements that have no end tag.
const VOID: &str = "area,base,br,col,embed,hr,img,input,link,meta,source,track,wbr";

/// Tags that end an open element whose end tag was left out: the tags, what they end, and the
/// elements beyond which they end nothing.
const ENDINGS: [[&str; 3]; 7] = [
    ["table,h1,h2,h3,h4,h5,h6", "table", "td,th,caption"],
    ["li", "li", "ul,ol,table"],
    ["dt,dd", "dt,dd", "dl,table"],
    ["td,th", "td,th", "table"],
    ["tr,tbody,tfoot", "tr", "table"],
    ["p,div,ul,ol,dl,table,h1,h2,h3,h4,h5,h6", "p", "li,dd,td,th"],
    ["body", "head", ""],
];

pub fn read(html: &str) -> Result<Document, ReadError> {
    let blocks = outline::blocks(&parse(html)?)?;
    let is_heading = |block: &Block| matches!(block, Block::Heading(_));
    ReadError::NoList.unless(!blocks.iter().all(is_heading))?;
    Ok(blocks.into())
}

/// Some HTML as the text that a person would have typed, with tabs between a table's cells.
pub fn as_lines(html: &str) -> String {
    let blocks = read(html).unwrap_or_default().blocks;
    blocks.into_iter().map(Block::lines).collect()
}

/// Some HTML on one line, without its tags and entities.
pub fn plain_text(html: &str) -> String {
    match html.contains(['<', '&']).then(|| parse(html)) {
        Some(Ok(tree)) => outline::lines(&tree).join(" "),
        _ => html.into(),
    }
}

fn parse(html: &str) -> Result<Element, ReadError> {
    let string = |bytes: &HtmlString| String::from_utf8_lossy(bytes).into_owned();
    let (mut emitter, mut tree) = (DefaultEmitter::default(), Builder::default());
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => {
                let name = string(&tag.name);
                let endings = ENDINGS.iter().filter(|[tags, ..]| is_among(&name, tags));
                endings.for_each(|[_, ended, bounds]| end(&mut tree, ended, bounds));
                let (depth, attributes) = (tree.open.len(), tag.attributes.iter());
                let attributes = attributes.map(|(name, value)| (string(name), string(value)));
                tree.start(&name, attributes.collect())?;
                if is_among(&name, VOID) || tag.self_closing || depth == DEPTH {
                    tree.end_to(depth);
                }
            }
            Token::EndTag(tag) => end(&mut tree, &string(&tag.name), "table"),
            Token::String(text) => tree.text(&string(&text)),
            _ => {}
        }
    }
    Ok(tree.finish())
}

/// Ends the innermost open element with one of some names, unless one of some others is inside that.
fn end(tree: &mut Builder, names: &str, bounds: &str) {
    let found = tree
        .open
        .iter()
        .rposition(|it| it.is(names) || it.is(bounds));
    if let Some(depth) = found.filter(|&depth| tree.open[depth].is(names)) {
        tree.end_to(depth);
    }
}
