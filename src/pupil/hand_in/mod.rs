//! Counting a pupil's attempts, and sealing the results that they hand in.

#[cfg(target_arch = "wasm32")]
pub mod view;

use learn::Unit;
use play::link::result;
use play::marks::Activity;
use play::{Game, Homework, Setup};
use records::{Store, Tests, attempts, games as stored, learning, pupils};

use crate::page::Notice;
use crate::t;
use crate::table::{Context, Event, Panel, games};
use crate::wording::Worded;

/// Gives the attempt on screen, and every attempt at its assignment on this device, pupil by pupil.
pub type Gather = fn(&mut Context) -> (Option<Homework>, Vec<Homework>);

/// The results that were last made.
#[derive(Debug)]
pub struct HandIn {
    /// They, once there are any.
    pub result: Option<HandedIn>,
    gather: Gather,
}

impl Default for HandIn {
    fn default() -> Self {
        Self::of(|cx| {
            (
                own(cx),
                everyones(cx.table.coming_setup(), &cx.store, cx.clock.now),
            )
        })
    }
}

/// Homework that is ready to send.
#[derive(Debug)]
pub struct HandedIn {
    /// All that is sent: the attempt on screen first, or else every attempt on the device.
    pub results: Vec<Homework>,
    /// The same, as the fragment of a link to the teacher's page.
    pub fragment: String,
    /// Whether only the teacher can read it.
    pub is_sealed: bool,
    /// Whether it is everyone's.
    pub is_everyones: bool,
    /// Whether what it holds may be shown. One pupil does not get to see another's answers.
    pub is_shown: bool,
    /// How many pupils of this device have something of the assignment to hand in.
    pub pupils: usize,
}

/// Whose work is handed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    /// That of the pupil who is playing.
    Own,
    /// That of every pupil of this device.
    Everyones,
}

/// The work is more than a link or its file can hold.
#[derive(Clone, Copy, Debug)]
pub struct TooMuch;

impl HandIn {
    /// The hand-in of a page whose work is gathered in this way.
    pub fn of(gather: Gather) -> Self {
        Self {
            result: None,
            gather,
        }
    }

    /// Reacts to an event.
    pub fn hear(&mut self, event: &Event, cx: &mut Context) {
        match (event, &self.result) {
            (Event::Opened(Panel::HandIn), _) => {
                self.result = None;
                self.update(Whose::Own, cx);
            }
            // The other pupils' logs are read only now.
            (Event::RecordsLoaded, Some(result)) if cx.panel() == Some(&Panel::HandIn) => {
                self.update(
                    if result.is_everyones {
                        Whose::Everyones
                    } else {
                        Whose::Own
                    },
                    cx,
                );
            }
            _ => {}
        }
    }

    /// Makes the results of the words played so far.
    pub fn update(&mut self, whose: Whose, cx: &mut Context) {
        let (own, everyones) = (self.gather)(cx);
        let key = &cx.table.coming_setup().teaching.key;
        let pupils = everyones
            .chunk_by(|one, next| one.pupil == next.pupil)
            .count();
        let is_everyones = whose == Whose::Everyones;
        let is_put_away = cx
            .table
            .test()
            .is_some_and(|test| test.hides_answers(cx.clock.now));
        let results = if is_everyones {
            everyones
        } else {
            with_other_tests(own, everyones)
        };
        match result::write(&results, key) {
            _ if results.is_empty() => cx.close(),
            Some(fragment) => {
                self.result = Some(HandedIn {
                    results,
                    fragment,
                    is_sealed: !key.is_empty(),
                    is_everyones,
                    is_shown: !is_everyones && !is_put_away,
                    pupils,
                })
            }
            None => {
                if self.result.is_none() {
                    cx.close();
                }
                cx.notices.show(TooMuch);
            }
        }
    }
}

/// Whether a game has something to hand in. One that came back from a bookmark with no room for its moves has not.
pub fn is_possible(game: &Game) -> bool {
    let past = &game.history().start.past;
    let has_forgotten_moves =
        game.history().attempt == 0 && past.first().is_some_and(|word| word.effort.is_none());
    game.setup.is_homework() && game.played_count() > 0 && !has_forgotten_moves
}

/// Gives a new game of homework the number of its attempt. It counts when it is begun, whether or not it is handed in.
pub fn count_attempt(event: &Event, cx: &mut Context) {
    let Game { id, setup, .. } = cx.table.game();
    if matches!(event, Event::Begun) && setup.is_homework() {
        let attempt = attempts::begin(
            &mut cx.store,
            &setup.assignment(Activity::Practice),
            &setup.pupil,
            id,
        );
        games::number_attempt(cx, attempt);
    }
}

/// Gathers what has been done in Learn.
pub fn learnt(cx: &mut Context) -> (Option<Homework>, Vec<Homework>) {
    let Some((setup, list)) = cx
        .table
        .learning()
        .and_then(|linked| Some((&linked.setup, linked.list.as_ref()?)))
    else {
        return Default::default();
    };
    let (unit, mut everyones) = (Unit::new(setup.clone(), list), Vec::new());
    for pupil in pupils::all(&cx.store) {
        let log = learning::load(
            &mut cx.store,
            &Setup {
                pupil: pupil.id.clone(),
                ..setup.clone()
            },
        );
        everyones.extend(
            log.filter(|log| !log.days().is_empty())
                .map(|log| unit.homework(&log, pupil, cx.clock.now)),
        );
    }
    (
        everyones
            .iter()
            .find(|homework| homework.pupil.id == setup.pupil)
            .cloned(),
        everyones,
    )
}

/// The attempt on screen.
fn own(cx: &Context) -> Option<Homework> {
    let pupil = pupils::get(&cx.store, &cx.table.coming_setup().pupil)?;
    match (cx.table.test(), cx.table.game()) {
        (Some(test), _) => Some(Homework::of_test(test, pupil, cx.clock.now)),
        (None, game) => is_possible(game).then(|| Homework::of_practice(game, pupil, cx.clock.now)),
    }
}

/// An attempt, and then its pupil's others at the same Test. The end of the first has shown them the answers.
fn with_other_tests(own: Option<Homework>, mut everyones: Vec<Homework>) -> Vec<Homework> {
    let Some(own) = own else { return Vec::new() };
    everyones.retain(|other| {
        other.activity == Activity::Test && other.pupil == own.pupil && other.attempt != own.attempt
    });
    everyones.insert(0, own);
    everyones
}

/// Every attempt at a setup's assignment on this device, pupil by pupil.
fn everyones(setup: &Setup, store: &Store, now: u64) -> Vec<Homework> {
    let assignment = setup.assignment(setup.activity());
    let is_its = |other: &Setup, activity| {
        other.is_homework()
            && other.assignment(activity) == assignment
            && other.teaching.key == setup.teaching.key
    };
    let games =
        stored::histories(store).filter(|(_, history)| is_its(&history.setup, Activity::Practice));
    let games = games.filter_map(|(id, history)| Game::replay(id, history).filter(is_possible));
    let practices = games.filter_map(|game| {
        Some(Homework::of_practice(
            &game,
            pupils::get(store, &game.setup.pupil)?,
            now,
        ))
    });
    let tests = store
        .all::<Tests>()
        .into_iter()
        .filter(|(_, test)| is_its(&test.setup, Activity::Test) && !test.answers.is_empty());
    let tests = tests.filter_map(|(_, test)| {
        Some(Homework::of_test(
            &test,
            pupils::get(store, &test.setup.pupil)?,
            now,
        ))
    });
    let mut results: Vec<_> = practices.chain(tests).collect();
    results.sort_by_cached_key(|result| {
        format!(
            "{}\t{}\t{:010}",
            result.pupil.name, result.pupil.id, result.attempt
        )
    });
    results
}

impl Worded for TooMuch {
    fn worded(&self) -> String {
        t!("hand-in-too-much")
    }
}

impl Notice for TooMuch {}
