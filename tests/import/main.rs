//! Word lists as teachers have them, read and written back.

mod columns;
mod encodings;
mod exports;
mod properties;
mod refusals;
mod typed;
mod workbooks;

use hangman::import::message::{Choices, Preview};
use hangman::import::{ReadError, read};
use hangman::message::Worded;

/// The preview of a file, with nothing chosen.
#[track_caller]
fn preview(file: impl AsRef<[u8]>) -> Preview {
    read(file.as_ref(), &Choices::default()).unwrap()
}

/// The preview of a file, with some corrections.
#[track_caller]
fn corrected(file: impl AsRef<[u8]>, correct: impl FnOnce(&mut Choices)) -> Preview {
    let mut choices = Choices::default();
    correct(&mut choices);
    read(file.as_ref(), &choices).unwrap()
}

/// Why a file is refused.
#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> ReadError {
    read(file.as_ref(), &Choices::default()).unwrap_err()
}

/// A file from the fixtures.
fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/fixtures/lists/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

/// A preview's entries in short: `word{note}=clue | word`.
fn entries(preview: &Preview) -> String {
    let entries = preview.list.entries.iter().map(|entry| {
        let short = format!("{}{{{}}}={}", entry.word, entry.note, entry.clue);
        short.replace("{}", "").trim_end_matches('=').to_owned()
    });
    entries.collect::<Vec<_>>().join(" | ")
}

/// Checks that each text gives its entries, and the same again when its choices are handed back.
#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    let misread = cases.iter().filter_map(|&(text, expected)| {
        let first = preview(text);
        let again = corrected(text, |choices| *choices = first.choices.clone());
        let found = [entries(&first), entries(&again)];
        (found != [expected; 2]).then(|| format!("{text:?} gave {found:?}"))
    });
    let misread: Vec<_> = misread.collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

/// Checks that a preview has a doubt with these words in it.
#[track_caller]
fn assert_doubts(preview: &Preview, words: &str) {
    let doubts = &preview.doubts;
    assert!(
        doubts.iter().any(|doubt| doubt.worded().contains(words)),
        "{doubts:?}"
    );
}
