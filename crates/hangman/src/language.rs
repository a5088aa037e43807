//! The languages, each a line of `crates/hangman/alphabets.txt`. docs/alphabets.md says how to add one.

use std::sync::LazyLock;

use super::script::Script;
use super::text;

/// Every language with an alphabet. English is first, and earlier ones win ties.
pub static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let table = include_str!("../alphabets.txt");
    table.lines().map(Language::read).collect()
});

/// How a language spells, and what its keyboards look like.
#[derive(Debug, PartialEq, Eq)]
pub struct Language {
    /// Its BCP 47 code, which names a script only for a language's second: `sr`, `sr-Latn`.
    pub code: &'static str,
    /// Its name for itself.
    pub own_name: &'static str,
    /// Its keys, in the order that hints follow. Spaces, if any, break them into rows.
    pub(super) key_rows: &'static str,
    /// Its own letters that have no key, and its signs.
    accents: &'static str,
    /// The rows of its typewriter in reading order. In Latin, what follows each row of A to Z.
    pub(super) typewriter: &'static str,
    /// The names of its [`Habit`]s.
    habits: &'static str,
    /// Groups of a key and the letters that fold onto it, where dropping accents does not say so.
    aliases: &'static str,
    /// Groups of a character and the tiles that it becomes.
    ligatures: &'static str,
    /// The letters beyond A to Z that give it away, the most telling first.
    pub(super) signs: &'static str,
    /// Spellings that settle it, with commas. A space marks the start of a word.
    pub(super) telltales: &'static str,
}

/// A way in which a language departs from the usual rules.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Habit {
    /// Typing a letter that folds guesses nothing.
    Exact,
    /// Only its own accents fold. Any other gets an extra key.
    Listed,
    /// The capital of i is İ, and that of ı is I.
    Dotted,
}

impl Language {
    /// The language with this code, in any case.
    pub fn find(code: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|l| l.code.eq_ignore_ascii_case(code))
    }

    /// The code of the language of a tag such as `es-MX` or `sr_Latn_RS`, if it has an alphabet.
    pub fn known_code(tag: &str) -> Option<&'static str> {
        let mut parts = tag.split(['-', '_']);
        let plain = parts.next()?;
        let with_script = parts.next().map(|script| [plain, "-", script].concat());
        let language = with_script.as_deref().and_then(Self::find);
        Some(language.or_else(|| Self::find(plain))?.code)
    }

    /// The script that it is written in.
    pub fn script(&self) -> Script {
        let first = self.keys().next().and_then(Script::of);
        first.unwrap_or(Script::Latin)
    }

    /// Which way it runs, as a value of HTML's `dir`.
    pub fn direction(&self) -> &'static str {
        if self.script().is_right_to_left() {
            "rtl"
        } else {
            "ltr"
        }
    }

    /// A character's capital, which is always one character.
    pub fn capital(&self, c: char) -> char {
        match c {
            'i' if self.has(Habit::Dotted) => 'İ',
            'ı' if self.has(Habit::Dotted) => 'I',
            'ẞ' => 'ß',
            _ => text::capital(c),
        }
    }

    /// A capital's small letter.
    pub fn small(&self, capital: char) -> char {
        match capital {
            'I' if self.has(Habit::Dotted) => 'ı',
            _ => text::small(capital),
        }
    }

    /// Its keys, and then its accented letters.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.keys().chain(self.accented())
    }

    /// Its [signs](text::is_sign).
    pub fn signs_on_letters(&self) -> impl Iterator<Item = char> {
        self.accents.chars().filter(|&c| text::is_sign(c))
    }

    /// Whether its words are written in characters, and played by their readings.
    pub fn has_characters(&self) -> bool {
        matches!(self.code, "zh" | "ja")
    }

    /// Its own letters that usually have no key. Ѐ and Ѝ only mark stress, and so are not among them.
    pub(super) fn accented(&self) -> impl Iterator<Item = char> {
        self.accents
            .chars()
            .filter(|letter| !matches!(letter, 'Ѐ' | 'Ѝ') && !text::is_sign(*letter))
    }

    /// Whether a capital is one that its own words are spelled with.
    pub fn uses(&self, capital: char) -> bool {
        self.key_rows.contains(capital)
            || self.accents.contains(capital)
            || self.ligature(capital).is_some()
    }

    /// Its keys, in order.
    pub(super) fn keys(&self) -> impl Iterator<Item = char> {
        self.key_rows.chars().filter(|&key| key != ' ')
    }

    /// Whether it has a habit.
    pub(super) fn has(&self, habit: Habit) -> bool {
        self.habits.contains(<&str>::from(habit))
    }

    /// The tiles that a capital becomes, if they are several.
    pub(super) fn ligature(&self, capital: char) -> Option<&'static str> {
        let mut groups = self.ligatures.split(' ');
        groups.find_map(|group| group.strip_prefix(capital))
    }

    /// The capital that one with no key folds onto, if it does.
    pub(super) fn fold(&self, capital: char) -> Option<char> {
        if self.has(Habit::Listed) && !self.accents.contains(capital) {
            return None;
        }
        // By way of the small letter, so that Turkish Î folds onto İ.
        let plain = self.capital(text::unaccented(text::small(capital)));
        let alias = self.alias(capital).or_else(|| self.alias(plain));
        Some(alias.unwrap_or(plain))
    }

    /// The key of the group of aliases that has this capital.
    fn alias(&self, capital: char) -> Option<char> {
        let mut groups = self.aliases.split(' ');
        groups.find(|group| group.contains(capital))?.chars().next()
    }

    /// Reads a line of the table. Cells left off its end are empty.
    fn read(line: &'static str) -> Self {
        let mut cells = line.split('|');
        let mut cell = || cells.next().unwrap_or_default();
        Self {
            code: cell(),
            own_name: cell(),
            key_rows: cell(),
            accents: cell(),
            typewriter: cell(),
            habits: cell(),
            aliases: cell(),
            ligatures: cell(),
            signs: cell(),
            telltales: cell(),
        }
    }
}
