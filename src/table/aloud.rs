//! What the boards show, for someone who cannot see them.

use hangman::{Board, Face, Reply, Report};
use play::Game;

use crate::t;
use crate::wording::moves::{guess, hint};
use crate::wording::{clues, join, letters, list, names, sentences, spaced};

/// A mask for the ear, since screen readers skip `_`: "T, blank, blank, T". A character follows the letters that have spelt it.
pub fn spoken_mask(board: &Board) -> String {
    let blank = t!("blank");
    let spoken = |face| match face {
        Face::Blank => blank.clone(),
        Face::Letter(c) | Face::Given(c) => letters::spoken(&c.to_string()),
    };
    let mut said = Vec::new();
    for (end, cluster) in (1..).zip(board.clusters()) {
        // A sign that followed the word for a blank would be read as part of it.
        let gap = if cluster.faces == [Face::Blank] {
            " "
        } else {
            ""
        };
        let faces = cluster.shown().into_iter();
        said.extend(faces.map(|face| join(&[spoken(face), cluster.signs.clone()], gap)));
        let spelt = board
            .characters()
            .iter()
            .filter(|(places, _)| places.end == end && board.has_spelt(places));
        said.extend(spelt.map(|(_, characters)| characters.clone()));
    }
    list(said)
}

/// Every board's mask.
pub(super) fn masks(game: &Game) -> String {
    per_board(game, &|_, board| sentence(&spoken_mask(board)))
}

/// The mask after a move. Of several boards, each gives its reply, and its mask if that changed.
pub(super) fn replies(report: &Report, game: &Game) -> String {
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

/// The guesses that each unsolved board lacked, with their hints.
pub(super) fn missed(game: &Game) -> String {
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

/// Each board's category, note and clue, as far as they show.
pub(super) fn about(game: &Game) -> String {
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
pub(super) fn given(game: &Game) -> String {
    match game.round().given() {
        "" => String::new(),
        letters => t!("given-letters", letters = spaced(letters)),
    }
}

/// The clues of the unsolved boards.
pub(super) fn clues(game: &Game) -> String {
    per_board(game, &|place, board| {
        if board.is_solved() {
            return String::new();
        }
        sentence(&spoken_clue(game, place))
    })
}

/// Something said of a board, after its number if there are several.
pub(super) fn on_board(game: &Game, place: usize, text: String) -> String {
    match names::board(game, place) {
        label if label.is_empty() || text.is_empty() => text,
        label => t!("labelled", label = label, text = text),
    }
}

/// A board's clue for the ear, with a word for its gap.
fn spoken_clue(game: &Game, place: usize) -> String {
    clues::spoken(
        &game
            .clues()
            .shown_entry(place, &t!("word-note", note = t!("blank"))),
    )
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

/// Some text with a full stop, so that a screen reader pauses after it.
fn sentence(text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        t!("sentence", text = text)
    }
}
