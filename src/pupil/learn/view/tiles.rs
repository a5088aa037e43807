//! A word on the game's own tiles.

use hangman::{Script, Word};
use learn::{Build, Piece, Unit};
use yew::prelude::*;

use super::wording;
use crate::ui::marked;

/// The most letters that stay readable as tiles on one line of a 320 px screen.
const LINE: usize = 16;

/// A whole word, which hops if it has just been had. Tiles would pull a long word, or a script that joins
/// or stacks its letters, apart.
pub fn word(unit: &Unit, word: &Word, is_had: bool) -> Html {
    let (language, reading, word) = (unit.language(), word.reading(), word.as_str());
    let is_tiled = matches!(
        language.script(),
        Script::Latin | Script::Greek | Script::Cyrillic
    ) && reading.is_none()
        && !word.contains(hangman::text::is_mark)
        && word.split(' ').all(|part| part.chars().count() <= LINE);
    // A pattern runs across letters, and is marked on the word as it is written.
    if !is_tiled
        || unit
            .setup
            .pattern()
            .runs(word)
            .iter()
            .any(|(_, is_marked)| *is_marked)
    {
        let marked = |text| marked(text, unit.setup.pattern(), language.code);
        return html! { <p class="plain-word">{ marked(word) }<small>{ reading.map(marked) }</small></p> };
    }
    let pieces: Vec<_> = word
        .chars()
        .map(|c| Piece {
            text: c.into(),
            is_placed: true,
        })
        .collect();
    tiles(unit, &pieces, word.into(), is_had)
}

/// A word as far as it has been built.
pub fn built(unit: &Unit, build: &Build, whole: &Word) -> Html {
    if build.is_whole() && (unit.language().script().has_signs() || whole.reading().is_some()) {
        return word(unit, whole, true);
    }
    tiles(unit, &build.word, wording::built(build), build.is_whole())
}

fn tiles(unit: &Unit, pieces: &[Piece], name: String, is_had: bool) -> Html {
    let (language, case) = (unit.language(), unit.setup.teaching.case);
    let width = |pieces: &[Piece]| {
        pieces
            .iter()
            .map(|piece| piece.text.chars().count())
            .sum::<usize>()
    };
    let runs = || {
        pieces.split(|piece| piece.text == " ").flat_map(|word| {
            word.chunks(word.len().div_ceil(word.len().div_ceil(LINE).max(1)).max(1))
        })
    };
    let tile = |(place, piece): (usize, &Piece)| {
        let is_sign = !piece.text.contains(hangman::text::is_letter);
        let class = classes!(
            "tile",
            is_sign.then_some("given"),
            piece.is_placed.then_some("found"),
            (piece.text.chars().count() > 1).then_some("wide")
        );
        html! { <span {class} style={format!("--place:{place}")}>if piece.is_placed { <b>{ case.written(&piece.text, language) }</b> }</span> }
    };
    let style = format!(
        "--longest:{};--tiles:{}",
        runs().map(width).max().unwrap_or(1),
        width(pieces)
    );
    html! {
        <div class="single">
            <div class={classes!("mask", is_had.then_some("solved"))} role="img" aria-label={name} lang={language.code} {style}>
                <div class={classes!("runs", language.script().has_signs().then_some("signed"))} lang={language.code} dir={language.direction()} translate="no">
                    for run in runs() {
                        <span class="run">{ for run.iter().enumerate().map(tile) }</span>
                    }
                </div>
            </div>
        </div>
    }
}
