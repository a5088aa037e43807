//! Plays every word of a file at each strength, as the computer does when a person tries to stump it.

use std::collections::HashMap;
use std::error::Error;
use std::fs;
use std::path::Path;

use hangman::{Alphabet, Language, Move, Outcome, Round, Rules, Word};
use solver::message::Strength;
use solver::{Sight, Solver};
use words::pinyin::Pinyin;

use super::games::LIVES;
use super::{about, assets};

/// Plays a file's words, one a line, and prints each strength's win rate.
pub fn run(code: &str, path: &Path) -> Result<(), Box<dyn Error>> {
    let language = Language::known_code(code).and_then(Language::find);
    let language = language.ok_or(format!("no language has the code {code}"))?;
    let solver = Solver::load(Alphabet::of(language), &assets::dictionary(language.code)?);
    let solver = solver.ok_or("the dictionary is damaged")?;
    let rounds = read_rounds(language, path)?;
    let strongest = percent_won(&solver, &rounds, Strength::Hard)?;
    println!("{code}: {} games, strongest {strongest:.1}%", rounds.len());
    let medium = percent_won(&solver, &rounds, Strength::Medium)?;
    let easy = percent_won(&solver, &rounds, Strength::Easy)?;
    println!("Medium {medium:.1}%, Easy {easy:.1}%");
    Ok(())
}

/// A round for each line of a file. Chinese is given its pinyin. It says why the game itself would refuse a line.
fn read_rounds(language: &Language, path: &Path) -> Result<Vec<Round>, String> {
    let text = fs::read_to_string(path).map_err(about(path))?;
    let readings = assets::path(Pinyin::PATH);
    let readings = fs::read_to_string(&readings).map_err(about(&readings))?;
    let pinyin = Pinyin::read(&readings).filter(|_| language.code == "zh");
    let mut rounds = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let filled = pinyin.as_ref().map(|pinyin| pinyin.fill(line));
        match round_of(language, filled.as_deref().unwrap_or(line)) {
            Ok(round) => rounds.push(round),
            Err(error) => eprintln!("{}: “{line}” is left out: {error}", path.display()),
        }
    }
    if rounds.is_empty() {
        return Err(format!("{}: no line is a word to play", path.display()));
    }
    Ok(rounds)
}

/// A round on one word, with an extra key for any letter that its language lacks.
fn round_of(language: &Language, line: &str) -> Result<Round, Box<dyn Error>> {
    let words = [Word::new(line)?];
    let alphabet = Alphabet::for_words(Some(language.code), &words)?;
    if alphabet.language() != language {
        return Err(format!("it is played as {}", alphabet.language().code).into());
    }
    Ok(Round::new(&words, alphabet, Rules::with_lives(LIVES))?)
}

/// The percentage of some rounds that a strength wins. Games that look alike share a decision.
fn percent_won(
    solver: &Solver,
    rounds: &[Round],
    strength: Strength,
) -> Result<f64, Box<dyn Error>> {
    let (mut won, mut decided) = (0, HashMap::new());
    for mut round in rounds.iter().cloned() {
        while !round.is_over() {
            let sight = Sight::of(&round, 0);
            let advice = decided.entry(format!("{sight:?}"));
            let advice = advice.or_insert_with(|| solver.advise(&sight, strength));
            round.play(Move::letter(
                &advice.clone()?.ok_or("no key is left")?.letter,
            )?)?;
        }
        won += u32::from(round.outcome() == Some(Outcome::Won));
    }
    Ok(100.0 * f64::from(won) / rounds.len() as f64)
}
