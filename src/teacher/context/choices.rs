//! Which choices a teacher's forms have.

use hangman::text::is_mark;
use hangman::{Accents, Script};
use play::{Setup, View, Withheld};
use words::WordList;

/// What a list has that there is a choice about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListHas {
    /// Whether any word has an accent.
    pub accents: bool,
    /// Whether any starts with an article.
    pub articles: bool,
    /// Whether any has a clue.
    pub clues: bool,
    /// Whether its script has capitals and small letters.
    pub capitals: bool,
    /// Whether its keys have vowels among them.
    pub vowels: bool,
}

impl ListHas {
    /// What this list has.
    pub fn of(list: &WordList) -> Self {
        let plain = list.alphabet().clone().with_accents(Accents::Loose);
        let (language, keys) = (plain.language(), plain.keys());
        let words = || list.entries().iter().map(|entry| entry.word.as_str());
        let is_accented = |c: char| match language.script() {
            _ if c.is_ascii() => false,
            Script::Latin | Script::Greek | Script::Cyrillic | Script::Arabic => {
                is_mark(c) || (c.is_alphabetic() && !keys.contains(&language.capital(c)))
            }
            Script::Hebrew => is_mark(c),
            _ => false,
        };
        Self {
            accents: words().flat_map(str::chars).any(is_accented),
            articles: words().any(|word| !language.split_article(word).0.is_empty()),
            clues: list.entries().iter().any(|entry| !entry.clue.is_empty()),
            capitals: keys.iter().any(|&key| language.small(key) != key),
            vowels: keys.iter().any(|&key| language.is_vowel(key)),
        }
    }
}

/// A lesson without the choices that its form hides, so that none is made unseen.
pub fn as_offered(mut setup: Setup) -> Setup {
    (setup.view, setup.evil, setup.hints) = (View::Board, false, false);
    if setup.is_learn() {
        setup.lives = Setup::default().lives;
        (setup.teaching.given.first, setup.teaching.given.vowels) = (false, false);
    }
    if setup.has().roster {
        setup.teaching.withheld = Withheld {
            coach: setup.teaching.withheld.coach,
            ..Withheld::default()
        };
    }
    setup.teaching.look_first = false;
    setup
}
