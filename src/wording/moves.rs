//! The words for one move, wherever it is told: its guess, its hint, its key, or why it was refused.

use hangman::{Alphabet, Hint, Move, Refusal, Reply, Report};
use play::Game;

use crate::t;

/// The warning for a refused move.
pub fn refusal(refusal: Refusal, alphabet: &Alphabet) -> String {
    let (first, last) = ends(alphabet);
    match refusal {
        Refusal::NotALetter => t!("refused-not-a-letter", first = first, last = last),
        Refusal::AlreadyGuessed(letter) => t!("refused-already-guessed", letter = letter),
        Refusal::ForeignWord => t!("refused-foreign-word"),
        Refusal::WrongLength => t!("refused-wrong-length"),
        Refusal::AlreadyTried => t!("refused-already-tried"),
        Refusal::NothingGuessed => t!("no-guesses"),
        Refusal::RoundOver => t!("refused-round-over"),
        _ => refusal.to_string(),
    }
}

/// The same, with its letters as a game shows them.
pub fn refusal_in(why: Refusal, game: &Game) -> String {
    let (alphabet, cased) = (game.round().alphabet(), |letter: char| {
        game.cased(&letter.to_string())
    });
    let (first, last) = ends(alphabet);
    match why {
        Refusal::NotALetter => t!(
            "refused-not-a-letter",
            first = cased(first),
            last = cased(last)
        ),
        Refusal::AlreadyGuessed(letter) => t!("refused-already-guessed", letter = cased(letter)),
        _ => refusal(why, alphabet),
    }
}

/// A direction hint.
pub fn hint(hint: Hint, alphabet: &Alphabet) -> String {
    let (first, last) = ends(alphabet);
    match hint {
        Hint::Earlier => t!("hint-closer", letter = first),
        Hint::Later => t!("hint-closer", letter = last),
        Hint::BothSides => t!("hint-both-sides"),
    }
}

/// The same, with its letter as a game shows it.
pub fn hint_in(way: Hint, game: &Game) -> String {
    let (first, last) = ends(game.round().alphabet());
    let closer = |end: char| t!("hint-closer", letter = game.cased(&end.to_string()));
    match way {
        Hint::Earlier => closer(first),
        Hint::Later => closer(last),
        Hint::BothSides => t!("hint-both-sides"),
    }
}

/// The letter or word that a move guessed.
pub fn guess(report: &Report) -> String {
    match report.played() {
        Move::Letter(letter) => letter.to_string(),
        Move::Solve(word) => word.clone(),
        Move::GiveUp | Move::Reveal => String::new(),
    }
}

/// That, as its game shows letters.
pub fn shown(report: &Report, game: &Game) -> String {
    game.cased(&guess(report))
}

/// A key's accessible name, which starts with its letter.
pub fn key_name(letter: char, report: Option<&Report>, alphabet: &Alphabet) -> String {
    match report.map(|report| (report.is_miss(), report.replies())) {
        None => letter.to_string(),
        Some((false, _)) => t!("key-hit", letter = letter),
        Some((true, [Reply::Miss(Some(way))])) => t!(
            "key-miss-hint",
            letter = letter,
            hint = hint(*way, alphabet)
        ),
        Some((true, _)) => t!("key-miss", letter = letter),
    }
}

/// An alphabet's first and last letter.
pub fn ends(alphabet: &Alphabet) -> (char, char) {
    let keys = alphabet.keys();
    (keys[0], keys[keys.len() - 1])
}
