//! What each place among the results shows.

use std::collections::HashMap;
use std::rc::Rc;

use play::AssignmentId;
use records::{ClassId, Store, classes, lists};

use super::attendance::Attendance;
use super::register::Registers;
use super::term::{AllAssignments, Assigned, PupilReport, Summary};
use super::{MarkSheet, Table, Term};
use crate::teacher::context::{Context, Place, Route};

/// The time from which each class's mark book is shown, in milliseconds since 1970.
pub(super) type Starts = HashMap<ClassId, u64>;

/// What a place shows.
#[derive(Clone, Debug)]
pub enum Results {
    /// Every assignment.
    All(Rc<Summary>),
    /// One assignment.
    Assignment(Rc<Table>),
    /// One pupil.
    Pupil(Rc<PupilReport>),
    /// A result with this fragment, which cannot be read here.
    Elsewhere(String),
    /// A class's mark book.
    Class(Rc<Term>),
    /// A sheet for the parents of each pupil in one.
    Reports(Rc<Term>),
    /// A paper test.
    PaperTest(Rc<MarkSheet>),
}

/// What a place shows, once any list that it needs has loaded. What is gone gives way to what it was in.
pub(super) fn at(
    place: &Place,
    class: Option<ClassId>,
    since: &Starts,
    cx: &mut Context,
) -> Option<Results> {
    let store = &mut cx.store;
    let (results, wider) = match place {
        Place::All | Place::Link(_) => {
            return Some(Results::All(AllAssignments::of(store).summary().into()));
        }
        Place::Assignment(id) => return table(id, class, store).map(Results::Assignment),
        Place::Pupil(id, sender) => {
            let table = table(id, None, store)?;
            let report = AllAssignments::of(store).pupil_report(table, sender);
            (
                report.map(Rc::new).map(Results::Pupil),
                Place::Assignment(id.clone()),
            )
        }
        Place::Class(id) => (
            term(id, since, store).map(Rc::new).map(Results::Class),
            Place::All,
        ),
        Place::Reports(id, pupil) => {
            let own = term(id, since, store).and_then(|mut term| {
                term.rows
                    .retain(|row| pupil.as_ref().is_none_or(|pupil| *pupil == row.key()));
                (!term.rows.is_empty()).then_some(term)
            });
            (
                own.map(Rc::new).map(Results::Reports),
                Place::Class(id.clone()),
            )
        }
        Place::PaperTest(class, id) => (
            MarkSheet::open(class, id, store)
                .map(Rc::new)
                .map(Results::PaperTest),
            Place::Class(class.clone()),
        ),
    };
    results.or_else(|| {
        cx.set_address(Route::Results(wider.clone()));
        at(&wider, class, since, cx)
    })
}

fn term(id: &ClassId, since: &Starts, store: &Store) -> Option<Term> {
    let name = classes::get(store, id)?.name;
    Some(AllAssignments::of(store).term(id, name, since.get(id).copied().unwrap_or_default()))
}

/// An assignment's table, for everyone or for one class, once its words have loaded. One that has no copy
/// of its words takes its clues from its list.
fn table(id: &AssignmentId, class: Option<ClassId>, store: &mut Store) -> Option<Rc<Table>> {
    let (assigned, book) = Assigned::with_book(id, store);
    let assignment = &assigned.assignment;
    let copy = assignment
        .setup
        .as_ref()
        .and_then(|setup| setup.list().cloned());
    let list = match copy.or_else(|| Some(lists::get(store, assignment.list.as_ref()?)?.list)) {
        Some(list) => lists::words(store, &list.words)?,
        None => None,
    };
    let registers = Registers::of(store);
    let attendance = Attendance::of(&book, assignment.class.clone(), &registers);
    Some(Table::new(assigned, list.as_deref(), &attendance, &registers, class).into())
}
