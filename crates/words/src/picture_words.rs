//! Picture words: one set of pictures, named in many languages. Each file of `assets/picture-words`
//! has `[topic]` headings over `picture text` lines. The text is that language's word.

use hangman::{Language, Word, text};

use super::entry::Entry;
use super::list::WordList;
use super::pack::PackError;

/// The codes of the languages that have picture words.
pub fn codes() -> impl Iterator<Item = &'static str> {
    include_str!("../../../assets/picture-words/languages.txt").lines()
}

/// The code of the picture words in a language, if it has any. A few languages have two codes.
pub fn code_for(language: &str) -> Option<&'static str> {
    let language = match language {
        "no" => "nb",
        "tl" => "fil",
        other => other,
    };
    codes().find(|&code| code == language)
}

/// Whether a language's picture words have their articles.
pub fn have_articles(code: &str) -> bool {
    ["de", "es", "fr", "it", "nl", "pt"].contains(&code)
}

/// The address of a language's [`PicturePack`].
pub fn path(code: &str) -> String {
    format!("picture-words/{code}.txt")
}

/// A category of picture words. Its name is the [`Entry::category`] of its words.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    /// Pets, farm animals and wild ones.
    Animals,
    /// Birds of the farm and the wild.
    Birds,
    /// Insects, and what crawls with them.
    Bugs,
    /// What lives in the sea, or belongs to it.
    Sea,
    /// Plants and landscapes.
    Nature,
    /// Weather and space.
    Sky,
    /// Fruit, vegetables and nuts.
    Fruit,
    /// Meals and treats.
    Food,
    /// Children, and parts of the body.
    Body,
    /// What is worn or carried.
    Clothes,
    /// Things about the house.
    Home,
    /// Things in a classroom or an office.
    School,
    /// Vehicles and buildings.
    Travel,
    /// Sports, toys and parties.
    Play,
    /// Instruments and sound.
    Music,
    /// Who and what is in a fairy tale.
    Stories,
}

/// What the clue of a picture word is made of.
#[derive(Clone, Copy, Debug)]
pub enum Clues<'a> {
    /// Its picture.
    Picture,
    /// Its word in this pack. Where that is missing or spells the answer, its picture.
    Translation(&'a PicturePack),
    /// Its picture, and then its word in this pack, unless that spells the answer.
    Both(&'a PicturePack),
}

/// One language's words for the pictures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PicturePack {
    code: String,
    captions: Vec<Caption>,
}

impl PicturePack {
    /// Reads the file of a language, and checks that its words can be played.
    pub fn read(code: &str, file: &str) -> Result<Self, PackError> {
        let pack = Self {
            code: code.into(),
            captions: captions(file)?,
        };
        pack.words(Clues::Picture).and(Ok(pack))
    }

    /// Each picture, with its word.
    pub(super) fn named(&self) -> impl Iterator<Item = (&str, &str)> {
        let captions = self.captions.iter();
        captions.map(|caption| (caption.picture.as_str(), caption.text.as_str()))
    }

    /// Its word for a picture.
    pub(super) fn word_for(&self, picture: &str) -> Option<&str> {
        text_for(&self.captions, picture)
    }

    /// The code of its language.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Its words with their clues, topic by topic.
    pub fn words(&self, clues: Clues) -> Result<WordList, PackError> {
        let entry = |caption: &Caption| {
            let entry = Entry::new(
                &caption.notation,
                &caption.clue(self.noun(&caption.text), clues),
                "",
            );
            Ok(Entry {
                category: <&str>::from(caption.topic).into(),
                ..entry.map_err(|_| PackError::Line(caption.line))?
            })
        };
        let entries = self.captions.iter().map(entry).collect::<Result<_, _>>()?;
        WordList::new("", Some(&self.code), entries).map_err(|_| PackError::Cut)
    }

    /// One of its words without any article.
    pub fn noun<'a>(&self, word: &'a str) -> &'a str {
        let language = Language::find(&self.code).filter(|_| have_articles(&self.code));
        language.map_or(word, |language| language.split_article(word).1)
    }
}

/// A picture, and what one file says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Caption {
    /// Its line in the file, counted from 1.
    line: usize,
    topic: Topic,
    picture: String,
    text: String,
    /// The text with the readings of any characters.
    notation: String,
}

impl Caption {
    /// The clue for its text, which has this noun.
    fn clue(&self, noun: &str, clues: Clues) -> String {
        let translation = |pack: &'_ PicturePack| {
            let translation = text_for(&pack.captions, &self.picture)?;
            (!plain(translation).contains(&plain(noun))).then(|| translation.to_owned())
        };
        let worded = match clues {
            Clues::Picture => None,
            Clues::Translation(pack) => translation(pack),
            Clues::Both(pack) => translation(pack).map(|word| format!("{} {word}", self.picture)),
        };
        worded.unwrap_or_else(|| self.picture.clone())
    }
}

/// Every line of a file.
fn captions(file: &str) -> Result<Vec<Caption>, PackError> {
    if !file.ends_with('\n') {
        return Err(PackError::Cut);
    }
    let mut captions = Vec::new();
    let mut topic = None;
    for (line, content) in (1..).zip(file.lines()) {
        if let Some(heading) = content.strip_prefix('[') {
            topic = heading.trim_end_matches(']').parse().ok();
            continue;
        }
        let (topic, (picture, text)) = topic
            .zip(content.split_once(' '))
            .ok_or(PackError::Line(line))?;
        captions.push(Caption {
            line,
            topic,
            picture: picture.into(),
            text: Word::unread(text),
            notation: text.into(),
        });
    }
    Ok(captions)
}

/// What a file says of a picture.
fn text_for<'a>(captions: &'a [Caption], picture: &str) -> Option<&'a str> {
    Some(
        &captions
            .iter()
            .find(|caption| is_same_picture(&caption.picture, picture))?
            .text,
    )
}

/// Whether two emoji are one. Keyboards differ in whether they add the mark that asks for colour.
pub(super) fn is_same_picture(one: &str, other: &str) -> bool {
    one.trim_end_matches('\u{FE0F}') == other.trim_end_matches('\u{FE0F}')
}

/// Text without case or accents, and with spaces for all that is not a letter.
pub(super) fn plain(text: &str) -> String {
    let plain = |c| match text::is_spelling(c) {
        true => text::capital(text::unaccented(c)),
        false => ' ',
    };
    text.chars().map(plain).collect()
}
