//! The blocks of a tree whose elements have HTML's names.

use std::mem::{replace, take};
use std::ops::Range;

use super::tables;
use super::tree::Element;
use crate::blocks::{Block, trimmed};
use crate::lines::typed;
use crate::measure::{has_any, word_count};
use crate::{ReadError, clean, names};

/// The elements that hold no part of a list. A `sup` is a footnote, and an `rt` a reading.
const UNSEEN: &str = "head,title,script,style,template,noscript,svg,nav,footer,aside,button,select,textarea,sup,rt,del";
const HEADINGS: &str = "h1,h2,h3,h4,h5,h6,caption,summary";
/// The other elements that have lines of their own.
const BLOCKS: &str =
    "p,div,pre,blockquote,section,article,main,header,form,figure,hr,dl,table,tr,td,th,center";
/// What parts a line that has both a word and its clue.
const SIGNS: [&str; 5] = [" - ", " – ", " — ", ": ", "="];

/// The blocks so far, and the line that is being written.
#[derive(Default)]
struct Outline {
    blocks: Vec<Block>,
    line: String,
    /// Where the bold that the line starts with ends.
    bold_end: Option<usize>,
    /// Where the last line of prose lies in its block, if it is a term: a few words, all in bold.
    term: Option<Range<usize>>,
    /// Each term that has a plainly longer line under it: its block, and what lies between the two.
    defined: Vec<(usize, Range<usize>)>,
    prose_lines: usize,
    /// The items of the open list, each with how many lists it is in.
    items: Vec<(usize, String)>,
    depth: usize,
    is_in_item: bool,
    is_verbatim: bool,
}

pub fn blocks(root: &Element) -> Result<Vec<Block>, ReadError> {
    let mut outline = Outline::default();
    outline.paragraph(root)?;
    outline.end_list();
    // In a glossary each term goes on one line with its definition. Elsewhere the few are titles.
    let is_glossary = outline.defined.len() > (outline.prose_lines / 6).max(2);
    for (place, gap) in outline.defined.into_iter().rev().filter(|_| is_glossary) {
        if let Block::Prose(text) = &mut outline.blocks[place] {
            text.replace_range(gap, "\t");
        }
    }
    Ok(outline.blocks)
}

/// The lines of text in an element.
pub fn lines(element: &Element) -> Vec<String> {
    fn text(element: &Element) -> String {
        let piece = |child: &Element| match child.name.as_str() {
            "" => child.text.replace('\n', " "),
            "tab" => " ".into(),
            _ if is_unseen(child) => String::new(),
            _ if [BLOCKS, HEADINGS, "br,li,dt,dd"]
                .iter()
                .any(|it| child.is(it)) =>
            {
                ["\n", &text(child), "\n"].concat()
            }
            _ => text(child),
        };
        element.children.iter().map(piece).collect()
    }
    let spaced = |line: &str| Vec::from_iter(line.split_ascii_whitespace()).join(" ");
    let text = text(element);
    let lines = text.lines().filter(|line| !trimmed(line).is_empty());
    lines.map(spaced).collect()
}

pub fn is_unseen(element: &Element) -> bool {
    element.is(UNSEEN) || element.attribute("hidden").is_some()
}

impl Outline {
    fn children(&mut self, parent: &Element) -> Result<(), ReadError> {
        match tables::cards(parent)? {
            Some(cards) => self.add(Block::Table(cards)),
            None => parent.children.iter().try_for_each(|it| self.element(it))?,
        }
        Ok(())
    }

    fn element(&mut self, element: &Element) -> Result<(), ReadError> {
        match element.name.as_str() {
            "" => self.text(&element.text),
            _ if is_unseen(element) => {}
            _ if element.is(HEADINGS) && !self.is_in_item => {
                self.add(Block::Heading(lines(element).join(" ")))
            }
            "table" if tables::has_data(element) => {
                element
                    .named("caption")
                    .try_for_each(|it| self.element(it))?;
                self.add(Block::Table(tables::read(element)?));
            }
            "ul" | "ol" => {
                self.end_line();
                self.depth += 1;
                self.children(element)?;
                self.depth -= 1;
                (self.depth == 0).then(|| self.end_list());
            }
            "li" | "dt" | "dd" => self.item(element)?,
            "br" => self.end_line(),
            "tab" => self.line.push('\t'),
            "b" | "strong" | "code" => self.emphasis(element)?,
            _ if element.is(BLOCKS) || element.is(HEADINGS) => self.paragraph(element)?,
            _ => self.children(element)?,
        }
        Ok(())
    }

    /// A new line in the source is a space, except in `pre`.
    fn text(&mut self, text: &str) {
        for (place, line) in text.split('\n').enumerate() {
            if place > 0 && !self.is_verbatim {
                self.line.extend([" ", line.trim_ascii_start()]);
            } else {
                (place > 0).then(|| self.end_line());
                self.line += line;
            }
        }
    }

    /// An empty paragraph, or one of several lines, has a blank line after it.
    fn paragraph(&mut self, element: &Element) -> Result<(), ReadError> {
        self.end_line();
        let was_verbatim = self.is_verbatim;
        self.is_verbatim |= element.name == "pre";
        self.children(element)?;
        let is_spaced = trimmed(&self.line).is_empty() || element.named("br").next().is_some();
        self.end_line();
        self.is_verbatim = was_verbatim;
        if let (Some(Block::Prose(text)), []) = (self.blocks.last_mut(), &self.items[..]) {
            text.extend((is_spaced && element.name == "p").then_some('\n'));
        }
        Ok(())
    }

    /// A definition goes on with the item of its term.
    fn item(&mut self, element: &Element) -> Result<(), ReadError> {
        self.end_line();
        if element.name != "dd" || self.items.is_empty() {
            let level = element
                .attribute("level")
                .and_then(|it| it.parse::<u8>().ok());
            let depth = self.depth + usize::from(level.unwrap_or(0));
            self.items.push((depth, String::new()));
        }
        let was_in_item = replace(&mut self.is_in_item, true);
        self.paragraph(element)?;
        self.is_in_item = was_in_item;
        Ok(())
    }

    /// Bold at the start of a line may be a word, and code after that its clue.
    fn emphasis(&mut self, element: &Element) -> Result<(), ReadError> {
        let is_lead = trimmed(&self.line[self.bold_end.unwrap_or(0)..]).is_empty();
        self.children(element)?;
        if is_lead && element.name != "code" {
            self.bold_end = Some(self.line.trim_end().len()).filter(|&end| end > 0);
        } else if is_lead && self.bold_end.is_some() {
            self.line.push('\t');
        }
        Ok(())
    }

    /// An item's lines become its cells.
    fn end_line(&mut self) {
        let (line, bold_end) = (take(&mut self.line), self.bold_end.take());
        let is_bold = bold_end.is_some_and(|end| end >= line.trim_end().len());
        let line = bold_end
            .and_then(|end| parted_after_bold(&line, end))
            .unwrap_or(line);
        let line = trimmed(&line);
        if line.is_empty() {
            return;
        }
        if let Some((_, item)) = self.items.last_mut().filter(|_| self.is_in_item) {
            return item.extend([if item.is_empty() { "" } else { "\t" }, line]);
        }
        self.end_list();
        if !matches!(self.blocks.last(), Some(Block::Prose(_))) {
            self.blocks.push(Block::Prose(String::new()));
            self.term = None;
        }
        let place = self.blocks.len() - 1;
        if let Block::Prose(text) = &mut self.blocks[place] {
            let is_defined =
                |term: &Range<_>| word_count(line) > word_count(&text[term.clone()]) + 1;
            let term = self.term.take().filter(|term| !is_bold && is_defined(term));
            self.defined
                .extend(term.map(|term| (place, term.end..text.len())));
            self.term = (is_bold && is_term(line)).then(|| text.len()..text.len() + line.len());
            self.prose_lines += 1;
            text.extend([line, "\n"]);
        }
    }

    /// One or two items under another say more about it. More are a list that it heads.
    fn end_list(&mut self) {
        let mut items = take(&mut self.items);
        items.retain(|(_, text)| !text.is_empty());
        let (mut list, mut rest) = (Vec::new(), &items[..]);
        while let [(depth, text), after @ ..] = rest {
            let under = after.iter().take_while(|(other, _)| other > depth);
            let under = Vec::from_iter(under.map(|(_, item)| item.as_str()));
            if under.len() > 2 && under.iter().all(|it| !it.contains(": ")) || under.len() > 4 {
                self.push(Block::List(take(&mut list)));
                self.push(Block::Heading(text.clone()));
                rest = after;
            } else {
                let details = if has_any(text, &SIGNS) { &[] } else { &*under };
                list.push([&[text.as_str()], details].concat().join("\t"));
                let entries = under[details.len()..].iter().filter(|it| is_entry(it));
                list.extend(entries.map(|&item| item.into()));
                rest = &after[under.len()..];
            }
        }
        self.push(Block::List(list));
    }

    /// Adds a block after any open line and list.
    fn add(&mut self, block: Block) {
        self.end_line();
        self.end_list();
        self.push(block);
    }

    fn push(&mut self, block: Block) {
        match block {
            Block::Heading(text) if text.is_empty() => {}
            Block::Table(grid) if grid.rows.is_empty() => {}
            Block::List(items) if items.is_empty() => {}
            block => self.blocks.push(block),
        }
    }
}

/// Whether an item under another is a word with its own clue, and not "Example: …" or the like.
fn is_entry(item: &str) -> bool {
    typed::signed_sides(item)
        .is_some_and(|[word, _]| names::role(word).is_none() && !item.contains(": "))
}

/// Whether a line in bold could be a word with no clue yet, and not a title or a label such as "Example".
fn is_term(line: &str) -> bool {
    let is_label = names::role(line).is_some() || clean::is_grammar(line) || names::is_title(line);
    word_count(line) < 5 && !has_any(line, &SIGNS) && !is_label
}

/// A line with a tab after the words in bold that it starts with, unless a sign soon parts it anyway.
fn parted_after_bold(line: &str, bold_end: usize) -> Option<String> {
    let (word, rest) = line.split_at_checked(bold_end)?;
    let signs = [rest.find([':', '=', '–', '—', '→']), rest.find("- ")];
    let is_soon = signs
        .into_iter()
        .flatten()
        .any(|at| word_count(&rest[..at]) < 3);
    let is_word = word.contains(char::is_alphabetic) && !word.ends_with([':', '=', '-', '–']);
    let clue = rest.strip_prefix([' ', '\u{A0}', ','])?.trim_start();
    (is_word && !is_soon).then(|| [word, clue].join("\t"))
}
