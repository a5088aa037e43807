//! What makes two pieces of typed text the same, and which characters are letters.

/// The writing systems that the game has an alphabet for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// A to Z and their relatives.
    Latin,
    /// Alpha to omega.
    Greek,
    /// Russian and its relatives.
    Cyrillic,
}

impl Script {
    /// The script of a letter, if the game has an alphabet for it.
    pub fn of(letter: char) -> Option<Self> {
        match letter {
            'A'..='\u{2AF}' | '\u{1E00}'..='\u{1EFF}' => Some(Self::Latin),
            '\u{370}'..='\u{3FF}' | '\u{1F00}'..='\u{1FFF}' => Some(Self::Greek),
            '\u{400}'..='\u{52F}' => Some(Self::Cyrillic),
            _ => None,
        }
    }
}

/// Composes accents, drops invisible characters, and leaves single spaces between words only.
pub fn tidy(text: &str) -> String {
    tidy_without(text, is_invisible)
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
        compose(&tidied)
    }
}

/// Whether a character is hidden until guessed. Unicode also calls ordinal signs, modifier
/// apostrophes, Roman numerals and boxed emoji alphabetic; players do not.
pub fn is_letter(c: char) -> bool {
    let symbol = matches!(c, 'ª' | 'º' | 'µ' | '\u{2B0}'..='\u{36F}' | '\u{2100}'..='\u{24FF}')
        || ('\u{1F100}'..='\u{1F1FF}').contains(&c);
    c.is_alphabetic() && !symbol
}

/// Whether a character only decorates the one before it, and so takes no tile.
pub fn is_mark(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36F}' | '\u{FE00}'..='\u{FE0F}')
}

/// A letter without its accents.
pub fn unaccented(letter: char) -> char {
    if letter.is_ascii() {
        letter
    } else {
        first_component(letter).unwrap_or(letter)
    }
}

/// Controls, soft hyphens, and zero-width and direction characters.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// Normal form C.
#[cfg(not(target_arch = "wasm32"))]
fn compose(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// Normal form C, from the browser's own tables, which cost nothing to download.
#[cfg(target_arch = "wasm32")]
fn compose(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

/// The first character of a letter's normal form D.
#[cfg(not(target_arch = "wasm32"))]
fn first_component(letter: char) -> Option<char> {
    unicode_normalization::UnicodeNormalization::nfd(letter).next()
}

/// The first character of a letter's normal form D, from the browser's own tables.
#[cfg(target_arch = "wasm32")]
fn first_component(letter: char) -> Option<char> {
    let decomposed = js_sys::JsString::from(&*letter.encode_utf8(&mut [0; 4])).normalize("NFD");
    String::from(decomposed).chars().next()
}
