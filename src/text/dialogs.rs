//! The conversations: a wording for each rule set.

use super::{count, guesses, join, moves, results, spaced};
use crate::game::{Move, Outcome, Reply, Report};
use crate::play::Game;
use crate::setup::{RuleSet, Setup};

/// Chromium cuts a message at about 24 lines.
const SCORES_PER_MESSAGE: usize = 16;

/// Asks for the number of boards.
pub const HOW_MANY_BOARDS: &str = "How many games do you want to play at once? (1 to 16)";
/// Warns of a bad number of boards.
pub const BAD_BOARDS: &str = "That is not a whole number from 1 to 16.";
/// Asks for the number of players.
pub const HOW_MANY_PLAYERS: &str = "How many players today? ";
/// Warns of too many players.
pub const TOO_MANY_PLAYERS: &str = "The limit is 40 players.";
/// Warns of a long name.
pub const LONG_NAME: &str = "The limit for a name is 40 characters.";
/// Asks after a round of Party.
pub const PLAY_AGAIN: &str = "Do you want to play again (yes/no)? ";
/// Answers giving up before any guess.
pub const NO_GUESSES: &str = "You made 0 guesses, so the round stays open.";

/// Asks for the name of the player with this number.
pub fn ask_name(number: usize) -> String {
    format!("Enter player {number}'s name: ")
}

/// Whether an answer to [`PLAY_AGAIN`] stops play.
pub fn means_no(answer: &str) -> bool {
    ["no", "n"]
        .iter()
        .any(|no| no.eq_ignore_ascii_case(answer.trim()))
}

/// The parts that are not empty, a line each.
pub fn lines(parts: &[&str]) -> String {
    join(parts, "\n")
}

/// How a rule set speaks.
pub trait Wording {
    /// What heads the first question.
    fn welcome(&self) -> &'static str;
    /// The state of the round, and the request for a guess.
    fn question(&self, game: &Game) -> String;
    /// What heads the question after a guess.
    fn reply(&self, report: &Report, game: &Game) -> String;
    /// How a round ended.
    fn ending(&self, game: &Game) -> String;
    /// The last messages: at least one.
    fn farewell(&self, game: &Game) -> Vec<String> {
        vec![self.ending(game)]
    }
}

/// The wording of a setup's rule set.
pub fn wording(setup: &Setup) -> &'static dyn Wording {
    match setup.rule_set {
        RuleSet::Classic => &Classic,
        RuleSet::Unlimited => &Unlimited,
        RuleSet::Party => &Party,
    }
}

/// Classic's wording.
struct Classic;

impl Wording for Classic {
    fn welcome(&self) -> &'static str {
        "Welcome to Hangman!\nTry to guess the secret word one letter at a time."
    }

    fn question(&self, game: &Game) -> String {
        let round = game.round();
        lines(&[
            &clue_line(game),
            &format!("Secret Word: {}", mask(game)),
            &join(&["Letters Guessed:", &round.letters_guessed()], " "),
            &format!(
                "Guesses remaining: {}",
                round.lives_left().unwrap_or_default()
            ),
            "Next guess:",
        ])
    }

    fn reply(&self, report: &Report, game: &Game) -> String {
        lines(&[
            if report.is_miss() { "Nope!" } else { "Yes!" },
            &hint_line(report, game),
        ])
    }

    fn ending(&self, game: &Game) -> String {
        let lost = format!("Sorry, you lose. The word was: {}", results::secrets(game));
        match game.round().outcome() {
            Some(Outcome::Won) => format!("Yes!\nSecret Word: {}\nCONGRATS! YOU WIN!", mask(game)),
            Some(Outcome::OutOfLives) => lines(&["Nope!", &lost]),
            _ => lost,
        }
    }
}

/// Unlimited's wording.
struct Unlimited;

impl Wording for Unlimited {
    fn welcome(&self) -> &'static str {
        "Welcome to Unlimited Hangman! Use as few guesses as you can."
    }

    fn question(&self, game: &Game) -> String {
        let guessed = spaced(&game.round().letters_guessed());
        let guessed = if guessed.is_empty() {
            guessed
        } else {
            format!("Guessed: {guessed}")
        };
        lines(&[
            &clue_line(game),
            &board_lines(game),
            &guessed,
            "Guess a letter:",
        ])
    }

    fn reply(&self, report: &Report, game: &Game) -> String {
        let guess = moves::guess(report);
        let uncovered = count(report.uncovered(), "character", "characters");
        match (report.is_miss(), report.replies().len()) {
            (false, _) => format!("Yes! {guess} uncovered {uncovered}."),
            (true, 1) => lines(&[
                &format!("{guess} is not in the word."),
                &hint_line(report, game),
            ]),
            (true, _) => format!("{guess} is not in any word."),
        }
    }

    fn ending(&self, game: &Game) -> String {
        let guesses = guesses(game.round().guesses());
        if game.is_won() {
            format!(
                "{}\nCongratulations! It took you {guesses}.",
                board_lines(game)
            )
        } else {
            format!("You gave up after {guesses}.\n{}", results::answer(game))
        }
    }
}

/// Party's wording.
struct Party;

impl Wording for Party {
    fn welcome(&self) -> &'static str {
        "Welcome to Party Hangman! Complete the word to score a point."
    }

    fn question(&self, game: &Game) -> String {
        let missed = game
            .round()
            .reports()
            .iter()
            .filter(|report| report.is_miss());
        let missed: Vec<String> = missed.map(moves::guess).collect();
        lines(&[
            &clue_line(game),
            &mask(game),
            &join(&["Bad Guesses:", &missed.join(" ")], " "),
            &format!("{}, what is your guess? ", game.player()),
        ])
    }

    fn reply(&self, report: &Report, game: &Game) -> String {
        let guess = moves::guess(report);
        if report.is_miss() {
            let miss = format!(
                "Nope... {guess} is not in the word. {}'s turn.",
                game.player()
            );
            lines(&[&miss, &hint_line(report, game)])
        } else {
            format!("YES!! {guess} is in the word. Go again.")
        }
    }

    fn ending(&self, game: &Game) -> String {
        format!("{}\n\t{} WINS!!!!\n", mask(game), game.player())
    }

    fn farewell(&self, game: &Game) -> Vec<String> {
        let mut lines: Vec<String> = game
            .session
            .players()
            .iter()
            .map(ToString::to_string)
            .collect();
        if game.round().outcome() == Some(Outcome::GivenUp) {
            lines.insert(0, results::answer(game));
        } else if !game.ended && game.round().guesses() == 0 {
            lines.insert(0, NO_GUESSES.into());
        }
        let mut messages: Vec<_> = lines
            .chunks(SCORES_PER_MESSAGE)
            .map(|page| page.join("\n"))
            .collect();
        if let Some(last) = messages.last_mut() {
            last.push_str("\n\nGame over. Play again soon.");
        }
        messages
    }
}

/// The first board's mask.
fn mask(game: &Game) -> String {
    game.round().boards()[0].mask()
}

/// The clue of a single board, if it is on show.
fn clue_line(game: &Game) -> String {
    match game.entries.as_slice() {
        [entry] if game.shows_clues() && !entry.clue.is_empty() => format!("Clue: {}", entry.clue),
        _ => String::new(),
    }
}

/// The first board's hint, if it gave one.
fn hint_line(report: &Report, game: &Game) -> String {
    match report.replies()[0] {
        Reply::Miss(Some(hint)) => format!("Hint: {}.", moves::hint(hint, game.round().alphabet())),
        _ => String::new(),
    }
}

/// A line for each board. Where there are several, each has its own reply to the last letter.
fn board_lines(game: &Game) -> String {
    let round = game.round();
    if round.boards().len() == 1 {
        return mask(game);
    }
    let last = round
        .reports()
        .last()
        .filter(|report| matches!(report.played(), Move::Letter(_)));
    let line = |(place, board): (usize, &crate::game::Board)| {
        let reply = last.map_or(Reply::Idle, |report| report.replies()[place]);
        let reply = moves::board_reply(reply, round.alphabet());
        let remark = join(
            &[&reply, if board.is_solved() { "solved" } else { "" }],
            ", ",
        );
        let remark = if remark.is_empty() {
            remark
        } else {
            format!("({remark})")
        };
        join(
            &[&format!("{}. {}", place + 1, board.mask()), &remark],
            "   ",
        )
    };
    let lines: Vec<String> = round.boards().iter().enumerate().map(line).collect();
    lines.join("\n")
}
