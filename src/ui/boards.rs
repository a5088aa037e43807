//! Each board of the round: its word, what is said about it, and its misses.

use crate::play::Game;
use crate::text::{self, labels, moves};
use crate::{Board, Hint, Report};
use yew::prelude::*;

use super::controls::{quoted, scroller, tag, text, when};
use super::icon::Icon;
use super::mask::{self, Mask};

/// The boards, which scroll if they must.
pub fn view(game: &Game) -> Html {
    let boards = game.round().boards();
    let class = match boards.len() {
        1 => "boards single",
        2..=4 => "boards several few",
        _ => "boards several",
    };
    let boards = boards
        .iter()
        .enumerate()
        .map(|(place, board)| board_view(game, place, board));
    scroller(class, labels::BOARDS_REGION, boards.collect())
}

/// One board. Its key gives each round new elements, so that its lines are drawn afresh.
fn board_view(game: &Game, place: usize, board: &Board) -> Html {
    let round = game.round();
    let mask = mask::Props::of(board, round.alphabet().code(), round.is_over());
    // Two names for one nudge, so that a second miss in a row starts it again.
    let missed = round.reports().last().is_some_and(Report::is_miss);
    let nudge = missed.then_some(if round.misses().is_multiple_of(2) {
        "nudge"
    } else {
        "nudge-again"
    });
    html! {
        <div key={game.id.wrapping_add(place as u32)} data-mask={board.mask()}
            class={classes!("board", board.is_solved().then_some("solved"), round.is_over().then_some("over"), nudge)}>
            { label(game, place, board) }
            <Mask ..mask />
            { about(game, place) }
            { misses(game, place) }
        </div>
    }
}

/// A board's number where there are several, and its category.
fn label(game: &Game, place: usize, board: &Board) -> Html {
    let name = moves::board_name(game, place);
    let solved = tag(
        "span",
        "tick",
        vec![Icon::TICK.view(), text("span", "unseen", labels::SOLVED)],
    );
    let parts = vec![
        when(!name.is_empty(), text("span", "number", &name)),
        quoted(
            "category",
            Some(game.setup.language()),
            &game.entries[place].category,
        ),
        when(!name.is_empty() && board.is_solved(), solved),
    ];
    tag("p", "board-label", parts)
}

/// A word's note, and its clue once that shows. An own list's clues may be in any language.
fn about(game: &Game, place: usize) -> Html {
    let entry = &game.entries[place];
    let lang = Some(game.setup.language());
    let clue = if game.shows_clues() {
        entry.clue.as_str()
    } else {
        ""
    };
    let clue_lang = lang.filter(|_| game.setup.purpose().is_none());
    tag(
        "p",
        "about",
        vec![
            quoted("note", lang, &labels::note(&entry.note)),
            quoted("clue", clue_lang, clue),
        ],
    )
}

/// The guesses that this board lacked, in order, each with its hint.
fn misses(game: &Game, place: usize) -> Html {
    let alphabet = game.round().alphabet();
    // Yew pairs unkeyed children from the end, so without keys a new miss would rewrite every one.
    let miss = |(number, (report, hint)): (usize, (&Report, Option<Hint>))| {
        let way = hint
            .map(|hint| moves::hint(hint, alphabet))
            .unwrap_or_default();
        let parts = [
            quoted("", Some(alphabet.code()), &moves::guess(report)),
            hint.map(|hint| Icon::hint(hint).view()).unwrap_or_default(),
            text("span", "unseen", &text::join(&[labels::MISSED, &way], ", ")),
        ];
        html! { <li key={number}>{ for parts }</li> }
    };
    tag(
        "ul",
        "misses",
        game.misses_on(place).enumerate().map(miss).collect(),
    )
}
