//! The pupil's page, `pupil.html`, which its exports run too: its features, and which of them come with it.

pub mod hand_in;
pub mod learn;
pub mod learn_page;
pub mod pupils;
pub mod scorm;
pub mod test;
pub mod test_end;
#[cfg(target_arch = "wasm32")]
mod view;
mod welcome;
pub mod who;

use play::{Setup, Test, View};

use crate::features::lesson::Lesson;
use crate::features::links::Links;
use crate::features::{self, Shared, sound};
use crate::playing::{Features, FirstFeatures};
use crate::table::{Context, Event, Panel, Tool, Venue};
#[cfg(target_arch = "wasm32")]
use crate::{table, table::view::Slots, ui::Sender};

/// A message for one of the page's features.
#[derive(Clone, Debug)]
pub enum Msg {
    /// One that the game's page has too.
    Shared(features::Msg),
    /// Hand in this work.
    HandIn(hand_in::Whose),
    /// Something about the pupils of this device.
    Pupils(pupils::Msg),
    /// Something at the end of a Test.
    TestEnd(test_end::Msg),
}

/// What a lesson needs, from its link to its last word.
#[derive(Debug)]
pub struct First {
    links: Links<true>,
    who: who::Who,
    lesson: Lesson,
    test: test::Asking,
    /// Whether a learning system keeps the pupil's place, so that the link alone does not start the lesson.
    is_in_course: bool,
}

impl First {
    /// The first features of a page that runs here.
    pub fn new(venue: &Venue) -> Self {
        #[cfg(target_arch = "wasm32")]
        crate::browser::page::add_styles(include_str!("../../styles/late/homework.css"));
        Self {
            links: Links::default(),
            who: who::Who::default(),
            lesson: Lesson::default(),
            test: test::Asking::default(),
            is_in_course: matches!(venue, Venue::Course(_)),
        }
    }
}

impl FirstFeatures for First {
    fn hear(&mut self, event: &Event, cx: &mut Context) {
        welcome::hear(event, cx);
        if !self.is_in_course {
            self.links.hear(event, cx);
            self.who.hear(event, who::lesson_on_screen, cx);
        }
        hand_in::count_attempt(event, cx);
        self.lesson.hear(event, cx);
        self.test.hear(event, cx);
        sound::hear(event, cx);
    }

    fn can_play(&self, setup: &Setup) -> bool {
        setup.view == View::Board && !setup.has().roster && !setup.evil
    }

    /// A Test is marked by the rest.
    fn awaits_rest(&self, cx: &Context) -> bool {
        cx.table.test().is_some_and(Test::is_over)
    }

    fn serve(&self, request: &Event) -> bool {
        match request {
            Event::Link { .. } => !self.is_in_course,
            Event::Used(Tool::Listen | Tool::LookThrough | Tool::NextPupil)
            | Event::Opened(Panel::LookThrough) => true,
            _ => false,
        }
    }

    #[cfg(target_arch = "wasm32")]
    fn draw(&self, slots: &mut Slots, cx: &Context, table: &Sender<table::Msg>) {
        view::draw_first(self, slots, cx, table);
    }
}

/// Everything else.
#[derive(Debug, Default)]
pub struct Rest {
    /// The features that the game's page has too.
    pub shared: Shared,
    /// The result to send.
    pub hand_in: hand_in::HandIn,
    /// The mistakes of a Test that is over.
    pub test_end: test_end::TestEnd,
    /// The learning system.
    pub course: scorm::Course,
}

/// Makes the rest of the page.
pub fn rest() -> Box<dyn Features<Msg>> {
    #[cfg(target_arch = "wasm32")]
    crate::browser::page::add_styles(features::STYLES);
    Box::new(Rest::default())
}

impl Features<Msg> for Rest {
    fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Shared(msg) => self.shared.update(msg, cx),
            Msg::HandIn(whose) => self.hand_in.update(whose, cx),
            Msg::Pupils(msg) => pupils::update(msg, cx),
            Msg::TestEnd(msg) => self.test_end.update(msg, cx),
        }
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        self.shared.hear(event, cx);
        self.hand_in.hear(event, cx);
        self.test_end.hear(event);
        self.course.hear(event, cx);
    }

    fn way_on(&self, cx: &Context) -> Option<Tool> {
        let game = cx.table.game();
        (game.lesson_is_over() && hand_in::is_possible(game)).then_some(Tool::HandIn)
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
