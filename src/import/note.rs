//! Taking endings and bracketed remarks out of a word, so that they need not be guessed.

use crate::game::text::is_letter;

/// What an ending starts with: a dash, or a sign for an umlaut.
const ENDING_SIGNS: [char; 7] = ['-', '–', '‑', '~', '¨', '"', '⸚'];
/// The feminine endings that are written after a slash with no dash: "alto/a".
const SLASHED: [&str; 4] = ["a", "as", "e", "in"];

/// A word without its ending and bracketed remarks, and those as a note.
pub fn split(text: &str) -> (String, String) {
    let (unbracketed, mut notes) = take_brackets(text);
    let (word, ending) = take_ending(unbracketed.trim());
    if !word.contains(is_letter) {
        return (text.into(), String::new());
    }
    notes.splice(..0, ending);
    notes.retain(|note| !note.is_empty());
    (word.into(), notes.join(", "))
}

/// Whether text is an ending as vocabulary lists write them: "-n", "¨-er", "-".
pub fn is_ending(text: &str) -> bool {
    let letters = text.trim_start_matches(ENDING_SIGNS);
    let signs = &text[..text.len() - letters.len()];
    let fits = |c| is_letter(c) || "()/-¨".contains(c);
    !matches!(signs, "" | "\"") && letters.len() <= 8 && letters.chars().all(fits)
}

/// Text without what is in brackets, and what was. Those inside a word stay: "colo(u)r".
fn take_brackets(text: &str) -> (String, Vec<String>) {
    let (mut kept, mut notes, mut rest) = (String::new(), Vec::new(), text);
    while let Some((before, inside, after)) = first_brackets(rest) {
        kept += before;
        match (kept.ends_with(is_letter), after.starts_with(is_letter)) {
            (true, true) => kept += &rest[before.len()..rest.len() - after.len()],
            (true, false) if is_ending(&format!("-{inside}")) => {
                notes.push(format!("-{}", inside.trim_start_matches('-')));
            }
            _ => notes.push(inside.trim().into()),
        }
        rest = after;
    }
    (kept + rest, notes)
}

/// What is before, inside and after the first pair of brackets.
fn first_brackets(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_at(text.find(['(', '['])?);
    let mut depth = 0_usize;
    let end = rest.find(|c| {
        depth += usize::from(matches!(c, '(' | '['));
        depth -= usize::from(matches!(c, ')' | ']'));
        depth == 0
    })?;
    Some((before, &rest[1..end], &rest[end + 1..]))
}

/// A word without the endings after it, and those.
fn take_ending(text: &str) -> (&str, Option<String>) {
    let mut word = text.trim_end_matches([',', ';', ' ']);
    let whole = word;
    while let Some((stem, last)) = word.rsplit_once([',', '/', ' ']) {
        let slashed = word[stem.len()..].starts_with('/') && SLASHED.contains(&last);
        if !slashed && !is_ending(last) {
            break;
        }
        word = stem.trim_end_matches([',', ' ']);
    }
    let ending = whole[word.len()..].trim_start_matches([',', '/', ' ']);
    let dash = if SLASHED.contains(&ending) { "-" } else { "" };
    (
        word,
        (!ending.is_empty()).then(|| format!("{dash}{ending}")),
    )
}
