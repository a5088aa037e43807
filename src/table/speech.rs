//! What is said as a round is played.

use hangman::{Move, Reply, Report};
use play::{Game, Ruling};
use solver::message::Advice;

use super::Announcement;
use super::aloud::{about, clues, given, masks, missed, on_board, replies};
use crate::t;
use crate::wording::moves::{hint_in, refusal_in, shown};
use crate::wording::party::{self, scores};
use crate::wording::{names, results, sentences};

/// The percentage chance of an unknown secret from which the coach speaks of it.
const NOTABLE: u32 = 10;

/// An announcement in three parts. The middle is only heard, since the boards show it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Speech {
    /// What happened.
    pub lead: String,
    /// What the boards now look like.
    pub heard: String,
    /// What is left, or whose turn it is.
    pub tail: String,
}

impl Speech {
    /// What an announcement says of a game.
    pub fn of(announcement: &Announcement, game: &Game) -> Self {
        let plain = |lead| Self {
            lead,
            ..Self::default()
        };
        match (announcement, game.round().reports().last()) {
            (Announcement::Round, None) if !game.has_stopped() => arrival(game),
            (Announcement::Played, Some(report)) => played(report, game),
            (Announcement::Round | Announcement::State | Announcement::Played, _) => state(game),
            (Announcement::Undone, _) if game.has_stopped() => {
                plain(sentences(&[t!("undone"), standing(game)]))
            }
            (Announcement::Undone, _) => Self {
                lead: t!("undone"),
                ..state(game)
            },
            (Announcement::Refused(why), _) => plain(refusal_in(*why, game)),
            (Announcement::Ruled(ruling), _) => ruled(ruling, game),
            (Announcement::OutOfTurn, _) => plain(t!("computers-turn")),
            (Announcement::Clues, _) => Self {
                lead: String::new(),
                heard: t!("clue-is", clue = clues(game)),
                tail: standing(game),
            },
            (Announcement::Advice { advice: had, board }, _) => {
                plain(on_board(game, *board, advice(had, game)))
            }
            (Announcement::Fetching, _) => plain(t!("fetching")),
            (Announcement::Thinking, _) => plain(t!("thinking")),
        }
    }

    /// All of it, as a screen reader says it.
    pub fn spoken(self) -> String {
        sentences(&[self.lead, self.heard, self.tail])
    }
}

/// The start of a round.
fn arrival(game: &Game) -> Speech {
    let lead = match game.round().boards() {
        [board] => t!("round-letters", count = board.letters_remaining()),
        boards => t!("round-words", count = boards.len()),
    };
    Speech {
        lead,
        heard: sentences(&[about(game), given(game), masks(game)]),
        tail: standing(game),
    }
}

/// The whole state. Once play has stopped, its result comes first.
fn state(game: &Game) -> Speech {
    let round = game.round();
    if game.has_stopped() {
        return Speech {
            lead: standing(game),
            heard: sentences(&[about(game), scores(game)]),
            tail: String::new(),
        };
    }
    let only_counts = round.lives_left().is_none() && !game.setup.has().roster;
    Speech {
        lead: t!("guesses-so-far", count = round.guesses()),
        heard: sentences(&[
            about(game),
            given(game),
            masks(game),
            missed(game),
            scores(game),
        ]),
        tail: if only_counts {
            String::new()
        } else {
            standing(game)
        },
    }
}

/// What came of a move.
fn played(report: &Report, game: &Game) -> Speech {
    let guess = shown(report, game);
    let result = match (report.played(), report.replies()) {
        (Move::GiveUp | Move::Reveal, _) => {
            return Speech {
                lead: standing(game),
                ..Speech::default()
            };
        }
        (Move::Solve(_), _) if report.is_miss() => t!("played-wrong-word", guess = guess),
        (_, [Reply::Miss(Some(way))]) => t!(
            "played-miss-hint",
            guess = guess,
            hint = hint_in(*way, game)
        ),
        (_, [Reply::Miss(None)]) => t!("played-miss", guess = guess),
        _ if report.is_miss() => t!("played-miss-all", guess = guess),
        (Move::Solve(_), _) => t!("played-word", guess = guess, count = report.uncovered()),
        _ => t!("played-hit", guess = guess, count = report.uncovered()),
    };
    let result = sentences(&[result, party::gain(game)]);
    let mover = game.mover(game.round().reports().len() - 1);
    let by_computer = game
        .setup
        .seats
        .get(mover)
        .is_some_and(|seat| seat.computer.is_some());
    Speech {
        lead: if by_computer {
            t!(
                "labelled",
                label = names::player(game, mover),
                text = result
            )
        } else {
            result
        },
        // The computer moves again before an unchanged mask could be spelled out.
        heard: if by_computer && report.is_miss() {
            String::new()
        } else {
            replies(report, game)
        },
        tail: standing(game),
    }
}

/// The coach's letter, and why. A share of the known words is no chance if the secret may well be another.
fn advice(advice: &Advice, game: &Game) -> String {
    let (letter, chance) = (&game.cased(&advice.letter.to_string()), advice.chance);
    let by_words = |count: u32| {
        t!(
            "advice-by-words",
            letter = letter,
            chance = advice.share,
            count = count
        )
    };
    match advice.fitting {
        _ if advice.by_word => t!("advice-by-word", letter = letter, chance = chance),
        0 => t!("advice-by-spelling", letter = letter, chance = chance),
        count if advice.doubt >= NOTABLE || (advice.doubt > 0 && advice.share == 100) => {
            sentences(&[by_words(count), t!("advice-doubt", chance = chance)])
        }
        count => by_words(count),
    }
}

/// The result of a finished round; else whose turn it is, or what is left.
fn standing(game: &Game) -> String {
    match game.round().lives_left() {
        _ if game.has_stopped() => sentences(&[
            results::headline(game),
            results::detail(game),
            results::ending(game),
        ]),
        _ if game.setup.has().roster => party::standing(game),
        Some(lives) => t!("lives-left", count = lives),
        None => t!("guesses-made", count = game.round().guesses()),
    }
}

/// What a ruling has done.
fn ruled(ruling: &Ruling, game: &Game) -> Speech {
    let (lead, heard) = match *ruling {
        Ruling::TimeUp(_) => (t!("time-up"), String::new()),
        Ruling::Tick(place, true) => (
            party::points_for(game, place, game.party().tick_worth()),
            String::new(),
        ),
        Ruling::Tick(place, false) => (
            t!("unticked", player = names::player(game, place)),
            String::new(),
        ),
        Ruling::TickAll => (t!("all-ticked"), scores(game)),
        Ruling::Amend(_) => (t!("teams-changed"), scores(game)),
    };
    let tail = match game.has_stopped() {
        true if game.party().is_decided() => results::headline(game),
        true => String::new(),
        false => party::standing(game),
    };
    Speech { lead, heard, tail }
}
