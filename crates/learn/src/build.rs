//! Building a word in order from its letters, or a phrase from its words.

use fastrand::Rng;
use hangman::text::{self, is_letter};
use hangman::{Accents, Alphabet};
use play::Question;

use crate::Unit;

/// Two words with more characters than this are a phrase.
const LONGEST_PAIR: usize = 16;

/// A letter with its marks, a word, or a sign that stands in its place from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// What is on it.
    pub text: String,
    /// Whether it is in the word, and no longer in the tray.
    pub is_placed: bool,
}

/// A word that is being built. A piece goes in only where it belongs, so no misspelling is ever on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Build {
    /// The word's pieces, in order.
    pub word: Vec<Piece>,
    /// Those to be placed, shuffled.
    pub tray: Vec<Piece>,
    /// How many wrong ones were tried.
    pub slips: usize,
    /// Whether the last was.
    pub has_slipped: bool,
    /// How many of the next piece's letters have been typed.
    typed: usize,
    /// The keys that they are typed with.
    alphabet: Alphabet,
}

impl Build {
    /// A question's word in pieces, unless there is only one way to order them.
    pub fn new(unit: &Unit, question: &Question, rng: &mut Rng) -> Option<Self> {
        let text = question.entry().word.letters();
        let (article, rest) = if unit.setup.teaching.given.article {
            unit.language().split_article(text)
        } else {
            ("", text)
        };
        let is_phrase = is_phrase(text, unit.language().split_article(text).1);
        let word: Vec<_> = pieces(article, is_phrase, true)
            .chain(pieces(rest, is_phrase, false))
            .collect();
        let mut tray: Vec<_> = word
            .iter()
            .filter(|piece| !piece.is_placed)
            .cloned()
            .collect();
        let in_order = tray.clone();
        in_order.iter().find(|piece| **piece != in_order[0])?;
        while tray == in_order {
            rng.shuffle(&mut tray);
        }
        Some(Self {
            word,
            tray,
            slips: 0,
            has_slipped: false,
            typed: 0,
            alphabet: unit.alphabet.clone().with_accents(Accents::Loose),
        })
    }

    /// Whether every piece is placed.
    pub fn is_whole(&self) -> bool {
        self.next().is_none()
    }

    /// Tries the piece in this place of the tray.
    pub(crate) fn pick(&mut self, place: usize) {
        if let (Some(picked), Some(next)) = (
            self.tray.get(place).filter(|piece| !piece.is_placed),
            self.next(),
        ) {
            let fits = *picked == self.word[next];
            self.note(fits);
            if fits {
                (
                    self.tray[place].is_placed,
                    self.word[next].is_placed,
                    self.typed,
                ) = (true, true, 0);
            }
        }
    }

    /// Tries a typed character. A piece goes in once all its letters are typed, with or without their accents.
    pub(crate) fn type_in(&mut self, typed: char) {
        let Some(next) = self
            .next()
            .filter(|_| is_letter(typed))
            .map(|next| self.word[next].clone())
        else {
            return;
        };
        let wanted = self.alphabet.spell(&next.text).unwrap_or_default();
        let keys = self.alphabet.spell(typed.encode_utf8(&mut [0; 4]));
        // A keyboard that composes sends a syllable whole, after its first letters.
        let fitting = keys.and_then(|keys| {
            [self.typed, 0]
                .into_iter()
                .find(|from| wanted[*from..].starts_with(&keys))
                .map(|from| from + keys.len())
        });
        self.note(fitting.is_some());
        self.typed = fitting.unwrap_or(self.typed);
        if let Some(place) = self
            .tray
            .iter()
            .position(|piece| *piece == next && self.typed == wanted.len())
        {
            self.pick(place);
        }
    }

    fn note(&mut self, fits: bool) {
        (self.slips, self.has_slipped) = (self.slips + usize::from(!fits), !fits);
    }

    fn next(&self) -> Option<usize> {
        self.word.iter().position(|piece| !piece.is_placed)
    }
}

/// Whether some text is built from its words. An article and one noun never are, however long.
fn is_phrase(text: &str, without_article: &str) -> bool {
    without_article.contains(' ')
        && (text.matches(' ').count() > 1 || text.chars().count() > LONGEST_PAIR)
}

/// Some text in pieces. What has no letter is placed already.
fn pieces(text: &str, is_phrase: bool, is_given: bool) -> impl Iterator<Item = Piece> {
    let mut texts: Vec<String> = Vec::new();
    for piece in text::pieces(text) {
        match texts.last_mut() {
            Some(last) if is_phrase && piece != " " && last != " " => *last += &piece,
            _ => texts.push(piece),
        }
    }
    texts.into_iter().map(move |text| Piece {
        is_placed: is_given || !text.contains(is_letter),
        text,
    })
}
