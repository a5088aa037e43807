//! The ways into a game, and asking first when one would cost a round.

use super::dealing::Deal;
use super::{Action, Model, Notice, Panel};
use crate::link;
use crate::play::Game;
use crate::setup::{Setup, Source, View};
use crate::text::{labels, notices};
use crate::words::daily::Day;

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
        if let Some(warning) = self.cost_of(&setup) {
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

    /// What starting a game would lose, if the player should be asked. Choosing an archive word
    /// does not look like leaving the other game, so there its scores and progress count too.
    fn cost_of(&self, setup: &Setup) -> Option<&'static str> {
        let left = self.occupant(setup)?;
        if !left.is_under_way() {
            let from_archive = matches!(setup.source, Source::Archive(_));
            (from_archive && left.has_history()).then_some(notices::LEAVE_PROGRESS)
        } else if setup.is_daily() {
            Some(notices::LEAVE_DAILY)
        } else if self.game().setup.is_daily() {
            Some(notices::LEAVE_OTHER_ROUND)
        } else {
            Some(notices::LEAVE_ROUND)
        }
    }

    /// Whether an earlier day's word is on screen, and today's has yet to be played.
    pub fn has_new_daily(&self) -> bool {
        let is_earlier = matches!(self.game().setup.source, Source::Daily(day) if day < self.today);
        is_earlier && self.saved.stats.result_of(self.today).is_none()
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

    /// Goes on from a finished round: to today's word, the other slot, the recap, or another word.
    pub(super) fn next(&mut self) {
        let game = self.game();
        if self.is_dealing() || !game.has_stopped() {
            return;
        }
        if self.has_new_daily() {
            self.open_day(self.today);
        } else if game.setup.is_daily() {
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

    /// The game in the slot that a setup would take.
    pub(super) fn occupant(&self, setup: &Setup) -> Option<&Game> {
        if setup.is_daily() {
            self.saved.daily.as_ref()
        } else {
            Some(&self.saved.game)
        }
    }
}
