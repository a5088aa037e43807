//! Word lists as teachers have them, read and written back.

mod anki;
mod blocks;
mod characters;
mod columns;
mod documents;
mod encodings;
mod exports;
mod habits;
mod languages;
mod notebooks;
mod properties;
mod readings;
mod refusals;
mod resaved;
mod strays;
mod structured;
mod typed;
mod workbooks;

use std::sync::LazyLock;

use import::{Assumption, Choices, Doubt, Entries, ReadError, Reading, read};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use words::ListRecord;
use words::pinyin::Pinyin;

/// A file as the editor opens it.
#[derive(Debug)]
struct Opened {
    reading: Reading,
    entries: Entries,
    list: ListRecord,
    /// The doubts about the reading, and then those about the entries.
    doubts: Vec<Doubt>,
}

static PINYIN: LazyLock<Option<Pinyin>> =
    LazyLock::new(|| Pinyin::read(include_str!("../../../../assets/pinyin/readings.txt")));

fn open(file: &[u8], choices: &Choices) -> Result<Opened, ReadError> {
    let reading = read(file, choices)?;
    let entries = Entries::of(&[&reading.table], None, PINYIN.as_ref())?;
    Ok(Opened {
        list: entries.list(&reading.title),
        doubts: [&reading.doubts[..], &entries.doubts].concat(),
        reading,
        entries,
    })
}

/// A file, with nothing chosen.
#[track_caller]
fn opened(file: impl AsRef<[u8]>) -> Opened {
    open(file.as_ref(), &Choices::default()).unwrap()
}

/// A file, with some corrections.
#[track_caller]
fn corrected(file: impl AsRef<[u8]>, correct: impl FnOnce(&mut Choices)) -> Opened {
    let mut choices = Choices::default();
    correct(&mut choices);
    open(file.as_ref(), &choices).unwrap()
}

/// Why a file is refused.
#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> ReadError {
    open(file.as_ref(), &Choices::default()).unwrap_err()
}

/// A quick, seeded configuration for a property.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(20_261_225),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A file from the fixtures.
fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/../../tests/fixtures/lists/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

/// A file's entries in short: `word{note}=clue | word`.
fn entries(opened: &Opened) -> String {
    let entries = opened.list.entries.iter().map(|entry| {
        let short = format!("{}{{{}}}={}", entry.word, entry.note, entry.clue);
        short.replace("{}", "").trim_end_matches('=').to_owned()
    });
    entries.collect::<Vec<_>>().join(" | ")
}

/// Checks that each text gives its entries, and the same again when its choices are handed back.
#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    let misread = cases.iter().filter_map(|&(text, expected)| {
        let first = opened(text);
        let again = corrected(text, |choices| *choices = first.reading.choices.clone());
        let found = [entries(&first), entries(&again)];
        (found != [expected; 2]).then(|| format!("{text:?} gave {found:?}"))
    });
    let misread: Vec<_> = misread.collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[track_caller]
fn assert_doubts(opened: &Opened, doubt: Doubt) {
    assert!(opened.doubts.contains(&doubt), "{:?}", opened.doubts);
}

/// Checks that the user is told of an assumption, and offered another.
#[track_caller]
fn assert_assumes(opened: &Opened, assumption: Assumption) {
    let is_it =
        |doubt: &Doubt| matches!(doubt, Doubt::Assumed { taken, .. } if *taken == assumption);
    assert!(opened.doubts.iter().any(is_it), "{:?}", opened.doubts);
}

/// The entries of each other reading that is offered.
fn offered(file: impl AsRef<[u8]>) -> Vec<String> {
    let other = |doubt| match doubt {
        Doubt::Assumed { choices, .. } => Some(entries(&open(file.as_ref(), &choices).unwrap())),
        _ => None,
    };
    opened(&file).doubts.into_iter().filter_map(other).collect()
}

/// What each column is known by.
fn labels(opened: &Opened) -> Vec<String> {
    let table = &opened.reading.table;
    (0..table.columns.len())
        .map(|column| table.label(column))
        .collect()
}

/// The lists that a file can be saved as, in short: `name: word word`.
fn lists(opened: &Opened) -> Vec<String> {
    let short = |list: &ListRecord| {
        let words: Vec<_> = list
            .entries
            .iter()
            .map(|entry| entry.word.as_str())
            .collect();
        format!("{}: {}", list.name, words.join(" "))
    };
    opened.entries.parts().iter().map(short).collect()
}

/// A few different words, each with a clue.
fn pairs() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    let all = vec![
        ("otter", "a hunter of rivers"),
        ("heron", "a tall bird, which wades"),
        ("ice cream", "a cold \"treat\" in a cone"),
        ("T-shirt", "a top with short sleeves"),
        ("café", "a place for tea & cake"),
        ("newt", "a small animal; it likes ponds"),
        ("bridge", "a way over the water"),
        ("dozen", "more than 11 but < 13"),
    ];
    proptest::sample::subsequence(all, 4..=8).prop_shuffle()
}

/// What [`entries`] gives for some words and clues.
fn joined(pairs: &[(&str, &str)]) -> String {
    let entries: Vec<_> = pairs
        .iter()
        .map(|(word, clue)| format!("{word}={clue}"))
        .collect();
    entries.join(" | ")
}

/// Text as XML and HTML have it.
fn escaped(text: &str) -> String {
    html_escape::encode_text(text).into()
}
