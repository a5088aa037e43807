//! What a pupil is asked to type, and what they typed.

use hangman::Language;
use serde::{Deserialize, Serialize};
use words::gap::{GAP, gapped};
use words::{Clue, Entry};

/// One question, with at least one entry that answers its clue. The first is the one that a voice says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Entry>")]
pub struct Question(Vec<Entry>);

/// How a question was put.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Asked {
    /// By its clue.
    #[default]
    Clue,
    /// By the device's voice.
    Voice,
    /// By showing the word and hiding it again, for lack of either.
    Sight,
}

/// The one try at a question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// The question.
    pub question: Question,
    /// How it was put.
    pub asked: Asked,
    /// What was typed, which may be nothing.
    pub typed: String,
    /// When, in milliseconds since 1970. Of two tabs' answers the first stands.
    pub time: u64,
}

impl Asked {
    /// How to put a question: by its clue, unless it has none or is part of a dictation. There a
    /// clue that others share will not do, since one word would answer them all.
    pub fn choose(
        question: &Question,
        has_clue: bool,
        has_voice: bool,
        is_dictation: bool,
    ) -> Self {
        let has_clue = has_clue && !(is_dictation && question.0.len() > 1);
        match has_voice {
            true if is_dictation || !has_clue => Self::Voice,
            _ if has_clue => Self::Clue,
            _ => Self::Sight,
        }
    }
}

impl TryFrom<Vec<Entry>> for Question {
    type Error = &'static str;

    fn try_from(entries: Vec<Entry>) -> Result<Self, Self::Error> {
        if entries.is_empty() {
            Err("a question has no answer")
        } else {
            Ok(Self(entries))
        }
    }
}

impl From<Entry> for Question {
    fn from(entry: Entry) -> Self {
        Self(vec![entry])
    }
}

impl Question {
    /// The most entries that answer one question of a dictation. A clue that more share is a topic.
    const SYNONYMS: usize = 16;

    /// The questions on some entries, in their order. Those that share a clue are one, but in a
    /// dictation each is its own.
    pub fn all(entries: &[Entry], is_dictation: bool) -> Vec<Self> {
        let mut groups: Vec<Vec<&Entry>> = Vec::new();
        let mut by_clue = std::collections::HashMap::new();
        let mut places = Vec::new();
        for entry in entries {
            let place = match entry.clue.as_str() {
                "" => groups.len(),
                clue => *by_clue.entry(clue).or_insert(groups.len()),
            };
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push(entry);
            places.push(place);
        }
        let own = |(entry, place): (&Entry, usize)| {
            let others = groups[place]
                .iter()
                .copied()
                .filter(|other| *other != entry);
            Self(
                [entry]
                    .into_iter()
                    .chain(others)
                    .take(Self::SYNONYMS)
                    .cloned()
                    .collect(),
            )
        };
        if is_dictation {
            entries.iter().zip(places).map(own).collect()
        } else {
            groups
                .iter()
                .map(|group| Self(group.iter().copied().cloned().collect()))
                .collect()
        }
    }

    /// The entry that it is named for.
    pub fn entry(&self) -> &Entry {
        &self.0[0]
    }

    /// The entries whose words are right, when it is put in this way.
    pub fn answers(&self, asked: Asked) -> &[Entry] {
        if asked == Asked::Clue {
            &self.0
        } else {
            &self.0[..1]
        }
    }

    /// Its entry, with this gap wherever a right word stands in its clue.
    pub fn gapped(&self, language: &Language, gap: &str) -> Entry {
        let mut shown = self.entry().clone();
        for entry in &self.0 {
            shown.clue = gapped(
                &Entry {
                    clue: shown.clue,
                    ..entry.clone()
                },
                language,
                gap,
            );
        }
        shown
    }

    /// What a voice says: the word, and any sentence that it stands in.
    pub fn dictation(&self, language: &Language) -> String {
        let entry = self.entry();
        if gapped(entry, language, GAP) == entry.clue {
            entry.word.to_string()
        } else {
            [entry.word.as_str(), Clue::split(&entry.clue).text].join(". ")
        }
    }
}

impl Answer {
    /// The entries whose words are right.
    pub fn right(&self) -> &[Entry] {
        self.question.answers(self.asked)
    }
}
