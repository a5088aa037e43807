//! Learn in a learning system. Its score is the share of words that are known, from the first sitting on.

use codec::json;
use learn::{Log, Step, Unit, bookmark};
use play::Pupil;
use play::link::Linked;
use records::{Logs, learning};

use super::{Enrolment, Interaction, Recording, Report};
use crate::table::{Context, Effect, Event, Venue};

/// A pupil's log in a learning system.
#[derive(Debug, Default)]
pub struct LearnCourse {
    /// What is being learnt, if it is recorded.
    unit: Option<Unit>,
    /// How many spellings have been reported.
    reported: usize,
}

impl LearnCourse {
    /// Reacts to an event.
    pub fn hear(&mut self, event: &Event, cx: &mut Context) {
        match (event, &cx.venue) {
            (Event::Link { fragment, .. }, Venue::Course(enrolment))
                if cx.table.learning().is_none() =>
            {
                self.join(fragment, &json::decode(enrolment).unwrap_or_default(), cx);
            }
            (Event::Answered, _) => self.report(cx),
            (Event::ReportRefused, _) => cx.notices.show(Recording::Refused),
            _ => {}
        }
    }

    fn join(&mut self, link: &str, enrolment: &Enrolment, cx: &mut Context) {
        let Some((setup, list)) = enrolment.open(link, cx) else {
            return;
        };
        let unit = Unit::new(setup, &list);
        let log = bookmark::read(&unit, &enrolment.bookmark).unwrap_or_default();
        cx.store.put::<Logs>(&learning::id(&unit.setup), &log);
        cx.tell(Event::LessonChosen(
            Linked {
                setup: unit.setup.clone(),
                list: Some(list),
            }
            .into(),
        ));
        cx.notices.show(enrolment.recording());
        self.reported = spellings(&unit, &log).count();
        self.unit = enrolment.records.then_some(unit);
    }

    fn report(&mut self, cx: &mut Context) {
        let Some((unit, log)) = self
            .unit
            .as_ref()
            .and_then(|unit| Some((unit, learning::load(&mut cx.store, &unit.setup)?)))
        else {
            return;
        };
        let score = unit
            .homework(&log, Pupil::default(), 0)
            .score()
            .unwrap_or_default();
        let report = Report {
            words: spellings(unit, &log).skip(self.reported).collect(),
            score: score.percent(),
            completed: score.points == score.size,
            bookmark: bookmark::write(unit, &log).unwrap_or_default(),
        };
        self.reported += report.words.len();
        if !report.words.is_empty() {
            cx.notices
                .withdraw(|notice: &Recording| *notice != Recording::Off);
        }
        cx.run(Effect::Report(json::encode(&report).unwrap_or_default()));
    }
}

/// Every try at spelling a word, in order.
fn spellings<'a>(unit: &'a Unit, log: &'a Log) -> impl Iterator<Item = Interaction> {
    log.sittings().iter().flat_map(move |sitting| {
        sitting
            .reviews()
            .filter(|review| review.step == Step::Spell)
            .map(move |review| {
                let word = &sitting.words[review.word];
                let number = unit.words().position(|own| own == word).unwrap_or_default() + 1;
                Interaction {
                    number,
                    word: word.trim_end().into(),
                    response: review.answer.clone(),
                    solved: review.mistake().is_none(),
                }
            })
    })
}
