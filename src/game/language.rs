//! One row of data per language. To add a language, add a row.

use super::text::{self, Script};
use super::word::Word;

/// Which accented letters share the key of their plain letter.
#[derive(Debug, PartialEq, Eq)]
pub enum Folds {
    /// Every one that has no key of its own.
    All,
    /// Just these. Any other gets an extra key.
    Only(&'static str),
}

/// How a language spells, and what its keyboards look like.
#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// Its ISO 639-1 code.
    pub code: &'static str,
    /// Its English name.
    pub name: &'static str,
    /// Its keys, in the order that hints follow.
    pub(super) keys: &'static str,
    /// What it adds to the end of each row of a typewriter layout.
    pub(super) rows: [&'static str; 3],
    /// The accents that have no key.
    pub(super) folds: Folds,
    /// Whether typing a folded letter guesses its key.
    pub(super) folds_guesses: bool,
    /// Characters that become several tiles.
    pub(super) ligatures: &'static [(char, &'static str)],
    /// Where its capitals differ from Unicode's.
    capitals: &'static [(char, char)],
    /// The letters beyond A to Z that give it away, the most telling first.
    signs: &'static str,
    /// Spellings that settle it, where its letters are shared. A space marks the start of a word.
    telltales: &'static [&'static str],
}

/// What most rows share.
const LATIN: Language = Language {
    code: "",
    name: "",
    keys: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    rows: ["", "", ""],
    folds: Folds::All,
    folds_guesses: true,
    ligatures: &[],
    capitals: &[],
    signs: "",
    telltales: &[],
};

/// Every language with an alphabet. English is first, and earlier rows win ties.
#[rustfmt::skip]
pub static LANGUAGES: [Language; 12] = [
    Language { code: "en", name: "English", folds_guesses: false,
        ligatures: &[('Œ', "OE"), ('Æ', "AE")], ..LATIN },
    Language { code: "es", name: "Spanish", keys: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        rows: ["", "Ñ", ""], folds: Folds::Only("ÁÉÍÓÚÜ"), signs: "ÓÍÁÉÑÚÜ",
        telltales: &["¿", "¡", "güe", "güi", " el ", " los ", " las "], ..LATIN },
    Language { code: "fr", name: "French",
        ligatures: &[('Œ', "OE"), ('Æ', "AE")], signs: "ÉÈÇÊÀÂÎÔÛÙŒËÏ", ..LATIN },
    Language { code: "de", name: "German", keys: "AÄBCDEFGHIJKLMNOÖPQRSßTUÜVWXYZ",
        rows: ["Ü", "ÖÄ", "ß"], signs: "ÜÄÖß", ..LATIN },
    Language { code: "it", name: "Italian", folds: Folds::Only("ÀÈÉÌÒÓÙ"), signs: "ÀÈÙÒÌÉ", ..LATIN },
    Language { code: "pt", name: "Portuguese",
        folds: Folds::Only("ÁÀÂÃÇÉÊÍÓÔÕÚÜ"), signs: "ÃÕÁÇÉÍÓÊÚÂÔÀ", ..LATIN },
    Language { code: "sv", name: "Swedish", keys: "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ",
        rows: ["Å", "ÖÄ", ""], folds: Folds::Only("ÀÉÜ"), signs: "ÅÄÖØÆ", ..LATIN },
    Language { code: "pl", name: "Polish", keys: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ",
        folds: Folds::Only(""), signs: "ŁĘĄÓŻŚĆŃŹ", ..LATIN },
    Language { code: "cs", name: "Czech", keys: "ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ",
        rows: ["Š", "ČŘ", "Ž"], folds: Folds::Only("ÁĎÉĚÍŇÓŤÚŮÝ"), signs: "ĚŘÍÁÉŽČÝŠŮŇÚŤĎÓ", ..LATIN },
    Language { code: "tr", name: "Turkish", keys: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
        rows: ["ĞÜ", "Şİ", "ÖÇ"], folds: Folds::Only("ÂÎÛ"),
        capitals: &[('i', 'İ'), ('ı', 'I')], signs: "ıÜŞÇĞÖİÂ", ..LATIN },
    Language { code: "ru", name: "Russian", keys: "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        rows: ["ЙЦУКЕНГШЩЗХ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮЪЁ"], folds: Folds::Only("ЀЍ"), ..LATIN },
    Language { code: "el", name: "Greek", keys: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
        rows: ["ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"], ..LATIN },
];

/// Codes of languages that have no row, but borrow the nearest alphabet of their script.
const BORROWERS: &str = "af az be bg br bs ca cy da eo et eu fi fo fy ga gd gl ha hr hu id ig is kk ky \
    la lb lt lv mi mk mn ms mt nb nl nn no oc rm ro sk sl so sq sr sw tg tk tl uk uz vi xh yo zu";

impl Language {
    /// The language with this code, in any case.
    pub fn find(code: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|l| l.code.eq_ignore_ascii_case(code))
    }

    /// The plain code of a tag such as `es-MX`, if its language has an alphabet or can borrow one.
    pub fn known_code(tag: &str) -> Option<&'static str> {
        let code = tag.split(['-', '_']).next()?;
        let own = LANGUAGES.iter().map(|language| language.code);
        own.chain(BORROWERS.split(' '))
            .find(|known| known.eq_ignore_ascii_case(code))
    }

    /// The language whose alphabet is nearest to these words: English for plain A to Z.
    pub fn guess(words: &[&Word]) -> &'static Self {
        let english = &LANGUAGES[0];
        if only_loanwords_have_accents(words) {
            return english;
        }
        let letters: Vec<char> = letters_of(words).map(|c| english.capital(c)).collect();
        let spaced = |word: &&Word| format!(" {word}").to_ascii_lowercase();
        let spellings: Vec<String> = words.iter().map(spaced).collect();
        let best = LANGUAGES
            .iter()
            .rev()
            .max_by_key(|l| l.affinity(&spellings, &letters));
        best.unwrap_or(english)
    }

    /// How much of these capitals is in the language's script, then how typical of it they are.
    fn affinity(&self, spellings: &[String], letters: &[char]) -> (usize, usize) {
        let script = self.keys.chars().next().and_then(Script::of);
        let native = letters.iter().filter(|&&c| Script::of(c) == script).count();
        let signs = letters.iter().filter(|c| !c.is_ascii());
        let ranks = signs.filter_map(|&c| self.signs.chars().position(|sign| sign == c));
        let told = spellings
            .iter()
            .filter(|word| self.is_told_by(word))
            .count();
        (
            native,
            200 * told + ranks.map(|rank| 100 - rank).sum::<usize>(),
        )
    }

    /// Whether a word, in lower case and after a space, has one of the language's telltales.
    fn is_told_by(&self, spelling: &str) -> bool {
        self.telltales
            .iter()
            .any(|telltale| spelling.contains(telltale))
    }

    /// A character's capital, which is always one character.
    pub fn capital(&self, c: char) -> char {
        if let Some(&(_, capital)) = self.capitals.iter().find(|(small, _)| *small == c) {
            return capital;
        }
        if c == 'ẞ' { 'ß' } else { text::capital(c) }
    }

    /// The plain capital that an accented capital folds onto, if it does.
    pub(super) fn fold(&self, capital: char) -> Option<char> {
        let folds = match self.folds {
            Folds::All => true,
            Folds::Only(accented) => accented.contains(capital),
        };
        // By way of the small letter, so that Turkish Î folds onto İ.
        folds.then(|| self.capital(text::unaccented(text::small(capital))))
    }
}

/// Every letter of these words.
fn letters_of<'a>(words: &'a [&Word]) -> impl Iterator<Item = char> + 'a {
    let characters = words.iter().flat_map(|word| word.as_str().chars());
    characters.filter(|&c| text::is_letter(c))
}

/// Whether the words are plain A to Z, but for the odd café or naïve.
fn only_loanwords_have_accents(words: &[&Word]) -> bool {
    let mut accented = 0;
    for letter in letters_of(words).filter(|c| !c.is_ascii()) {
        if !"éÉïÏ".contains(letter) {
            return false;
        }
        accented += 1;
    }
    accented * 10 <= words.len()
}
