//! The keys that a game is played with.

use super::language::{LANGUAGES, Language};
use super::limits;
use super::rules::SetupError;
use super::spelling::Key;
use super::text;
use super::word::Word;

/// The most keys in a row that leave each 24 px on a 320 px screen.
const ROW: usize = 11;

/// How the keys are arranged on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// In the alphabet's order.
    #[default]
    Alphabetical,
    /// As on English keyboards.
    Qwerty,
    /// As on French keyboards.
    Azerty,
    /// As on German keyboards.
    Qwertz,
}

/// A language's keys in order, with a key for each extra letter that a list needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    code: &'static str,
    language: &'static Language,
    keys: Vec<char>,
}

impl Alphabet {
    /// A to Z.
    pub fn english() -> Self {
        Self::of(&LANGUAGES[0])
    }

    /// The alphabet that spells all these words, in the language with this code (`es`, `pt-BR`).
    /// With no code, or for a language that has no alphabet of its own, the nearest one is used.
    ///
    /// # Errors
    /// If the code is unknown, or the words need too many extra keys.
    pub fn for_words<'a>(
        code: Option<&str>,
        words: impl IntoIterator<Item = &'a Word>,
    ) -> Result<Self, SetupError> {
        Self::spelling(code, &words.into_iter().collect::<Vec<_>>())
    }

    /// The keys, in upper case, in the order that hints follow.
    pub fn keys(&self) -> &[char] {
        &self.keys
    }

    /// The language's code.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// A language's own keys.
    #[doc(hidden)]
    pub fn of(language: &'static Language) -> Self {
        Self {
            code: language.code,
            language,
            keys: language.keys.chars().collect(),
        }
    }

    /// The language that lends its keys.
    #[doc(hidden)]
    pub fn language(&self) -> &'static Language {
        self.language
    }

    /// The keys in rows. Those with no place in a typewriter layout get rows of their own.
    #[doc(hidden)]
    pub fn rows(&self, layout: Layout) -> Vec<Vec<char>> {
        let typewriter = match layout {
            Layout::Alphabetical => return even_rows(&self.keys, 3),
            Layout::Qwerty => ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
            Layout::Azerty => ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
            Layout::Qwertz => ["QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"],
        };
        let row = |(common, own): (&str, &str)| -> Vec<char> {
            let common = common.chars().filter(|&c| self.language.keys.contains(c));
            common.chain(own.chars()).take(ROW).collect()
        };
        let mut rows: Vec<_> = typewriter
            .into_iter()
            .zip(self.language.rows)
            .map(row)
            .collect();
        let mut unplaced = self.keys.clone();
        unplaced.retain(|key| !rows.iter().any(|row| row.contains(key)));
        rows.extend(even_rows(&unplaced, 1));
        rows
    }

    /// The key that typing this character presses.
    pub(super) fn key_typed(&self, typed: char) -> Option<Key> {
        let capital = self.language.capital(typed);
        if self.language.folds_guesses {
            self.key_for(capital)
        } else {
            self.own_key(capital)
        }
    }

    /// The key that uncovers this capital in a word.
    pub(super) fn key_for(&self, capital: char) -> Option<Key> {
        let folded = || self.own_key(self.language.fold(capital)?);
        self.own_key(capital).or_else(folded)
    }

    /// The capitals that spell some text, one for each tile.
    pub(super) fn capitals(&self, text: &str) -> Vec<char> {
        let mut capitals = Vec::with_capacity(text.len());
        for c in text.chars().filter(|&c| !text::is_mark(c)) {
            let capital = self.language.capital(c);
            match self.language.ligatures.iter().find(|(l, _)| *l == capital) {
                Some((_, letters)) => capitals.extend(letters.chars()),
                None => capitals.push(capital),
            }
        }
        capitals
    }

    /// The key with exactly this capital on it.
    fn own_key(&self, capital: char) -> Option<Key> {
        let place = self.keys.iter().position(|&key| key == capital)?;
        Some(Key(place as u8))
    }

    /// [`Self::for_words`], compiled once.
    fn spelling(code: Option<&str>, words: &[&Word]) -> Result<Self, SetupError> {
        let known = |code| Language::known_code(code).ok_or(SetupError::Language);
        let code = code.map(known).transpose()?;
        let own = code.and_then(Language::find);
        let mut alphabet = Self::of(own.unwrap_or_else(|| Language::guess(words)));
        alphabet.code = code.unwrap_or(alphabet.code);
        let mut extra = Vec::new();
        for capital in words
            .iter()
            .flat_map(|word| alphabet.capitals(word.as_str()))
        {
            let keyless = text::is_letter(capital) && alphabet.key_for(capital).is_none();
            // Kept in order, so that hints do not depend on the order of the list.
            if let (true, Err(place)) = (keyless, extra.binary_search(&capital)) {
                extra.insert(place, capital);
            }
        }
        if alphabet.keys.len() + extra.len() > limits::KEYS {
            return Err(SetupError::Keys);
        }
        extra
            .into_iter()
            .for_each(|letter| alphabet.add_key(letter));
        Ok(alphabet)
    }

    /// Adds a key: after its plain letter, else where Unicode puts it among the others.
    fn add_key(&mut self, letter: char) {
        let plain = text::unaccented(letter);
        let before = self
            .keys
            .iter()
            .rposition(|&key| text::unaccented(key) <= plain);
        self.keys
            .insert(before.map_or(0, |place| place + 1), letter);
    }
}

/// Keys in at least `fewest` rows of about the same length.
fn even_rows(keys: &[char], fewest: usize) -> Vec<Vec<char>> {
    let rows = keys.len().div_ceil(ROW).max(fewest);
    let length = keys.len().div_ceil(rows).max(1);
    keys.chunks(length).map(<[char]>::to_vec).collect()
}
