//! The model with a stand-in for the browser: storage in a map, and downloads from `assets/`.

// Each test file uses its own part of this.
#![allow(dead_code)]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use hangman::app::{Action, Asset, Effect, Model};
use hangman::save::Storage;
use hangman::words::daily::Day;
use proptest::test_runner::{Config, RngSeed};

/// A quick, seeded configuration for a property.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(20_261_225),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A text file of the project.
pub fn file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Storage that tabs can share.
#[derive(Default)]
pub struct Memory {
    pub texts: RefCell<BTreeMap<String, String>>,
    pub full: Cell<bool>,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !self.full.get() {
            self.texts.borrow_mut().insert(key.into(), text.into());
        }
        !self.full.get()
    }
}

/// One tab of the game.
pub struct Tab {
    pub model: Model,
    pub storage: Rc<Memory>,
    /// The effects that it asked for, downloads of words aside.
    pub effects: Vec<Effect>,
}

impl Tab {
    /// A first visit, by a link.
    pub fn at(link: &str) -> Self {
        let mut tab = Self::open(Rc::default(), 1);
        tab.act(Action::OpenLink(link.into()));
        tab
    }

    /// A visit on the first day of the schedule.
    pub fn open(storage: Rc<Memory>, seed: u64) -> Self {
        let mut model = Model::new(seed, Day::FIRST);
        let troubles = model.saved.load(&*storage);
        model.report(troubles);
        let mut tab = Self {
            model,
            storage,
            effects: Vec::new(),
        };
        tab.act(Action::Resume);
        tab
    }

    /// Another tab on the same storage, or this one after a reload.
    pub fn again(&self) -> Self {
        Self::open(self.storage.clone(), u64::from(self.model.game().id))
    }

    /// Carries out an action as the page does.
    pub fn act(&mut self, action: Action) {
        let mut troubles = self.model.saved.refresh(&*self.storage);
        let effects = self.model.update(action);
        troubles.extend(self.model.saved.store(&*self.storage));
        self.model.report(troubles);
        for effect in effects {
            match effect {
                Effect::Fetch(asset) => self.act(Action::Fetched(asset, Some(download(asset)))),
                other => self.effects.push(other),
            }
        }
    }

    /// Guesses each of these letters.
    pub fn guess(&mut self, letters: &str) {
        letters
            .chars()
            .for_each(|letter| self.act(Action::Type(letter.into())));
    }

    /// Wins the round without a miss.
    pub fn win(&mut self) {
        self.guess(&self.secrets().concat());
    }

    /// Each board's word.
    pub fn secrets(&self) -> Vec<String> {
        self.model
            .game()
            .round()
            .boards()
            .iter()
            .map(hangman::Board::secret)
            .collect()
    }

    /// The first board's mask.
    pub fn mask(&self) -> String {
        self.model.game().round().boards()[0].mask()
    }

    /// What was last announced.
    pub fn said(&self) -> String {
        self.model.status.announcement.spoken()
    }

    /// The notices on show.
    pub fn notices(&self) -> Vec<&str> {
        self.model
            .notices
            .iter()
            .map(|notice| notice.text.as_str())
            .collect()
    }
}

/// What the site would serve.
fn download(asset: Asset) -> String {
    match asset {
        Asset::Pack(code) => file(&format!("assets/packs/{code}.txt")),
        Asset::Schedule => file("assets/daily.txt"),
    }
}
