//! Learn's page, `learn.html`: its features, and which of them come with it. It has the pupil's page's
//! names and hand-in, and none of its games.

#[cfg(target_arch = "wasm32")]
mod view;

use play::Setup;

use super::learn::Learning;
use super::learn::link::Link;
use super::{hand_in, pupils, scorm, who};
use crate::features::sound;
use crate::playing::{Features, FirstFeatures};
use crate::table::{Context, Event, Rounds, Tool, Venue};
#[cfg(target_arch = "wasm32")]
use crate::{table, table::view::Slots, ui::Sender};

/// A message for one of the page's features.
#[derive(Clone, Debug)]
pub enum Msg {
    /// Hand in this work.
    HandIn(hand_in::Whose),
    /// Something about the pupils of this device.
    Pupils(pupils::Msg),
}

/// What a sitting needs, from its link to its stars.
#[derive(Debug)]
pub struct First {
    link: Link,
    who: who::Who,
    /// The pupil who is learning.
    pub learning: Learning,
    /// Whether a learning system keeps the pupil's log, so that the link alone does not start the lesson.
    is_in_course: bool,
}

impl First {
    /// The first features of a page that runs here.
    pub fn new(venue: &Venue) -> Self {
        #[cfg(target_arch = "wasm32")]
        crate::browser::page::add_styles(concat!(
            include_str!("../../../styles/late/homework.css"),
            include_str!("../../../styles/late/learn.css"),
        ));
        Self {
            link: Link::default(),
            who: who::Who::default(),
            learning: Learning::default(),
            is_in_course: matches!(venue, Venue::Course(_)),
        }
    }
}

impl FirstFeatures for First {
    fn hear(&mut self, event: &Event, cx: &mut Context) {
        if let Event::Ready(arrival) = event {
            cx.tell(Event::Link {
                fragment: arrival.link.clone(),
                started: arrival.started.clone(),
            });
        }
        if !self.is_in_course {
            self.link.hear(event, cx);
            self.who.hear(event, |cx| cx.table.learning().cloned(), cx);
        }
        self.learning.hear(event, cx);
        sound::hear_switch(event, cx);
    }

    fn rounds(&self) -> Option<&'static Rounds> {
        None
    }

    fn can_play(&self, _: &Setup) -> bool {
        true
    }

    fn takes_keys(&self, cx: &Context) -> bool {
        cx.table.learning().is_some()
    }

    /// Learn is touched long before its first answer, and has nothing to hand in until then.
    fn prefetches(&self) -> bool {
        false
    }

    fn serve(&self, request: &Event) -> bool {
        matches!(request, Event::Link { .. }) && !self.is_in_course
    }

    #[cfg(target_arch = "wasm32")]
    fn draw(&self, slots: &mut Slots, cx: &Context, table: &Sender<table::Msg>) {
        view::draw_first(self, slots, cx, table);
    }
}

/// Everything else.
#[derive(Debug)]
pub struct Rest {
    /// The result to send.
    pub hand_in: hand_in::HandIn,
    course: scorm::LearnCourse,
}

/// Makes the rest of the page.
pub fn rest() -> Box<dyn Features<Msg>> {
    Box::new(Rest {
        hand_in: hand_in::HandIn::of(hand_in::learnt),
        course: scorm::LearnCourse::default(),
    })
}

impl Features<Msg> for Rest {
    fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::HandIn(whose) => self.hand_in.update(whose, cx),
            Msg::Pupils(msg) => pupils::update(msg, cx),
        }
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        self.hand_in.hear(event, cx);
        self.course.hear(event, cx);
    }

    fn way_on(&self, _: &Context) -> Option<Tool> {
        None
    }

    #[cfg(target_arch = "wasm32")]
    fn draw(
        &self,
        slots: &mut Slots,
        cx: &Context,
        table: &Sender<table::Msg>,
        send: &Sender<Msg>,
    ) {
        view::draw_rest(self, slots, cx, table, send);
    }
}
