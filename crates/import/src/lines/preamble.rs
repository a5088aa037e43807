//! The lines before a table that say how to read it: Excel's `sep=;` and Anki's `#html:true`.

use crate::ReadError;
use crate::blocks::{COLUMNS, Grid};
use crate::formats::card;

/// What the first lines of a file say about the rest.
#[derive(Debug, Default)]
pub struct Preamble<'a> {
    /// How many lines it takes.
    pub lines: u32,
    /// What separates cells.
    pub separator: Option<&'a str>,
    /// Whether cells are HTML.
    pub html: Option<bool>,
    /// The name of the deck, or nothing.
    pub deck: &'a str,
    /// The names of the columns, with separators between them.
    columns: Option<&'a str>,
    /// The columns that hold Anki's own records, and no field of a note, from 1.
    bookkeeping: Vec<usize>,
}

impl<'a> Preamble<'a> {
    /// The preamble of some text, which may be no lines at all, and the rest.
    pub fn take(mut text: &'a str) -> (Self, &'a str) {
        let mut preamble = Self::default();
        let mut opening = text.lines().map_while(|line| line.strip_prefix('#'));
        let is_anki = opening.any(|it| it.starts_with("separator:") || it.starts_with("html:"));
        loop {
            let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
            // A fence opens text that was copied from Markdown.
            let blank = line.trim().is_empty() && !text.is_empty() || line.starts_with("```");
            if !blank && preamble.learn(line).is_none() && !(is_anki && line.starts_with('#')) {
                return (preamble, text);
            }
            preamble.lines += 1;
            text = rest;
        }
    }

    /// A grid with its header, as plain text, without the columns of Anki's own records.
    pub fn apply(&self, mut grid: Grid, separator: &str) -> Result<Grid, ReadError> {
        if self.html.is_some() || !self.bookkeeping.is_empty() {
            for mut note in std::mem::take(&mut grid).rows {
                let cells = (1..).zip(&mut note.cells);
                let records = cells.filter(|(column, _)| self.bookkeeping.contains(column));
                records.for_each(|(_, cell)| cell.clear());
                grid.extend(card::rows(&note, self.html == Some(true)))?;
            }
        }
        let names = |line: &str| line.split(separator).map(String::from).collect();
        grid.header = self.columns.map(names);
        Ok(grid)
    }

    /// Takes in a line, if it is a setting.
    fn learn(&mut self, line: &'a str) -> Option<()> {
        if let Some((key, value)) = line.trim_matches('"').split_once('=')
            && key.eq_ignore_ascii_case("sep")
        {
            self.separator = Some(value.get(..1)?);
            return Some(());
        }
        let (key, value) = line.strip_prefix('#')?.split_once(':')?;
        match key.trim().to_ascii_lowercase().as_str() {
            "separator" => self.separator = Some(separator(value)),
            "html" => self.html = Some(value.trim().eq_ignore_ascii_case("true")),
            "columns" => self.columns = Some(value),
            "deck" => self.deck = value.trim(),
            "tags" | "notetype" | "if matches" => {}
            key if key.ends_with(" column") && self.bookkeeping.len() < COLUMNS => {
                self.bookkeeping.push(value.trim().parse().ok()?);
            }
            _ => return None,
        }
        Some(())
    }
}

/// The separator that Anki names, or gives as it is.
fn separator(value: &str) -> &str {
    match value.trim().to_ascii_lowercase().as_str() {
        "tab" => "\t",
        "comma" => ",",
        "semicolon" => ";",
        "pipe" => "|",
        "colon" => ":",
        "space" => " ",
        _ => value,
    }
}
