//! A language's dictionary as a file.
//!
//! It begins with `HMD2`, the language's code and a little-endian CRC-32 of the rest, which is raw
//! DEFLATE of four lines of UTF-8:
//!
//! 1. The name of its [`Basis`].
//! 2. The characters that it uses, the commonest first.
//! 3. A digit for each word's grade.
//! 4. The words as numbers, each written as the character with that code. A place in line 2 adds
//!    that character. A greater number starts a word, by dropping the excess from the one before.
//!
//! So a letter of nearly any script takes one byte before it is deflated. The file knows no keys, and
//! stays good if an alphabet's change.

use std::collections::BTreeMap;

use codec::checksum;
use miniz_oxide::{deflate, inflate};

use super::basis::Basis;
use super::cleared::is_cleared;
use super::dictionary::{Commonness, Known};

/// How a file begins. The digit is the format's version.
const HEADING: &str = "HMD2";

/// The most bytes in a file.
pub const SIZE: usize = 200_000;

/// The most that a file may unpack to.
const UNPACKED: usize = 4 << 20;

/// The file that the solver needs for a language, on the site and under `assets`.
pub fn path(code: &str) -> String {
    format!("dictionary/{code}.bin")
}

/// A language's file, unless a word has a line break. Sorted words pack best.
pub fn encode(code: &str, basis: Basis, words: &[Known]) -> Option<Vec<u8>> {
    let characters = by_frequency(words);
    let places: BTreeMap<char, usize> = characters.iter().copied().zip(0..).collect();
    if places.contains_key(&'\n') {
        return None;
    }
    let (mut numbers, mut previous) = (Vec::new(), Vec::new());
    for word in words {
        let spelled: Vec<usize> = word.text.chars().map(|c| places[&c]).collect();
        let shared = previous.iter().zip(&spelled).take_while(|(a, b)| a == b);
        let shared = shared.count();
        // Counting what to drop, and not what to keep, makes "-ed, -ing, -s" repeat exactly.
        numbers.push(characters.len() + previous.len() - shared);
        numbers.extend(&spelled[shared..]);
        previous = spelled;
    }
    let grade = |word: &Known| char::from(b'0' + word.commonness as u8);
    let numbers = numbers.into_iter().map(|n| char::from_u32(n as u32));
    let lines: [String; 4] = [
        <&str>::from(basis).into(),
        characters.into_iter().collect(),
        words.iter().map(grade).collect(),
        numbers.collect::<Option<_>>()?,
    ];
    let packed = deflate::compress_to_vec(lines.join("\n").as_bytes(), 10);
    let sum = checksum::of(&packed).to_le_bytes();
    Some([HEADING.as_bytes(), code.as_bytes(), &sum, &packed].concat())
}

/// The words of a language's file, if it is whole and they [may be shown](is_cleared).
pub fn cleared_words(code: &str, file: &[u8]) -> Option<Vec<Known>> {
    let (_, words) = read(code, file).filter(|_| is_cleared(code))?;
    Some(words)
}

/// What is in a language's file, unless it is cut, altered or some other one.
pub(super) fn read(code: &str, file: &[u8]) -> Option<(Basis, Vec<Known>)> {
    let body = unseal(code, file)?;
    let mut lines = body.splitn(4, '\n');
    let basis = lines.next()?.parse().ok()?;
    let characters: Vec<char> = lines.next()?.chars().collect();
    let (grades, mut numbers) = (lines.next()?, lines.next()?.chars().peekable());
    let mut text = String::new();
    let word = |grade: char| {
        for _ in characters.len()..numbers.next()? as usize {
            text.pop()?;
        }
        while let Some(place) = numbers.next_if(|&number| (number as usize) < characters.len()) {
            text.push(characters[place as usize]);
        }
        Some(Known {
            text: text.clone(),
            commonness: *Commonness::ALL.get(grade.to_digit(10)? as usize)?,
        })
    };
    Some((basis, grades.chars().map(word).collect::<Option<_>>()?))
}

/// The characters of some words, the commonest first.
fn by_frequency(words: &[Known]) -> Vec<char> {
    let mut counts = BTreeMap::<char, usize>::new();
    for character in words.iter().flat_map(|word| word.text.chars()) {
        *counts.entry(character).or_default() += 1;
    }
    let mut characters: Vec<char> = counts.keys().copied().collect();
    characters.sort_by_key(|character| std::cmp::Reverse(counts[character]));
    characters
}

/// The lines of a file, if it is this language's and is whole.
fn unseal(code: &str, file: &[u8]) -> Option<String> {
    let sealed = file.strip_prefix([HEADING, code].concat().as_bytes())?;
    let (sum, packed) = sealed.split_first_chunk()?;
    if u32::from_le_bytes(*sum) != checksum::of(packed) {
        return None;
    }
    String::from_utf8(inflate::decompress_to_vec_with_limit(packed, UNPACKED).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_keeps_words_of_any_length_and_script() {
        let (long, wide) = ("ü".repeat(200), String::from_iter('가'..'나'));
        let texts = [
            "café",
            "cafés",
            "cafè",
            "ice cream",
            &long,
            "a",
            &wide,
            "किताब",
        ];
        let known = |(text, commonness): (&str, _)| Known {
            text: text.into(),
            commonness,
        };
        let grades = Commonness::ALL.into_iter().cycle();
        let words: Vec<_> = texts.into_iter().zip(grades).map(known).collect();
        let file = encode("sr", Basis::Listed, &words).unwrap();
        assert_eq!(read("sr", &file), Some((Basis::Listed, words)));
        assert_eq!(read("sr-Latn", &file), None);
        assert_eq!(cleared_words("sr", &file), None);
    }
}
