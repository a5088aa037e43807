//! The keys that a game is played with.

use super::accents::{self, Accents};
use super::language::{Habit, LANGUAGES, Language};
use super::rules::SetupError;
use super::script::Script;
use super::spelling::Key;
use super::word::Word;
use super::{hangul, limits, text};

/// The most keys in a row that leave each 24 px on a 320 px screen.
const ROW: usize = 11;

/// How the keys are arranged on screen.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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
    accents: Accents,
}

impl Alphabet {
    /// A to Z.
    pub fn english() -> Self {
        Self::of(&LANGUAGES[0])
    }

    /// The alphabet that spells all these words, in the language with this code (`es`, `pt-BR`).
    /// With no code, the nearest one is used.
    ///
    /// # Errors
    /// If the code is unknown, or the words need too many extra keys.
    pub fn for_words<'a>(
        code: Option<&str>,
        words: impl IntoIterator<Item = &'a Word>,
    ) -> Result<Self, SetupError> {
        Self::spelling(code, &words.into_iter().collect::<Vec<_>>())
    }

    /// The alphabet that version 1 gave these words, so that a round which it stored replays.
    /// All but twelve languages then borrowed the keys of another.
    #[doc(hidden)]
    pub fn as_released<'a>(
        code: &str,
        words: impl IntoIterator<Item = &'a Word>,
    ) -> Result<Self, SetupError> {
        let words: Vec<_> = words.into_iter().collect();
        let code = Language::known_code(code).ok_or(SetupError::Language)?;
        let lender = Self::of(Language::as_released(code, &words));
        Self { code, ..lender }.extended_for(&words)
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
            keys: language.keys().collect(),
            accents: Accents::Usual,
        }
    }

    /// The alphabet with a key for each of its language's accented letters, or for none.
    #[doc(hidden)]
    #[must_use]
    pub fn with_accents(mut self, accents: Accents) -> Self {
        let usual = self.keys.clone();
        match accents {
            Accents::Usual => {}
            Accents::Strict => {
                let new = self
                    .language
                    .accented()
                    .filter(|letter| !usual.contains(letter));
                new.take(limits::KEYS - usual.len())
                    .for_each(|letter| self.add_key(letter));
            }
            Accents::Loose => self.keys.retain(|&key| {
                let plain = accents::plain(key);
                plain == key || !usual.contains(&plain)
            }),
        }
        Self { accents, ..self }
    }

    /// How much accents matter.
    #[doc(hidden)]
    pub fn accents(&self) -> Accents {
        self.accents
    }

    /// The language whose keys these are.
    #[doc(hidden)]
    pub fn language(&self) -> &'static Language {
        self.language
    }

    /// The keys in rows, each in reading order. Those with no place in the layout come last.
    #[doc(hidden)]
    pub fn rows(&self, layout: Layout) -> Vec<Vec<char>> {
        let Language {
            key_rows,
            typewriter,
            ..
        } = *self.language;
        let (common, own) = match layout {
            _ if layout == Layout::Alphabetical || self.has_no_typewriter() => {
                if !key_rows.contains(' ') {
                    return even_rows(&self.keys, 3);
                }
                ("", key_rows)
            }
            Layout::Azerty => ("AZERTYUIOP QSDFGHJKLM WXCVBN", typewriter),
            Layout::Qwertz => ("QWERTZUIOP ASDFGHJKL YXCVBNM", typewriter),
            _ => ("QWERTYUIOP ASDFGHJKL ZXCVBNM", typewriter),
        };
        let (mut common, mut own) = (common.split(' '), own.split(' '));
        let next_row = || {
            let common = common.next().unwrap_or_default().chars();
            let keys = common.filter(|&key| key_rows.contains(key));
            let keys = keys.chain(own.next().unwrap_or_default().chars());
            Some(keys.take(ROW).collect()).filter(|row: &Vec<char>| !row.is_empty())
        };
        let mut rows: Vec<_> = std::iter::from_fn(next_row).collect();
        let mut unplaced = self.keys.clone();
        unplaced.retain(|key| !rows.iter().any(|row| row.contains(key)));
        rows.extend(even_rows(&unplaced, 1));
        rows
    }

    /// Whether only the alphabet's own order can be offered.
    fn has_no_typewriter(&self) -> bool {
        self.language.script() != Script::Latin && self.language.typewriter.is_empty()
    }

    /// The key that typing this character presses.
    pub(super) fn key_typed(&self, typed: char) -> Option<Key> {
        let capital = self.language.capital(typed);
        if self.language.has(Habit::Exact) && self.accents != Accents::Loose {
            self.own_key(capital)
        } else {
            self.key_for(capital)
        }
    }

    /// The key that uncovers this capital in a word.
    #[doc(hidden)]
    pub fn key_for(&self, capital: char) -> Option<Key> {
        let folded = || self.own_key(self.language.fold(capital)?);
        let plain = || {
            self.own_key(accents::plain(capital))
                .filter(|_| self.accents == Accents::Loose)
        };
        self.own_key(capital).or_else(folded).or_else(plain)
    }

    /// The keys of the letters in some text, unless one has none.
    #[doc(hidden)]
    pub fn spell(&self, text: &str) -> Option<Vec<Key>> {
        let tiles = self.tiles(&self.capitals(text)).into_iter();
        let letters = tiles.filter(|&tile| text::is_letter(tile));
        letters.map(|letter| self.key_for(letter)).collect()
    }

    /// Some text in capitals, with ligatures spelled out and marks dropped. Syllables stay whole,
    /// and signs stay.
    #[doc(hidden)]
    pub fn capitals(&self, text: &str) -> Vec<char> {
        let mut capitals = Vec::with_capacity(text.len());
        for c in text.chars().filter(|&c| !text::is_mark(c)) {
            self.spell_out(self.language.capital(c), &mut capitals);
        }
        capitals
    }

    /// The same characters as [`Self::capitals`], in the case that they were written in.
    #[doc(hidden)]
    pub fn as_written(&self, text: &str) -> Vec<char> {
        let mut written = Vec::with_capacity(text.len());
        for c in text.chars().filter(|&c| !text::is_mark(c)) {
            let (capital, mut letters) = (self.language.capital(c), Vec::new());
            self.spell_out(capital, &mut letters);
            match letters.len() {
                1 => written.push(c),
                _ if capital == c => written.extend(letters),
                _ => written.extend(
                    letters
                        .into_iter()
                        .map(|letter| self.language.small(letter)),
                ),
            }
        }
        written
    }

    /// What the tiles of some capitals show: the same, but with Korean syllables taken apart.
    pub(super) fn tiles(&self, capitals: &[char]) -> Vec<char> {
        let mut tiles = Vec::with_capacity(capitals.len());
        for &capital in capitals {
            match hangul::jamo(capital) {
                Some(jamo) => jamo.for_each(|jamo| self.spell_out(jamo, &mut tiles)),
                None => tiles.push(capital),
            }
        }
        tiles
    }

    /// Appends a capital, or the letters of a ligature.
    fn spell_out(&self, capital: char, letters: &mut Vec<char>) {
        let ligature = (!capital.is_ascii()).then(|| self.language.ligature(capital));
        match ligature.flatten() {
            Some(parts) => letters.extend(parts.chars()),
            None => letters.push(capital),
        }
    }

    /// The key with exactly this capital on it.
    fn own_key(&self, capital: char) -> Option<Key> {
        let place = self.keys.iter().position(|&key| key == capital)?;
        Some(Key(place as u8))
    }

    /// [`Self::for_words`], compiled once.
    fn spelling(code: Option<&str>, words: &[&Word]) -> Result<Self, SetupError> {
        let language = match code {
            Some(tag) => {
                let language = Language::known_code(tag).and_then(Language::find);
                language.ok_or(SetupError::Language)?.in_script_of(words)
            }
            None => Language::guess(words),
        };
        Self::of(language).extended_for(words)
    }

    /// The alphabet with a key for each letter of these words that has none.
    fn extended_for(mut self, words: &[&Word]) -> Result<Self, SetupError> {
        let mut extra = Vec::new();
        let tiles = |word: &&Word| self.tiles(&self.capitals(word.letters()));
        for capital in words.iter().flat_map(tiles) {
            let keyless = text::is_letter(capital) && self.key_for(capital).is_none();
            // Kept in order, so that hints do not depend on the order of the list.
            if let (true, Err(place)) = (keyless, extra.binary_search(&capital)) {
                extra.insert(place, capital);
            }
        }
        if self.keys.len() + extra.len() > limits::KEYS {
            return Err(SetupError::Keys);
        }
        extra.into_iter().for_each(|letter| self.add_key(letter));
        Ok(self)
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
