//! Prints the crossword of a file's words, which stand one on each line: `crossword FILE`.

use std::process::ExitCode;
use std::{env, fs};

use hangman::{Alphabet, Word};
use puzzles::{Crossword, letters};

fn main() -> ExitCode {
    let path = env::args().nth(1).ok_or("usage: crossword FILE".into());
    match path.and_then(|path| print(&path)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::FAILURE
        }
    }
}

fn print(path: &str) -> Result<(), String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let mut words: Vec<Word> = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        match Word::new(line) {
            Ok(word) if words.contains(&word) => {}
            Ok(word) => words.push(word),
            Err(error) => eprintln!("Left out: {line}, since {error}"),
        }
    }
    words.first().ok_or(format!("{path} has no words"))?;
    let alphabet = Alphabet::for_words(None, &words).map_err(|error| format!("{path}: {error}"))?;
    let spelt: Vec<_> = words
        .iter()
        .map(|word| letters(word.letters(), alphabet.language()))
        .collect();
    let crossword = Crossword::new(&spelt, 0);
    print!("{}", crossword.grid);
    for word in crossword.left_out {
        eprintln!("Not joined: {}", words[word]);
    }
    Ok(())
}
