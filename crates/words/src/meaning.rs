//! A word's article and its meaning, from the picture words and the beginners' topics.

use hangman::{Language, Word};

use super::picture_words::PicturePack;

/// The address of the topics: a row for each concept, with its picture and a column for each language.
pub const TOPICS: &str = "library/topics.txt";

/// The codes of the languages that the topics are in.
pub const TOPIC_LANGUAGES: [&str; 15] = [
    "en", "es", "fr", "de", "it", "pt", "nl", "pl", "ru", "uk", "tr", "ar", "he", "hi", "zh",
];

/// What is known of a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    /// The word as it is learnt, with its article if it has one.
    pub word: String,
    /// A picture of the sense that is meant, if there is one.
    pub picture: String,
    /// The word for it in the player's language.
    pub translation: String,
}

/// One sense in two languages: its picture, its word and its translation.
type Sense<'a> = [&'a str; 3];

/// What two languages have to translate by.
#[derive(Debug, Default)]
pub struct Glossary<'a>(Vec<Sense<'a>>);

impl<'a> Glossary<'a> {
    /// Adds the pictures that both packs name.
    pub fn add_pictures(&mut self, from: &'a PicturePack, into: &'a PicturePack) {
        let sense = |(picture, word)| Some([picture, word, into.word_for(picture)?]);
        self.0.extend(from.named().filter_map(sense));
    }

    /// Adds the topics' words, if they are in both languages.
    pub fn add_topics(&mut self, topics: &'a str, from: &str, into: &str) -> Option<()> {
        let mut rows = topics.lines().filter(|line| !line.starts_with('#'));
        let heading = rows.next()?;
        let column = |name| heading.split('\t').position(|column| column == name);
        let columns = [column("picture")?, column(from)?, column(into)?];
        let sense =
            |row: &'a str| columns.map(|place| row.split('\t').nth(place).unwrap_or_default());
        self.0.extend(
            rows.map(sense)
                .filter(|[_, _, translation]| !translation.is_empty()),
        );
        Some(())
    }

    /// The meaning of a word. One that was played from a `picture` has that sense or none.
    pub fn look_up(&self, word: &str, language: &Language, picture: &str) -> Option<Meaning> {
        let noun = |text: &str| {
            let written = Word::unread(text);
            let letters = language.split_article(&written).1.chars();
            letters.map(|c| language.capital(c)).collect::<String>()
        };
        let wanted = noun(word);
        let is_it = |[shown, known, _]: &&Sense| {
            (picture.is_empty() || picture == *shown) && noun(known) == wanted
        };
        // The topics have an article where a language's picture words may not.
        let senses = self.0.iter().filter(is_it).rev();
        let [picture, word, translation] = senses
            .max_by_key(|[_, known, _]| known.len())?
            .map(Word::unread);
        Some(Meaning {
            word,
            picture,
            translation,
        })
    }
}
