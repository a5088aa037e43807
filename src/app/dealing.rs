//! From a setup to a round: drawing its words, and putting it in its slot.

use super::{Asset, Effect, Model, Notice};
use crate::game::text::is_letter;
use crate::game::{Alphabet, SetupError};
use crate::play::{Game, Hand, Progress};
use crate::setup::{PackChoice, Setup, Source};
use crate::text::moves::{self, Announcement};
use crate::text::notices;
use crate::words::{Entry, WordList, pack};

/// A round to be dealt.
#[derive(Clone, Debug)]
pub(super) struct Deal {
    /// What was chosen.
    pub setup: Setup,
    /// Whether it follows the game's last round, with the same players and scores.
    pub follows: bool,
    /// Whether its conversation has yet to say welcome.
    pub welcome: bool,
}

impl Model {
    /// Deals a round, or waits for its words.
    pub(super) fn deal(&mut self, deal: Deal) {
        self.conversation = None;
        self.waiting = None;
        match self.draw(&deal) {
            Ok((hand, progress)) => {
                if let Err(error) = self.install(deal, hand, progress) {
                    self.notify(Notice::new(notices::cannot_start(&error)));
                }
            }
            Err(asset) => {
                self.waiting = Some(deal);
                self.announce(Announcement::plain(moves::FETCHING));
                self.fetch(asset);
            }
        }
    }

    /// The words of a round and the list's progress with them, or the download that they need.
    fn draw(&mut self, deal: &Deal) -> Result<(Hand, Progress), Asset> {
        let mut progress = Progress::default();
        let (entries, alphabet) = match &deal.setup.source {
            Source::Pack(choice) => self
                .draw_from_pack(choice, &deal.setup)
                .ok_or(Asset::of(&deal.setup))?,
            Source::List(_, list) => (
                self.draw_from_list(list, deal, &mut progress),
                list.alphabet().clone(),
            ),
            Source::Daily(day) | Source::Archive(day) => {
                let schedule = self.shelf.schedule.as_ref().ok_or(Asset::Schedule)?;
                (vec![schedule.entry(*day).clone()], Alphabet::english())
            }
        };
        Ok((
            Hand {
                id: self.rng.u32(..),
                entries,
                alphabet,
            },
            progress,
        ))
    }

    /// Deals from a pack. Until the English one has come, its starter words serve while they last.
    fn draw_from_pack(
        &mut self,
        choice: &PackChoice,
        setup: &Setup,
    ) -> Option<(Vec<Entry>, Alphabet)> {
        let whole = self.shelf.pack(choice.code);
        let pack = whole.or((*choice == PackChoice::whole("en")).then_some(&self.shelf.starter))?;
        // An evil word has no category, and a phrase would leave it nothing to turn into.
        let is_plain = |entry: &Entry| entry.word.as_str().chars().all(is_letter);
        let admitted = |entry: &&Entry| {
            if setup.evil {
                is_plain(entry)
            } else {
                choice.admits(entry)
            }
        };
        let mut pile: Vec<&Entry> = pack.entries().iter().filter(admitted).collect();
        if pile.is_empty() {
            // The chosen category has left the pack since it was remembered.
            pile.extend(pack.entries());
        }
        let place = pack::CODES.iter().position(|code| *code == choice.code)?;
        if whole.is_none() && self.saved.dealt[place].fresh(&pile).len() < setup.board_count() {
            return None;
        }
        let just_played = self.saved.game.entries.clone();
        let hand = self.saved.dealt.edit()[place].deal(
            &pile,
            setup.board_count(),
            &just_played,
            &mut self.rng,
        );
        Some((hand, pack.alphabet().clone()))
    }

    /// Deals from a list. A lesson's last round has only the words that are left.
    fn draw_from_list(
        &mut self,
        list: &WordList,
        deal: &Deal,
        progress: &mut Progress,
    ) -> Vec<Entry> {
        let last = &*self.saved.game;
        if deal.follows && !last.lesson_is_over() {
            progress.dealt = last.played();
            progress.missed = last
                .setup
                .lesson()
                .map(|_| last.missed())
                .unwrap_or_default();
        }
        let pile: Vec<&Entry> = list.entries().iter().collect();
        let mut count = deal.setup.board_count();
        if deal.setup.lesson().is_some() {
            count = count.min(progress.dealt.fresh(&pile).len().max(1));
        }
        let just_played = if deal.follows {
            last.entries.as_slice()
        } else {
            &[]
        };
        progress
            .dealt
            .deal(&pile, count, just_played, &mut self.rng)
    }

    /// Puts a dealt round in its slot, counting the one that it replaces as lost if it has guesses.
    fn install(&mut self, deal: Deal, hand: Hand, progress: Progress) -> Result<(), SetupError> {
        let mut game = if deal.follows {
            self.saved.game.next(hand)?
        } else {
            Game::new(deal.setup, hand)?
        };
        game.progress = progress;
        if let Some(left) = self
            .occupant(&game.setup)
            .filter(|left| left.is_under_way())
            .cloned()
        {
            self.saved.stats.edit().record(&left);
        }
        self.select_slot(game.setup.is_daily());
        if self.daily_open {
            *self.saved.daily.edit() = Some(game);
        } else {
            *self.saved.game.edit() = game;
        }
        self.notices.retain(|notice| notice.lasting);
        self.effects.push(Effect::ClearLink);
        self.arrive(deal.welcome);
        Ok(())
    }

    /// Announces the game on screen, and takes up its conversation if it has one.
    pub(super) fn arrive(&mut self, welcome: bool) {
        self.stalled = false;
        self.announce(moves::arrival(self.game()));
        self.converse(welcome);
    }

    /// Chooses which slot is on screen, now and after a reload.
    pub(super) fn select_slot(&mut self, daily: bool) {
        self.daily_open = daily;
        if self.saved.settings.daily_open != daily {
            self.saved.settings.edit().daily_open = daily;
        }
    }
}
