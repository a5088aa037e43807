//! What the features share: the store, the clock, randomness, notices, the address, and the ways to
//! ask something of the browser and to tell each other.

pub mod choices;
pub mod class_choices;
mod effect;
mod event;
mod notice;
pub mod own_keys;
pub mod own_lists;
mod paper;
mod route;
pub mod shared_game;
pub mod trash;

use std::collections::VecDeque;

pub use effect::{Effect, FileJob};
pub use event::{Event, SavedList};
use fastrand::Rng;
use notice::LanguageFailed;
pub use notice::{ListProblem, UpdateReady};
pub use paper::{Paper, Sheet};
use play::Setting;
use records::{News, Store, StoreEvent, settings};
pub use route::{Place, Route};

use crate::page::{Clock, Notices};

/// Something for the page itself, and for no one feature.
#[derive(Clone, Debug)]
pub enum Command {
    /// The storage reports something.
    Store(StoreEvent),
    /// The address has this fragment, as after Back.
    Arrive(String),
    /// Go somewhere on this page.
    Go(Route),
    /// Go back to the game.
    Leave,
    /// Change a preference.
    Set(Setting),
    /// Another language's wording has come.
    LanguageChanged,
    /// It did not come.
    LanguageFailed,
    /// A new build is waiting.
    UpdateReady,
    /// Take down a notice.
    Dismiss {
        /// Its place among those on show.
        place: usize,
        /// Whether its offer was accepted.
        is_accepted: bool,
    },
    /// Have the browser do something that changes nothing here.
    Run(Effect),
}

/// What every feature may use.
#[derive(Debug)]
pub struct Context {
    /// The records.
    pub store: Store,
    /// The time of the message in hand.
    pub clock: Clock,
    /// The source of new ids.
    pub rng: Rng,
    /// The notices on show.
    pub notices: Notices,
    /// The address of the playing page, which links lead to.
    pub game_address: String,
    /// The tags of the languages that the browser says its user knows.
    pub own_languages: Vec<String>,
    route: Route,
    events: VecDeque<Event>,
    effects: Vec<Effect>,
}

impl Context {
    /// The context of a page that has yet to read its records.
    pub fn new(seed: u64, clock: Clock, game_address: String) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut store = records::open(rng.u32(..));
        store.learn(records::KINDS);
        Self {
            store,
            clock,
            rng,
            notices: Notices::default(),
            game_address,
            own_languages: Vec::new(),
            route: Route::Lists,
            events: VecDeque::new(),
            effects: Vec::new(),
        }
    }

    /// Where the address points.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// Goes somewhere, as a step that Back takes back.
    pub fn go(&mut self, route: Route) {
        self.run(Effect::PushAddress(route.clone()));
        self.arrive(route);
    }

    /// Goes somewhere in place of where the page is.
    pub fn redirect(&mut self, route: Route) {
        self.run(Effect::ReplaceAddress(route.clone()));
        self.arrive(route);
    }

    /// Gives the screen on show another address, and opens nothing.
    pub fn set_address(&mut self, route: Route) {
        if self.route != route {
            self.route = route.clone();
            self.run(Effect::ReplaceAddress(route));
        }
    }

    /// Goes to the lists, and says why the address opened nothing.
    pub fn turn_back(&mut self, why: impl crate::page::Notice) {
        self.redirect(Route::Lists);
        self.notices.show(why);
    }

    /// Asks the browser to do something.
    pub fn run(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Tells every feature of something, once the one at work is done.
    pub fn announce(&mut self, event: Event) {
        self.events.push_back(event);
    }

    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Store(event) => {
                for news in self.store.hear(event) {
                    self.pass_on(news);
                }
            }
            Command::Arrive(fragment) => self.arrive(Route::read(&fragment)),
            Command::Go(route) => self.go(route),
            Command::Leave => self.announce(Event::Leaving(None)),
            Command::Set(setting) => settings::set(&mut self.store, &setting),
            Command::LanguageChanged => {}
            Command::LanguageFailed => self.notices.show(LanguageFailed),
            Command::UpdateReady => self.notices.show(UpdateReady),
            Command::Dismiss { place, is_accepted } => {
                let dismissal = self.notices.dismiss(place, is_accepted, &mut self.store);
                self.events.extend(dismissal.map(Event::Dismissed));
            }
            Command::Run(effect) => self.run(effect),
        }
    }

    pub(super) fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// Ends a message. The store's effects come first, so that nothing is left before it is journalled.
    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        let of_store = self.store.effects().into_iter().map(Effect::Store);
        of_store.chain(self.effects.drain(..)).collect()
    }

    fn arrive(&mut self, route: Route) {
        self.route = route;
        self.notices.clear();
        if self.store.is_ready() {
            self.announce(Event::Arrived);
        }
    }

    fn pass_on(&mut self, news: News) {
        self.notices.follow(news);
        match news {
            News::Ready => self.events.extend([Event::RecordsChanged, Event::Arrived]),
            _ if !self.store.is_ready() => {}
            News::Changed => self.announce(Event::RecordsChanged),
            News::Loaded => self.announce(Event::Loaded),
            News::Settled | News::Refused => self.announce(Event::Written),
            _ => {}
        }
    }
}
