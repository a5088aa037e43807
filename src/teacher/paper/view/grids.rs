//! The crossword and the word search. Each grid is a drawing, so that it fits the page and prints as it looks.

use hangman::Language;
use puzzles::{Cell, Crossword, Direction, Grid, Placed, WordSearch};
use yew::prelude::*;

use super::pages::{bank, page, picture, whole};
use crate::export::worksheet::Question;
use crate::t;
use crate::teacher::paper::{Printout, parted};
use crate::ui::Quoted;
use crate::wording::{self, Worded};

/// A cell's side in the drawing.
const SIDE: usize = 20;

/// A grid, in the direction of its words.
struct Drawing<'a> {
    grid: &'a Grid,
    language: &'static Language,
}

impl<'a> Drawing<'a> {
    fn of(grid: &'a Grid, printout: &Printout) -> Self {
        Self {
            grid,
            language: printout.worksheet.language,
        }
    }

    /// The cells that have a letter.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let rows = 0..self.grid.rows.len();
        let cells = rows.flat_map(|row| (0..self.grid.width()).map(move |column| (column, row)));
        cells.filter(|&cell| !self.grid.at(cell).is_empty())
    }

    /// A point so far along a cell in reading order, and so far down it.
    fn point(&self, (column, row): Cell, along: usize, down: usize) -> (String, String) {
        let x = column * SIDE + along;
        let x = if self.language.script().is_right_to_left() {
            self.grid.width() * SIDE - x
        } else {
            x
        };
        (x.to_string(), (row * SIDE + down).to_string())
    }

    /// The line along a word.
    fn line(&self, placed: &Placed) -> String {
        let [(x, y), (last_x, last_y)] =
            [placed.start, placed.end()].map(|cell| self.point(cell, SIDE / 2, SIDE / 2));
        format!("M{x} {y}L{last_x} {last_y}")
    }

    fn square(&self, cell: Cell, class: &'static str) -> Html {
        let ((x, y), (end, _)) = (self.point(cell, 0, 0), self.point(cell, SIDE, 0));
        html! { <path {class} d={format!("M{x} {y}H{end}v{SIDE}H{x}z")} /> }
    }

    fn letter(&self, cell: Cell, down: usize) -> Html {
        let (x, y) = self.point(cell, SIDE / 2, down);
        html! { <text {x} {y}>{ self.grid.at(cell) }</text> }
    }

    fn number(&self, (number, placed): &(usize, Placed)) -> Html {
        let (x, y) = self.point(placed.start, 4, 6);
        html! { <text class="number" {x} {y}>{ number }</text> }
    }

    fn frame(&self, label: String, parts: Html) -> Html {
        let (columns, rows) = (self.grid.width(), self.grid.rows.len());
        html! {
            <svg class={classes!("puzzle", self.language.script().has_signs().then_some("signed"))} role="img" aria-label={label} lang={self.language.code} style={format!("--columns:{columns}")}
                viewBox={format!("-1 -1 {} {}", columns * SIDE + 2, rows * SIDE + 2)}>{ parts }</svg>
        }
    }
}

/// A crossword and its clues. Words that have none are fitted in from the words to choose from.
pub fn crossword(printout: &Printout, crossword: &Crossword, givens: &[Cell]) -> Html {
    let (drawing, mut numbered) = (Drawing::of(&crossword.grid, printout), crossword.numbered());
    let has_clues = printout.questions().into_iter().any(Question::has_clue);
    numbered.retain(|(_, placed)| printout.worksheet.questions[placed.word].has_clue());
    let mut starts = numbered.clone();
    starts.dedup_by_key(|(number, _)| *number);
    let shown = drawing
        .cells()
        .filter(|cell| printout.shows_answers() || givens.contains(cell));
    let parts = html! {
        <>
            <g>{ for crossword.grid.holes().into_iter().map(|cell| drawing.square(cell, "hole")) }</g>
            <g>{ for drawing.cells().map(|cell| drawing.square(cell, "cell")) }</g>
            <g>{ for starts.iter().map(|start| drawing.number(start)) }</g>
            <g>{ for shown.map(|cell| drawing.letter(cell, 17)) }</g>
        </>
    };
    let clues = |heading: String, direction: Direction| {
        let own: Vec<_> = numbered
            .iter()
            .filter(|(_, placed)| placed.direction == direction)
            .collect();
        html! {
            if !own.is_empty() {
                <div><h4>{ heading }</h4><ul>{ for own.into_iter().map(|(number, placed)| clue(printout, *number, placed)) }</ul></div>
            }
        }
    };
    let body = html! {
        <>
            { drawing.frame(printout.sheet().worded(), parts) }
            { bank(printout, |question| listed(printout, question)) }
            <div class="puzzle-clues">{ clues(t!("across"), Direction::Across) }{ clues(t!("down"), Direction::Down) }</div>
        </>
    };
    page(
        printout,
        if has_clues {
            t!("crossword-task")
        } else {
            t!("crossword-task-bare")
        },
        body,
    )
}

/// A clue with the lengths of its words, or among the answers the word itself.
fn clue(printout: &Printout, number: usize, placed: &Placed) -> Html {
    let (question, language) = (
        &printout.worksheet.questions[placed.word],
        printout.worksheet.language,
    );
    let (article, noun) = parted(question, language);
    let lengths = noun
        .split([' ', '-'])
        .map(|word| puzzles::letters(word, language).len());
    let lengths = wording::list(
        lengths
            .filter(|length| *length > 0)
            .map(|length| length.to_string()),
    );
    html! {
        <li>
            <b>{ number }</b>
            if printout.shows_answers() {
                <p>{ whole(printout, &question.entry.word.with_reading()) }</p>
            } else {
                <p>
                    { picture(question) }<Quoted text={question.clue.clone()} />{ " " }
                    <Quoted class="lengths" text={if article.is_empty() { format!("({lengths})") } else { format!("({article} … {lengths})") }} />
                </p>
            }
        </li>
    }
}

/// A word search and its words. Its answers are ringed.
pub fn word_search(printout: &Printout, search: &WordSearch) -> Html {
    let drawing = Drawing::of(&search.grid, printout);
    let ringed = search.placed.iter().filter(|_| printout.shows_answers());
    let parts = html! {
        <>
            <g>{ for ringed.map(|placed| html! { <path class="ring" d={drawing.line(placed)} /> }) }</g>
            <g>{ for drawing.cells().map(|cell| drawing.letter(cell, 14)) }</g>
        </>
    };
    let body = html! {
        <>{ drawing.frame(printout.sheet().worded(), parts) }{ bank(printout, |question| listed(printout, question)) }</>
    };
    page(printout, t!("word-search-task"), body)
}

/// A word of a grid, after its article in brackets.
fn listed(printout: &Printout, question: &Question) -> Html {
    let (article, noun) = parted(question, printout.worksheet.language);
    let word = &question.entry.word;
    let noun = word.reading().map_or(noun.into(), |_| word.with_reading());
    html! {
        <>
            if !article.is_empty() {
                <Quoted text={format!("({article})")} />{ " " }
            }
            { whole(printout, &noun) }
        </>
    }
}
