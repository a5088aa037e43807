//! Writing systems: those that can be played, and the names of those that cannot.

use std::ops::Range;

use super::text;

/// The writing systems that the game has an alphabet for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Script {
    /// A to Z and their relatives.
    Latin,
    /// Alpha to omega.
    Greek,
    /// Russian and its relatives.
    Cyrillic,
    /// Ayb to feh.
    Armenian,
    /// Mkhedruli, which has no capitals.
    Georgian,
    /// Alef to tav.
    Hebrew,
    /// Arabic, Persian, Urdu and their relatives.
    Arabic,
    /// Hiragana and katakana.
    Kana,
    /// Korean syllables and their jamo.
    Hangul,
    /// Hindi, Marathi and Nepali.
    Devanagari,
    /// Bengali.
    Bengali,
    /// Punjabi.
    Gurmukhi,
    /// Gujarati.
    Gujarati,
    /// Tamil.
    Tamil,
    /// Telugu.
    Telugu,
    /// Kannada.
    Kannada,
    /// Malayalam.
    Malayalam,
    /// Thai.
    Thai,
    /// Lao.
    Lao,
}

impl Script {
    /// The script of a letter, if the game has an alphabet for it.
    pub fn of(letter: char) -> Option<Self> {
        Some(match letter as u32 {
            0x41..=0x2AF | 0x1E00..=0x1EFF => Self::Latin,
            0x370..=0x3FF | 0x1F00..=0x1FFF => Self::Greek,
            0x400..=0x52F => Self::Cyrillic,
            0x531..=0x588 => Self::Armenian,
            0x5D0..=0x5F2 => Self::Hebrew,
            0x620..=0x6FF | 0x750..=0x77F => Self::Arabic,
            0x900..=0x97F => Self::Devanagari,
            0x980..=0x9FF => Self::Bengali,
            0xA00..=0xA7F => Self::Gurmukhi,
            0xA80..=0xAFF => Self::Gujarati,
            0xB80..=0xBFF => Self::Tamil,
            0xC00..=0xC7F => Self::Telugu,
            0xC80..=0xCFF => Self::Kannada,
            0xD00..=0xD7F => Self::Malayalam,
            0xE00..=0xE7F => Self::Thai,
            0xE80..=0xEFF => Self::Lao,
            0x10D0..=0x10FF | 0x1C90..=0x1CBF => Self::Georgian,
            0x3041..=0x30FA => Self::Kana,
            0x3131..=0x3163 | 0xAC00..=0xD7A3 => Self::Hangul,
            _ => return None,
        })
    }

    /// Where a sentence in another script first has a word or phrase in this one, or else in characters.
    pub fn first_stretch(self, text: &str, around: Self, with_han: bool) -> Option<Range<usize>> {
        let is_own = |c: char| {
            (self != around && Self::of(c) == Some(self) && text::is_spelling(c))
                || (with_han && text::is_han(c))
        };
        let start = text.find(is_own)?;
        let goes_on = |c| matches!(c, ' ' | '-' | '\'' | '’' | 'ー') || text::is_mark(c);
        let is_end = |c: char| !is_own(c) && !goes_on(c);
        let stretch = text[start..].split(is_end).next()?;
        let stretch = stretch.trim_end_matches(|c| !is_own(c) && c != 'ー');
        Some(start..start + stretch.len())
    }

    /// Whether its letters carry [signs](text::is_sign), as in India, Thailand and Laos.
    pub fn has_signs(self) -> bool {
        self >= Self::Devanagari
    }

    /// Whether its words run from right to left.
    pub fn is_right_to_left(self) -> bool {
        matches!(self, Self::Hebrew | Self::Arabic)
    }
}

/// The ISO 15924 code of a letter that cannot be played, or `Zzzz` if its script is a rare one.
pub fn unplayable_script(letter: char) -> &'static str {
    match letter as usize {
        0x700..=0x74F => "Syrc",
        0x780..=0x7BF => "Thaa",
        0xB00..=0xB7F => "Orya",
        0xD80..=0xDFF => "Sinh",
        0xF00..=0xFFF => "Tibt",
        0x1000..=0x109F => "Mymr",
        0x1200..=0x139F => "Ethi",
        0x13A0..=0x13FF | 0xAB70..=0xABBF => "Cher",
        0x1400..=0x167F => "Cans",
        0x1780..=0x17FF => "Khmr",
        0x1800..=0x18AF => "Mong",
        0x2D30..=0x2D7F => "Tfng",
        _ => "Zzzz",
    }
}
