//! Every assignment, the classes, and what has been deleted.

use records::{Store, classes};
use yew::prelude::*;

use super::{absent, link_to};
use crate::t;
use crate::teacher::context::{Place, Route};
use crate::teacher::controls::{Dispatch, describe};
use crate::teacher::results::{Assigned, Msg, Progress, ResultsNotice, Summary, wording};
use crate::ui::{Button, YesOrNo};
use crate::wording::Worded;

/// The first screen of results.
pub fn summary(summary: &Summary, is_asking: bool, store: &Store, to: &Dispatch<Msg>) -> Html {
    html! {
        <div class="stack">
            if summary.assignments.is_empty() {
                <p class="empty">{ t!("results-empty") }</p>
            }
            { mark_books(store) }
            <ul class="lessons">{ for summary.assignments.iter().map(|progress| card(progress, store)) }</ul>
            { trash(summary, is_asking, to) }
            <div class="row"><a href={Route::Key(None).fragment()}>{ t!("other-device") }</a></div>
        </div>
    }
}

/// The way to each class's mark book, or else to a first class.
fn mark_books(store: &Store) -> Html {
    let classes = classes::all(store);
    html! {
        <div class="topic">
            <h3>{ t!("mark-book") }</h3>
            <ul class="row">
                for (id, class) in &classes {
                    <li>{ link_to(Place::Class(id.clone()), wording::mark_book(&class.name)) }</li>
                }
                if classes.is_empty() {
                    <li><a href={Route::AddClass.fragment()}>{ t!("add-class") }</a></li>
                }
            </ul>
        </div>
    }
}

/// An assignment, with who has not handed it in.
fn card(
    Progress {
        assigned: Assigned { id, assignment },
        handed_in,
        absent: classes,
    }: &Progress,
    store: &Store,
) -> Html {
    html! {
        <li key={id.as_str()} class="topic">
            <h3>{ link_to(Place::Assignment(id.clone()), wording::name(&assignment.name)) }</h3>
            <p class="aside">{ describe(assignment, store) }</p>
            <p>{ t!("pupils-handed-in", count = *handed_in) }</p>
            <div class="aside">{ for classes.iter().map(absent) }</div>
        </li>
    }
}

/// What can be brought back, and the way to let it all go.
fn trash(
    Summary {
        deleted,
        deleted_tests,
        ..
    }: &Summary,
    is_asking: bool,
    to: &Dispatch<Msg>,
) -> Html {
    let row = |notice: ResultsNotice, undo: Msg| {
        html! { <li class="slip"><span>{ notice.worded() }</span><Button label={t!("undo")} on_press={to.sends(undo)} /></li> }
    };
    let results = deleted.iter().map(|gone| {
        row(
            ResultsNotice::Deleted(gone.clone()),
            Msg::Undelete(gone.assignment.clone(), gone.time),
        )
    });
    let tests = deleted_tests.iter().cloned().map(|(id, name)| {
        row(
            ResultsNotice::PaperTestDeleted(id.clone(), name),
            Msg::UndeletePaperTest(id),
        )
    });
    html! {
        <section class="stack">
            if !deleted.is_empty() || !deleted_tests.is_empty() {
                <h3 class="ruled">{ t!("deleted-results") }</h3>
                <ul class="stack">{ for results.chain(tests) }</ul>
                <div class="row">
                    <Button label={t!("delete-for-good")} class="link danger" on_press={to.sends(Msg::AskToPurge(!is_asking))} />
                </div>
                if is_asking {
                    <YesOrNo warning={t!("purge-results-warning")} label={t!("purge-results")} on_yes={to.sends(Msg::Purge)}
                        on_no={to.sends(Msg::AskToPurge(false))} />
                }
            }
        </section>
    }
}
