//! A class's mark book: a row for each pupil, and a column for each assignment and paper test.

use std::rc::Rc;

use play::marks::Score;
use yew::prelude::*;

use super::{doubts, export, link_to, link_to_column, reteach, scores, scrolling};
use crate::browser::clock;
use crate::export::workbook::Shade;
use crate::t;
use crate::teacher::context::{Effect, Place, Route};
use crate::teacher::controls::Dispatch;
use crate::teacher::results::{Column, Msg, Term, TermRow, spreadsheet};
use crate::ui::{Button, Options, Select};
use crate::wording::Worded;

/// A class's results.
pub fn term(term: &Rc<Term>, to: &Dispatch<Msg>) -> Html {
    let doubtful = term.columns.iter().filter(|column| column.has_doubts);
    html! {
        <div class="stack">
            { tools(term, to) }
            if term.rows.is_empty() {
                <p class="empty"><a href={Route::Class(term.class.clone()).fragment()}>{ t!("mark-book-needs-register") }</a></p>
            } else if term.columns.is_empty() {
                <p class="empty">{ t!("mark-book-empty") }</p>
            } else {
                <ul class="topic commands">
                    { for doubtful.map(|column| html! { <li>{ link_to(column.place.clone(), t!("mark-book-doubts", name = column.worded())) }</li> }) }
                </ul>
                { doubts::former_names(term, to) }
                { scrolling(t!("mark-book"), grid(term)) }
                <p class="aside">{ t!("mark-book-about") }</p>
                { reteach::of_term(term) }
            }
        </div>
    }
}

fn tools(term: &Rc<Term>, to: &Dispatch<Msg>) -> Html {
    let (exported, class) = (term.clone(), term.class.clone());
    let start = |column: &Column| {
        (
            t!(
                "dated",
                name = t!("labelled", label = column.kind(), text = column.worded()),
                date = clock::date(clock::day_of(column.set))
            ),
            column.set,
        )
    };
    let starts: Vec<_> = term
        .earlier
        .iter()
        .chain(&term.columns)
        .map(start)
        .collect();
    let first = term.columns.first().map_or(0, |column| column.set);
    html! {
        <div class="row commands">
            if starts.len() > 1 {
                <Select label={t!("mark-book-from")} options={Options::new(starts, &first, to.send.reform(move |time| Msg::StartAt(class.clone(), time)))} />
            }
            if !term.rows.is_empty() {
                <Button label={t!("add-paper-test")} on_press={to.sends(Msg::AddPaperTest(term.class.clone()))} />
            }
            if !term.rows.is_empty() && !term.columns.is_empty() {
                <Button label={t!("export")} on_press={export(&term.name, move || spreadsheet::mark_book(&exported, clock::timestamp), to)} />
                <Button label={t!("print")} on_press={to.runs(Effect::Print(t!("results")))} />
                { link_to(Place::Reports(term.class.clone(), None), t!("reports")) }
            }
            { link_to(Place::All, t!("all-results")) }
        </div>
    }
}

fn grid(term: &Term) -> Html {
    let activities = term.activities();
    let row = |row: &TermRow| {
        html! {
            <tr>
                <th scope="row">{ link_to(Place::Reports(term.class.clone(), Some(row.key())), row.name.clone()) }</th>
                for (place, (each, column)) in row.scores.iter().zip(&term.columns).enumerate() {
                    <td class={each.first().map(shade)}>{ scores(each, column, &row.remarks[place]) }</td>
                }
                { for activities.iter().map(|&activity| total(row.total(activity), true)) }
            </tr>
        }
    };
    html! {
        <table class="term">
            <thead>
                <tr>
                    <th scope="col">{ t!("column-pupil") }</th>
                    for column in &term.columns {
                        <th scope="col">{ link_to_column(column) }</th>
                    }
                    for activity in &activities {
                        <th scope="col" class="sum">{ t!("total-of", activity = activity.worded()) }</th>
                    }
                </tr>
            </thead>
            <tbody>{ for term.rows.iter().map(row) }</tbody>
            <tfoot>
                <tr>
                    <th scope="row">{ t!("class-average") }</th>
                    { for (0..term.columns.len()).map(|column| total(term.average(column), false)) }
                    { for activities.iter().map(|&activity| total(term.total(activity), false)) }
                </tr>
            </tfoot>
        </table>
    }
}

/// A sum of marks as a percentage, and as they were counted if they are one pupil's.
fn total(score: Option<Score>, is_pupils: bool) -> Html {
    html! {
        <td class={classes!(is_pupils.then_some("sum"), score.as_ref().map(shade))}>
            if let Some(score) = score {
                <b>{ t!("percent", number = score.percent()) }</b>
                if is_pupils {
                    <div class="later">{ Score { played: score.size, ..score }.worded() }</div>
                }
            }
        </td>
    }
}

fn shade(score: &Score) -> &'static str {
    match Shade::of(score.percent()) {
        Shade::High => "shade-high",
        Shade::Middle => "shade-middle",
        Shade::Low => "shade-low",
    }
}
