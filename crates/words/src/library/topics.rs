//! Beginners' topics: one table of words in every language of the interface, so that any can be another's clues.
//!
//! The first line names the columns. A topic's heading has `# id`, an empty cell and its names. Each line
//! under it has a concept, its picture and its words. Chinese words have their readings.

use hangman::{Language, Word};

use super::{Row, rows, sections};
use crate::gap::{GAP, gapped};
use crate::pack::PackError;
use crate::{Entry, WordList};

/// The place of the picture in a row. The languages follow it.
const PICTURE: usize = 1;

/// The table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topics {
    /// The code of each column's language, after those that have none.
    columns: Vec<&'static str>,
    /// The topics, in teaching order.
    pub topics: Vec<Topic>,
}

/// A topic's rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    names: Vec<String>,
    words: Vec<Vec<String>>,
}

impl Topics {
    /// The address of its file.
    pub const PATH: &str = "library/topics.txt";

    /// Reads the file.
    pub fn read(file: &str) -> Result<Self, PackError> {
        let rows = rows(file)?;
        let ((_, header), rows) = rows
            .split_first()
            .filter(|(_, rows)| !rows.is_empty())
            .ok_or(PackError::Cut)?;
        if let Some((line, _)) = rows
            .iter()
            .find(|(_, cells)| cells.len() != header.len() || cells.len() <= PICTURE + 1)
        {
            return Err(PackError::Line(*line));
        }
        let owned = |(_, cells): &Row| cells.iter().map(|&cell| cell.into()).collect();
        let topic = |(heading, words): (&Row, &[Row])| Topic {
            names: owned(heading),
            words: words.iter().map(owned).collect(),
        };
        Ok(Self {
            columns: header
                .iter()
                .map(|code| Language::known_code(code).unwrap_or_default())
                .collect(),
            topics: sections(rows).map(topic).collect(),
        })
    }

    /// The codes of its languages.
    pub fn codes(&self) -> Vec<&'static str> {
        self.columns[PICTURE + 1..].to_vec()
    }

    /// What a topic is called in a language, if that is one of them.
    pub fn name<'a>(&self, topic: &'a Topic, code: &str) -> Option<&'a str> {
        Some(&topic.names[self.column(code)?])
    }

    /// A topic's words in one language, each with its picture and its word in another, where that does not give it away.
    pub fn entries(&self, topic: &Topic, code: &str, clue_code: &str) -> Vec<Entry> {
        let entry = |row: &Vec<String>| {
            let (word, picture) = (&row[self.column(code)?], &row[PICTURE]);
            let translation = self.column(clue_code).map_or("", |column| &row[column]);
            let translation = Word::unread(translation);
            let entry = Entry::new(word, &format!("{picture} {translation}"), "").ok()?;
            let is_told =
                code == clue_code || gapped(&entry, Language::find(code)?, GAP) != entry.clue;
            if is_told {
                Entry::new(word, picture, "").ok()
            } else {
                Some(entry)
            }
        };
        topic.words.iter().filter_map(entry).collect()
    }

    /// Those of them that have a clue, as a list.
    pub fn list(&self, topic: &Topic, code: &str, clue_code: &str) -> Option<WordList> {
        let mut entries = self.entries(topic, code, clue_code);
        entries.retain(|entry| !entry.clue.is_empty());
        Some(
            WordList::new(self.name(topic, code)?, Some(code), entries)
                .ok()?
                .with_clues_in(clue_code),
        )
    }

    fn column(&self, code: &str) -> Option<usize> {
        self.columns
            .iter()
            .position(|known| *known == code && !code.is_empty())
    }
}
