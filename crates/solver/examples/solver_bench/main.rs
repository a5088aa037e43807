//! Plays every secret with six lives: the strongest player beside the usual solver.
//!
//! `cargo run --release --example solver_bench -- [--dictionary FILE] [--secrets FILE] [--log FILE]`
//!
//! `cargo run --release --example solver_bench -- --language CODE --secrets FILE`

#[path = "../assets/mod.rs"]
mod assets;
mod games;
mod language;

use std::collections::BTreeSet;
use std::env;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use games::{Record, play};
use hangman::{Alphabet, limits};
use solver::message::Strength;
use solver::{Basis, Cleared, Commonness, Known, Sight, Solver, asset};

/// How the program is run.
const USAGE: &str = "usage: solver_bench [--dictionary FILE] [--secrets FILE] [--log FILE]
       solver_bench --language CODE --secrets FILE";

/// What is named on the command line.
#[derive(Default)]
struct Options {
    /// The words that the players know.
    dictionary: Option<PathBuf>,
    /// The words to play.
    secrets: Option<PathBuf>,
    /// Where to write the strongest player's games.
    log: Option<PathBuf>,
    /// The code of the secrets' language, to play them as a person's words.
    language: Option<String>,
}

fn main() -> ExitCode {
    if let Err(message) = options().and_then(|options| run(&options)) {
        eprintln!("{message}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Reads the command line.
fn options() -> Result<Options, String> {
    let mut options = Options::default();
    let mut arguments = env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        let name = argument.to_string_lossy();
        let option = match &*name {
            "--dictionary" => &mut options.dictionary,
            "--secrets" => &mut options.secrets,
            "--log" => &mut options.log,
            "--language" => {
                let code = arguments
                    .next()
                    .ok_or(format!("{name} needs a code\n{USAGE}"))?;
                options.language = Some(code.to_string_lossy().into());
                continue;
            }
            _ => return Err(format!("unknown argument {name}\n{USAGE}")),
        };
        let file = arguments
            .next()
            .filter(|file| !file.to_string_lossy().starts_with("--"));
        *option = Some(file.ok_or(format!("{name} needs a file\n{USAGE}"))?.into());
    }
    Ok(options)
}

/// Plays the games and reports on them.
fn run(options: &Options) -> Result<(), String> {
    match options {
        Options { language: None, .. } => run_english(options),
        Options {
            language: Some(code),
            secrets: Some(secrets),
            dictionary: None,
            log: None,
        } => language::run(code, secrets).map_err(|error| error.to_string()),
        _ => Err(format!(
            "--language takes --secrets, and nothing else\n{USAGE}"
        )),
    }
}

/// Plays in English, beside the usual solver.
fn run_english(options: &Options) -> Result<(), String> {
    let started = Instant::now();
    let words = dictionary(options.dictionary.as_deref())?;
    let reading = started.elapsed();
    let known: Vec<String> = words.iter().map(|word| word.text.to_uppercase()).collect();
    let secrets = options
        .secrets
        .as_deref()
        .map_or(Ok(known.clone()), read_words)?;
    // The log is opened first, so that a bad path wastes no run.
    let open = |path| {
        File::create(path)
            .map(|file| (path, file))
            .map_err(about(path))
    };
    let log = options.log.as_deref().map(open).transpose()?;

    let learning = Instant::now();
    let solver = Solver::new(&words, Basis::Edited, Alphabet::english());
    let loading = reading + learning.elapsed();
    println!(
        "{} words loaded in {loading:.0?}; {} secrets",
        known.len(),
        secrets.len()
    );

    let ours = play(&secrets, &|sight| strongest(&solver, sight));
    let overall = count_letters(known.iter().map(String::as_str));
    let usual = play(&secrets, &|sight| usual(&solver, &overall, sight));
    print_wins(&secrets, &ours, &usual);
    print_times(ours.times.clone());
    if let Some((path, file)) = log {
        write_log(file, &secrets, &ours).map_err(about(path))?;
    }
    println!("Whole run: {:.1?}", started.elapsed());
    Ok(())
}

/// Words an error about a file.
fn about(path: &Path) -> impl Fn(std::io::Error) -> String {
    move |error| format!("{}: {error}", path.display())
}

/// The shipped dictionary, or a file's words, once each and all equally likely.
fn dictionary(path: Option<&Path>) -> Result<Vec<Known>, String> {
    let Some(path) = path else {
        let words = asset::cleared_words("en", &assets::dictionary("en")?);
        return words.ok_or("the dictionary is damaged".into());
    };
    let commonness = Commonness::Rare;
    let known = |text: String| Known {
        text: text.to_lowercase(),
        commonness,
    };
    Ok(BTreeSet::from_iter(read_words(path)?)
        .into_iter()
        .map(known)
        .collect())
}

/// A file's words, one a line, in capitals. Lines with anything but A to Z are left out.
fn read_words(path: &Path) -> Result<Vec<String>, String> {
    let text = fs::read_to_string(path).map_err(about(path))?;
    let lines = text.trim_start_matches('\u{FEFF}').lines().map(str::trim);
    let is_word = |line: &&str| {
        line.len() <= limits::WORD && line.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    let (words, others): (Vec<_>, Vec<_>) =
        lines.filter(|line| !line.is_empty()).partition(is_word);
    let (path, wanted) = (path.display(), "a word of up to 60 letters A to Z");
    if words.is_empty() {
        return Err(format!("{path}: no line is {wanted}"));
    }
    if !others.is_empty() {
        eprintln!(
            "{path}: lines left out, each not {wanted}: {}",
            others.len()
        );
    }
    Ok(words.into_iter().map(str::to_uppercase).collect())
}

/// The letter of the strongest player, as the game asks for it.
fn strongest(solver: &Solver, sight: &Sight) -> char {
    let advice = solver
        .advise(sight, Strength::Hard)
        .expect("the sight is real");
    let letter = advice.expect("an unsolved word leaves a key").letter;
    letter.parse().expect("a key is one character")
}

/// The letter in most words that fit, ties A to Z; if none fits, in most words `overall`.
fn usual(solver: &Solver, overall: &[u32; 26], sight: &Sight) -> char {
    let fitting = solver.fitting(sight).expect("the sight is real");
    let counts = if fitting.is_empty() {
        *overall
    } else {
        count_letters(fitting.iter().map(Cleared::as_str))
    };
    let is_new = |letter: &char| sight.turns.iter().all(|turn| !turn.guess.contains(*letter));
    let letters = ('A'..='Z').rev().filter(is_new);
    let best = letters.max_by_key(|&letter| counts[letter as usize - 'A' as usize]);
    best.expect("an unsolved word leaves a key")
}

/// How many of some words have each letter.
fn count_letters<'a>(words: impl Iterator<Item = &'a str>) -> [u32; 26] {
    let mut counts = [0; 26];
    for word in words {
        let mut seen = [false; 26];
        for letter in word.bytes().filter(u8::is_ascii_alphabetic) {
            let letter = usize::from(letter.to_ascii_uppercase() - b'A');
            counts[letter] += u32::from(!std::mem::replace(&mut seen[letter], true));
        }
    }
    counts
}

/// Prints both players' win rates, by length and in all.
fn print_wins(secrets: &[String], ours: &Record, usual: &Record) {
    let row = |label: &str, secrets: &[&str]| {
        let [ours, usual] = [ours, usual].map(|record| {
            let won = secrets.iter().filter(|&secret| record.games[secret].won);
            100.0 * won.count() as f64 / secrets.len() as f64
        });
        println!("{label:>6} {:>8} {ours:>9.2}% {usual:>7.2}%", secrets.len());
    };
    let mut secrets: Vec<&str> = secrets.iter().map(String::as_str).collect();
    secrets.sort_by_key(|secret| secret.len());
    println!("Length    Games  Strongest    Usual");
    for alike in secrets.chunk_by(|a, b| a.len() == b.len()) {
        row(&alike[0].len().to_string(), alike);
    }
    row("All", &secrets);
}

/// Prints how long the strongest player's decisions took.
fn print_times(mut times: Vec<Duration>) {
    times.sort();
    let [median, slow, slowest] =
        [500, 999, 1000].map(|rank| times[(times.len() - 1) * rank / 1000]);
    println!(
        "{} different decisions: median {median:.1?}, 99.9% within {slow:.1?}, slowest {slowest:.1?}",
        times.len()
    );
}

/// Writes a line per game: the secret, a tab, and the letters in the order guessed.
fn write_log(file: File, secrets: &[String], record: &Record) -> std::io::Result<()> {
    let mut log = BufWriter::new(file);
    for secret in secrets {
        let guesses = &record.games[secret.as_str()].guesses;
        writeln!(log, "{}\t{}", secret.to_lowercase(), guesses.to_lowercase())?;
    }
    log.flush()
}
