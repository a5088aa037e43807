//! Taking a Test: which question is next, how it is put, and its one try.

#[cfg(target_arch = "wasm32")]
pub mod view;

use std::collections::VecDeque;

use play::link::Linked;
use play::marks::Activity;
use play::{Asked, Question, Setup, Test};
use records::{attempts, lists, sittings};

use crate::table::{Context, Effect, Event, Said, TableNotice, dealing, instead};

/// How far a pupil is with a word that can only be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// They have yet to see it.
    #[default]
    Before,
    /// It is on screen.
    Looking,
    /// It is hidden again, for good.
    Covered,
}

/// The Test on screen, as it is being asked.
#[derive(Debug, Default)]
pub struct Asking {
    /// The questions that are left, once the list has been read.
    to_come: VecDeque<Question>,
    /// How far the next one has been looked at.
    pub look: Look,
    /// Whether it has been said aloud.
    is_said: bool,
    /// The Test that is to begin once its list has been read.
    waiting: Option<Linked>,
}

impl Asking {
    /// The question on screen, and how it is put.
    pub fn question(&self, cx: &Context) -> Option<(&Question, Asked)> {
        let (test, question) = (cx.table.test()?, self.to_come.front()?);
        let has_voice = self.look == Look::Before && (cx.has_voice)(test.setup.language());
        Some((question, test.way_to_ask(question, has_voice)))
    }

    /// Whether a Test is about to be on screen.
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Reacts to an event.
    pub fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::LessonLinked(_) => self.waiting = None,
            Event::LessonChosen(linked) if linked.setup.is_test() => self.open(linked, cx),
            Event::TestAgain(setup) => self.begin((**setup).clone().into(), cx),
            Event::TestShown => {
                *self = Self::default();
                self.lay_out(cx);
            }
            Event::RecordsChanged => instead::catch_up(cx),
            Event::RecordsLoaded => match self.waiting.take() {
                Some(linked) => self.begin(linked, cx),
                None if self.to_come.is_empty() => self.lay_out(cx),
                None => {}
            },
            Event::Said(Said::Answer(typed)) => self.answer(typed, cx),
            Event::Said(Said::Look) => {
                self.look = if self.look == Look::Before {
                    Look::Looking
                } else {
                    Look::Covered
                }
            }
            Event::Said(Said::Listen) => self.say(cx),
            Event::Refreshed if !self.is_said => self.say(cx),
            _ => {}
        }
    }

    /// Goes back to the pupil's last attempt, finished or not, or else begins their first. On one of the user's own lists, a finished one gives way to another.
    fn open(&mut self, linked: &Linked, cx: &mut Context) {
        cx.tell(Event::LinkFollowed { starts_game: true });
        if let Some(list) = &linked.list {
            lists::keep_words(&mut cx.store, list);
        }
        let is_theirs = |test: &Test| {
            is_same(&test.setup, &linked.setup)
                && !(test.is_over() && test.setup.own_list.is_some())
        };
        match sittings::last(&cx.store, &is_theirs) {
            Some((id, mut test)) => {
                test.is_put_away |= test.is_over();
                instead::show_test(cx, id, test);
            }
            None => self.begin(linked.clone(), cx),
        }
    }

    fn begin(&mut self, linked: Linked, cx: &mut Context) {
        match linked.setup.list().map(|list| dealing::list(cx, list)) {
            Some(None) => self.waiting = Some(linked),
            None | Some(Some(None)) => cx.notices.show(TableNotice::ListGone),
            Some(Some(Some(list))) => {
                let (id, mut test) = (
                    records::new_id(&mut cx.rng),
                    Test::new(linked.setup, &list, cx.rng.u32(..)),
                );
                if test.setup.is_homework() {
                    // Otherwise a retake with no answers would show what the last attempt hides.
                    let last = sittings::last(&cx.store, &|last| is_same(&last.setup, &test.setup));
                    test.is_put_away =
                        last.is_some_and(|(_, last)| last.hides_answers(cx.clock.now));
                    test.attempt = attempts::begin(
                        &mut cx.store,
                        &test.setup.assignment(Activity::Test),
                        &test.setup.pupil,
                        &id,
                    );
                }
                instead::show_test(cx, id, test);
            }
        }
    }

    /// Works out the questions that are left, once the list is at hand.
    fn lay_out(&mut self, cx: &mut Context) {
        let Some((id, mut test)) = cx.table.sitting().filter(|(_, test)| !test.is_over()) else {
            return;
        };
        match test.setup.list().and_then(|list| dealing::list(cx, list)) {
            None => {}
            Some(None) => cx.notices.show(TableNotice::ListGone),
            Some(Some(list)) => {
                self.to_come = test.to_come(&list).into();
                // An earlier release counted synonyms as questions, and a package's clues can be mended.
                if test.answers.len() + self.to_come.len() < test.size {
                    test.size = test.answers.len() + self.to_come.len();
                    instead::keep_test(cx, id, test);
                    cx.tell(Event::Answered);
                }
                dealing::describe_pictures(cx, list.entries());
                self.say(cx);
            }
        }
    }

    fn answer(&mut self, typed: &str, cx: &mut Context) {
        let (Some((question, asked)), Some((id, mut test))) =
            (self.question(cx), cx.table.sitting())
        else {
            return;
        };
        test.answer(question.clone(), asked, typed, cx.clock.now);
        self.to_come.pop_front();
        (self.look, self.is_said) = (Look::Before, false);
        instead::keep_test(cx, id, test);
        cx.tell(Event::Answered);
        self.say(cx);
    }

    fn say(&mut self, cx: &mut Context) {
        if let (Some((question, Asked::Voice)), Some(test)) = (self.question(cx), cx.table.test()) {
            let speak = Effect::Speak {
                text: question.dictation(test.language()),
                language: test.setup.language().into(),
            };
            self.is_said = true;
            cx.run(speak);
        }
    }
}

/// Whether two setups are one Test for one pupil.
fn is_same(one: &Setup, other: &Setup) -> bool {
    one.pupil == other.pupil
        && one.source == other.source
        && one.teaching == other.teaching
        && one.own_list == other.own_list
}
