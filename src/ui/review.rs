//! Looking back on a round: the solver's review, and how an evil board dodged.

use crate::app::Action;
use crate::play::Game;
use crate::solver::message::Step;
use crate::text::{labels, moves, results};
use yew::prelude::*;

use crate::ui::Ui;
use crate::ui::controls::{bar, live, quoted, select, tag, text, when};

/// One board's review, once the solver has made it.
pub fn view(ui: Ui, board: usize, steps: Option<&[Step]>) -> Html {
    let words = ui.model.game().words();
    let summary = steps.map_or_else(|| labels::WORKING.into(), results::review_summary);
    let steps = steps.unwrap_or_default();
    let most = steps.first().map_or(0, |step| step.before as usize);
    let step = |step: &Step| {
        let sizes = [step.before as usize, step.after as usize];
        row(
            &step.guess,
            results::verdict(step.verdict),
            sizes,
            most,
            &results::review_step(step),
        )
    };
    tag(
        "div",
        "stack",
        vec![
            when(
                words.len() > 1,
                select(labels::BOARD, &words, board, ui.send.reform(Action::Review)),
            ),
            live("found", summary.into()),
            tag("ol", "steps", steps.iter().map(step).collect()),
        ],
    )
}

/// What an evil board did about each guess.
pub fn dodges(game: &Game) -> Html {
    let dodges = game.round().boards()[0].dodges().unwrap_or_default();
    let most = dodges.first().map_or(0, |dodge| dodge.before);
    let steps = dodges
        .iter()
        .zip(game.round().reports())
        .map(|(dodge, report)| {
            let guess = moves::guess(report);
            row(
                &guess,
                "",
                [dodge.before, dodge.after],
                most,
                &results::dodge(dodge),
            )
        });
    tag(
        "div",
        "stack",
        vec![
            text("p", "found", &results::dodge_summary(dodges)),
            tag("ol", "steps", steps.collect()),
        ],
    )
}

/// One guess: the words left before and after it as two bars, and a sentence.
fn row(
    guess: &str,
    verdict: &str,
    [before, after]: [usize; 2],
    most: usize,
    sentence: &str,
) -> Html {
    let bars = tag(
        "span",
        "bars",
        vec![
            bar("hollow", length(before, most)),
            bar("", length(after, most)),
        ],
    );
    let head = tag(
        "div",
        "step",
        vec![
            quoted("guess", None, guess),
            bars,
            text("b", "verdict", verdict),
        ],
    );
    tag("li", "", vec![head, text("p", "", sentence)])
}

/// A bar's length as a percentage. The scale counts halvings, since words fall away by thousands and then by ones.
fn length(words: usize, most: usize) -> u32 {
    let halvings = |words: usize| words.checked_ilog2().map_or(0, |halvings| halvings + 1);
    (halvings(words) * 100 / halvings(most).max(1)).min(100)
}
