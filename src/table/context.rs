//! What a feature is given besides its own state.

use std::collections::VecDeque;

use fastrand::Rng;
use play::{Act, Picture, Setting, Settings};
use records::{Store, settings};

use super::{Effect, Event, Exit, Panel, Table, instead, moves};
use crate::page::{Clock, Notices};

/// Where a page is running.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Venue {
    /// On the site, with all its words and its other pages.
    Site,
    /// In a file that holds one lesson.
    File,
    /// In a SCORM package, whose learning system says this of its pupil, in JSON.
    Course(String),
}

/// The table, the records, the clock and the notices, and the ways to ask for more.
#[derive(Debug)]
pub struct Context {
    /// The game on screen.
    pub table: Table,
    /// The records.
    pub store: Store,
    /// The player's preferences.
    pub settings: Settings,
    /// The time of the last message.
    pub clock: Clock,
    /// Randomness.
    pub rng: Rng,
    /// The notices on show.
    pub notices: Notices,
    /// Where the page is running.
    pub venue: Venue,
    /// Whether the device can speak the language with this code.
    pub has_voice: fn(&str) -> bool,
    panel: Option<Panel>,
    /// Where to go, once everything is written.
    exit: Option<Exit>,
    events: VecDeque<Event>,
    effects: Vec<Effect>,
}

impl Context {
    /// The context of a page that has just opened.
    pub fn new(seed: u64, clock: Clock) -> Self {
        Self::with(records::open, words::pack::STARTER, seed, clock)
    }

    /// The same, with a store that is opened in this way, and these starter words.
    pub fn with(open: fn(u32) -> Store, starter: &'static str, seed: u64, clock: Clock) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            store: open(rng.u32(..)),
            table: Table::new(starter, &mut rng),
            settings: Settings::default(),
            clock,
            rng,
            notices: Notices::default(),
            venue: Venue::Site,
            has_voice: |_| false,
            panel: None,
            exit: None,
            events: VecDeque::new(),
            effects: Vec::new(),
        }
    }

    /// Tells every feature of something, once the one at work has finished.
    pub fn tell(&mut self, event: Event) {
        self.events.push_back(event);
    }

    /// Has the browser do something.
    pub fn run(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// The modal that is open.
    pub fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref()
    }

    /// Opens a panel, in place of any other.
    pub fn open(&mut self, panel: Panel) {
        if self.panel.as_ref() != Some(&panel) {
            self.notices.clear();
        }
        self.open_unasked(panel);
    }

    /// Opens a panel that the player did not ask for, and so leaves the notices to be read.
    pub fn open_unasked(&mut self, panel: Panel) {
        self.panel = Some(panel.clone());
        self.tell(Event::Opened(panel));
    }

    /// Whether the site's other pages are at hand.
    pub fn is_on_site(&self) -> bool {
        self.venue == Venue::Site
    }

    /// Whether a learning system says who is playing.
    pub fn is_in_course(&self) -> bool {
        matches!(self.venue, Venue::Course(_))
    }

    /// Closes the panel.
    pub fn close(&mut self) {
        if self.panel.take().is_some() {
            self.tell(Event::Closed);
        }
    }

    /// Leaves the page, once everything is written.
    pub fn leave(&mut self, exit: Exit) {
        self.exit = Some(exit);
    }

    /// The picture for the game on screen.
    pub fn picture(&self) -> Picture {
        self.settings.picture_for(&self.table.game.setup)
    }

    /// Changes a preference. A picture or a language is for the game on screen too, whatever its link said.
    pub fn set(&mut self, setting: Setting) {
        let setup = &self.table.game.setup;
        let own = match setting {
            Setting::Picture(_) if setup.picture.is_some() => Some(Act::OwnPicture),
            Setting::Interface(_) if !setup.interface.is_empty() => Some(Act::OwnInterface),
            _ => None,
        };
        if let Some(act) = own {
            moves::step(self, act).ok();
        }
        self.prefer(setting);
    }

    /// Changes a preference where no game is on screen.
    pub fn prefer(&mut self, setting: Setting) {
        if matches!(setting, Setting::Interface(_)) {
            instead::use_own_interface(self);
        }
        settings::set(&mut self.store, &setting);
        self.settings.change(setting.clone());
        self.tell(Event::Set(setting));
    }

    /// The next event that has yet to be heard.
    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// Ends a message, and says what the browser is to do. The journal is written before anything can leave the page.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let exit = self.exit.take_if(|_| !self.store.is_saving());
        let mut effects: Vec<_> = self
            .store
            .effects()
            .into_iter()
            .map(Effect::Store)
            .collect();
        effects.append(&mut self.effects);
        effects.extend(exit.map(Effect::Leave));
        effects
    }
}
