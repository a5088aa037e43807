//! Prints the entries that the game would read from a file, as `word<TAB>clue` lines. A word in characters is
//! printed as it is played, by its reading.
//!
//!     cargo run --example read_list -- FILE
//!
//! The language, doubts and skipped rows go to standard error. A refusal exits with status 1.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use hangman::Word;
use import::{Choices, Entries, PACKAGE, Reading, SkippedRow, read};
use pages::wording::Worded;
use words::pinyin::Pinyin;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [path] = &arguments[..] else {
        eprintln!("Usage: read_list FILE");
        return ExitCode::from(2);
    };
    match print_list(Path::new(path)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(refusal) => {
            eprintln!("{refusal}");
            ExitCode::FAILURE
        }
    }
}

/// Prints the list in a file. One with no entries is refused.
fn print_list(path: &Path) -> Result<(), Box<dyn Error>> {
    let bytes = load(path).map_err(|error| format!("Cannot read {}: {error}", path.display()))?;
    let reading = read(&bytes, &Choices::default()).map_err(|error| error.worded())?;
    let pinyin = Pinyin::read(include_str!("../assets/pinyin/readings.txt"));
    let entries =
        Entries::of(&[&reading.table], None, pinyin.as_ref()).map_err(|error| error.worded())?;
    match print_remarks(&reading, &entries).and_then(|()| print_entries(&entries)) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ if entries.kept.is_empty() => Err(refusal(&reading, &entries).into()),
        _ => Ok(()),
    }
}

/// A file's bytes, or just enough of them to show that it is past the limit.
fn load(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(PACKAGE as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn print_remarks(reading: &Reading, entries: &Entries) -> io::Result<()> {
    let (table, mut out) = (&reading.table, BufWriter::new(io::stderr().lock()));
    if !entries.kept.is_empty() {
        writeln!(out, "Language: {}", entries.language)?;
    }
    if let languages @ [_, _, ..] = table.languages() {
        writeln!(
            out,
            "The words could be in any of these: {}.",
            languages.join(", ")
        )?;
    }
    if let Some(code) = table.clue_language() {
        writeln!(out, "The clues are in: {code}.")?;
    }
    for doubt in reading.doubts.iter().chain(&entries.doubts) {
        writeln!(out, "{}", doubt.worded())?;
    }
    for SkippedRow { row, reason } in &entries.skipped {
        let row = &table.rows[*row];
        let (number, text, reason) = (row.number, row.excerpt(), reason.worded());
        writeln!(out, "Skipped row {number}, “{text}”: {reason}.")?;
    }
    out.flush()
}

fn print_entries(entries: &Entries) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for kept in &entries.kept {
        let word = Word::new(&kept.entry.word);
        let played = word
            .as_ref()
            .map_or(kept.entry.word.as_str(), Word::letters);
        writeln!(out, "{played}\t{}", kept.entry.clue)?;
    }
    out.flush()
}

/// Why there are no entries. The last row is the least likely to be a title or a header.
fn refusal(reading: &Reading, entries: &Entries) -> String {
    match entries.skipped.last() {
        Some(SkippedRow { row, reason }) => format!(
            "No row has a word that can be played. Row {} was skipped because {}.",
            reading.table.rows[*row].number,
            reason.worded()
        ),
        None => "No row has a word that can be played.".into(),
    }
}
