//! Plays every secret with six lives: the strongest player beside the usual solver.
//!
//! `cargo run --release --example solver_bench -- [--dictionary FILE] [--secrets FILE] [--log FILE]`

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, thread};

use hangman::game::limits;
use hangman::solver::message::Strength;
use hangman::solver::{Commonness, Known, Solver, Turn, View, asset};
use hangman::{Alphabet, Word};

/// How the program is run.
const USAGE: &str = "usage: solver_bench [--dictionary FILE] [--secrets FILE] [--log FILE]";

/// The dictionary that the game ships.
const DICTIONARY: &[u8] = include_bytes!("../assets/dictionary/en.bin");

/// A game is lost on this miss.
const LIVES: usize = 6;

/// The files named on the command line.
#[derive(Default)]
struct Options {
    /// The words that the players know.
    dictionary: Option<PathBuf>,
    /// The words to play.
    secrets: Option<PathBuf>,
    /// Where to write the strongest player's games.
    log: Option<PathBuf>,
}

/// A way to pick the next letter.
type Player<'a> = &'a (dyn Fn(&View) -> char + Sync);

/// Games that have looked alike so far, and so share their next decision.
struct Table<'a> {
    /// What they have shown.
    view: View,
    /// Their secrets, in capitals.
    secrets: Vec<&'a str>,
}

/// A finished game.
#[derive(Clone)]
struct Game {
    /// The letters, in the order guessed.
    guesses: String,
    /// Whether the secret was found.
    won: bool,
}

/// What a player made of the secrets.
#[derive(Default)]
struct Record<'a> {
    /// The game for each secret.
    games: BTreeMap<&'a str, Game>,
    /// How long each different decision took.
    times: Vec<Duration>,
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
    let started = Instant::now();
    let words = dictionary(options.dictionary.as_deref())?;
    let reading = started.elapsed();
    let known: Vec<String> = words.iter().map(|word| word.text.to_uppercase()).collect();
    let secrets = options
        .secrets
        .as_deref()
        .map_or(Ok(known.clone()), read_words)?;
    let log = options
        .log
        .as_deref()
        .map(|path| (path, File::create(path)));
    let log = log
        .map(|(path, file)| file.map(|file| (path, file)).map_err(about(path)))
        .transpose()?;

    let learning = Instant::now();
    let solver = Solver::new(words, Alphabet::english());
    let loading = reading + learning.elapsed();
    println!(
        "{} words loaded in {loading:.0?}; {} secrets",
        known.len(),
        secrets.len()
    );

    let ours = play(&secrets, &|view| strongest(&solver, view));
    let overall = count_letters(known.iter().map(String::as_str));
    let usual = play(&secrets, &|view| usual(&solver, &overall, view));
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
        return asset::read("en", DICTIONARY).ok_or("the dictionary is damaged".into());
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

/// A file's words or phrases, one a line, in capitals.
fn read_words(path: &Path) -> Result<Vec<String>, String> {
    let text = fs::read_to_string(path).map_err(about(path))?;
    let lines = (1..).zip(text.trim_start_matches('\u{FEFF}').lines());
    let word = |(number, line): (usize, &str)| match Word::new(line) {
        Ok(word) if word.as_str().is_ascii() && !line.contains('_') => {
            Ok(word.as_str().to_uppercase())
        }
        _ => Err(format!(
            "{}: line {number} is not a word of A to Z, up to {} characters",
            path.display(),
            limits::WORD
        )),
    };
    let words: Vec<_> = lines
        .filter(|(_, line)| !line.trim().is_empty())
        .map(word)
        .collect::<Result<_, _>>()?;
    if words.is_empty() {
        return Err(format!("{}: there are no words in it", path.display()));
    }
    Ok(words)
}

/// The letter of the strongest player, as the game asks for it.
fn strongest(solver: &Solver, view: &View) -> char {
    let advice = solver
        .advise(view, Strength::Hard)
        .expect("the view is real");
    let letter = advice.expect("an unsolved word leaves a key").letter;
    letter.parse().expect("a key is one character")
}

/// The letter in most words that fit, ties A to Z; if none fits, in most words `overall`.
fn usual(solver: &Solver, overall: &[u32; 26], view: &View) -> char {
    let fitting = solver.fitting(view).expect("the view is real");
    let counts = if fitting.is_empty() {
        *overall
    } else {
        count_letters(fitting.into_iter())
    };
    let is_new = |letter: &char| view.turns.iter().all(|turn| !turn.guess.contains(*letter));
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

/// Plays every secret, sharing the tables among the processor's cores.
fn play<'a>(secrets: &'a [String], player: Player) -> Record<'a> {
    let starts = by_mask(secrets.iter().map(String::as_str), "");
    let tables = Mutex::new(Vec::from_iter(starts.into_iter().map(Table::new)));
    let record = Mutex::new(Record::default());
    let next = || tables.lock().expect("no thread panics").pop();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(table) = next() {
                    let following = table.play(player, &record);
                    tables.lock().expect("no thread panics").extend(following);
                }
            });
        }
    });
    record.into_inner().expect("no thread panics")
}

/// Groups secrets by what some guesses show of them.
fn by_mask<'a>(
    secrets: impl Iterator<Item = &'a str>,
    guesses: &str,
) -> BTreeMap<String, Vec<&'a str>> {
    let tile = |c: char| {
        if c.is_alphabetic() && !guesses.contains(c) {
            '_'
        } else {
            c
        }
    };
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for secret in secrets {
        groups
            .entry(secret.chars().map(tile).collect())
            .or_default()
            .push(secret);
    }
    groups
}

impl<'a> Table<'a> {
    /// New games on secrets with one starting mask.
    fn new((start, secrets): (String, Vec<&'a str>)) -> Self {
        let view = View {
            language: "en".into(),
            keys: ('A'..='Z').collect(),
            start,
            turns: Vec::new(),
            lives: Some(LIVES as u32),
        };
        Self { view, secrets }
    }

    /// Records the games if they are over, or else plays a letter and gives a table per answer.
    fn play(self, player: Player, record: &Mutex<Record<'a>>) -> Vec<Self> {
        let record = || record.lock().expect("no thread panics");
        let Self { view, secrets } = self;
        let before = view.turns.last().map_or(&view.start, |turn| &turn.mask);
        let mut guesses: String = view.turns.iter().map(|turn| turn.guess.as_str()).collect();
        let won = !before.contains('_');
        if won || view.turns.iter().filter(|turn| turn.cost_life).count() == LIVES {
            let game = Game { guesses, won };
            record()
                .games
                .extend(secrets.iter().map(|&secret| (secret, game.clone())));
            return Vec::new();
        }
        let started = Instant::now();
        let letter = player(&view);
        let time = started.elapsed();
        record().times.push(time);
        guesses.push(letter);
        let table = |(mask, secrets): (String, _)| {
            let mut view = view.clone();
            view.turns.push(Turn {
                guess: letter.into(),
                whole_word: false,
                hint: None,
                cost_life: mask == *before,
                mask,
            });
            Self { view, secrets }
        };
        by_mask(secrets.into_iter(), &guesses)
            .into_iter()
            .map(table)
            .collect()
    }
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
