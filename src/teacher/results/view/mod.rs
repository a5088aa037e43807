//! The screens of results.

mod add;
mod assignment;
mod camera;
mod doubts;
mod grid;
mod paper_test;
mod pupil;
mod report;
mod reteach;
mod summary;
mod term;

use play::marks::Score;
use records::Store;
use yew::prelude::*;

use self::add::AddResults;
use super::{Absent, Column, Msg, Remark, Results, State, wording};
use crate::browser::{clock, location};
use crate::export::workbook::{self, Value};
use crate::page::Notices;
use crate::t;
use crate::teacher::context::{Command, Effect, Place};
use crate::teacher::controls::{Dispatch, Screen};
use crate::ui::{Button, Entering, Quoted, Sheet, TextField};
use crate::wording::Worded;

/// The results on show.
pub fn screen(
    state: &State,
    notices: &Notices,
    store: &Store,
    to: &Dispatch<Msg>,
) -> Option<Screen> {
    let results = state.shown()?;
    let (title, body) = match results {
        Results::All(all) => (
            t!("results"),
            summary::summary(all, state.is_asking_to_purge, store, to),
        ),
        Results::Elsewhere(fragment) => return Some(elsewhere(fragment, to)),
        Results::Assignment(table) => (
            t!(
                "results-of",
                list = wording::name(&table.assigned.assignment.name)
            ),
            assignment::assignment(table, store, to),
        ),
        Results::Pupil(report) => (
            report.table.rows[report.row].worded(),
            pupil::pupil(report, to),
        ),
        Results::Class(class) => (wording::mark_book(&class.name), term::term(class, to)),
        Results::Reports(term) => return Some(report::screen(term, to)),
        Results::PaperTest(sheet) => {
            return Some(paper_test::screen(sheet, &state.untaken, store, to));
        }
    };
    let add = || html! { <AddResults pasted={state.pasted.clone()} {to} /> };
    let body = html! {
        <div class="stack">
            { add::refusals(notices) }
            <div class="stack">{ matches!(results, Results::All(_)).then(add) }</div>
            <key={title.as_str()}>{ body }</>
            <div class="stack">{ matches!(results, Results::Assignment(_)).then(add) }</div>
            <p class="aside">{ t!("results-not-exams") }</p>
        </div>
    };
    Some(Screen {
        name: "results",
        title,
        class: if matches!(results, Results::Pupil(_)) {
            "results of-pupil"
        } else {
            "results"
        },
        body,
    })
}

/// The camera, while it is on.
pub fn sheet(state: &State, notices: &Notices, to: &Dispatch<Msg>) -> Option<Sheet> {
    state.scanned.as_ref().map(|_| camera::sheet(notices, to))
}

/// Where a result that cannot be read here must be opened, and the way to send it there.
fn elsewhere(fragment: &str, to: &Dispatch<Msg>) -> Screen {
    let link = format!("{}#{fragment}", location::address());
    let body = html! {
        <div class="stack">
            <p>{ t!("sealed-about") }</p>
            <TextField label={t!("link")} value={link.clone()} entering={Entering::Never} />
            <div class="row"><Button label={t!("copy-link")} class="primary" on_press={to.runs(Effect::Copy(link))} /></div>
            <p class="aside">{ t!("sealed-for-teacher") }</p>
        </div>
    };
    Screen {
        name: "elsewhere",
        title: t!("sealed-result"),
        class: "narrow",
        body,
    }
}

/// A link with someone's own text to a place among the results.
fn link_to(place: Place, text: String) -> Html {
    html! { <a href={place.fragment()}><Quoted {text} /></a> }
}

/// Who in a class has not handed in.
fn absent(
    Absent {
        class_name, pupils, ..
    }: &Absent,
) -> Html {
    let names = crate::wording::list(pupils.iter().map(|pupil| pupil.alias.name.clone()));
    let text = match pupils.len() {
        0 => t!("class-all-in", class = class_name),
        count => t!(
            "class-absent",
            class = class_name,
            count = count,
            names = names
        ),
    };
    html! { <p><Quoted {text} /></p> }
}

/// The way to a column's results, with what tells it from one of the same name.
fn link_to_column(column: &Column) -> Html {
    html! {
        <>
            { link_to(column.place.clone(), column.worded()) }
            <span class="meaning">{ t!("dated", name = column.kind(), date = clock::date(clock::day_of(column.set))) }</span>
        </>
    }
}

/// A pupil's mark in a column, over the scores of any further attempts. While a result's sender is in doubt,
/// nobody is said not to have handed in.
fn scores(scores: &[Score], column: &Column, remarks: &[Remark]) -> Html {
    let Some((first, later)) = scores.split_first() else {
        return html! { <span class="aside">{ if column.is_on_paper() || column.has_doubts { t!("no-mark") } else { t!("not-handed-in") } }</span> };
    };
    html! {
        <>
            <div>{ first.worded() }</div>
            for remark in remarks {
                <div class="later">{ remark.worded() }</div>
            }
            for score in later {
                <div class="later">{ t!("pupil-score-later", score = score.worded()) }</div>
            }
        </>
    }
}

/// A callback that downloads a workbook, which is made only then.
fn export(
    name: &str,
    rows: impl Fn() -> Vec<Vec<Value>> + 'static,
    to: &Dispatch<Msg>,
) -> Callback<()> {
    let (name, page) = (t!("results-file", list = name), to.page.clone());
    Callback::from(move |()| {
        if let Some(file) = workbook::write(&name, &rows()) {
            page.emit(Command::Run(Effect::SaveExport(file)));
        }
    })
}

/// A table that scrolls by itself, and so must be reachable by keyboard.
fn scrolling(label: String, table: Html) -> Html {
    html! { <div class="gradebook" role="region" tabindex="0" aria-label={label}>{ table }</div> }
}
