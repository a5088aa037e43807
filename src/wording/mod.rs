//! Wording. Everything else returns typed values, and is worded here or in a view, from the Fluent
//! files in `assets/locales`.

pub mod clues;
pub mod colours;
mod errors;
mod fluent;
pub mod learning;
pub mod letters;
pub mod moves;
pub mod names;
pub mod party;
mod problems;
pub mod results;
mod topics;

pub use fluent::*;

/// The wording of a Fluent message: `t!("lives-left", count = 3)`. `tests/messages.rs` checks every
/// use against the files, so the id must be a literal.
#[macro_export]
#[doc(hidden)]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::format($id, &[$((stringify!($name), $value.into())),*])
    };
}

/// What stands for a hidden letter, so that its signs can be drawn on the right side of it.
pub const PLACEHOLDER: char = '◌';

/// A value that can be put into the interface's language.
pub trait Worded {
    /// Its wording.
    fn worded(&self) -> String;
}

/// The parts that are not empty, with this between them.
pub fn join(parts: &[impl AsRef<str>], between: &str) -> String {
    let parts = parts
        .iter()
        .map(AsRef::as_ref)
        .filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(between)
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(sentences: &[String]) -> String {
    join(sentences, " ")
}

/// The items of a list, with the language's punctuation between them.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    join(
        &items.into_iter().collect::<Vec<_>>(),
        &t!("list-separator"),
    )
}

/// Letters and signs with a space between each, so that they are read out one by one.
pub fn spaced(letters: &str) -> String {
    join(&letters.chars().map(String::from).collect::<Vec<_>>(), " ")
}

/// The script of the interface's language.
pub fn script() -> hangman::Script {
    hangman::Language::find(&language())
        .map_or(hangman::Script::Latin, |language| language.script())
}
