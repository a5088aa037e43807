//! A document in which each heading is a word, with its senses and examples under it.

use crate::blocks::Block;
use crate::lines::typed::has_sign;
use crate::measure::{mostly, said, share, word_count};

/// The fewest headings that are taken for words. Fewer may be the topics of some long phrases.
const FEWEST: usize = 8;

/// Each heading over its first sense, as lines, if the document is such a glossary.
pub fn lines(blocks: &[Block]) -> Option<String> {
    let mut entries = Vec::<(&str, Vec<&str>)>::new();
    for block in blocks {
        match (block, entries.last_mut()) {
            (Block::Heading(word), _) => entries.push((word, Vec::new())),
            (Block::Table(_), _) => return None,
            (Block::List(items), Some((_, under))) => {
                under.extend(items.iter().map(|item| first_cell(item)))
            }
            (Block::Prose(text), Some((_, under))) => under.extend(said(text).map(first_cell)),
            (_, None) => {}
        }
    }
    entries.retain(|(_, under)| !under.is_empty());
    let is_sense = |line: &&str| word_count(line) > 2 && !has_sign(line);
    let is_explained = |(_, under): &(&str, Vec<&str>)| {
        let phrases = under.iter().filter(|line| word_count(line) > 1);
        under.len() < 40 && mostly(phrases, |line| word_count(line) > 4 && !has_sign(line))
    };
    let is_glossary = entries.len() >= FEWEST
        && blocks.iter().filter(|it| lists_phrases(it)).count() * 3 < entries.len()
        && share(&entries, |(word, _)| word_count(word) < 3) > 0.7
        && share(&entries, is_explained) > 0.7;
    let line = |(word, under): &(&str, Vec<&str>)| {
        let sense = under.iter().copied().find(is_sense).unwrap_or(under[0]);
        format!("# {word}\n{sense}\n")
    };
    is_glossary.then(|| entries.iter().map(line).collect())
}

/// Whether a block is several bare items, as a topic's idioms are. Senses have examples or full stops.
fn lists_phrases(block: &Block) -> bool {
    let is_bare = |item: &String| !item.contains('\t') && !item.ends_with('.');
    matches!(block, Block::List(items) if items.len() > 1 && items.iter().all(is_bare))
}

/// An item without the details that are under it.
fn first_cell(item: &str) -> &str {
    item.split('\t').next().unwrap_or(item)
}
