//! A clue with a gap where its own word stands: "I ____ed in a puddle."

use std::ops::Range;

use hangman::text::{is_han, is_mark, is_sign, is_spelling, unaccented};
use hangman::{Language, Script};

use super::Entry;

/// A gap as it is drawn.
pub const GAP: &str = "____";

/// For each language: what its dictionary forms lose before an ending, and its simple endings.
const ENDINGS: [(&str, &str, &str); 7] = [
    (
        "en",
        "E Y F FE",
        "S ES ED ING ER EST LY IES IED IER IEST ILY VES",
    ),
    (
        "es",
        "AR ER IR O A Z",
        "S ES CES O A E OS AS AN EN AMOS EMOS IMOS ADO ADA IDO IDA ANDO IENDO ABA IA IO",
    ),
    (
        "fr",
        "ER IR RE L",
        "S X UX E ES EE EES ONS EZ ENT ANT AIS AIT IS IT U",
    ),
    ("de", "EN N E", "E N S T EN ER ES EM ST ET TE TEN ERN"),
    (
        "it",
        "ARE ERE IRE O A E",
        "O A E I HE HI IAMO ATE ANO ONO ATO ATA ITO UTO",
    ),
    (
        "pt",
        "AR ER IR O A L M",
        "S ES IS NS O A E OS AS AM EM OU EI AMOS ADO ADA IDO ANDO",
    ),
    ("nl", "EN", "S E T EN JE TJE TE DE"),
];

/// The fewest letters in a stem. Shorter ones would match by chance.
const STEM: usize = 3;

/// The most letters in an ending, in a language with no list of them.
const ENDING: usize = 3;

/// An entry's clue with this text in place of its word, wherever that stands with or without an ending.
/// Nor is the word's reading left.
pub fn gapped(entry: &Entry, language: &Language, gap: &str) -> String {
    let (_, word) = language.split_article(entry.word.as_str());
    let mut clue = without(word, &entry.clue, language, gap);
    if let Some(reading) = entry.word.reading() {
        let parts = entry.word.parts().into_iter();
        let spaced: Vec<_> = parts
            .map(|(part, reading)| reading.unwrap_or(part))
            .collect();
        // Without its tones, a syllable may well be part of a word in the clue's own language.
        if !reading.is_ascii() {
            clue = clue.replace(reading, gap).replace(&spaced.join(" "), gap);
        }
    }
    clue
}

fn without(word: &str, text: &str, language: &Language, gap: &str) -> String {
    let word: Vec<char> = folded(word.trim_matches(|c| !is_spelling(c)), language)
        .map(|(_, c)| c)
        .collect();
    let (places, clue): (Vec<usize>, Vec<char>) = folded(text, language).unzip();
    let byte = |place: usize| places.get(place).copied().unwrap_or(text.len());
    let (mut gapped, mut kept) = (String::new(), 0);
    for start in 0..clue.len() {
        if let Some(found) = find(&word, &clue, start, language).filter(|_| start >= kept) {
            gapped.extend([&text[byte(kept)..byte(found.start)], gap]);
            kept = found.end
                + clue[found.end..]
                    .iter()
                    .take_while(|&&c| is_sign(c))
                    .count();
        }
    }
    gapped + &text[if kept == 0 { 0 } else { byte(kept) }..]
}

/// Some text in plain capitals, each after its place in the text.
fn folded(text: &str, language: &Language) -> impl Iterator<Item = (usize, char)> {
    let plain = |c| match c {
        '’' => '\'',
        _ if matches!(Script::of(c), Some(Script::Hangul | Script::Kana)) => c,
        _ => unaccented(language.capital(c)),
    };
    text.char_indices()
        .filter(|&(_, c)| !is_mark(c))
        .map(move |(place, c)| (place, plain(c)))
}

/// What to hide, if the word starts at this place in the clue. An ending on the unchanged word stays.
fn find(word: &[char], clue: &[char], start: usize, language: &Language) -> Option<Range<usize>> {
    let (rest, whole) = (&clue[start..], start..start + word.len());
    // These scripts join particles and articles to a word, or have no spaces at all.
    let is_joined = match language.script() {
        Script::Kana | Script::Hangul | Script::Thai | Script::Lao => true,
        _ if word.iter().copied().any(is_han) => true,
        script => script.is_right_to_left() && word.len() >= STEM,
    };
    if is_joined && rest.starts_with(word) && !rest.get(word.len()).is_some_and(|&c| is_sign(c)) {
        return Some(whole);
    }
    if start > 0 && is_spelling(clue[start - 1]) {
        return None;
    }
    let ending = |stem: &[char]| -> Option<String> {
        Some(
            rest.strip_prefix(stem)?
                .iter()
                .take_while(|&&c| is_spelling(c))
                .collect(),
        )
    };
    if ending(word).is_some_and(|ending| ending.is_empty() || is_ending(&ending, word, language)) {
        return Some(whole);
    }
    stems(word, language).iter().find_map(|stem| {
        let ending = ending(stem).filter(|ending| is_ending(ending, stem, language))?;
        Some(start..start + stem.len() + ending.chars().count())
    })
}

/// What a word becomes before an ending: shorter, or with its last letter doubled.
fn stems(word: &[char], language: &Language) -> Vec<Vec<char>> {
    let mut stems = vec![word.iter().chain(word.last()).copied().collect()];
    let lost: Vec<Vec<char>> = match own_endings(language) {
        Some((lost, _)) => lost.split(' ').map(|lost| lost.chars().collect()).collect(),
        None => word
            .last()
            .filter(|&&last| language.is_vowel(last))
            .map(|&last| vec![last])
            .into_iter()
            .collect(),
    };
    let shorter = lost
        .iter()
        .filter_map(|lost| word.strip_suffix(lost.as_slice()));
    stems.extend(
        shorter
            .filter(|stem| stem.len() >= STEM || word.len() == STEM)
            .map(<[char]>::to_vec),
    );
    stems
}

/// Whether some letters are a simple ending for this stem.
fn is_ending(letters: &str, stem: &[char], language: &Language) -> bool {
    match own_endings(language) {
        // "Used" is of "use" and "cries" of "cry", but "thing" is not of "the".
        Some(_) if stem.len() < STEM && !(stem.len() > 1 && letters.contains('E')) => false,
        Some((_, endings)) => endings.split(' ').any(|ending| ending == letters),
        None => stem.len() >= STEM && (1..=ENDING).contains(&letters.chars().count()),
    }
}

/// A language's row of [`ENDINGS`].
fn own_endings(language: &Language) -> Option<(&'static str, &'static str)> {
    let row = ENDINGS.iter().find(|(code, ..)| *code == language.code);
    row.map(|&(_, lost, endings)| (lost, endings))
}
