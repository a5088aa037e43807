//! Where a game's words come from.

use codec::checksum;
use serde::{Deserialize, Serialize};
use words::WordList;
use words::daily::{Day, Edition};

use super::WordsId;
use super::pack_choice::PackChoice;

/// What is known of a list without loading its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListRef {
    /// The id of an unchanging copy of its words, which is their fingerprint.
    pub words: WordsId,
    /// What it is called. It may be empty.
    pub name: String,
    /// The code of its language.
    pub language: String,
    /// How many entries it has.
    pub size: usize,
    /// The code of its clues' language, or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub clue_language: String,
    /// Its [`Pattern`](words::Pattern), or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub pattern: String,
}

impl ListRef {
    /// The reference to a list.
    pub fn to(list: &WordList) -> Self {
        let (name, language) = (list.name(), list.alphabet().code());
        let entries = list.entries().iter();
        let texts = entries.flat_map(|entry| [entry.word.notation(), &entry.clue, &entry.note]);
        // A list with neither keeps the fingerprint that it had before lists could have them.
        let extras = [list.clue_language(), list.pattern().0];
        let count = extras
            .iter()
            .rposition(|extra| !extra.is_empty())
            .map_or(0, |last| last + 1);
        let all = [name, language]
            .into_iter()
            .chain(texts)
            .chain(extras.into_iter().take(count));
        Self {
            words: checksum::fingerprint(all).into(),
            clue_language: list.clue_language().into(),
            pattern: list.pattern().0.into(),
            name: name.into(),
            language: language.into(),
            size: list.entries().len(),
        }
    }
}

/// Where the words come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "WrittenSource", into = "WrittenSource")]
pub enum Source {
    /// The built-in words.
    Pack(PackChoice),
    /// A list.
    List(ListRef),
    /// A day's word in a language.
    Day(Edition, Day),
}

/// A source as it is stored, where earlier releases left the language out of an English day.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum WrittenSource {
    Pack(PackChoice),
    List(ListRef),
    #[serde(skip_serializing)]
    Day(Day),
    DayIn(Edition, Day),
}

impl From<WrittenSource> for Source {
    fn from(written: WrittenSource) -> Self {
        match written {
            WrittenSource::Pack(choice) => Self::Pack(choice),
            WrittenSource::List(list) => Self::List(list),
            WrittenSource::Day(day) => Self::Day(Edition::En, day),
            WrittenSource::DayIn(edition, day) => Self::Day(edition, day),
        }
    }
}

impl From<Source> for WrittenSource {
    fn from(source: Source) -> Self {
        match source {
            Source::Pack(choice) => Self::Pack(choice),
            Source::List(list) => Self::List(list),
            Source::Day(edition, day) => Self::DayIn(edition, day),
        }
    }
}
