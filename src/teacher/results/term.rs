//! Results across the weeks: every assignment, a class's progress, and one pupil's.

use std::collections::BTreeMap;
use std::rc::Rc;

use play::{AssignmentId, Pupil, PupilId};
use records::{
    Assignment, Assignments, ClassId, Gradebook, Gradebooks, PaperTest, PaperTestId, PaperTests,
    Store, classes,
};

use super::attendance::{Absent, Attendance};
use super::mark_book::{Column, Term, TermRow};
use super::register::{Listed, Registers};
use super::table::Table;

/// An assignment, with its id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assigned {
    /// The id in its links.
    pub id: AssignmentId,
    /// Its record. Its class is one that is here.
    pub assignment: Assignment,
}

/// Results that were deleted together, or an assignment that had none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deletion {
    /// The id of their assignment.
    pub assignment: AssignmentId,
    /// What it is called.
    pub name: String,
    /// When they were deleted, in milliseconds since 1970.
    pub time: u64,
    /// How many they are.
    pub count: usize,
}

/// How far an assignment has been handed in.
#[derive(Debug)]
pub struct Progress {
    /// Which assignment.
    pub assigned: Assigned,
    /// How many pupils have.
    pub handed_in: usize,
    /// Who has not.
    pub absent: Vec<Absent>,
}

/// What there is to look at.
#[derive(Debug, Default)]
pub struct Summary {
    /// The assignments, the latest first.
    pub assignments: Vec<Progress>,
    /// What can be brought back, the last deleted first.
    pub deleted: Vec<Deletion>,
    /// The id and name of each paper test that can.
    pub deleted_tests: Vec<(PaperTestId, String)>,
}

/// One pupil at one assignment, and across the weeks.
#[derive(Debug)]
pub struct PupilReport {
    /// The assignment's table.
    pub table: Rc<Table>,
    /// The place of the pupil's row in it.
    pub row: usize,
    /// A mark book with the pupil's row alone.
    pub term: Term,
}

/// Every assignment with its gradebook, and what is needed to tell who is in each.
pub(super) struct AllAssignments {
    /// The earliest first.
    books: Vec<(Assigned, Gradebook)>,
    paper_tests: Vec<(PaperTestId, PaperTest)>,
    registers: Registers,
}

/// Where a column's marks come from.
enum Marks<'a> {
    HandedIn(Attendance<'a>),
    Typed(&'a PaperTest),
}

impl Assigned {
    /// The assignment with this id, and its gradebook. If its record is lost, its results say what it was.
    pub(super) fn with_book(id: &AssignmentId, store: &Store) -> (Self, Gradebook) {
        let book = store.get::<Gradebooks>(id).unwrap_or_default();
        let of_result = || {
            let result = play::link::result::sheet::read(&book.results.first()?.sheet)?;
            Some(Assignment::of_result(
                &result,
                &store.all::<records::Lists>(),
            ))
        };
        let mut assignment = store
            .get::<Assignments>(id)
            .or_else(of_result)
            .unwrap_or_default();
        // One that is known only from its results follows its list into a class.
        let filed = assignment
            .list
            .as_ref()
            .filter(|_| assignment.changed == 0)
            .and_then(|list| classes::of_list(store, list));
        assignment.class = assignment
            .class
            .filter(|class| classes::get(store, class).is_some())
            .or(filed.map(|(class, _)| class));
        (
            Self {
                id: id.clone(),
                assignment,
            },
            book,
        )
    }
}

impl AllAssignments {
    /// What is stored.
    pub fn of(store: &Store) -> Self {
        let mut ids = [store.ids::<Assignments>(), store.ids::<Gradebooks>()].concat();
        ids.sort();
        ids.dedup();
        let mut books: Vec<_> = ids
            .iter()
            .map(|id| Assigned::with_book(id, store))
            .collect();
        books.sort_by_key(|(assigned, _)| assigned.assignment.set);
        Self {
            books,
            paper_tests: store.all::<PaperTests>(),
            registers: Registers::of(store),
        }
    }

    /// Each assignment that has results, or was set here and may yet get some, with its people.
    fn attendances(&self) -> impl Iterator<Item = (&Assigned, Attendance<'_>)> {
        let is_open =
            |assignment: &Assignment| assignment.setup.is_some() && assignment.deleted.is_none();
        let books = self.books.iter().filter(move |(assigned, book)| {
            book.kept().next().is_some() || is_open(&assigned.assignment)
        });
        books.map(|(assigned, book)| {
            (
                assigned,
                Attendance::of(book, assigned.assignment.class.clone(), &self.registers),
            )
        })
    }

    /// What there is to look at.
    pub fn summary(&self) -> Summary {
        let mut summary = Summary::default();
        for (assigned, attendance) in self.attendances() {
            let absent = attendance.absent(&self.registers);
            summary.assignments.insert(
                0,
                Progress {
                    assigned: assigned.clone(),
                    handed_in: attendance.people.len(),
                    absent,
                },
            );
        }
        let deleted = self
            .paper_tests
            .iter()
            .filter(|(_, test)| test.deleted.is_some());
        summary.deleted_tests = deleted
            .map(|(id, test)| (id.clone(), test.name.clone()))
            .collect();
        for (assigned, book) in &self.books {
            summary.deleted.extend(deletions(assigned, book));
        }
        summary
            .deleted
            .sort_by_key(|deletion| std::cmp::Reverse(deletion.time));
        summary
    }

    /// The mark book of the class with this id and name, from a time in milliseconds.
    pub fn term(&self, class: &ClassId, name: String, since: u64) -> Term {
        let attendances = self
            .attendances()
            .filter(|(_, attendance)| attendance.classes.contains(class));
        let assignments = attendances.map(|(assigned, attendance)| {
            (
                Column::of_assignment(assigned, &attendance.people),
                Marks::HandedIn(attendance),
            )
        });
        let tests = self
            .paper_tests
            .iter()
            .filter(|(_, test)| test.class == *class && test.deleted.is_none());
        let mut columns: Vec<_> = assignments
            .chain(tests.map(|(id, test)| (Column::of_paper(id, test), Marks::Typed(test))))
            .collect();
        columns.sort_by_key(|(column, _)| column.set);
        // A start that has since been deleted must not hide every column.
        let first = columns
            .iter()
            .position(|(column, _)| column.set >= since)
            .unwrap_or_default();
        let earlier = columns.drain(..first).map(|(column, _)| column).collect();
        let row = |(place, name): (Option<usize>, String)| {
            let mut row = TermRow {
                name,
                has_left: place.is_none(),
                ..TermRow::default()
            };
            for (_, marks) in &columns {
                match marks {
                    Marks::HandedIn(attendance) => row.add_work(
                        attendance
                            .people
                            .iter()
                            .find(|person| place.is_some() && person.listed == place),
                    ),
                    Marks::Typed(test) => row.add_paper(test),
                }
            }
            row
        };
        let rows = self.pupils(class, &columns).into_iter().map(row).collect();
        Term {
            class: class.clone(),
            name,
            columns: columns.into_iter().map(|(column, _)| column).collect(),
            earlier,
            rows,
        }
    }

    /// A class's pupils after their places on the registers, and then anyone who has left it with a mark on paper.
    fn pupils(&self, class: &ClassId, columns: &[(Column, Marks)]) -> Vec<(Option<usize>, String)> {
        let listed = self
            .registers
            .pupils
            .iter()
            .enumerate()
            .filter(|(_, pupil)| pupil.alias.class == *class);
        let mut pupils: Vec<_> = listed
            .map(|(place, pupil)| (Some(place), pupil.alias.name.clone()))
            .collect();
        for (_, marks) in columns {
            let Marks::Typed(test) = marks else { continue };
            for (name, _) in test.marked() {
                if pupils.iter().all(|(_, known)| known != name) {
                    pupils.push((None, name.clone()));
                }
            }
        }
        pupils
    }

    /// The pupil of a table who is the sender with this id: followed by the register, or else as that sender.
    pub fn pupil_report(&self, table: Rc<Table>, sender: &PupilId) -> Option<PupilReport> {
        let is_sender = |senders: &[Pupil]| senders.iter().any(|known| known.id == *sender);
        let row = table.rows.iter().position(|row| is_sender(&row.senders))?;
        let name = table.rows[row].name.clone();
        let term = if let Some(Listed { alias, class_name }) = &table.rows[row].listed {
            let mut term = self.term(&alias.class, class_name.clone(), 0);
            term.rows.retain(|row| row.name == name);
            term
        } else {
            let (mut own, mut columns) = (
                TermRow {
                    name,
                    ..TermRow::default()
                },
                Vec::new(),
            );
            for (assigned, attendance) in self.attendances() {
                if let Some(person) = attendance
                    .people
                    .iter()
                    .find(|person| is_sender(&person.senders))
                {
                    columns.push(Column::of_assignment(assigned, &[]));
                    own.add_work(Some(person));
                }
            }
            Term {
                columns,
                rows: vec![own],
                ..Term::default()
            }
        };
        Some(PupilReport { table, row, term })
    }
}

/// What has been deleted of an assignment.
fn deletions(
    Assigned { id, assignment }: &Assigned,
    book: &Gradebook,
) -> impl Iterator<Item = Deletion> {
    let mut counts = BTreeMap::from_iter(assignment.deleted.map(|time| (time, 0)));
    for time in book.results.iter().filter_map(|result| result.deleted) {
        *counts.entry(time).or_insert(0) += 1;
    }
    counts.into_iter().map(|(time, count)| Deletion {
        assignment: id.clone(),
        name: assignment.name.clone(),
        time,
        count,
    })
}
