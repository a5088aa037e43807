//! The paper's screen: what to print, and the pages as they will be.

mod grids;
mod pages;

use strum::VariantArray;
use yew::prelude::*;

use super::{MOST_IN_PUZZLE, Msg, Printout, Puzzle, State};
use crate::export::worksheet::MOST_WORDS;
use crate::t;
use crate::teacher::context::{Paper, Route, Sheet};
use crate::teacher::controls::{Dispatch, Screen};
use crate::ui::{Button, Checkbox, Quoted};
use crate::wording::{self, Worded};

/// The choice of a sheet, above the sheet itself. Only that is printed.
pub fn screen(state: &State, to: &Dispatch<Msg>) -> Option<Screen> {
    let printout = state.printout()?;
    let page = match (&printout.puzzle, printout.sheet()) {
        (Some(Puzzle::Crossword(crossword, givens)), _) => {
            grids::crossword(printout, crossword, givens)
        }
        (Some(Puzzle::WordSearch(search)), _) => grids::word_search(printout, search),
        (None, Sheet::LookCover) => pages::look_cover(printout),
        (None, Sheet::Dictation) => pages::dictation(printout),
        (None, Sheet::Cards) => pages::cards(printout),
        (None, _) if printout.shows_answers() => pages::answers(printout),
        (None, _) => pages::questions(printout),
    };
    Some(Screen {
        name: "worksheet",
        title: t!("worksheet-of", list = printout.title()),
        class: "on-paper",
        body: html! { <div class="stack worksheet">{ choices(printout, to) }<div class="papers">{ page }</div></div> },
    })
}

fn choices(printout: &Printout, to: &Dispatch<Msg>) -> Html {
    let (paper, chosen) = (&printout.paper, printout.sheet());
    let sheet = |&sheet: &Sheet| {
        let choose = to.sends(Msg::Choose(Paper {
            sheet: Some(sheet),
            shows_answers: false,
            ..paper.clone()
        }));
        html! {
            <label class="checkbox">
                <input type="radio" name="sheet" checked={sheet == chosen} onchange={choose.reform(|_| ())} />{ sheet.worded() }
            </label>
        }
    };
    let tick = |label: String, part: fn(&mut Paper) -> &mut bool| {
        let mut toggled = paper.clone();
        let checked = *part(&mut toggled);
        *part(&mut toggled) = !checked;
        html! { <Checkbox {label} {checked} on_change={to.sends(Msg::Choose(toggled)).reform(|_| ())} /> }
    };
    html! {
        <div class="stack unprinted">
            <fieldset class="sheets">
                <legend class="unseen">{ t!("worksheet") }</legend>
                { for Sheet::VARIANTS.iter().map(sheet) }
            </fieldset>
            <div class="row">
                <Button label={t!("print")} class="primary" on_press={to.sends(Msg::Print)} />
                if chosen.has_answers() {
                    { tick(t!("worksheet-answers"), |paper| &mut paper.shows_answers) }
                }
                if matches!(chosen, Sheet::Questions | Sheet::Crossword) && !printout.needs_bank() {
                    { tick(t!("worksheet-bank"), |paper| &mut paper.has_bank) }
                }
                if printout.needs_bank() {
                    <Button label={t!("fill-clues")} class="link" on_press={to.opens(Route::Clues(paper.list.clone()))} />
                }
                <Button label={t!("worksheet-settings")} class="link" on_press={to.opens(Route::Share(paper.list.clone()))} />
            </div>
            <div class="warning" aria-live="polite" aria-atomic="true"><Quoted text={omissions(printout)} /></div>
            if paper.assignment.is_some() && chosen.has_code() && printout.lesson.qr.is_none() {
                <p class="aside">{ t!("worksheet-no-code") }</p>
            }
        </div>
    }
}

/// Which words the sheet lacks, and why.
fn omissions(
    Printout {
        worksheet, puzzle, ..
    }: &Printout,
) -> String {
    let limit = if puzzle.is_some() {
        MOST_IN_PUZZLE
    } else {
        MOST_WORDS
    };
    let cut_short = (worksheet.questions.len() + worksheet.left_out > limit)
        .then(|| t!("worksheet-cut-short", limit = limit));
    let left_out = puzzle
        .as_ref()
        .filter(|puzzle| !puzzle.left_out().is_empty())
        .map(|puzzle| {
            let words = wording::list(
                puzzle
                    .left_out()
                    .iter()
                    .map(|&place| worksheet.questions[place].entry.word.to_string()),
            );
            match puzzle {
                Puzzle::Crossword(..) => t!("crossword-left-out", words = words),
                Puzzle::WordSearch(_) => t!("word-search-left-out", words = words),
            }
        });
    wording::sentences(&[cut_short, left_out].map(Option::unwrap_or_default))
}

impl Worded for Sheet {
    fn worded(&self) -> String {
        match self {
            Self::Questions => t!("worksheet-questions"),
            Self::LookCover => t!("look-cover"),
            Self::WordSearch => t!("word-search"),
            Self::Crossword => t!("crossword"),
            Self::Dictation => t!("dictation-script"),
            Self::Cards => t!("worksheet-cards"),
        }
    }
}
