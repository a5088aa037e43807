//! The built-in words, and downloading those that are not at hand.

use fastrand::Rng;

use super::{Action, Asset, Effect, Model, Notice, Panel};
use crate::game::Alphabet;
use crate::play::{Game, Hand};
use crate::save::{DealtPacks, Saved};
use crate::setup::{RuleSet, Setup, Source};
use crate::text::{labels, moves, notices};
use crate::words::daily::Schedule;
use crate::words::pack::{self, PackError};
use crate::words::{Entry, WordList};

/// The built-in words at hand.
#[derive(Debug)]
pub(super) struct Shelf {
    /// The English words that are compiled in.
    pub starter: WordList,
    packs: Vec<WordList>,
    /// The daily words, once they have been downloaded.
    pub schedule: Option<Schedule>,
    /// What has been asked for, whether or not it came.
    requested: Vec<Asset>,
}

impl Shelf {
    /// The words that need no download.
    pub fn new() -> Self {
        Self {
            starter: pack::starter(),
            packs: Vec::new(),
            schedule: None,
            requested: Vec::new(),
        }
    }

    /// A language's pack, if it has been downloaded.
    pub fn pack(&self, code: &str) -> Option<&WordList> {
        self.packs
            .iter()
            .find(|pack| pack.alphabet().code() == code)
    }

    /// The records of a first visit.
    pub fn first_visit(&self, rng: &mut Rng) -> Saved {
        let mut dealt = DealtPacks::default();
        let pile: Vec<&Entry> = self.starter.entries().iter().collect();
        let entries = dealt[0].deal(&pile, 1, &[], rng);
        let hand = Hand {
            id: rng.u32(..),
            entries,
            alphabet: Alphabet::english(),
        };
        let game = Game::new(Setup::new(RuleSet::Classic), hand);
        Saved::new(game.expect("a test plays every starter word"), dealt)
    }

    /// Reads a download.
    fn stock(&mut self, asset: Asset, text: &str) -> Result<(), PackError> {
        match asset {
            Asset::Pack(code) => self.packs.push(pack::read(code, text)?),
            Asset::Schedule => self.schedule = Some(Schedule::read(text)?),
        }
        Ok(())
    }
}

impl Asset {
    /// The download that holds a setup's built-in words.
    pub(super) fn of(setup: &Setup) -> Self {
        if setup.day().is_some() {
            Self::Schedule
        } else {
            Self::Pack(setup.language())
        }
    }
}

impl Model {
    /// Asks for a download, unless it was asked for before.
    pub(super) fn want(&mut self, asset: Asset) {
        if !self.shelf.requested.contains(&asset) {
            self.fetch(asset);
        }
    }

    /// Asks for a download.
    pub(super) fn fetch(&mut self, asset: Asset) {
        if !self.shelf.requested.contains(&asset) {
            self.shelf.requested.push(asset);
        }
        self.effects.push(Effect::Fetch(asset));
    }

    /// Fetches the pack in play once the first guess shows that someone is playing.
    pub(super) fn prefetch(&mut self) {
        if let Source::Pack(choice) = &self.game().setup.source
            && self.game().round().guesses() > 0
        {
            self.want(Asset::Pack(choice.code));
        }
    }

    /// Takes a download, and deals the round that waited for it. A failure is told only to
    /// someone who is waiting.
    pub(super) fn fetched(&mut self, asset: Asset, text: Option<String>) {
        let stocked = match text {
            Some(text) => self
                .shelf
                .stock(asset, &text)
                .map_err(|error| error.to_string()),
            None => Err(notices::OFFLINE.into()),
        };
        let waiting = self.waiting.take_if(|deal| Asset::of(&deal.setup) == asset);
        let (cause, retry) = match (stocked, waiting) {
            (Ok(()), Some(deal)) => return self.deal(deal),
            (Err(cause), Some(deal)) => {
                self.queued.clear();
                self.announce(moves::arrival(self.game()));
                (
                    cause,
                    if deal.follows {
                        Action::Next
                    } else {
                        Action::Start(deal.setup)
                    },
                )
            }
            (Err(cause), None) if matches!(self.panel, Some(Panel::NewGame(_))) => {
                (cause, Action::Fetch(asset))
            }
            (_, None) => return,
        };
        self.notify(Notice::new(notices::words_failed(&cause)).offering(labels::RETRY, retry));
    }
}
