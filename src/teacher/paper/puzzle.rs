//! A worksheet's words as a crossword or a word search.

use codec::checksum;
use hangman::{Alphabet, Language};
use puzzles::{Cell, Crossword, Letters, WordSearch};

use crate::export::worksheet::{Question, Worksheet};
use crate::teacher::context::Sheet;

/// The most words in a puzzle, which has one page.
pub const MOST_IN_PUZZLE: usize = 30;

/// A puzzle. Its words are known by their places among the worksheet's questions.
#[derive(Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// A crossword, with the cells that are filled in so that it has one solution.
    Crossword(Crossword, Vec<Cell>),
    /// A word search.
    WordSearch(WordSearch),
}

impl Puzzle {
    /// The puzzle of a sheet, if that is one. It follows from the words alone, so its answers fit whenever they are printed.
    pub(super) fn new(
        sheet: Sheet,
        Worksheet {
            language,
            questions,
            ..
        }: &Worksheet,
    ) -> Option<Self> {
        let spelt = |question| puzzles::letters(parted(question, language).1, language);
        let words: Vec<Letters> = questions.iter().take(MOST_IN_PUZZLE).map(spelt).collect();
        let seed = checksum::of(words.concat().concat().as_bytes()).into();
        match sheet {
            Sheet::Crossword => {
                let crossword = Crossword::new(&words, seed);
                let givens = crossword.givens(&words, |own, other| {
                    questions[own].admits(&questions[other])
                });
                Some(Self::Crossword(crossword, givens))
            }
            Sheet::WordSearch => {
                let spare: Letters = Alphabet::of(language)
                    .keys()
                    .iter()
                    .map(char::to_string)
                    .collect();
                Some(Self::WordSearch(WordSearch::new(&words, &spare, seed)))
            }
            Sheet::Questions | Sheet::LookCover | Sheet::Dictation | Sheet::Cards => None,
        }
    }

    /// The places of the words that it could not take.
    pub fn left_out(&self) -> &[usize] {
        match self {
            Self::Crossword(crossword, _) => &crossword.left_out,
            Self::WordSearch(search) => &search.left_out,
        }
    }
}

/// A word's article, which stays out of a grid, and the rest. An article that is joined to its noun is part of it.
pub fn parted<'a>(question: &'a Question, language: &Language) -> (&'a str, &'a str) {
    let word = question.entry.word.letters();
    match language.split_article(word) {
        (article, noun) if article.ends_with([' ', '\'', '’']) => (article.trim_end(), noun),
        _ => ("", word),
    }
}
