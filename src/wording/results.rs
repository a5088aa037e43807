//! What is said of a round once it is over.

use hangman::{Board, Move, Outcome};
use play::{Case, Game};

use super::{Worded, list, party, sentences};
use crate::t;

/// The result in a few words.
pub fn headline(game: &Game) -> String {
    if let Some(headline) = party::headline(game) {
        return headline;
    }
    let by_computer = !game.setup.traits().people_guess;
    let revealed = game
        .round()
        .reports()
        .last()
        .is_some_and(|report| *report.played() == Move::Reveal);
    match game.round().outcome() {
        Some(Outcome::Won) if by_computer => t!("result-computer-won"),
        Some(Outcome::Won) => t!("result-won"),
        Some(Outcome::OutOfLives) if by_computer => t!("result-stumped"),
        Some(Outcome::OutOfLives) => t!("result-lost"),
        _ if revealed => t!("result-revealed"),
        _ => t!("result-gave-up", count = game.round().guesses()),
    }
}

/// The words, the count, and the help that was used.
pub fn detail(game: &Game) -> String {
    let round = game.round();
    let effort = match round.outcome() {
        None => return String::new(),
        Some(Outcome::Won) if round.boards().len() > 1 => {
            t!("result-all-solved", count = round.guesses())
        }
        Some(Outcome::Won) => t!(
            "result-solved",
            word = secrets(game),
            guesses = round.guesses(),
            misses = round.misses()
        ),
        Some(_) => answer(game),
    };
    sentences(&[effort, theme(game), par(game), remarks(game)])
}

/// What a set's words have in common.
fn theme(game: &Game) -> String {
    match game.hand.theme.as_str() {
        "" => String::new(),
        theme => t!(
            "sentence",
            text = t!("labelled", label = t!("set-theme"), text = theme)
        ),
    }
}

/// How a set that was won compares with its par.
pub fn par(game: &Game) -> String {
    match game.over_par().map(|over| over.0) {
        None => String::new(),
        Some(0) => t!("par-level"),
        Some(under @ ..0) => t!("par-under", count = under.unsigned_abs()),
        Some(over) => t!("par-over", count = over.unsigned_abs()),
    }
}

/// The score of a pupil's lesson, after its last word.
pub fn ending(game: &Game) -> String {
    if game.setup.is_homework() && game.lesson_is_over() {
        t!("lesson-over", score = game.score().worded())
    } else {
        String::new()
    }
}

/// The help that was used.
pub fn remarks(game: &Game) -> String {
    let has_clue = game.entries().iter().any(|entry| !entry.clue.is_empty());
    let clue = match game.clue_used {
        true => t!("result-clue-used"),
        false if has_clue && !game.clues().are_given() && game.setup.traits().helps => {
            t!("result-no-clue")
        }
        false => String::new(),
    };
    sentences(&[
        clue,
        if game.coach_used {
            t!("result-coach-used")
        } else {
            String::new()
        },
    ])
}

/// "The word was CAT."
pub fn answer(game: &Game) -> String {
    t!(
        "result-answer",
        count = game.entries().len(),
        words = secrets(game)
    )
}

/// Every board's word, in upper case unless small letters were chosen.
pub fn secrets(game: &Game) -> String {
    let is_written = game.setup.teaching.case == Case::Written;
    list(game.round().boards().iter().map(|board| {
        if is_written {
            board.word().with_reading()
        } else {
            secret(board)
        }
    }))
}

/// A board's word in upper case, or in its characters with their reading.
pub fn secret(board: &Board) -> String {
    match board.word().reading() {
        Some(_) => board.word().with_reading(),
        None => board.secret(),
    }
}
