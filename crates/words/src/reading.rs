//! Fitting a word's pinyin or kana to its characters, so that each can show as soon as it is spelt.
//! The result is the [notation](Word::notation) of a [`Word`]: `熊[xióng]猫[māo]`, `食[た]べる`.

use hangman::text::{is_han, is_letter, tidy};
use hangman::{Script, Word};

use super::pinyin;

/// A word with this reading. One that cannot be parted among its characters belongs to them all.
pub fn attach(word: &str, reading: &str) -> String {
    let (word, reading) = (tidy(word), tidy(reading));
    if !word.contains(is_han) || !reading.contains(is_letter) {
        return word;
    }
    let word = Word::unread(&word);
    aligned(&word, &reading).unwrap_or_else(|| {
        let bar = if word.chars().all(is_han) { "" } else { "|" };
        let reading = if has_kana(&reading) {
            reading
        } else {
            pinyin::with_tone_marks(&reading)
        };
        format!("{bar}{word}[{}]", reading.replace(['[', ']'], ""))
    })
}

/// Whether some text is the pinyin or the kana of a word that has characters.
pub fn fits(word: &str, reading: &str) -> bool {
    word.contains(is_han) && aligned(word, reading).is_some()
}

/// Whether some text has any kana.
pub fn has_kana(text: &str) -> bool {
    text.contains(|c| Script::of(c) == Some(Script::Kana))
}

/// Whether a notation has a character with no reading, or pinyin with no tones, and no kana to make it Japanese.
pub fn lacks_pinyin(notation: &str) -> bool {
    let lacks = |(part, reading): &(&str, Option<&str>)| reading.is_none() && part.contains(is_han);
    (hangman::parts(notation).iter().any(lacks) || lacks_tones(notation)) && !has_kana(notation)
}

/// Whether a notation's pinyin has no tone at all, and is not that of a particle, which has none.
pub(super) fn lacks_tones(notation: &str) -> bool {
    let (_, read) = detached(notation);
    let is_particle = "a ba de guo la le ma me men ne ya zhe zi"
        .split(' ')
        .any(|own| own == read);
    !read.is_empty() && !is_particle && read.chars().all(|c| c.is_ascii() || c == 'ü')
}

/// Whether a notation's pinyin has no tones, or has not one syllable for each character.
pub fn is_doubtful(notation: &str) -> bool {
    let (word, read) = detached(notation);
    !read.is_empty() && !has_kana(&read) && (!fits(&word, &read) || lacks_tones(notation))
}

/// A word with its readings fitted, however they were written beside it: `猫[mao1]`, `猫 māo`, `食べる（たべる）`.
pub fn fitted(text: &str) -> String {
    let bracketed = text.trim_end().strip_suffix([']', ')', '）', '】']);
    let beside = bracketed.map_or(text.split_once(' '), |open| {
        open.split_once(['[', '(', '（', '【'])
    });
    // With no tone, `人 (man)` may well be a translation.
    match beside.filter(|(_, text)| text.contains(|c: char| !c.is_ascii() || c.is_ascii_digit())) {
        Some((word, reading)) if !reading.contains(is_han) && fits(word.trim(), reading) => {
            attach(word, reading)
        }
        _ => rewritten(text, |part, reading| {
            reading.map_or(part.into(), |reading| attach(part, reading))
        }),
    }
}

/// A notation as its word and its reading, which [`attach`] puts together again.
pub fn detached(notation: &str) -> (String, String) {
    let Some(word) = Word::new(notation)
        .ok()
        .filter(|word| word.reading().is_some())
    else {
        return (notation.into(), String::new());
    };
    let reading = if has_kana(word.letters()) {
        word.letters().into()
    } else {
        let parts = word.parts().into_iter();
        Vec::from_iter(parts.filter_map(|(_, reading)| reading)).join(" ")
    };
    (word.to_string(), reading)
}

/// A notation with each part written anew.
pub(super) fn rewritten(notation: &str, write: impl Fn(&str, Option<&str>) -> String) -> String {
    let parts = hangman::parts(notation).into_iter();
    parts.map(|(part, reading)| write(part, reading)).collect()
}

fn aligned(word: &str, reading: &str) -> Option<String> {
    if has_kana(reading) {
        with_kana(word, reading)
    } else {
        with_pinyin(word, reading)
    }
}

/// Gives each character a syllable. A Latin letter, as in `T恤`, may stand in the pinyin too.
fn with_pinyin(word: &str, reading: &str) -> Option<String> {
    let syllables = pinyin::syllables(&pinyin::with_tone_marks(reading));
    let (mut syllables, mut notation) = (syllables.iter().peekable(), String::new());
    for c in word.chars() {
        notation.push(c);
        if is_han(c) {
            let syllable = syllables
                .next()
                .filter(|syllable| pinyin::is_syllable(syllable))?;
            notation.extend(["[", syllable, "]"]);
        } else {
            syllables.next_if(|syllable| syllable.eq_ignore_ascii_case(&c.to_string()));
        }
    }
    syllables.next().is_none().then_some(notation)
}

/// Gives each run of kanji the kana that lie between the word's own.
fn with_kana(word: &str, reading: &str) -> Option<String> {
    let sounds =
        |text: &[char]| Vec::from_iter(text.iter().copied().filter(|&c| is_letter(c) || c == 'ー'));
    let (word, reading) = (
        Vec::from_iter(word.chars()),
        sounds(&Vec::from_iter(reading.chars())),
    );
    if reading
        .iter()
        .any(|&c| c != 'ー' && Script::of(c) != Some(Script::Kana))
    {
        return None;
    }
    let runs: Vec<_> = word
        .chunk_by(|one, next| is_han(*one) == is_han(*next))
        .collect();
    let (mut rest, mut notation) = (reading.as_slice(), String::new());
    for (place, run) in runs.iter().enumerate() {
        notation.extend(*run);
        if !is_han(run[0]) {
            let own = sounds(run);
            rest = rest.get(own.len()..).filter(|_| starts_alike(rest, &own))?;
            continue;
        }
        let after = sounds(runs.get(place + 1).copied().unwrap_or_default());
        let length = if place + 2 >= runs.len() {
            rest.len()
                .checked_sub(after.len())
                .filter(|&length| length > 0)?
        } else {
            (run.len()..rest.len())
                .find(|&length| !after.is_empty() && starts_alike(&rest[length..], &after))?
        };
        notation += &format!("[{}]", String::from_iter(&rest[..length]));
        rest = &rest[length..];
    }
    rest.is_empty().then_some(notation)
}

/// Whether some kana start with others, in either syllabary.
fn starts_alike(kana: &[char], start: &[char]) -> bool {
    let sound = |&c: &char| {
        if ('ァ'..='ヶ').contains(&c) {
            c as u32 - 0x60
        } else {
            c as u32
        }
    };
    kana.iter()
        .take(start.len())
        .map(sound)
        .eq(start.iter().map(sound))
}
