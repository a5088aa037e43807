//! A word as the cells of a grid hold it.

use hangman::{Language, text};

/// What each of a word's cells holds.
pub type Letters = Vec<String>;

/// A letter as a number, which is quicker to compare.
pub(crate) type Code = u16;

/// A word's letters and digits in capitals, with their accents. Hebrew and Arabic lose their vowel marks,
/// and pinyin its tones. A letter shares its cell with its signs, and with any that is joined to it.
pub fn letters(word: &str, language: &Language) -> Letters {
    let has_cell = |c: char| text::is_letter(c) || c.is_ascii_digit() || c == 'ー';
    let is_kept = |&c: &char| !text::is_mark(c) || !language.script().is_right_to_left();
    let shown = |c| match language.code {
        "zh" => text::unaccented(language.capital(c)),
        _ => language.capital(c),
    };
    let pieces = text::pieces(word)
        .into_iter()
        .filter(|piece| piece.starts_with(has_cell));
    pieces
        .map(|piece| piece.chars().filter(is_kept).map(shown).collect())
        .collect()
}

/// The letters that have been given a [`Code`].
#[derive(Default)]
pub(crate) struct Codes(pub Vec<String>);

impl Codes {
    /// The codes of a word's letters.
    pub fn of(&mut self, word: &[String]) -> Vec<Code> {
        let code = |letter: &String| {
            let known = self.0.iter().position(|known| known == letter);
            known.unwrap_or_else(|| {
                self.0.push(letter.clone());
                self.0.len() - 1
            }) as Code
        };
        word.iter().map(code).collect()
    }
}
