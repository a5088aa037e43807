//! Results: taking in what pupils hand in, and showing it by assignment, by pupil and by class.

mod attendance;
mod habit;
mod hardest;
mod intake;
mod mark_book;
mod names;
mod paper_test;
mod register;
mod renaming;
mod screen;
pub mod slips;
pub mod spreadsheet;
mod table;
mod term;
pub mod thread;
mod trash;
#[cfg(target_arch = "wasm32")]
pub(super) mod view;
pub mod wording;

use std::rc::Rc;

pub use attendance::{Absent, Doubt};
pub use habit::Habit;
pub use hardest::HardWord;
pub use intake::{Delivery, Fault, Intake, MOST_BYTES, MOST_FILES, Refused};
pub use mark_book::{Column, Remark, Term, TermRow};
pub use paper_test::{Field, MarkSheet, Untaken};
use play::{AssignmentId, Pupil};
use records::{Alias, ClassId, Gradebooks, PaperTestId, Safety};
pub use register::Listed;
pub use screen::Results;
pub use table::{Attempt, Cell, Help, Row, Table};
pub use term::{Assigned, Deletion, Progress, PupilReport, Summary};

use super::context::{Context, Event, Place, Route};

/// Something that the teacher does with results.
#[derive(Clone, Debug)]
pub enum Msg {
    /// The pasted text was changed.
    Paste(String),
    /// Add the results in it.
    AddPasted,
    /// Add the results in some files.
    Add(Vec<Delivery>),
    /// Turn the camera on or off.
    Scan(bool),
    /// It has read a code with this text.
    Scanned(String),
    /// Show only this class, or everyone.
    ShowClass(Option<ClassId>),
    /// These senders are this pupil.
    Identify(Vec<Pupil>, Alias),
    /// The marks on paper under this name, which has left the register, are this pupil's.
    Rename(String, Alias),
    /// Delete the results with these ids from an assignment.
    Delete(AssignmentId, Vec<String>),
    /// Delete an assignment that has no results.
    Withdraw(AssignmentId),
    /// Bring back what was deleted from an assignment at this time.
    Undelete(AssignmentId, u64),
    /// Ask whether every deleted result is to go for good, or stop asking.
    AskToPurge(bool),
    /// They are.
    Purge,
    /// Save the hardest words as a list with this name.
    SaveHardest(String),
    /// Show this class's mark book from this time, in milliseconds since 1970.
    StartAt(ClassId, u64),
    /// Open a new paper test for this class.
    AddPaperTest(ClassId),
    /// This is now in a field of the paper test on show.
    Enter(Field, String),
    /// Delete that test.
    DeletePaperTest,
    /// Bring one back.
    UndeletePaperTest(PaperTestId),
}

/// A message about results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResultsNotice {
    /// What came of adding some.
    Taken(Rc<Intake>),
    /// Some were deleted.
    Deleted(Deletion),
    /// The paper test with this id and name was.
    PaperTestDeleted(PaperTestId, String),
}

/// The results on show, and those that are being added.
#[derive(Debug, Default)]
pub struct State {
    /// The text in the field for a chat or an e-mail, which stays until all its results are saved.
    pub pasted: String,
    /// What has been typed into the paper test on show, and is no mark.
    pub untaken: Untaken,
    shown: Option<Results>,
    starts: screen::Starts,
    /// The one class on show.
    class: Option<ClassId>,
    is_asking_to_purge: bool,
    /// While the camera is on, the codes that it has read. A code stays in view for many frames.
    scanned: Option<Vec<String>>,
    /// Whether the link in the address cannot be read here.
    is_for_elsewhere: bool,
    /// What is to be added once the gradebooks have been read.
    waiting: Vec<Delivery>,
    /// What has been added, until it is written.
    writing: Option<Intake>,
}

impl State {
    /// What the address shows, once its records have loaded.
    pub fn shown(&self) -> Option<&Results> {
        self.shown.as_ref()
    }

    pub(super) fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Paste(text) => return self.pasted = text,
            Msg::AskToPurge(is_asking) => return self.is_asking_to_purge = is_asking,
            Msg::AddPasted => self.waiting.push(Delivery::of(&self.pasted)),
            Msg::Add(files) => self.waiting.extend(files),
            Msg::Scan(is_on) => return self.scanned = is_on.then(Vec::new),
            Msg::Scanned(code) => match &mut self.scanned {
                Some(scanned) if !scanned.contains(&code) => {
                    self.waiting.push(Delivery::of(&code));
                    scanned.push(code);
                }
                _ => return,
            },
            Msg::ShowClass(class) => self.class = class,
            Msg::Identify(senders, alias) => {
                for sender in &senders {
                    register::answer(sender, &alias, &mut cx.store, cx.clock.now);
                }
            }
            Msg::Rename(old, Alias { class, name }) => {
                renaming::rename(&class, &old, &name, &mut cx.store, cx.clock.now)
            }
            Msg::Delete(assignment, ids) => trash::delete(&assignment, &ids, cx),
            Msg::Withdraw(assignment) => trash::withdraw(&assignment, cx),
            Msg::Undelete(assignment, time) => {
                trash::undelete(&assignment, time, &mut cx.store, cx.clock.now)
            }
            Msg::Purge => {
                self.is_asking_to_purge = false;
                trash::purge(cx);
            }
            Msg::StartAt(class, time) => _ = self.starts.insert(class, time),
            Msg::AddPaperTest(class) => {
                let id = records::new_id(&mut cx.rng);
                return cx.go(Route::Results(Place::PaperTest(class, id)));
            }
            Msg::Enter(field, text) => {
                if let Some(Results::PaperTest(sheet)) = &self.shown {
                    sheet.enter(field, text, &mut self.untaken, cx);
                }
            }
            Msg::DeletePaperTest => {
                if let Some(Results::PaperTest(sheet)) = &self.shown {
                    sheet.delete(cx);
                }
            }
            Msg::UndeletePaperTest(id) => _ = paper_test::set_deleted(&id, None, cx),
            Msg::SaveHardest(name) => {
                if let Some(Results::Assignment(table)) = &self.shown {
                    hardest::save_as_list(table, &name, cx);
                }
            }
        }
        self.refresh(cx);
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Arrived => {
                (self.shown, self.is_asking_to_purge, self.is_for_elsewhere) = (None, false, false);
                self.untaken.clear();
                self.scanned
                    .take_if(|_| !matches!(cx.route(), Route::Results(_)));
                if let Route::Results(link @ Place::Link(_)) = cx.route() {
                    self.waiting.push(Delivery::of(&link.fragment()));
                }
                self.refresh(cx);
            }
            Event::RecordsChanged | Event::Loaded => self.refresh(cx),
            Event::RegisterSaved {
                class,
                before,
                after,
            } => renaming::follow(class, before, after, &mut cx.store, cx.clock.now),
            Event::Written => self.report_intake(cx),
            Event::Dismissed(dismissal) => match dismissal.accepted() {
                Some(ResultsNotice::Deleted(gone)) => {
                    self.update(Msg::Undelete(gone.assignment.clone(), gone.time), cx)
                }
                Some(ResultsNotice::PaperTestDeleted(id, _)) => {
                    self.update(Msg::UndeletePaperTest(id.clone()), cx)
                }
                Some(ResultsNotice::Taken(intake)) => {
                    self.writing = Some(Intake {
                        brings_back: true,
                        ..Intake::default()
                    });
                    self.update(Msg::Add(intake.with_deleted.clone()), cx);
                }
                None => {}
            },
            _ => {}
        }
    }

    /// Adds what waits and shows the records as they now are, once the gradebooks are at hand.
    fn refresh(&mut self, cx: &mut Context) {
        let is_wanted = matches!(cx.route(), Route::Results(_)) || !self.waiting.is_empty();
        if !is_wanted || !cx.store.load_all::<Gradebooks>() {
            return;
        }
        if self.shown.is_none() && *cx.route() == Route::Results(Place::All) {
            trash::empty_old(cx);
        }
        if !self.waiting.is_empty() {
            // What is still on its way to the database is told of along with these.
            let earlier = self.writing.take().filter(|intake| !intake.is_unsaved);
            let deliveries = std::mem::take(&mut self.waiting);
            self.writing = Some(earlier.unwrap_or_default().and(deliveries, cx));
        }
        self.report_intake(cx);
        self.show(cx);
    }

    fn show(&mut self, cx: &mut Context) {
        let Route::Results(place) = cx.route().clone() else {
            return;
        };
        let assignment = self
            .writing
            .as_ref()
            .and_then(|intake| intake.assignments.first());
        let place = match (place, assignment) {
            (Place::Link(link), _) if self.is_for_elsewhere => {
                return self.shown = Some(Results::Elsewhere(link));
            }
            (Place::Link(_), Some(assignment)) => Place::Assignment(assignment.clone()),
            (place, _) => place,
        };
        if let Some(results) = screen::at(&place, self.class.clone(), &self.starts, cx) {
            self.shown = Some(results);
        }
    }

    /// Says what was added, once that is written. Only then do the link and the pasted text go.
    fn report_intake(&mut self, cx: &mut Context) {
        let Some(mut intake) = self.writing.take() else {
            return;
        };
        if intake.is_for_elsewhere() && matches!(cx.route(), Route::Results(Place::Link(_))) {
            return self.is_for_elsewhere = true;
        }
        let is_unsaved = intake.has(Safety::Unsaved, &cx.store);
        if intake.has(Safety::Saving, &cx.store) || (is_unsaved && intake.is_unsaved) {
            return self.writing = Some(intake);
        }
        intake.is_unsaved = is_unsaved;
        if is_unsaved {
            self.writing = Some(intake.clone());
        } else {
            self.put_away(&intake, cx);
        }
        cx.notices.show(ResultsNotice::Taken(intake.into()));
    }

    /// Shows the assignment that results were saved in, and clears their text if nothing is left to look up in it.
    fn put_away(&mut self, intake: &Intake, cx: &mut Context) {
        if intake.refused.is_empty() && intake.pasted.as_deref() == Some(self.pasted.as_bytes()) {
            self.pasted.clear();
        }
        let saved_in = Route::Results(match intake.assignments.as_slice() {
            [] => return,
            [assignment] => Place::Assignment(assignment.clone()),
            _ => Place::All,
        });
        match cx.route() {
            Route::Results(Place::Link(_)) => cx.redirect(saved_in),
            here @ Route::Results(_) if *here != saved_in => cx.go(saved_in),
            _ => {}
        }
    }
}
