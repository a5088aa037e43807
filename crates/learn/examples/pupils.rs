//! Plays a unit of 40 words as a strong, a weak and a guessing pupil, and prints what each needs.
//!
//! Their memory is a rule of thumb, so the figures compare schedules and say nothing of children.

#[path = "../tests/simulation/mod.rs"]
mod simulation;

use simulation::{GUESSER, STRONG, WEAK, term};

/// How many of each pupil are played.
const RUNS: u64 = 9;

fn main() {
    println!(
        "One sitting each school day, for at most 26 weeks. Median (least to most) of {RUNS} pupils."
    );
    for (name, pupil) in [("strong", STRONG), ("weak", WEAK), ("guessing", GUESSER)] {
        let terms: Vec<_> = (0..RUNS).map(|seed| term(pupil, 26 * 7, seed)).collect();
        println!(
            "{name}: {} sittings, {} of 40 known, {} seconds a sitting",
            spread(terms.iter().map(|term| term.seconds.len() as u64)),
            spread(terms.iter().map(|term| term.known as u64)),
            spread(terms.iter().flat_map(|term| term.seconds.clone())),
        );
    }
}

fn spread(numbers: impl Iterator<Item = u64>) -> String {
    let mut numbers: Vec<_> = numbers.collect();
    numbers.sort_unstable();
    format!(
        "{} ({} to {})",
        numbers[numbers.len() / 2],
        numbers[0],
        numbers[numbers.len() - 1]
    )
}
