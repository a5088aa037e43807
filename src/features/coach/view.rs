//! The solver's review of a round, and how an evil board dodged.

use hangman::{Dodge, Report};
use play::Game;
use solver::message::{Judgement, Verdict};
use yew::prelude::*;

use super::{Coach, Want, wording};
use crate::t;
use crate::ui::{Options, Quoted, Select, Sender};
use crate::wording::{Worded, moves, names};

/// The review of the whole round, or of one of its boards.
pub fn review(coach: &Coach, game: &Game, send: &Sender<Want>) -> Html {
    let words = game.words().into_iter().map(String::from);
    let boards: Vec<_> = std::iter::once(t!("all-boards")).chain(words).collect();
    let chosen = coach.board.map_or(0, |board| board + 1);
    let on_choose = send.reform(|place: usize| Want::Review(place.checked_sub(1)));
    let review = coach.review.as_deref();
    html! {
        <div class="stack">
            if game.entries().len() > 1 {
                <Select label={t!("board")} options={Options::by_place(boards, chosen, on_choose)} />
            }
            <div class="found" aria-live="polite" aria-atomic="true">{ review.map_or_else(|| t!("working"), wording::review_summary) }</div>
            <p class="aside">{ t!("review-about") }</p>
            <ol class="steps">{ for review.into_iter().flat_map(|review| (0..review.len()).map(move |number| judged(game, review, number))) }</ol>
        </div>
    }
}

/// One guess, with its chance as a bar. In a Party, it has the name of whoever made it.
fn judged(game: &Game, review: &[Judgement], number: usize) -> Html {
    let mut judgement = review[number].clone();
    judgement.guess = game.cased(&judgement.guess);
    judgement.best.letter = game.cased(&judgement.best.letter);
    let mut text = wording::judgement(&judgement, review[..number].last());
    if game.setup.has().roster {
        let player = names::player(game, game.mover(number));
        text = t!("labelled", label = player, text = text);
    }
    let class = match judgement.verdict {
        Verdict::Skill | Verdict::Luck | Verdict::Informed => "went-in",
        Verdict::BadLuck | Verdict::LongShot | Verdict::Dodged => "went-wide",
        Verdict::Elsewhere => "went-by",
    };
    let chance = t!("percent", number = judgement.chance);
    let bar = gauge(judgement.chance as usize, chance);
    row(
        class,
        &judgement.guess,
        bar,
        judgement.verdict.worded(),
        text,
    )
}

/// What an evil board did about each guess. A bar is the words that it had left.
pub fn dodges(game: &Game) -> Html {
    let round = game.round();
    let dodges = round.boards()[0].dodges().unwrap_or_default();
    // The scale counts halvings, since words fall away by thousands and then by ones.
    let halvings = |words: usize| words.checked_ilog2().unwrap_or_default() as usize + 1;
    let most = halvings(dodges.first().map_or(0, |dodge| dodge.before));
    let dodged = |(dodge, report): (&Dodge, &Report)| {
        let bar = gauge(halvings(dodge.after) * 100 / most, dodge.after.to_string());
        let class = if report.is_miss() {
            "went-wide"
        } else {
            "went-in"
        };
        row(
            class,
            &moves::shown(report, game),
            bar,
            String::new(),
            dodge.worded(),
        )
    };
    html! {
        <div class="stack">
            <p class="found">{ wording::dodge_summary(dodges) }</p>
            <ol class="steps">{ for dodges.iter().zip(round.reports()).map(dodged) }</ol>
        </div>
    }
}

/// A bar with its figure. The sentences under it say the same.
fn gauge(percent: usize, figure: String) -> Html {
    html! {
        <span class="gauge" aria-hidden="true" style={format!("--fill:{percent}%")}><span /><b>{ figure }</b></span>
    }
}

fn row(class: &'static str, guess: &str, bar: Html, verdict: String, text: String) -> Html {
    html! {
        <li {class}>
            <div class="step">
                <Quoted class="guess" text={guess.to_owned()} />
                { bar }
                <b class="verdict">{ verdict }</b>
            </div>
            <p>{ text }</p>
        </li>
    }
}
