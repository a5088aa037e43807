//! Whether a typed answer is the word as listed, and if not, what kind of mistake it is.

use std::collections::HashSet;

use hangman::text::{is_mark, tidy, unaccented};
use hangman::{Accents, Alphabet, Language, Script};
use serde::{Deserialize, Serialize};
use words::{Entry, pinyin};

use super::{Difference, Grade, Mark, difference, spellings};

/// What is wrong with an answer. The nearest miss comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mistake {
    /// Only an accent.
    Accent,
    /// The article is another, or missing.
    Article,
    /// It is an attempt at the word.
    Misspelling,
    /// It is another word.
    OtherWord,
    /// Nothing was typed.
    Blank,
}

/// What a typed answer comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// What is wrong with it, unless it is right.
    pub mistake: Option<Mistake>,
    /// The right answer that it is nearest to.
    pub nearest: String,
}

/// Marks typed answers in one language.
#[derive(Debug)]
pub struct Marker {
    /// The language's keys, with none for an accented letter.
    alphabet: Alphabet,
    relaxes_accents: bool,
    gives_articles: bool,
    /// The words that are being asked for. One in place of another is no misspelling, however near.
    words: HashSet<String>,
}

impl Verdict {
    /// It as a word's mark.
    pub fn mark(&self) -> Mark {
        Mark {
            grade: self.mistake.map_or(Grade::Right, Grade::Wrong),
            misses: 0,
        }
    }
}

impl Marker {
    /// A marker for answers to these words. An article that is given need not be typed.
    pub fn new<'a>(
        language: &'static Language,
        accents: Accents,
        gives_articles: bool,
        asked: impl IntoIterator<Item = &'a Entry>,
    ) -> Self {
        let mut marker = Self {
            alphabet: Alphabet::of(language).with_accents(Accents::Loose),
            relaxes_accents: accents == Accents::Loose,
            gives_articles,
            words: HashSet::new(),
        };
        marker.words = asked
            .into_iter()
            .flat_map(|entry| [entry.word.as_str(), entry.word.letters()])
            .map(|word| marker.spelt(word))
            .collect();
        marker
    }

    /// Marks an answer to a question that any of these entries answers.
    pub fn judge(&self, typed: &str, entries: &[Entry]) -> Verdict {
        let (typed, language) = (self.spelt(typed), self.alphabet.language());
        let mut nearest: Option<(Mistake, usize, String)> = None;
        for spelling in entries
            .iter()
            .flat_map(|entry| spellings::of(entry, language))
        {
            let Some((mistake, distance)) = self.compare(&typed, &self.spelt(&spelling)) else {
                return Verdict {
                    mistake: None,
                    nearest: tidy(&spelling),
                };
            };
            if nearest
                .as_ref()
                .is_none_or(|(best, least, _)| (mistake, distance) < (*best, *least))
            {
                nearest = Some((mistake, distance, spelling));
            }
        }
        let (mistake, _, spelling) = nearest.unwrap_or((Mistake::OtherWord, 0, String::new()));
        Verdict {
            mistake: Some(mistake),
            nearest: tidy(&spelling),
        }
    }

    /// An answer beside the right one, with what differs marked. What does not matter is not.
    pub fn difference(&self, typed: &str, right: &str) -> Difference {
        let key = |letter: &str| match self.spelt(letter) {
            spelt if self.relaxes_accents => self.plain(&spelt),
            spelt => spelt,
        };
        let typed = self.printed(typed);
        Difference::of(&typed, self.wanted(&typed, &self.printed(right)), &key)
    }

    /// Some text tidied. Pinyin gets marks for its numbers, and loses the spaces and apostrophes on which books differ.
    fn printed(&self, text: &str) -> String {
        let text = tidy(text);
        if self.alphabet.code() == "zh" {
            let text: String = text.chars().filter_map(usual_form).collect();
            pinyin::with_tone_marks(&text).replace([' ', '\''], "")
        } else if self.alphabet.language().script().has_signs() {
            with_signs_in_place(&text)
        } else {
            text
        }
    }

    /// What an answer should have been: the right one, without an article that was given and not typed.
    fn wanted<'a>(&self, typed: &str, right: &'a str) -> &'a str {
        let language = self.alphabet.language();
        if self.gives_articles && language.split_article(typed).0.is_empty() {
            language.split_article(right).1
        } else {
            right
        }
    }

    /// What is wrong with an answer, if anything, and by how many letters. Both texts are [`Self::spelt`].
    fn compare(&self, typed: &str, right: &str) -> Option<(Mistake, usize)> {
        if typed.is_empty() {
            return Some((Mistake::Blank, 0));
        }
        let noun = |text| self.alphabet.language().split_article(text).1;
        let wanted = self.wanted(typed, right);
        if typed == wanted || typed == right {
            return None;
        }
        if self.plain(typed) == self.plain(wanted) {
            return (!self.relaxes_accents).then_some((Mistake::Accent, 0));
        }
        let (own, its) = (self.plain(noun(typed)), self.plain(noun(right)));
        if own == its {
            return Some((Mistake::Article, 0));
        }
        let distance = difference::distance(&own, &its);
        let is_far = distance * 2 > own.chars().count() + its.chars().count();
        Some(if is_far || self.words.contains(typed) {
            (Mistake::OtherWord, 0)
        } else {
            (Mistake::Misspelling, distance)
        })
    }

    /// Some text without what never matters: case, spare spaces, and the form of a letter or a sign.
    fn spelt(&self, text: &str) -> String {
        let text = self.printed(text);
        if text.is_ascii() && self.alphabet.language().capital('i') == 'I' {
            return text.to_ascii_uppercase().replace('`', "'");
        }
        let mut spelt = String::with_capacity(text.len());
        for c in text.chars().filter_map(usual_form) {
            if is_mark(c) {
                spelt.push(c);
            } else {
                spelt.extend(self.alphabet.capitals(c.encode_utf8(&mut [0; 4])));
            }
        }
        spelt
    }

    /// [`Self::spelt`] text without its accents. The voicing of kana is no accent, and nor is a vowel sign or a Thai tone.
    fn plain(&self, spelt: &str) -> String {
        let plain = |c: char| match Script::of(c) {
            _ if c.is_ascii() => c,
            Some(Script::Latin | Script::Greek | Script::Cyrillic) => {
                let key = self.alphabet.key_for(c);
                key.map_or(unaccented(c), |key| {
                    self.alphabet.keys()[usize::from(key.0)]
                })
            }
            Some(Script::Arabic) => unaccented(c),
            _ => c,
        };
        spelt.chars().filter(|&c| !is_mark(c)).map(plain).collect()
    }
}

/// Text in the one way to type it, of several that look alike: a Thai or Lao tone goes after a vowel
/// sign and before ำ, and आ is no अ with a sign.
fn with_signs_in_place(text: &str) -> String {
    let mut typed: Vec<char> = Vec::new();
    for c in text.chars() {
        let last = typed.pop();
        let codes = last
            .filter(|_| ('ก'..='ໟ').contains(&c))
            .map(|last| (last as u32 % 0x80, c as u32 % 0x80));
        match (last, c, codes) {
            (_, _, Some((0x48..=0x4C, 0x31 | 0x34..=0x3B) | (0x33, 0x48..=0x4B))) => {
                typed.extend([c].into_iter().chain(last))
            }
            (Some(a @ ('अ' | 'অ' | 'ਅ' | 'અ')), 'ा' | 'া' | 'ਾ' | 'ા', _) => {
                typed.extend(char::from_u32(a as u32 + 1))
            }
            (Some('अ'), 'ो', _) | (Some('आ'), 'े', _) => typed.push('ओ'),
            (Some('अ'), 'ौ', _) | (Some('आ'), 'ै', _) => typed.push('औ'),
            (Some('ए'), 'े', _) => typed.push('ऐ'),
            _ => typed.extend(last.into_iter().chain([c])),
        }
    }
    typed.into_iter().collect()
}

/// One form of each character that keyboards type in several ways, and none of those that only shape others.
fn usual_form(c: char) -> Option<char> {
    Some(match c {
        '’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´' | '′' | '＇' | '׳' => '\'',
        '“' | '”' | '„' | '״' => '"',
        '‐' | '‑' | '–' | '־' => '-',
        'ș' => 'ş',
        'Ș' => 'Ş',
        'ț' => 'ţ',
        'Ț' => 'Ţ',
        'ی' => 'ي',
        'ک' => 'ك',
        'ൌ' => 'ൗ',
        '。' => '.',
        '\u{640}' | '\u{FE00}'..='\u{FE0F}' => return None,
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32)?,
        _ => c,
    })
}
