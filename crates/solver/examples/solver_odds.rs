//! Shows whether the review's odds are calibrated: of guesses given about 70%, about 70% should hit.
//!
//! `cargo run --release --example solver_odds -- known|anywhere CODE FILE [CODE FILE]...`
//!
//! A file has a secret a line. The first argument is the origin that the solver is told. It is not told
//! whether a person's word is a known one, so only the odds of them all can be exact.

mod assets;

use std::collections::BTreeMap;
use std::error::Error;
use std::{env, fs};

use fastrand::Rng;
use hangman::{Alphabet, Language, Move, Round, Rules, Word};
use solver::message::{Judgement, Strength};
use solver::{Origin, Sight, Solver};

const USAGE: &str = "usage: solver_odds known|anywhere CODE FILE [CODE FILE]...";

/// A reviewed guess, and whether it hit.
type Guess = (Judgement, bool);

/// Some guesses, added up.
#[derive(Clone, Copy, Default)]
struct Band {
    guesses: u32,
    /// The sum of their stated percentages.
    stated: u32,
    hits: u32,
}

impl Band {
    fn said(self) -> f64 {
        f64::from(self.stated) / f64::from(self.guesses)
    }

    fn hit(self) -> f64 {
        100.0 * f64::from(self.hits) / f64::from(self.guesses)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (origin, files) = match arguments.split_first() {
        Some((origin, files)) if origin == "known" => (Origin::Known, files),
        Some((origin, files)) if origin == "anywhere" => (Origin::Anywhere, files),
        _ => return Err(USAGE.into()),
    };
    let (files @ [_, ..], []) = files.as_chunks() else {
        return Err(USAGE.into());
    };
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for [code, path] in files {
        for round in play_file(code, path, origin).map_err(|error| format!("{path}: {error}"))? {
            let is_known = round.last().is_some_and(|(last, _)| last.after > 0);
            for (step, hit) in round {
                let by_secret = if is_known { "Known" } else { "Unknown" };
                let by_spelling = (step.before == 0).then_some("Once no known word fits");
                for kind in ["All", by_secret].into_iter().chain(by_spelling) {
                    kinds.entry(kind).or_default().push((step.chance, hit));
                }
            }
        }
    }
    for (kind, guesses) in kinds {
        println!("{kind}");
        print_bands(&guesses);
    }
    Ok(())
}

/// The guesses of a round on each word of a file.
fn play_file(code: &str, path: &str, origin: Origin) -> Result<Vec<Vec<Guess>>, Box<dyn Error>> {
    let language = Language::find(code).ok_or(format!("no language has the code {code}"))?;
    let solver = Solver::load(Alphabet::of(language), &assets::dictionary(language.code)?);
    let solver = solver.ok_or("the dictionary is damaged")?;
    let text = fs::read_to_string(path)?;
    let (hunches, mut rng) = (Vec::from_iter(text.chars()), Rng::with_seed(1));
    let mut rounds = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let words = [Word::new(line).map_err(|error| format!("{line}: {error}"))?];
        let alphabet = Alphabet::for_words(Some(code), &words)?;
        let round = Round::new(&words, alphabet, Rules::unlimited())?;
        let hunch = || rng.bool().then(|| hunches[rng.usize(..hunches.len())]);
        rounds.push(play(&solver, round, origin, hunch)?);
    }
    Ok(rounds)
}

/// Each guess of a round, which ends with a whole word after ten misses. A guess is a hunch, drawn from
/// the letters of all the secrets, or else the solver's own.
fn play(
    solver: &Solver,
    mut round: Round,
    origin: Origin,
    mut hunch: impl FnMut() -> Option<char>,
) -> Result<Vec<Guess>, Box<dyn Error>> {
    let sight = |round: &Round| Sight::of(round, 0).drawn_from(origin);
    while !round.is_over() && round.misses() < 10 {
        if hunch().is_none_or(|hunch| round.play(Move::Letter(hunch)).is_err()) {
            let advice = solver.advise(&sight(&round), Strength::Hard)?;
            round.play(Move::letter(&advice.ok_or("no key is left")?.letter)?)?;
        }
    }
    let letters = round.guesses();
    if !round.is_over() {
        round.play(Move::Solve(round.boards()[0].secret()))?;
    }
    let mut review = solver.review(&[sight(&round)], Strength::Hard)?;
    // The solved board tells whether the secret was known.
    review[letters - 1].after = review[review.len() - 1].after;
    let hits = round.reports().iter().map(|report| !report.is_miss());
    Ok(review.into_iter().zip(hits).take(letters).collect())
}

/// Prints how often the guesses hit at each tenth of stated chance, and how far that is from it on average.
fn print_bands(guesses: &[(u32, bool)]) {
    let mut bands = [Band::default(); 11];
    for &(chance, hit) in guesses {
        let band = &mut bands[(chance as usize + 5) / 10];
        band.guesses += 1;
        band.stated += chance;
        band.hits += u32::from(hit);
    }
    println!("  Said    Hit  Guesses");
    let mut gap = 0.0;
    for band in bands.into_iter().filter(|band| band.guesses > 0) {
        println!(
            "{:>5.0}% {:>5.0}% {:>8}",
            band.said(),
            band.hit(),
            band.guesses
        );
        gap += (band.said() - band.hit()).abs() * f64::from(band.guesses) / guesses.len() as f64;
    }
    let is_impossible = |guess: &&(u32, bool)| matches!(guess, (0, true) | (100, false));
    let impossible = guesses.iter().filter(is_impossible).count();
    println!("Mean gap: {gap:.1} points. Hits at 0% and misses at 100%: {impossible}\n");
}
