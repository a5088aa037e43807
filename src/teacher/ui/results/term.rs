//! A class across the weeks: a row for each pupil, and a column for each lesson.

use yew::prelude::*;

use super::{Showing, date, link_to, scores, scrolling};
use crate::t;
use crate::teacher::results::{Place, Term, wording};
use crate::ui::{Button, Quoted};

/// A class's results.
#[component]
pub(super) fn ClassResults(props: &Showing<Term>) -> Html {
    let Term { lessons, rows, .. } = &*props.of;
    let table = html! {
        <table class="term">
            <thead>
                <tr>
                    <th scope="col">{ t!("column-pupil") }</th>
                    for lesson in lessons {
                        <th scope="col">
                            { link_to(Place::Lesson(lesson.id.clone()), wording::lesson(&lesson.name)) }
                            <span class="meaning">{ date(lesson.time) }</span>
                        </th>
                    }
                </tr>
            </thead>
            <tbody>
                for row in rows {
                    <tr>
                        <th scope="row"><Quoted text={row.pupil.alias.name.clone()} /></th>
                        for each in &row.scores {
                            <td>{ scores(each) }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    };
    html! {
        <div class="stack">
            <div class="row commands">
                <Button label={t!("print-results")} on_press={props.prints()} />
                { link_to(Place::All, t!("all-results")) }
            </div>
            if lessons.is_empty() {
                <p class="empty">{ t!("results-empty") }</p>
            } else {
                { scrolling(t!("across-weeks"), table) }
            }
        </div>
    }
}
