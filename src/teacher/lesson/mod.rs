//! A list's Play: the choices for a lesson on this device.

#[cfg(target_arch = "wasm32")]
pub(super) mod view;

use play::{ListId, SeatError, Setup};
use records::{Store, classes, settings};

use super::context::choices::{ListHas, as_offered};
use super::context::{Context, Event, ListProblem, Route, class_choices, own_lists};
use crate::page::Notice;
use crate::t;
use crate::wording::Worded;

/// Something that the teacher does with the choices.
#[derive(Clone, Debug)]
pub enum Msg {
    /// They are these now.
    Change(Box<Setup>),
    /// Play the lesson.
    Start,
}

/// The choices, while they are on show.
#[derive(Debug, Default)]
pub struct State {
    setup: Option<Setup>,
    /// What their list has, once its words have been read.
    pub has: Option<ListHas>,
}

#[derive(Debug)]
struct BadSeats(SeatError);

impl Notice for BadSeats {}

impl Worded for BadSeats {
    fn worded(&self) -> String {
        t!("cannot-play", cause = self.0.worded())
    }
}

impl State {
    /// The choices on show.
    pub fn setup(&self) -> Option<&Setup> {
        self.setup.as_ref()
    }

    pub(super) fn update(&mut self, msg: Msg, cx: &mut Context) {
        let Some(setup) = &mut self.setup else {
            return;
        };
        match msg {
            Msg::Change(changed) => *setup = as_offered(*changed),
            Msg::Start => start(setup.clone(), cx),
        }
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        if let Event::Arrived = event {
            *self = Self::default();
        }
        let (Event::Arrived | Event::Loaded, Route::Play(id)) = (event, cx.route().clone()) else {
            return;
        };
        if let Event::Arrived = event {
            match usual_choices(&cx.store, &id) {
                Ok(setup) => self.setup = Some(setup),
                Err(problem) => return cx.turn_back(problem),
            }
        }
        if let Ok(Some(list)) = own_lists::words(&mut cx.store, &id) {
            self.has = Some(ListHas::of(&list));
        }
    }
}

/// The choices that a list's class last played with, or else those that anyone did, without the coach.
/// Any teams have the pupils of that class.
fn usual_choices(store: &Store, id: &ListId) -> Result<Setup, ListProblem> {
    let class = classes::of_list(store, id).map(|(_, class)| class);
    let of_class = class.as_ref().and_then(|class| class.playing.clone());
    let mut choices = of_class.unwrap_or_else(|| {
        let mut last = settings::read(store).last;
        last.teaching.withheld.coach = true;
        last
    });
    if let Some(class) = class {
        choices.follow_register(&class.register);
    }
    Ok(as_offered(
        choices.on_own_list(id, own_lists::find(store, id)?),
    ))
}

/// Remembers the choices, as the class's if the list has one, and leaves to play.
fn start(setup: Setup, cx: &mut Context) {
    if let Err(error) = setup.check_seats() {
        return cx.notices.show(BadSeats(error));
    }
    if !class_choices::remember(&setup, |class| &mut class.playing, cx) {
        // New game has a choice of hints, and must not take this form's lack of one for an answer.
        let chosen = Setup {
            hints: setup.has().hints,
            ..setup.clone()
        };
        let last = settings::read(&cx.store).remembering(&chosen);
        settings::set(&mut cx.store, &last);
    }
    // Another tab may have edited the list while the form was open.
    let id = setup.own_list.clone().unwrap_or_default();
    match own_lists::find(&cx.store, &id) {
        Ok(list) => {
            let game = setup.on_own_list(&id, list).as_shown();
            cx.announce(Event::Leaving(Some(Box::new(game.into()))));
        }
        Err(problem) => cx.notices.show(problem),
    }
}
