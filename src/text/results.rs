//! What is said of a round once it is over.

use super::{count, guesses, join, misses, words};
use crate::game::{Board, Dodge, Move, Outcome};
use crate::play::Game;
use crate::setup::{Purpose, Source};
use crate::solver::message::{Step, Verdict};

/// The result in a few words.
pub fn headline(game: &Game) -> String {
    let stump = game.setup.purpose() == Some(Purpose::Stump);
    let revealed = game
        .round()
        .reports()
        .last()
        .is_some_and(|report| *report.played() == Move::Reveal);
    match game.round().outcome() {
        _ if game.ended => champions(game),
        Some(Outcome::Won) if stump => "The computer got it.".into(),
        Some(Outcome::Won) if game.setup.traits().roster => {
            format!("{} wins the round!", game.player())
        }
        Some(Outcome::Won) => "You won!".into(),
        Some(Outcome::OutOfLives) if stump => "You stumped the computer!".into(),
        Some(Outcome::OutOfLives) => "Out of lives: you lost.".into(),
        _ if revealed => "Revealed.".into(),
        _ => format!("You gave up after {}.", guesses(game.round().guesses())),
    }
}

/// The words, the count, and the help that was used.
pub fn detail(game: &Game) -> String {
    let round = game.round();
    let effort = match round.outcome() {
        None => return String::new(),
        Some(Outcome::Won) if round.boards().len() > 1 => {
            format!("All solved in {}.", guesses(round.guesses()))
        }
        Some(Outcome::Won) => {
            format!(
                "{} in {}, with {}.",
                secrets(game),
                guesses(round.guesses()),
                misses(round.misses())
            )
        }
        Some(_) => answer(game),
    };
    let has_clue = game.entries.iter().any(|entry| !entry.clue.is_empty());
    let clue = match game.clue_used {
        true => "Clue used.",
        false if has_clue && !game.setup.clues_shown && game.setup.day().is_none() => {
            "No clue used."
        }
        false => "",
    };
    join(
        &[
            &effort,
            clue,
            if game.coach_used {
                "Coach’s help used."
            } else {
                ""
            },
        ],
        " ",
    )
}

/// "The word was CAT."
pub fn answer(game: &Game) -> String {
    let was = if game.entries.len() > 1 {
        "words were"
    } else {
        "word was"
    };
    format!("The {was} {}.", secrets(game))
}

/// Every board's word, in upper case.
pub fn secrets(game: &Game) -> String {
    game.round()
        .boards()
        .iter()
        .map(Board::secret)
        .collect::<Vec<_>>()
        .join(", ")
}

/// Who leads the final standings.
fn champions(game: &Game) -> String {
    let mut standings = game.standings();
    standings.retain(|(rank, _)| *rank == 1);
    let points = count(standings[0].1.score() as usize, "point", "points");
    match standings.as_slice() {
        [(_, champion)] => format!("Game over: {} wins with {points}!", champion.name()),
        tied => format!("Game over: {} players tie on {points}.", tied.len()),
    }
}

/// A daily result to send to friends. It has no letters in it, and no grid of emoji to listen to.
pub fn daily_share(game: &Game, streak: u32) -> String {
    let number = game.setup.day().map_or(0, |day| day.number());
    let lives = game.round().lives_left().unwrap_or_default();
    let result = if game.is_won() {
        format!("solved with {lives} of 5 lives left.")
    } else {
        "not solved.".into()
    };
    let extra = match game.setup.source {
        Source::Archive(_) => "From the archive.".into(),
        _ if streak > 1 => format!("That is {streak} days in a row."),
        _ => String::new(),
    };
    join(
        &[&format!("Hangman daily word {number}: {result}"), &extra],
        " ",
    )
}

/// How an evil board met one guess.
pub fn dodge(dodge: &Dodge) -> String {
    let (before, after) = (words(dodge.before), dodge.after);
    match &dodge.dropped {
        Some(word) => {
            format!("It dropped “{word}” to make you miss, and kept {after} of {before}.")
        }
        None if dodge.before == 1 => "It was cornered, with one word left.".into(),
        None => format!("It kept {after} of {before}."),
    }
}

/// The evil board's story in a line.
pub fn dodge_summary(dodges: &[Dodge]) -> String {
    let pool = words(dodges.first().map_or(1, |dodge| dodge.before));
    let times = count(
        dodges
            .iter()
            .filter(|dodge| dodge.dropped.is_some())
            .count(),
        "time",
        "times",
    );
    format!("It began with {pool} to choose from, and dodged {times}.")
}

/// Skill or luck, in a word or two.
pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Skill => "Skill",
        Verdict::Luck => "Luck",
        Verdict::BadLuck => "Bad luck",
        Verdict::LongShot => "Long shot",
    }
}

/// One guess of a review.
pub fn review_step(step: &Step) -> String {
    let Step {
        guess,
        before,
        after,
        chance,
        best,
        ..
    } = step;
    let did = if matches!(step.verdict, Verdict::Skill | Verdict::Luck) {
        "hit"
    } else {
        "missed"
    };
    let left = match before {
        0 => "No known word fitted.".into(),
        _ => format!("Possible words: {before} before, {after} after."),
    };
    let solver = if best.letter == *guess {
        "The solver agrees.".into()
    } else {
        format!("The solver would play {} ({}%).", best.letter, best.chance)
    };
    format!("{guess} had a {chance}% chance, and {did}. {left} {solver}")
}

/// A review in a line.
pub fn review_summary(steps: &[Step]) -> String {
    let with = |verdict| steps.iter().filter(|step| step.verdict == verdict).count();
    let sound = with(Verdict::Skill) + with(Verdict::BadLuck);
    let lucky = count(with(Verdict::Luck), "lucky hit", "lucky hits");
    let unlucky = count(with(Verdict::BadLuck), "unlucky miss", "unlucky misses");
    format!(
        "Sound choices: {sound} of {}, with {lucky} and {unlucky}.",
        steps.len()
    )
}

/// A lesson in a line.
pub fn recap(solved: usize, played: usize) -> String {
    format!("{solved} of {} solved.", words(played))
}
