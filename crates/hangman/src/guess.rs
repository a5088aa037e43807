//! Which alphabet suits some words, going by their script and letters alone.

use super::language::{LANGUAGES, Language};
use super::script::Script;
use super::text;
use super::word::Word;

/// How many languages version 1 had. They come first in the table.
const FIRST_RELEASED: usize = 12;

/// One word in this many may have a foreign letter, as café has in English.
const LOANWORDS: usize = 10;

impl Language {
    /// The language whose alphabet is nearest to these words: English for plain A to Z.
    /// Characters are Chinese, unless they are read in kana.
    pub fn guess(words: &[&Word]) -> &'static Self {
        let is_pinyin =
            |reading: &str| reading.chars().all(|c| Script::of(c) != Some(Script::Kana));
        let mut readings = words.iter().filter_map(|word| word.reading());
        if let Some(language) = readings
            .next()
            .and_then(|reading| Self::find(if is_pinyin(reading) { "zh" } else { "ja" }))
        {
            return language;
        }
        let census = Census::of(words);
        let likeliest = census.likeliest(&LANGUAGES);
        if census.foreign_to(likeliest) * LOANWORDS <= words.len() {
            return likeliest;
        }
        let rivals = LANGUAGES
            .iter()
            .filter(|l| l.script() == likeliest.script());
        let candidates = std::iter::once(likeliest).chain(rivals);
        let best = candidates.min_by_key(|language| census.foreign_to(language));
        best.unwrap_or(likeliest)
    }

    /// The language as it is written in these words' script, if it has a second script.
    pub(super) fn in_script_of(&'static self, words: &[&Word]) -> &'static Self {
        let is_variant = |l: &&Self| {
            l.code
                .split_once('-')
                .is_some_and(|(of, _)| of == self.code)
        };
        let Some(variant) = LANGUAGES.iter().find(is_variant) else {
            return self;
        };
        let census = Census::of(words);
        if census.written_in(variant.script()) > census.written_in(self.script()) {
            variant
        } else {
            self
        }
    }

    /// The language whose keys version 1 gave to these words under this code.
    pub(super) fn as_released(code: &str, words: &[&Word]) -> &'static Self {
        let released = &LANGUAGES[..FIRST_RELEASED];
        let own = released.iter().find(|language| language.code == code);
        own.unwrap_or_else(|| Census::of(words).likeliest(released))
    }
}

/// How often some words have each letter.
struct Census<'a> {
    /// The words.
    words: &'a [&'a Word],
    /// Each letter as written, in Unicode's order, with its count.
    letters: Vec<(char, usize)>,
}

impl<'a> Census<'a> {
    /// Counts the letters of some words.
    fn of(words: &'a [&'a Word]) -> Self {
        let mut letters = Vec::<(char, usize)>::new();
        let characters = words.iter().flat_map(|word| word.letters().chars());
        for letter in characters.filter(|&c| text::is_letter(c)) {
            match letters.binary_search_by_key(&letter, |&(letter, _)| letter) {
                Ok(place) => letters[place].1 += 1,
                Err(place) => letters.insert(place, (letter, 1)),
            }
        }
        Self { words, letters }
    }

    /// The sum of a score over every letter.
    fn sum(&self, score: &dyn Fn(char) -> usize) -> usize {
        let scores = self.letters.iter();
        scores.map(|&(letter, count)| score(letter) * count).sum()
    }

    /// How many letters are of a script.
    fn written_in(&self, script: Script) -> usize {
        self.sum(&|letter| (Script::of(text::capital(letter)) == Some(script)).into())
    }

    /// How many letters a language does not use. Every language borrows A to Z, and É.
    fn foreign_to(&self, language: &Language) -> usize {
        self.sum(&|letter| {
            let capital = language.capital(letter);
            (!capital.is_ascii() && capital != 'É' && !language.uses(capital)).into()
        })
    }

    /// Of the languages in the words' main script, the first with most of its signs in them.
    fn likeliest(&self, languages: &'static [Language]) -> &'static Language {
        let english = &languages[0];
        if self.is_english() {
            return english;
        }
        let affinity = |l: &&Language| (self.written_in(l.script()), self.signs_of(l));
        languages
            .iter()
            .rev()
            .max_by_key(affinity)
            .unwrap_or(english)
    }

    /// Whether the words are plain A to Z, but for the odd café or naïve.
    fn is_english(&self) -> bool {
        let accented = self.sum(&|letter| (!letter.is_ascii()).into());
        let borrowed = self.sum(&|letter| "éÉïÏ".contains(letter).into());
        accented == borrowed && accented * LOANWORDS <= self.words.len()
    }

    /// How typical of a language the words are. A telltale outweighs two letters.
    fn signs_of(&self, language: &Language) -> usize {
        let by_letter = self.sum(&|letter| {
            let capital = LANGUAGES[0].capital(letter);
            let rank = language.signs.chars().position(|sign| sign == capital);
            rank.map_or(0, |rank| 100 - rank)
        });
        let is_told = |word: &&&Word| {
            let mut telltales = language.telltales.split_terminator(',');
            telltales.any(|sign| format!(" {word}").to_ascii_lowercase().contains(sign))
        };
        by_letter + 200 * self.words.iter().filter(is_told).count()
    }
}
