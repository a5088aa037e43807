//! What is said as a round is played.

use super::{clues, join, list, names, party, results, sentences, spaced};
use crate::game::{Alphabet, Board, Cluster, Face, Hint, Move, Refusal, Reply, Report};
use crate::play::Game;
use crate::player::Announcement;
use crate::solver::message::Advice;
use crate::t;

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
            (Announcement::Tried, _) if game.has_stopped() => plain(standing(game)),
            (Announcement::Tried, _) => Self {
                lead: sentences(&[super::learning::tried(game), t!("now-letters")]),
                heard: masks(game),
                tail: standing(game),
            },
            (Announcement::Refused(why), _) => plain(refusal(*why, game.round().alphabet())),
            (Announcement::Ruled(ruling), _) => party::ruled(ruling, game),
            (Announcement::OutOfTurn, _) => plain(t!("computers-turn")),
            (Announcement::Clues, _) => clues(game),
            (Announcement::Advice(had, board), _) => plain(on_board(game, *board, advice(had))),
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
    let (alphabet, guess) = (game.round().alphabet(), guess(report));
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
            hint = hint(*way, alphabet)
        ),
        (_, [Reply::Miss(None)]) => t!("played-miss", guess = guess),
        _ if report.is_miss() => t!("played-miss-all", guess = guess),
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
    let blank = t!("blank");
    let spoken = |face| match face {
        Face::Blank => blank.clone(),
        Face::Given(' ') => t!("space"),
        Face::Given('-') => t!("hyphen"),
        Face::Given('\'' | '’') => t!("apostrophe"),
        Face::Letter(c) | Face::Given(c) => c.to_string(),
    };
    list(board.clusters().iter().flat_map(Cluster::shown).map(spoken))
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

/// Everyone's score, if there is a roster.
pub fn scores(game: &Game) -> String {
    if !game.setup.has().roster {
        return String::new();
    }
    let players = game.session.players().iter().enumerate();
    let scores = players.map(|(place, player)| {
        t!(
            "score",
            player = names::player(game, place),
            score = player.score()
        )
    });
    t!("scores", scores = list(scores))
}

/// The guesses that each unsolved board lacked, with their hints.
fn missed(game: &Game) -> String {
    let miss = |(report, way)| match way {
        Some(way) => t!(
            "miss-with-hint",
            guess = guess(report),
            hint = hint(way, game.round().alphabet())
        ),
        None => guess(report),
    };
    per_board(
        game,
        &|place, board| match list(game.misses_on(place).map(miss)) {
            _ if board.is_solved() => String::new(),
            none if none.is_empty() => t!("no-misses"),
            guesses => t!("misses", guesses = guesses),
        },
    )
}

/// The clues of the unsolved boards.
fn clues(game: &Game) -> Speech {
    let clue = |place: usize, board: &Board| {
        if board.is_solved() {
            return String::new();
        }
        sentence(&spoken_clue(game, place))
    };
    Speech {
        lead: String::new(),
        heard: t!("clue-is", clue = per_board(game, &clue)),
        tail: standing(game),
    }
}

/// The coach's letter, and why.
fn advice(
    Advice {
        letter,
        fitting,
        chance,
        by_word,
    }: &Advice,
) -> String {
    match *fitting {
        _ if *by_word => t!("advice-by-word", letter = letter, chance = *chance),
        0 => t!("advice-by-spelling", letter = letter, chance = *chance),
        count => t!(
            "advice-by-words",
            letter = letter,
            chance = *chance,
            count = count
        ),
    }
}

/// The result of a finished round; else whose turn it is, or what is left.
fn standing(game: &Game) -> String {
    match game.round().lives_left() {
        _ if game.has_stopped() => sentences(&[results::headline(game), results::detail(game)]),
        _ if game.awaits_recall() => t!("recall-prompt"),
        _ if game.setup.has().roster => party::standing(game),
        Some(lives) => t!("lives-left", count = lives),
        None => t!("guesses-made", count = game.round().guesses()),
    }
}

/// Each board's category, note and clue, as far as they show.
fn about(game: &Game) -> String {
    per_board(game, &|place, _| {
        let entry = &game.entries()[place];
        sentences(&[
            sentence(&names::category(&entry.category)),
            sentence(&names::note(&entry.note)),
            sentence(&spoken_clue(game, place)),
        ])
    })
}

/// The letters that were given, if any were.
fn given(game: &Game) -> String {
    match game.round().given() {
        "" => String::new(),
        letters => t!("given-letters", letters = spaced(letters)),
    }
}

/// A board's clue for the ear, with a word for its gap.
fn spoken_clue(game: &Game, place: usize) -> String {
    clues::spoken(&game.shown_entry(place, &t!("word-note", note = t!("blank"))))
}

/// Every board's mask.
fn masks(game: &Game) -> String {
    per_board(game, &|_, board| sentence(&spoken_mask(board)))
}

/// The mask after a move. Of several boards, each gives its reply, and its mask if that changed.
fn replies(report: &Report, game: &Game) -> String {
    if report.replies().len() == 1 {
        return masks(game);
    }
    per_board(game, &|place, board| match report.replies()[place] {
        Reply::Hit(count) if board.is_solved() => t!(
            "board-solved",
            count = count,
            word = spaced(&board.secret())
        ),
        Reply::Hit(count) => t!("board-hit", count = count, mask = spoken_mask(board)),
        Reply::Miss(Some(way)) => t!("board-miss-hint", hint = hint(way, game.round().alphabet())),
        Reply::Miss(None) => t!("board-miss"),
        Reply::Idle => String::new(),
    })
}

/// What each board has to say, if anything.
fn per_board(game: &Game, say: &dyn Fn(usize, &Board) -> String) -> String {
    let boards = game.round().boards().iter().enumerate();
    join(
        &boards
            .map(|(place, board)| on_board(game, place, say(place, board)))
            .collect::<Vec<_>>(),
        " ",
    )
}

/// Something said of a board, after its number if there are several.
fn on_board(game: &Game, place: usize, text: String) -> String {
    match names::board(game, place) {
        label if label.is_empty() || text.is_empty() => text,
        label => t!("labelled", label = label, text = text),
    }
}

/// Some text with a full stop, so that a screen reader pauses after it.
fn sentence(text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        t!("sentence", text = text)
    }
}

/// An alphabet's first and last letter.
fn ends(alphabet: &Alphabet) -> (char, char) {
    let keys = alphabet.keys();
    (keys[0], keys[keys.len() - 1])
}
