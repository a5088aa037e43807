//! What the names of columns, and the titles of lists, look like.

use std::collections::HashMap;
use std::sync::LazyLock;

use hangman::Language;
use hangman::text::{is_mark, unaccented};
use itertools::Itertools;

use crate::blocks::GridRow;
use crate::measure::{has_any, is_among};

/// What a column's name says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
pub enum Role {
    /// The words.
    Word,
    /// The clues.
    Clue,
    /// Endings and the like, to show beside the words.
    Note,
    /// Text in the language with this code, which may be either words or clues.
    #[strum(disabled)]
    Language(&'static str),
    /// Remarks, which serve as clues if nothing else does.
    Remark,
    /// The week or topic that each word belongs to.
    Group,
    /// Numbers and other things that the game has no use for.
    Other,
}

impl Role {
    /// Whether such a column may hold the words or the clues.
    pub fn is_main(self) -> bool {
        matches!(self, Self::Word | Self::Clue | Self::Language(_))
    }
}

/// The role of each name, as [`plain`] gives it. Each line of these files has a role or a language's
/// code, and then its names.
static ROLES: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
    let languages = include_str!("../../../assets/spelling/names.txt").lines();
    let lines = languages.chain(include_str!("../columns.txt").lines());
    let mut roles = HashMap::new();
    for (key, names) in lines.filter_map(|line| line.split_once(',')) {
        let role = key.parse().unwrap_or(Role::Language(key));
        roles.extend(names.split(',').map(|name| (plain(name), role)));
    }
    roles
});

/// The word for "word" in some languages, as [`plain`] gives it, each with its code.
const WORD_IN: &str = "palabra es,palavra pt,parola it,mot fr,wort de,woord nl,słowo pl,szo hu,\
    cuvant ro,kelime tr,sana fi";

/// Words that make a title with a number: "Week 12".
const SECTIONS: &str = "week,wk,unit,lesson,chapter,list,year,grade,class,module,term,set,group,\
    level,stage,part,semana,unidad,leccion,capitulo,tema,lista,semaine,unite,lecon,chapitre,liste,\
    woche,lektion,kapitel,klasse,lezione,unita,hoofdstuk,vecka,lekcja,lekce,unidade,урок";

/// Words that make a title with any others: "Spelling words".
const LISTS: &str = "vocabulary,vocab,spellings,wordlist,word list,spelling words,spelling list,\
    sight words,vocabulario,vocabulaire,vokabeln,wortschatz,wortliste,lernworter,woordenlijst";

/// The longest text, in bytes, that may be a name or a title.
const LONGEST: usize = 120;

/// What a column with this name holds: "Meaning", "Word (es)", "French word".
pub fn role(name: &str) -> Option<Role> {
    let whole = plain(name);
    let unbracketed = || named(&plain(name.split_once('(')?.0));
    let with_language = || {
        let (first, second) = whole.split_once(' ')?;
        match (named(first)?, named(second)?) {
            (Role::Language(_), role) | (role, Role::Language(_)) => Some(role),
            (Role::Word, Role::Word) => Some(Role::Word),
            (Role::Word | Role::Clue, Role::Other | Role::Group) => Some(Role::Other),
            _ => None,
        }
    };
    let uncommented = || named(whole.strip_prefix('#')?);
    let role = named(&whole).or_else(unbracketed);
    role.or_else(with_language).or_else(uncommented)
}

/// Whether a column with this name may hold the words or the clues.
pub fn is_main(name: &str) -> bool {
    role(name).is_some_and(Role::is_main)
}

/// The language that a column's name mentions, by name or by a code in brackets.
pub fn language(name: &str) -> Option<&'static str> {
    let by_code = || Language::known_code(name.split_once('(')?.1.strip_suffix(')')?);
    let by_name = |word: &str| match named(word)? {
        Role::Language(code) if word.len() > 2 || name.len() == 2 => Some(code),
        _ => None,
    };
    by_code().or_else(|| plain(name).split(' ').find_map(by_name))
}

/// The language that a header is written in, if it has that language's word for "word".
pub fn written_in(name: &str) -> Option<&'static str> {
    let word = plain(name).trim_end_matches('s').to_owned() + " ";
    WORD_IN.split(',').find_map(|pair| pair.strip_prefix(&word))
}

/// Whether a column with this name holds plurals.
pub fn is_plural(name: &str) -> bool {
    has_any(&plain(name), &["plur", "mehrzahl", "meervoud"])
}

/// The header of an exported list, which also carries its languages.
pub fn exported(language: &str, clue_language: &str) -> [String; 3] {
    let code = Language::known_code(language).unwrap_or("en");
    let clue =
        Language::known_code(clue_language).map_or("Clue".into(), |code| format!("Clue ({code})"));
    [format!("Word ({code})"), clue, "Note".into()]
}

/// Whether this is the header of an exported list.
pub fn is_exported(header: &GridRow) -> bool {
    let of_clues = header.texts().nth(1).and_then(language).unwrap_or_default();
    language(header.first()).is_some_and(|code| header.texts().eq(&exported(code, of_clues)))
}

/// Whether text heads a part of a list: "Unit 3: food", "Week1", "List B".
pub fn is_section(text: &str) -> bool {
    let is_letter = |last: &str| matches!(last.as_bytes(), [b'A'..=b'Z']) && last != "I";
    let is_lettered = text.rsplit(' ').next().is_some_and(is_letter);
    if !is_lettered && !text.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let plain = plain(text);
    let words: Vec<_> = plain.split(' ').collect();
    let numbered = |pair: &[&str]| {
        is_among(pair[0], SECTIONS) && (pair[1].starts_with(char::is_numeric) || pair[1].len() == 1)
    };
    // Not "set1" or "list2" alone, which may as well be IDs.
    let week = |word: &&str| word.strip_prefix("week")?.parse::<u8>().ok();
    words.windows(2).any(numbered) || words.iter().find_map(week).is_some()
}

/// Whether text reads as the title of a list: "Spelling words", "Y4 French".
pub fn is_title(text: &str) -> bool {
    let plain = plain(text);
    let names_a_list = || LISTS.split(',').any(|name| plain.contains(name));
    let names_a_class = || {
        language(text).is_some() && (text.contains(char::is_numeric) || plain.ends_with(" words"))
    };
    plain.contains(' ') && (names_a_list() || names_a_class())
        || text.starts_with('#')
        || text.ends_with(':')
        || is_section(text)
}

/// Whether a row is a worksheet's line for the pupil's name or the date.
pub fn is_to_fill_in(row: &GridRow) -> bool {
    let is_asked = |word: &str| is_among(word, "name,date,nom,nombre,fecha,datum");
    let asks = || plain(row.first()).split(' ').take(1).any(is_asked);
    row.texts().any(|text| text.contains("___")) && asks()
}

/// Whether a row counts those above it, as a spreadsheet's last may.
pub fn is_total(row: &GridRow) -> bool {
    let names = "total,totals,sum,count,gesamt,summe,anzahl,totale,totaal,razem,toplam,итого,разом";
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    row.filled() > 1 && is_among(&plain(row.first()), names) && row.texts().skip(1).all(is_number)
}

/// The role with exactly this plain name, or its plural.
fn named(name: &str) -> Option<Role> {
    let singular = || ROLES.get(name.strip_suffix('s').filter(|name| name.len() > 2)?);
    ROLES.get(name).or_else(singular).copied()
}

/// Short text in lower case, without accents or punctuation. Long text gives nothing.
fn plain(text: &str) -> String {
    if text.len() > LONGEST {
        return String::new();
    }
    let lower = text.to_lowercase().replace(is_mark, "");
    let words = lower.split(|c: char| !(c.is_alphanumeric() || c == '#'));
    let words = words.filter(|word| !word.is_empty()).join(" ");
    // A Korean syllable would be cut down to its first letter.
    let unaccented = |c| if c < '\u{2000}' { unaccented(c) } else { c };
    words.chars().map(unaccented).collect()
}
