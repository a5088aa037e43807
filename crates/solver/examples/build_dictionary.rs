//! Builds each language's dictionary from its gathered words, its pack and its daily words.
//! `scripts/dictionaries/build` gathers them and runs this.
//!
//! `cargo run --release --example build_dictionary -- [CODE...]`

mod assets;

use std::collections::BTreeMap;
use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use hangman::{Alphabet, LANGUAGES, Language, Spelling, Word};
use solver::{Basis, Commonness, Known, asset};
use words::daily::{Day, Edition, Schedule};
use words::{Level, pack};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let mut codes: Vec<String> = env::args().skip(1).collect();
    if codes.is_empty() {
        codes.extend(LANGUAGES.iter().map(|language| language.code.into()));
    }
    for code in codes {
        if let Err(error) = build(&code) {
            eprintln!("{code}: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// Writes one language's file, if it has changed.
fn build(code: &str) -> Outcome<()> {
    let alphabet = Alphabet::of(Language::find(code).ok_or("no language has this code")?);
    let (basis, gathered) = gathered(code)?;
    let mut words = BTreeMap::<String, Known>::new();
    for (word, commonness) in gathered.into_iter().chain(dealt(code)?) {
        if Spelling::new(&word, &alphabet).is_some() {
            // A word that comes twice takes the later spelling and the more familiar grade.
            let (text, plain) = (word.as_str().into(), word.as_str().to_lowercase());
            let earlier = words.get(&plain).map(|earlier| earlier.commonness);
            let commonness = commonness.min(earlier.unwrap_or(commonness));
            words.insert(plain, Known { text, commonness });
        }
    }
    let words: Vec<Known> = words.into_values().collect();
    let file = asset::encode(code, basis, &words).ok_or("a word has a line break")?;
    if file.len() > asset::SIZE {
        return Err(format!("{} bytes are over the limit of {}", file.len(), asset::SIZE).into());
    }
    if assets::dictionary(code).ok().as_ref() != Some(&file) {
        fs::write(assets::path(&asset::path(code)), &file)?;
    }
    println!(
        "{code}: {basis:?}, {} words, {} bytes",
        words.len(),
        file.len()
    );
    Ok(())
}

/// What `scripts/dictionaries/gather.py` wrote, less the lines that are no playable word.
fn gathered(code: &str) -> Outcome<(Basis, Vec<(Word, Commonness)>)> {
    let path = assets::path(&format!("../target/words/{code}.txt"));
    let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    let (basis, lines) = text.split_once('\n').ok_or("no words were gathered")?;
    let mut words = Vec::new();
    for line in lines.lines() {
        let (text, grade) = line.split_once('\t').ok_or("a word has no grade")?;
        let grade = Commonness::ALL.get(grade.parse::<usize>()?);
        let grade = *grade.ok_or("a grade is over 4")?;
        words.extend(Word::new(text).map(|word| (word, grade)));
    }
    Ok((
        basis.parse().map_err(|_| "the first line is no basis")?,
        words,
    ))
}

/// The words that the game deals as known ones: the daily words, and the pack's by their levels.
fn dealt(code: &str) -> Outcome<Vec<(Word, Commonness)>> {
    let read = |name: &str| fs::read_to_string(assets::path(name));
    let mut words = Vec::new();
    let editions = Edition::WORDS.into_iter();
    for edition in editions.filter(|edition| edition.language() == code) {
        let schedule = Schedule::read(edition, &read(&edition.path())?)?;
        for number in 1..=edition.cycle() {
            let entries = schedule.puzzle(Day::numbered(number)).entries.iter();
            words.extend(entries.map(|entry| (entry.word.clone(), Commonness::Rare)));
        }
    }
    if pack::CODES.contains(&code) {
        for entry in pack::read(code, &read(&format!("packs/{code}.txt"))?)?.entries() {
            let grade = match entry.level {
                Some(Level::Easy) => Commonness::Everyday,
                Some(Level::Medium) => Commonness::Common,
                Some(Level::Hard) | None => Commonness::Ordinary,
            };
            words.push((entry.word.clone(), grade));
        }
    }
    Ok(words)
}
