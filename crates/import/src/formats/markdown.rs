//! Markdown, which is read as the HTML that it stands for.

use pulldown_cmark::{Event, Options, Parser};

use super::html;
use crate::ReadError;
use crate::blocks::{Document, SAMPLE};
use crate::lines::typed;
use crate::measure::{has_any, mostly, said, start};

/// Whether text has Markdown's tables, emphasis, code, links or front matter. Headings and bullets
/// alone are how anyone types, and cells that have tabs or quotation marks round them are a spreadsheet's.
pub fn is_used(text: &str) -> bool {
    let lines = || said(start(text, 30_000)).take(SAMPLE);
    let is_rule = |line: &str| {
        line.contains("--") && line.contains('|') && line.chars().all(|c| "-:| ".contains(c))
    };
    let is_marked = |line: &str| {
        let has_pair = line.matches("**").count() > 1 || line.matches('`').count() > 1;
        let has_tag = line.contains("</b>") && typed::heading(text).is_some();
        has_pair && !line.contains("***") || line.contains("](") || has_tag
    };
    let is_cells = |line: &str| line.starts_with('"') || has_any(line, &["\t", ",\"", ";\""]);
    let has_front_matter = text.starts_with("---\n") && start(text, 1000).contains("\n---");
    let is_declared = text.starts_with("Word (") || text.starts_with("#sep");
    let is_written = lines().any(is_marked) && !mostly(lines(), is_cells) && !is_declared;
    has_front_matter || lines().any(is_rule) || is_written
}

pub fn read(text: &str) -> Result<Document, ReadError> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_DEFINITION_LIST
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    // People end a line where they mean it to end.
    let text = &outdented(text);
    let events = Parser::new_ext(text, options).map(|event| match event {
        Event::SoftBreak => Event::HardBreak,
        event => event,
    });
    let mut page = String::new();
    pulldown_cmark::html::push_html(&mut page, events);
    html::read(&page)
}

/// Text without the indent that the lines under a heading start with. Markdown would take them for code.
fn outdented(text: &str) -> String {
    let mut indent = None;
    let outdent = |line: &str| {
        let own = line.len() - line.trim_start_matches(' ').len();
        let usual = if line.trim().is_empty() {
            own
        } else {
            *indent.get_or_insert(own)
        };
        indent.take_if(|_| typed::heading(line).is_some());
        line[own.min(usual)..].to_owned()
    };
    text.split_inclusive('\n').map(outdent).collect()
}
