//! Measures of text, and of how many things pass a test.

use hangman::{Script, text};

/// How many characters of a row or cell are quoted.
const EXCERPT: usize = 60;

/// The mean of some numbers, or 0 if there are none.
pub fn mean(numbers: impl IntoIterator<Item = usize>) -> f32 {
    let add = |(sum, count), number| (sum + number, count + 1);
    let (sum, count) = numbers.into_iter().fold((0, 0_usize), add);
    sum as f32 / count.max(1) as f32
}

/// The number that some share of them come before, or 0 if there are none.
pub fn quantile(mut numbers: Vec<usize>, share: f32) -> usize {
    numbers.sort_unstable();
    let place = (numbers.len() as f32 * share) as usize;
    numbers.get(place).copied().unwrap_or(0)
}

/// What share of some things pass a test, from 0 to 1.
pub fn share<T>(things: impl IntoIterator<Item = T>, test: impl FnMut(T) -> bool) -> f32 {
    mean(things.into_iter().map(test).map(usize::from))
}

/// Whether at least half of some things, and at least one, pass a test.
pub fn mostly<T>(things: impl IntoIterator<Item = T>, test: impl FnMut(T) -> bool) -> bool {
    share(things, test) >= 0.5
}

/// Whether text starts with a capital.
pub fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// Whether a letter is of the Latin script.
pub fn is_latin(letter: char) -> bool {
    Script::of(letter) == Some(Script::Latin)
}

/// How many words some text has.
pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether a name is one of some that commas part.
pub fn is_among(name: &str, names: &str) -> bool {
    let mut names = names.as_bytes().split(|&byte| byte == b',');
    names.any(|known| known == name.as_bytes())
}

/// Whether text has any of some pieces in it.
pub fn has_any(text: &str, pieces: &[&str]) -> bool {
    pieces.iter().any(|piece| text.contains(piece))
}

/// The lines that say something, trimmed.
pub fn said(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The start of some text, on one line.
pub fn excerpt(text: &str) -> String {
    let kept = start(text, EXCERPT);
    text::tidy_prose(kept) + if kept.len() < text.len() { "…" } else { "" }
}

/// Up to so many of the first characters of some text.
pub fn start(text: &str, characters: usize) -> &str {
    let end = text.char_indices().nth(characters);
    end.map_or(text, |(end, _)| &text[..end])
}
