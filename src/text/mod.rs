//! What the interface says, kept together so that it can be translated. The only sentences
//! elsewhere are the messages of error types.

pub mod dialogs;
pub mod labels;
pub mod moves;
pub mod notices;
pub mod results;

/// A number with the right form of its noun: `1 guess`, `3 guesses`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// So many guesses.
pub fn guesses(number: usize) -> String {
    count(number, "guess", "guesses")
}

/// So many misses.
pub fn misses(number: usize) -> String {
    count(number, "miss", "misses")
}

/// So many words.
pub fn words(number: usize) -> String {
    count(number, "word", "words")
}

/// The parts that are not empty, with this between them.
pub fn join(parts: &[&str], between: &str) -> String {
    let parts: Vec<&str> = parts
        .iter()
        .copied()
        .filter(|part| !part.is_empty())
        .collect();
    parts.join(between)
}

/// Letters with a space between each, so that they are read out one by one.
pub fn spaced(letters: &str) -> String {
    let letters: Vec<String> = letters.chars().map(String::from).collect();
    letters.join(" ")
}
