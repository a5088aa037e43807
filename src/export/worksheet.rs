//! A lesson on paper: each word's clue, and a box for each of its letters.

use codec::checksum;
use fastrand::Rng;
use hangman::{Cluster, Face, Language, text};
use play::{Hand, Setup};
use words::gap::{GAP, gapped};
use words::{Clue, Entry, WordList};

use crate::wording::PLACEHOLDER;

/// The most words that are printed, which fill some twenty pages.
pub const MOST_WORDS: usize = 300;

/// The words to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    /// Their language.
    pub language: &'static Language,
    /// One for each word, in the order printed.
    pub questions: Vec<Question>,
    /// How many of the lesson's words are past the limit.
    pub left_out: usize,
}

/// One word on paper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The word and its clue, as they are in the list.
    pub entry: Entry,
    /// The clue's picture, if it has one.
    pub picture: String,
    /// The rest of the clue, with a gap where it held the word.
    pub clue: String,
    /// The place of each of the word's characters.
    pub squares: Vec<Square>,
    /// What belongs in each.
    characters: Vec<String>,
}

/// The place of one written character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Square {
    /// A box to write in. That of a syllable or a character comes with its tiles, if any of them is given.
    Blank(String),
    /// A letter that is given.
    Letter(String),
    /// Punctuation, a digit or a given article.
    Shown(String),
}

impl Worksheet {
    /// The worksheet of a lesson. A shuffled one is the same each time, so that answers printed later still fit.
    pub fn new(setup: &Setup, list: &WordList) -> Self {
        let mut entries: Vec<&Entry> = list.entries().iter().collect();
        if !setup.teaching.in_order {
            Rng::with_seed(checksum::of(list.name().as_bytes()).into()).shuffle(&mut entries);
        }
        let printed = entries.iter().take(MOST_WORDS);
        let mut questions: Vec<_> = printed
            .filter_map(|entry| Question::new(entry, setup, list))
            .collect();
        let (rivals, language) = (questions.clone(), list.alphabet().language());
        for question in &mut questions {
            question.tell_apart(&rivals, language);
        }
        Self {
            language,
            questions,
            left_out: entries.len().saturating_sub(MOST_WORDS),
        }
    }
}

impl Question {
    /// An entry as the lesson would lay it out.
    fn new(entry: &Entry, setup: &Setup, list: &WordList) -> Option<Self> {
        let round = Hand::new(0, vec![entry.clone()], list.alphabet())
            .round(setup)
            .ok()?;
        let (alphabet, mut clusters) = (
            round.alphabet(),
            round.boards().first()?.clusters().into_iter(),
        );
        let (mut characters, mut squares) = (Vec::new(), Vec::new());
        for (part, reading) in entry.word.parts() {
            let unmarked: String = part.chars().filter(|&c| !text::is_mark(c)).collect();
            for (place, piece) in text::pieces(&unmarked).into_iter().enumerate() {
                // A ligature such as œ is two tiles in a game, and one letter to write.
                let spelt =
                    reading.map_or(&*piece, |reading| if place == 0 { reading } else { "" });
                let tiles = alphabet
                    .capitals(spelt)
                    .into_iter()
                    .filter(|&c| !text::is_sign(c));
                let own: Vec<_> = clusters.by_ref().take(tiles.count()).collect();
                let character = setup.teaching.case.written(&piece, alphabet.language());
                squares.push(Square::of(&own, character.clone()));
                characters.push(character);
            }
        }
        let clue = gapped(entry, alphabet.language(), GAP);
        let Clue { picture, text } = Clue::split(&clue);
        Some(Self {
            entry: entry.clone(),
            picture: picture.into(),
            clue: if text.contains(char::is_alphanumeric) {
                text.into()
            } else {
                String::new()
            },
            squares,
            characters,
        })
    }

    /// Whether it has a clue. Without one, it can only be found among the words to choose from.
    pub fn has_clue(&self) -> bool {
        !self.picture.is_empty() || !self.clue.is_empty()
    }

    /// Whether another's word would do for its clue.
    pub fn admits(&self, other: &Self) -> bool {
        !self.has_clue() || (&self.picture, &self.clue) == (&other.picture, &other.clue)
    }

    /// Its squares, parted at its spaces.
    pub fn runs(&self) -> impl Iterator<Item = &[Square]> {
        self.squares
            .split(|square| matches!(square, Square::Shown(text) if text == " "))
    }

    /// Gives as few letters as it takes for no other of these words to fit.
    fn tell_apart(&mut self, all: &[Self], language: &Language) {
        let differs = |own: &Self, other: &Self, place: usize| {
            let capitals = |of: &Self| {
                Vec::from_iter(of.characters[place].chars().map(|c| language.capital(c)))
            };
            capitals(own) != capitals(other)
        };
        let fits = |own: &Self, other: &Self| {
            let suits = |(place, square): (usize, &Square)| match square {
                Square::Blank(_) => other.characters[place].contains(text::is_letter),
                _ => !differs(own, other, place),
            };
            other.squares.len() == own.squares.len()
                && own.admits(other)
                && own.squares.iter().enumerate().all(suits)
        };
        loop {
            let rivals: Vec<_> = all.iter().filter(|other| fits(self, other)).collect();
            let ruled_out = |place| {
                (
                    rivals
                        .iter()
                        .filter(|other| differs(self, other, place))
                        .count(),
                    place,
                )
            };
            let Some((1.., place)) = (0..self.squares.len())
                .rev()
                .map(ruled_out)
                .max_by_key(|(count, _)| *count)
            else {
                return;
            };
            self.squares[place] = Square::Letter(self.characters[place].clone());
        }
    }
}

impl Square {
    /// The square of some tiles, which are written as this character.
    fn of(clusters: &[Cluster], character: String) -> Self {
        let faces: Vec<_> = clusters.iter().flat_map(Cluster::shown).collect();
        match faces.as_slice() {
            [] => Self::Blank(String::new()),
            [Face::Given(_), ..] => Self::Shown(character),
            faces if !faces.contains(&Face::Blank) => Self::Letter(character),
            faces if faces.iter().all(|face| *face == Face::Blank) => Self::Blank(String::new()),
            _ => Self::Blank(clusters.iter().map(hint).collect()),
        }
    }
}

/// What shows of some tiles, as text.
fn hint(cluster: &Cluster) -> String {
    let letter = |face| match face {
        Face::Blank if cluster.signs.is_empty() => '_',
        Face::Blank => PLACEHOLDER,
        Face::Letter(letter) | Face::Given(letter) => letter,
    };
    cluster
        .shown()
        .into_iter()
        .map(letter)
        .chain(cluster.signs.chars())
        .collect()
}
