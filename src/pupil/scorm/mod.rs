//! A lesson in a learning system: taking it up where the pupil left it, and reporting on it.

mod learn;
mod notice;
mod report;

use std::rc::Rc;

use codec::{checksum, json};
use hangman::limits;
use hangman::text::tidy_prose;
use play::link::{self, Linked};
use play::{GameId, Kind, Pupil, Setup, Test, bookmark};
use records::{lists, pupils};
use serde::Deserialize;
use words::WordList;

pub use self::learn::LearnCourse;
pub use self::notice::Recording;
pub use self::report::{Interaction, Report};
use crate::t;
use crate::table::{Context, Effect, Event, Venue, games, instead};

/// What a learning system says of its pupil. Where there is none, it is the default.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct Enrolment {
    /// What it knows them by.
    id: String,
    name: String,
    /// Where they left off, if they have begun.
    bookmark: String,
    /// Whether it takes results.
    records: bool,
    /// Whether they are only browsing or reviewing.
    previews: bool,
}

/// A pupil's attempt in a learning system.
#[derive(Debug, Default)]
pub struct Course {
    /// The one game or Test that counts, and its words.
    lesson: Option<(GameId, Rc<WordList>)>,
    /// How many of its words have been reported.
    reported: usize,
    is_previewing_test: bool,
}

impl Enrolment {
    /// A link's lesson as this pupil's, who is now known to the page.
    fn open(&self, link: &str, cx: &mut Context) -> Option<(Setup, Rc<WordList>)> {
        let Linked { mut setup, list } = link::read(link).ok()??;
        let (pupil, list) = (self.pupil(), list?);
        setup.pupil = pupil.id.clone();
        pupils::keep(&mut cx.store, pupil, cx.clock.now);
        Some((setup, list))
    }

    /// What the pupil is told about whether their work counts.
    fn recording(&self) -> Recording {
        if self.records {
            Recording::For(self.pupil().name)
        } else {
            Recording::Off
        }
    }

    /// The same pupil on every visit, though nothing is kept between them.
    fn pupil(&self) -> Pupil {
        let name: String = tidy_prose(&self.name).chars().take(limits::NAME).collect();
        Pupil {
            id: checksum::fingerprint([
                self.id.as_str(),
                if self.id.is_empty() { &name } else { "" },
            ])
            .into(),
            name: if name.is_empty() {
                t!("player-number", number = 1)
            } else {
                name
            },
        }
    }
}

impl Course {
    /// Whether a Test is being withheld, because nothing would be recorded of it.
    pub fn is_previewing_test(&self) -> bool {
        self.is_previewing_test
    }

    /// Reacts to an event.
    pub fn hear(&mut self, event: &Event, cx: &mut Context) {
        let counts = self
            .lesson
            .as_ref()
            .map(|(id, _)| Some(id) == cx.table.shown_id());
        match (event, &cx.venue) {
            (Event::Link { fragment, .. }, Venue::Course(enrolment))
                if cx.table.shown_id().is_none() =>
            {
                self.join(fragment, &json::decode(enrolment).unwrap_or_default(), cx);
            }
            (Event::Stepped { .. } | Event::Answered, _) if counts == Some(true) => self.report(cx),
            (Event::Begun, _) if counts == Some(false) => cx.notices.show(Recording::Closed),
            (Event::ReportRefused, _) => cx.notices.show(Recording::Refused),
            _ => {}
        }
    }

    fn join(&mut self, link: &str, enrolment: &Enrolment, cx: &mut Context) {
        let Some((setup, list)) = enrolment.open(link, cx) else {
            return;
        };
        lists::keep_words(&mut cx.store, &list);
        let id = records::new_id(&mut cx.rng);
        if setup.is_test() {
            let test = bookmark::test::read(&enrolment.bookmark, &setup, &list);
            let test = test.unwrap_or_else(|| Test::new(setup, &list, cx.rng.u32(..)));
            self.is_previewing_test = enrolment.previews && !test.is_over();
            if self.is_previewing_test {
                return;
            }
            self.reported = test.answers.len();
            instead::show_test(cx, id, test);
        } else {
            match bookmark::read(&enrolment.bookmark, id, &setup, &list) {
                Some(game) => games::show(cx, game, false),
                None => games::start(cx, Linked::on_list(setup, Kind::Lesson, list.clone())),
            }
            self.reported = cx.table.game().played_count();
        }
        cx.notices.show(enrolment.recording());
        if enrolment.records {
            self.lesson = cx.table.shown_id().map(|id| (id.clone(), list));
            self.report(cx);
        }
    }

    fn report(&mut self, cx: &mut Context) {
        let Some((_, list)) = &self.lesson else {
            return;
        };
        let report = match cx.table.test() {
            Some(test) => Report::of_test(test, list, self.reported),
            None => Report::of_game(cx.table.game(), list, self.reported),
        };
        self.reported += report.words.len();
        if !report.words.is_empty() {
            cx.notices
                .withdraw(|notice: &Recording| *notice == Recording::Refused);
        }
        cx.run(Effect::Report(json::encode(&report).unwrap_or_default()));
    }
}
