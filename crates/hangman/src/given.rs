//! What a beginner is given before the first guess.

use serde::{Deserialize, Serialize};

use super::language::Language;
use super::round::Round;
use super::spelling::Key;
use super::{Board, Script, accents};

/// The vowels of the scripts that have no signs. In Latin, those with accents count too.
const VOWELS: &str =
    "AEIOUÆŒƏƐƆАЕЁИОУЫЭЮЯІЇЄӘӨҮҰΑΕΗΙΟΥΩԱԵԷԸԻՈՕაეიოუאויاويیےあいうえおㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ";

/// More vowels, each with the languages that teach it as one.
const OWN_VOWELS: [(char, &str); 3] = [
    ('Y', "fr pl cs sk sv da nb nn no fi is fo lt sq cy vi la tk"),
    ('W', "cy"),
    ('Ъ', "bg"),
];

/// What shows for free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Given {
    /// The first letter, wherever it is.
    pub first: bool,
    /// The vowels.
    pub vowels: bool,
    /// A leading article, whose letters stay to be guessed elsewhere.
    pub article: bool,
}

impl Given {
    /// The letters to give in a new round. What would leave a board with no blank is held back.
    pub fn letters(self, round: &Round) -> String {
        let keys = || (0..).map(Key).zip(round.alphabet().keys().iter().copied());
        let language = round.alphabet().language();
        let firsts = round.boards().iter().filter(|_| self.first);
        let firsts = firsts.map(|board| board.secret.keys().take(1).collect());
        let vowels = keys().filter(|&(_, letter)| self.vowels && language.is_vowel(letter));
        let mut given: Vec<Key> = Vec::new();
        for offer in firsts.chain([vowels.map(|(key, _)| key).collect::<Vec<_>>()]) {
            let stays_hidden = |key: Key| !given.contains(&key) && !offer.contains(&key);
            let keeps_a_blank = |board: &Board| board.secret.keys().any(stays_hidden);
            if round.boards().iter().all(keeps_a_blank) {
                given.extend(offer);
            }
        }
        keys()
            .filter(|(key, _)| given.contains(key))
            .map(|(_, letter)| letter)
            .collect()
    }
}

impl Language {
    /// Whether a capital is one of its vowels.
    pub fn is_vowel(&self, capital: char) -> bool {
        let letter = match Script::of(capital) {
            Some(Script::Latin | Script::Greek) => accents::plain(capital),
            Some(Script::Thai | Script::Lao) => return capital as u32 % 0x80 >= 0x30,
            // Each script of India starts with its vowels.
            Some(script) if script.has_signs() => {
                return matches!(capital as u32 % 0x80, 0x05..=0x14);
            }
            _ => capital,
        };
        let is_own = |(vowel, codes): &(char, &str)| {
            *vowel == letter && codes.split(' ').any(|code| code == self.code)
        };
        VOWELS.contains(letter) || OWN_VOWELS.iter().any(is_own)
    }
}
