//! From a setup to a round: asking first, fetching words, and dealing them.

use fastrand::Rng;

use super::{Action, Asset, Effect, Model, Notice, Panel};
use crate::game::text::is_letter;
use crate::game::{Alphabet, SetupError};
use crate::link;
use crate::play::{Game, Hand, Progress};
use crate::save::{DealtPacks, Saved};
use crate::setup::{PackChoice, RuleSet, Setup, Source, View};
use crate::text::moves::{self, Announcement};
use crate::text::{labels, notices};
use crate::words::daily::{Day, Schedule};
use crate::words::pack::{self, PackError};
use crate::words::{Entry, WordList};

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

/// The built-in words at hand.
#[derive(Debug)]
pub(super) struct Shelf {
    starter: WordList,
    packs: Vec<WordList>,
    schedule: Option<Schedule>,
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

impl Model {
    /// Takes up whichever game was last on screen.
    pub(super) fn resume(&mut self) {
        self.daily_open = self.saved.settings.daily_open;
        self.arrive(self.game().round().guesses() == 0);
    }

    /// Shows the daily word's slot, or the other one.
    pub(super) fn show_slot(&mut self, daily: bool) {
        self.select_slot(daily);
        self.panel = None;
        self.waiting = None;
        self.arrive(false);
    }

    /// Starts the game in a link, or says what is wrong with it.
    pub(super) fn open_link(&mut self, fragment: &str) {
        match link::read(fragment) {
            Ok(Some(setup)) => self.start(setup),
            Ok(None) => {}
            Err(error) => self.notify(Notice::new(error.to_string())),
        }
    }

    /// Plays a day's word: in the daily slot if it is today's or is there already.
    pub(super) fn open_day(&mut self, day: Day) {
        if self
            .saved
            .daily
            .as_ref()
            .is_some_and(|game| game.setup.day() == Some(day))
        {
            self.show_slot(true);
        } else if day == self.today {
            self.start(Setup::classic(Source::Daily(day)));
        } else {
            self.start(Setup::classic(Source::Archive(day)));
        }
    }

    /// Remembers the choices under "New game", and starts them without those that do not apply.
    pub(super) fn choose(&mut self, mut setup: Setup) {
        if !self.seat(&mut setup) {
            return;
        }
        let last = &mut self.saved.settings.edit().last;
        let source = if let Source::Pack(_) = setup.source {
            &setup.source
        } else {
            &last.source
        };
        *last = Setup {
            source: source.clone(),
            ..setup.clone()
        };
        // A conversation asks for its own boards and players.
        setup.boards = setup.boards.filter(|_| setup.view == View::Board);
        let (roster, solver) = (setup.is_seated_here(), setup.has_solver());
        setup
            .seats
            .retain(|seat| roster && (solver || seat.computer.is_none()));
        self.start(setup);
    }

    /// Tidies a setup's names, or says what is wrong with them and gives false.
    pub(super) fn seat(&mut self, setup: &mut Setup) -> bool {
        let warn = |warning| self.notify(Notice::new(notices::cannot_start(&warning)));
        setup.tidy_seats().map_err(warn).is_ok()
    }

    /// Starts a game, asking first if a round with guesses would be lost.
    pub(super) fn start(&mut self, setup: Setup) {
        let warning = if is_daily(&setup) {
            notices::LEAVE_DAILY
        } else {
            notices::LEAVE_ROUND
        };
        if self.occupant(&setup).is_some_and(Game::is_under_way) {
            self.conversation = None;
            self.open(Panel::confirm(
                warning,
                labels::START_ANYWAY,
                Action::Replace(setup),
            ));
        } else {
            self.begin(setup);
        }
    }

    /// Starts a game, by way of its opening questions if it has any.
    pub(super) fn begin(&mut self, setup: Setup) {
        self.panel = None;
        if !self.ask_opening_questions(&setup) {
            self.deal(Deal {
                setup,
                follows: false,
                welcome: true,
            });
        }
    }

    /// Goes on from a finished round: to the recap, the other slot, or another word.
    pub(super) fn next(&mut self) {
        let game = self.game();
        if self.is_dealing() || !(game.round().is_over() || game.ended) {
            return;
        }
        if is_daily(&game.setup) {
            self.show_slot(false);
        } else if game.setup.is_one_off() {
            self.choose(self.saved.settings.last.clone());
        } else if game.lesson_is_over() {
            self.open(Panel::Recap);
        } else {
            self.deal(Deal {
                setup: game.setup.clone(),
                follows: !game.ended,
                welcome: true,
            });
        }
    }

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
        let waiting = self.waiting.take_if(|deal| asset_of(&deal.setup) == asset);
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

    /// The words of a round and the list's progress with them, or the download that they need.
    fn draw(&mut self, deal: &Deal) -> Result<(Hand, Progress), Asset> {
        let mut progress = Progress::default();
        let (entries, alphabet) = match &deal.setup.source {
            Source::Pack(choice) => self
                .draw_from_pack(choice, &deal.setup)
                .ok_or(asset_of(&deal.setup))?,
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
            progress.dealt = last.progress.dealt.clone();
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
        self.select_slot(is_daily(&game.setup));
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
    fn select_slot(&mut self, daily: bool) {
        self.daily_open = daily;
        if self.saved.settings.daily_open != daily {
            self.saved.settings.edit().daily_open = daily;
        }
    }

    /// The game in the slot that a setup would take.
    fn occupant(&self, setup: &Setup) -> Option<&Game> {
        if is_daily(setup) {
            self.saved.daily.as_ref()
        } else {
            Some(&self.saved.game)
        }
    }
}

/// Whether a setup belongs in the daily word's slot.
fn is_daily(setup: &Setup) -> bool {
    matches!(setup.source, Source::Daily(_))
}

/// The download that holds a setup's built-in words.
fn asset_of(setup: &Setup) -> Asset {
    if setup.day().is_some() {
        Asset::Schedule
    } else {
        Asset::Pack(setup.language())
    }
}
