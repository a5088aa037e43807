//! What is announced as a round is played.

use super::{count, guesses, join, results, spaced};
use crate::game::{Alphabet, Board, Face, Hint, Move, Refusal, Reply, Report};
use crate::play::Game;
use crate::solver::message::Advice;

/// Said while moves wait for a download.
pub const FETCHING: &str = "Fetching the words…";
/// Said while the coach thinks.
pub const THINKING: &str = "The coach is thinking…";
/// Said to someone who plays out of turn.
pub const COMPUTERS_TURN: &str = "Wait a moment: it is the computer’s turn.";

/// One sentence in three parts. The middle is only heard, since the boards show it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Announcement {
    /// What happened.
    pub lead: String,
    /// What the boards now look like.
    pub heard: String,
    /// What is left, or whose turn it is.
    pub tail: String,
}

impl Announcement {
    /// A remark with nothing to add.
    pub fn plain(text: impl Into<String>) -> Self {
        Self {
            lead: text.into(),
            ..Self::default()
        }
    }

    /// All of it, as a screen reader says it.
    pub fn spoken(&self) -> String {
        join(&[&self.lead, &self.heard, &self.tail], " ")
    }
}

/// The start of a round, or the return to one.
pub fn arrival(game: &Game) -> Announcement {
    if game.round().guesses() > 0 || game.has_stopped() {
        return state(game);
    }
    let lead = match game.round().boards() {
        [board] => format!("{}.", count(board.letters_remaining(), "letter", "letters")),
        boards => format!("{} words.", boards.len()),
    };
    let heard = join(&[&about(game), &masks(game)], " ");
    Announcement {
        lead,
        heard,
        tail: standing(game),
    }
}

/// The whole state, to be heard again. Once play has stopped, its result comes first.
pub fn state(game: &Game) -> Announcement {
    let round = game.round();
    if game.has_stopped() {
        return Announcement {
            lead: standing(game),
            heard: join(&[&about(game), &scores(game)], " "),
            tail: String::new(),
        };
    }
    let heard = [about(game), masks(game), missed(game), scores(game)];
    let only_counts = round.lives_left().is_none() && !game.setup.traits().roster;
    Announcement {
        lead: format!("{} so far.", guesses(round.guesses())),
        heard: join(&heard.each_ref().map(String::as_str), " "),
        tail: if only_counts {
            String::new()
        } else {
            standing(game)
        },
    }
}

/// The guesses that each unsolved board lacked, with their hints.
fn missed(game: &Game) -> String {
    let alphabet = game.round().alphabet();
    let miss = |(report, way)| match way {
        Some(way) => format!("{} ({})", guess(report), hint(way, alphabet)),
        None => guess(report),
    };
    per_board(game, &|place, board| {
        let misses: Vec<String> = game.misses_on(place).map(miss).collect();
        match misses.as_slice() {
            _ if board.is_solved() => String::new(),
            [] => "No misses".into(),
            _ => format!("Missed: {}", misses.join(", ")),
        }
    })
}

/// What came of a move. `computer` is the name of the computer, if it made it.
pub fn played(report: &Report, game: &Game, computer: &str) -> Announcement {
    let alphabet = game.round().alphabet();
    let result = match (report.played(), report.replies()) {
        (Move::GiveUp | Move::Reveal, _) => return Announcement::plain(standing(game)),
        (Move::Solve(_), _) if report.is_miss() => "not the word".into(),
        (_, [Reply::Miss(Some(way))]) => format!("not in the word, {}", hint(*way, alphabet)),
        (_, [Reply::Miss(None)]) => "not in the word".into(),
        _ if report.is_miss() => "not in any word".into(),
        _ => format!("{} found", report.uncovered()),
    };
    let lead = join(&[computer, &format!("{}, {result}.", guess(report))], ": ");
    // The computer moves again before an unchanged mask could be spelled out.
    let is_brief = !computer.is_empty() && report.is_miss();
    Announcement {
        lead,
        heard: if is_brief {
            String::new()
        } else {
            replies(report, game)
        },
        tail: standing(game),
    }
}

/// The warning for a refused move.
pub fn refusal(refusal: Refusal, alphabet: &Alphabet) -> String {
    let (first, last) = ends(alphabet);
    match refusal {
        Refusal::NotALetter => format!("Invalid guess: type one letter, from {first} to {last}."),
        Refusal::AlreadyGuessed(letter) => format!("You already guessed {letter}."),
        Refusal::ForeignWord => "Invalid word: it has a letter that is not on the keys.".into(),
        Refusal::WrongLength => "Invalid word: it has the wrong number of letters.".into(),
        Refusal::AlreadyTried => "You already tried that word.".into(),
        Refusal::NothingGuessed => super::dialogs::NO_GUESSES.into(),
        Refusal::RoundOver => "This round is over.".into(),
    }
}

/// A direction hint.
pub fn hint(hint: Hint, alphabet: &Alphabet) -> String {
    let (first, last) = ends(alphabet);
    match hint {
        Hint::Earlier => format!("closer to {first}"),
        Hint::Later => format!("closer to {last}"),
        Hint::BothSides => "both sides".into(),
    }
}

/// One board's reply, where there are several. Empty for a board that was solved before.
pub fn board_reply(reply: Reply, alphabet: &Alphabet) -> String {
    match reply {
        Reply::Hit(found) => format!("{found} found"),
        Reply::Miss(Some(way)) => hint(way, alphabet),
        Reply::Miss(None) => "none".into(),
        Reply::Idle => String::new(),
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

/// A mask for the ear, since screen readers skip `_`: "T, blank, blank, T".
pub fn spoken_mask(board: &Board) -> String {
    let spoken = |face| match face {
        Face::Blank => super::labels::BLANK.into(),
        Face::Given(' ') => "space".into(),
        Face::Given('-') => "hyphen".into(),
        Face::Given('\'' | '’') => "apostrophe".into(),
        Face::Letter(c) | Face::Given(c) => c.to_string(),
    };
    board
        .faces()
        .map(spoken)
        .collect::<Vec<String>>()
        .join(", ")
}

/// A key's accessible name, which starts with its letter.
pub fn key_name(letter: char, report: Option<&Report>, alphabet: &Alphabet) -> String {
    match report.map(|report| (report.is_miss(), report.replies())) {
        None => letter.to_string(),
        Some((false, _)) => format!("{letter}, in the word"),
        Some((true, [Reply::Miss(Some(way))])) => {
            format!("{letter}, not in the word, {}", hint(*way, alphabet))
        }
        Some((true, _)) => format!("{letter}, not in the word"),
    }
}

/// The clues of the unsolved boards.
pub fn clues(game: &Game) -> Announcement {
    let clue = |place: usize, board: &Board| {
        let clue = &game.entries[place].clue;
        if board.is_solved() {
            String::new()
        } else {
            clue.clone()
        }
    };
    Announcement {
        heard: format!("Clue: {}", per_board(game, &clue)),
        lead: String::new(),
        tail: standing(game),
    }
}

/// The coach's letter for a board, and why.
pub fn advice(advice: &Advice, board: usize, game: &Game) -> String {
    let Advice {
        letter,
        fitting,
        chance,
    } = advice;
    let why = match fitting {
        0 => format!("No word I know fits. By spelling, {letter} has about a {chance}% chance."),
        1 => format!("{letter} is in the one word I know that fits."),
        _ => format!("{letter} is in {chance}% of the {fitting} words that fit."),
    };
    join(
        &[&board_name(game, board), &format!("Try {letter}. {why}")],
        ": ",
    )
}

/// "Board 2", or nothing where there is only one.
pub fn board_name(game: &Game, place: usize) -> String {
    if game.entries.len() > 1 {
        format!("Board {}", place + 1)
    } else {
        String::new()
    }
}

/// The result of a finished round; else whose turn it is, or what is left.
fn standing(game: &Game) -> String {
    let round = game.round();
    match round.lives_left() {
        _ if game.has_stopped() => join(&[&results::headline(game), &results::detail(game)], " "),
        Some(lives) => format!("{} left.", count(lives, "life", "lives")),
        None if game.setup.traits().roster => format!("{}’s turn.", game.player()),
        None => format!("{}.", guesses(round.guesses())),
    }
}

/// Each board's category, note and clue, as far as they show.
fn about(game: &Game) -> String {
    per_board(game, &|place, _| {
        let entry = &game.entries[place];
        let clue = if game.shows_clues() {
            entry.clue.as_str()
        } else {
            ""
        };
        join(
            &[&entry.category, &super::labels::note(&entry.note), clue],
            ". ",
        )
    })
}

/// Every board's mask.
fn masks(game: &Game) -> String {
    per_board(game, &|_, board| spoken_mask(board))
}

/// The mask after a move. Of several boards, each gives its reply, and its mask if that changed.
fn replies(report: &Report, game: &Game) -> String {
    if report.replies().len() == 1 {
        return masks(game);
    }
    per_board(game, &|place, board| {
        let reply = report.replies()[place];
        let mask = match reply {
            Reply::Hit(_) if board.is_solved() => format!("solved, {}", spaced(&board.secret())),
            Reply::Hit(_) => spoken_mask(board),
            _ => String::new(),
        };
        let lacks = if matches!(reply, Reply::Miss(Some(_))) {
            "none"
        } else {
            ""
        };
        join(
            &[lacks, &board_reply(reply, game.round().alphabet()), &mask],
            "; ",
        )
    })
}

/// Everyone's score, if there is a roster.
fn scores(game: &Game) -> String {
    if !game.setup.traits().roster {
        return String::new();
    }
    let score = |player: &crate::game::Player| format!("{} {}", player.name(), player.score());
    let scores: Vec<String> = game.session.players().iter().map(score).collect();
    format!("Scores: {}.", scores.join(", "))
}

/// A sentence for each board that has something to say.
fn per_board(game: &Game, say: &dyn Fn(usize, &Board) -> String) -> String {
    let mut sentences = Vec::new();
    for (place, board) in game.round().boards().iter().enumerate() {
        let said = say(place, board);
        if !said.is_empty() {
            sentences.push(join(&[&board_name(game, place), &format!("{said}.")], ": "));
        }
    }
    sentences.join(" ")
}

/// An alphabet's first and last letter.
fn ends(alphabet: &Alphabet) -> (char, char) {
    let keys = alphabet.keys();
    (keys[0], keys[keys.len() - 1])
}
