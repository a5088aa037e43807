//! What makes two pieces of typed text the same, and which characters are letters.

use std::cell::RefCell;

use super::script::Script;
use super::unicode;

/// Letters that keyboards also type in parts, and that Unicode does not compose. Without this, dropping
/// the joiner would change the spelling of Malayalam and Bengali.
const TYPED_IN_PARTS: [(&str, &str); 14] = [
    ("अॅ", "ॲ"),
    ("र्\u{200D}", "ऱ्"),
    ("ত্\u{200D}", "ৎ"),
    ("ണ്\u{200D}", "ൺ"),
    ("ന്\u{200D}", "ൻ"),
    ("ര്\u{200D}", "ർ"),
    ("ല്\u{200D}", "ൽ"),
    ("ള്\u{200D}", "ൾ"),
    ("ൻ്റ", "ന്റ"),
    ("เเ", "แ"),
    ("\u{E4D}\u{E48}า", "\u{E48}ำ"),
    ("\u{E4D}\u{E49}า", "\u{E49}ำ"),
    ("\u{E4D}า", "ำ"),
    ("\u{ECD}າ", "ຳ"),
];

/// Composes accents, drops invisible characters, and leaves single spaces between words only.
pub fn tidy(text: &str) -> String {
    let mut text = without_print_forms(text);
    if text.contains(is_sign) || text.contains('เ') {
        for (parts, letter) in TYPED_IN_PARTS {
            text = text.replace(parts, letter);
        }
    }
    tidy_without(&text, is_invisible)
}

/// Spells out what a PDF or an East Asian keyboard has in place of plain letters: ligatures such as
/// ﬁ, the joined shapes of Arabic, wide Latin and narrow katakana.
fn without_print_forms(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c as u32 {
            0xFB00..=0xFDFF
            | 0xFE70..=0xFEFC
            | 0xFF21..=0xFF3A
            | 0xFF41..=0xFF5A
            | 0xFF66..=0xFF9F => {
                plain.push_str(&unicode::spell_out(c));
            }
            _ => plain.push(c),
        }
    }
    plain
}

/// [`tidy`] for clues and names, which keep the joiners that emoji and Persian are spelled with.
pub fn tidy_prose(text: &str) -> String {
    tidy_without(text, |c| {
        is_invisible(c) && !matches!(c, '\u{200C}' | '\u{200D}')
    })
}

/// Tidies text, dropping some characters.
fn tidy_without(text: &str, dropped: fn(char) -> bool) -> String {
    let mut tidied = String::with_capacity(text.len());
    let mut space_due = false;
    for c in text.chars() {
        if c.is_whitespace() {
            space_due = !tidied.is_empty();
        } else if !dropped(c) {
            if std::mem::take(&mut space_due) {
                tidied.push(' ');
            }
            tidied.push(c);
        }
    }
    // Nothing below the combining marks can change, and most text is all below them.
    if tidied.chars().all(|c| c < '\u{300}') {
        tidied
    } else {
        unicode::compose(&tidied)
    }
}

/// Whether a character is hidden until guessed.
pub fn is_letter(c: char) -> bool {
    Forms::of(c).is_letter
}

/// Whether a character only decorates the one before it, and so takes no tile.
pub fn is_mark(c: char) -> bool {
    matches!(c as u32, 0x300..=0x36F | 0x3099 | 0x309A | 0xFE00..=0xFE0F) || is_pointing(c)
}

/// Whether a character is a vowel sign, virama, nukta, tone mark or the like of an Indic script, Thai
/// or Lao. It shows from the start on its letter's tile. Unlike an accent, it always matters.
pub fn is_sign(c: char) -> bool {
    // Unicode lays out the scripts of India alike, 128 characters each, and Lao as Thai.
    match (c as u32, c as u32 % 0x80) {
        (0xA70 | 0xA71 | 0xA75, _) => true,
        (0xB83 | 0xD4E, _) => false,
        (0x900..=0xD7F, 0x00..=0x03 | 0x3A..=0x3C | 0x3E..=0x4D | 0x55..=0x57 | 0x62 | 0x63) => {
            true
        }
        (0xE00..=0xEFF, 0x31 | 0x34..=0x3C | 0x47..=0x4E) => true,
        _ => false,
    }
}

/// Whether a character is a letter or a [sign](is_sign).
pub fn is_spelling(c: char) -> bool {
    is_letter(c) || is_sign(c)
}

/// Whether a character is Chinese, or a kanji. It is played by its reading.
pub fn is_han(c: char) -> bool {
    matches!(c as u32, 0x3005..=0x3007 | 0x3400..=0x9FFF | 0xF900..=0xFAFF | 0x2_0000..=0x3_FFFF)
}

/// Some text in the smallest pieces that can be drawn apart: each character with its marks and signs,
/// and with any consonant that a virama joins to it. Tamil's joins none.
pub fn pieces(text: &str) -> Vec<String> {
    let is_joining = |c: char| is_sign(c) && c as u32 % 0x80 == 0x4D && c != '்' && c < 'ก';
    let mut pieces: Vec<String> = Vec::new();
    for c in text.chars() {
        match pieces.last_mut() {
            Some(last) if is_mark(c) || is_sign(c) || matches!(c, 'ำ' | 'ຳ') => last.push(c),
            Some(last) if last.ends_with(is_joining) && is_letter(c) => last.push(c),
            _ => pieces.push(c.into()),
        }
    }
    pieces
}

/// Whether a character is a vowel point or other reading aid of Hebrew or Arabic, or the stroke
/// that stretches an Arabic word.
pub(super) fn is_pointing(c: char) -> bool {
    matches!(
        c as u32,
        0x591..=0x5BD | 0x5BF | 0x5C1 | 0x5C2 | 0x5C4 | 0x5C5 | 0x5C7
    ) || matches!(c as u32, 0x610..=0x61A | 0x640 | 0x64B..=0x65F | 0x670 | 0x6D6..=0x6ED)
}

/// A letter without its accents.
pub fn unaccented(letter: char) -> char {
    Forms::of(letter).unaccented
}

/// A character's capital. Those that Unicode turns into several, or into another script's, such as
/// ß, ı, ſ and µ, stay themselves. Georgian has none: its title letters count as the ordinary ones.
pub fn capital(c: char) -> char {
    Forms::of(c).capital
}

/// A character's small letter.
pub(super) fn small(c: char) -> char {
    Forms::of(c).small
}

/// What the game needs to know of a character.
#[derive(Clone, Copy)]
struct Forms {
    is_letter: bool,
    capital: char,
    small: char,
    unaccented: char,
}

impl Forms {
    /// A character's forms. Asking a browser is slow and a list asks often, so answers are remembered.
    fn of(c: char) -> Self {
        thread_local! {
            static RECENT: RefCell<[Option<(char, Forms)>; 256]> = const { RefCell::new([None; 256]) };
        }
        if c.is_ascii() {
            let (capital, small) = (c.to_ascii_uppercase(), c.to_ascii_lowercase());
            return Self {
                is_letter: c.is_ascii_alphabetic(),
                capital,
                small,
                unaccented: c,
            };
        }
        RECENT.with_borrow_mut(|recent| match &mut recent[c as usize % 256] {
            Some((known, forms)) if *known == c => *forms,
            slot => slot.insert((c, Self::look_up(c))).1,
        })
    }

    /// The forms of a character beyond ASCII. Unicode also calls ordinal signs, modifier apostrophes,
    /// Roman numerals, boxed emoji, signs, abbreviations and the ー of kana alphabetic; players do not.
    fn look_up(c: char) -> Self {
        let symbol = matches!(c, 'ª' | 'º' | 'µ' | '\u{2B0}'..='\u{36F}' | '\u{2100}'..='\u{24FF}')
            || matches!(c, '\u{559}' | 'ゝ' | 'ゞ' | 'ー'..='ヾ' | '\u{1F100}'..='\u{1F1FF}')
            || matches!(
                c,
                'ऽ' | 'ॐ' | 'ঽ' | 'ੴ' | 'ઽ' | 'ૐ' | 'ௐ' | 'ฯ' | 'ๆ' | 'ຯ' | 'ໆ'
            )
            || is_pointing(c)
            || is_sign(c);
        let first = |text: &str| text.chars().next().unwrap_or(c);
        let upper = match Script::of(c) {
            Some(Script::Georgian) => unicode::lower_case(c),
            _ => unicode::upper_case(c),
        };
        let has_capital = !symbol && !upper.is_ascii() && upper.chars().count() == 1;
        Self {
            is_letter: !symbol && unicode::is_alphabetic(c),
            capital: if has_capital { first(&upper) } else { c },
            small: first(&unicode::lower_case(c)),
            unaccented: match Script::of(c) {
                Some(script) if script.has_signs() => c,
                _ => first(&unicode::decompose(c)),
            },
        }
    }
}

/// Controls, soft hyphens, and zero-width and direction characters.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{61C}' | '\u{FEFF}')
}
