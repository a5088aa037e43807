//! The table: the game on screen, and the few ways in which it changes. It is the middle that every
//! feature of a playing page is given, and it tells them what happens as [`Event`]s.

pub mod aloud;
mod announcement;
mod context;
pub mod dealing;
mod effect;
mod event;
pub mod games;
pub mod instead;
pub mod moves;
mod msg;
mod notice;
mod packs;
mod panel;
mod rounds;
mod speech;
pub mod tools;
#[cfg(target_arch = "wasm32")]
pub mod view;

use fastrand::Rng;
use hangman::Move;
use play::link::Linked;
use play::{Game, GameId, Setup, Test};

pub use self::announcement::{Announcement, Status};
pub use self::context::{Context, Venue};
pub use self::dealing::Deal;
pub use self::effect::{Effect, Exit, Question, Sound};
pub use self::event::{Arrival, Event};
pub use self::instead::{Instead, Said};
pub use self::msg::Msg;
pub use self::notice::TableNotice;
pub use self::packs::{Asset, Packs};
pub use self::panel::Panel;
pub use self::rounds::{ROUNDS, Rounds, update_without_rounds};
pub use self::speech::Speech;
pub use self::tools::Tool;

/// The game on screen, and what it is waiting for.
#[derive(Debug)]
pub struct Table {
    game: Game,
    /// Whether the game has been put on screen. Until then it is a first visit's, held ready.
    is_laid: bool,
    /// What stands in its place while it is not.
    instead: Option<Instead>,
    status: Status,
    /// The game whose opening questions are being asked.
    opening: Option<Linked>,
    /// The round that waits for its words.
    waiting: Option<Deal>,
    /// The moves on this round that wait for an evil board's words.
    queued: Vec<Move>,
    packs: Packs,
    /// When any game was last played.
    latest: u64,
}

impl Table {
    fn new(starter: &'static str, rng: &mut Rng) -> Self {
        let packs = Packs::new(starter);
        Self {
            game: packs.first_game(rng),
            is_laid: false,
            instead: None,
            status: Status::default(),
            opening: None,
            waiting: None,
            queued: Vec::new(),
            packs,
            latest: 0,
        }
    }

    /// The game on screen.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether any game has been put on screen.
    pub fn is_laid(&self) -> bool {
        self.is_laid
    }

    /// The lesson that waits to be told who is playing.
    pub fn asking(&self) -> Option<&Linked> {
        match &self.instead {
            Some(Instead::Asking(linked)) => Some(linked),
            _ => None,
        }
    }

    /// What is being learnt, with its words.
    pub fn learning(&self) -> Option<&Linked> {
        match &self.instead {
            Some(Instead::Learning(linked)) => Some(linked),
            _ => None,
        }
    }

    /// The Test on screen.
    pub fn test(&self) -> Option<&Test> {
        match &self.instead {
            Some(Instead::Test(_, test)) => Some(test),
            _ => None,
        }
    }

    /// A copy of it to change, with its id.
    pub fn sitting(&self) -> Option<(GameId, Test)> {
        self.shown_id().cloned().zip(self.test().cloned())
    }

    /// The id of the game or Test on screen.
    pub fn shown_id(&self) -> Option<&GameId> {
        match &self.instead {
            Some(Instead::Test(id, _)) => Some(id),
            _ => self.is_laid.then_some(&self.game.id),
        }
    }

    /// The last announcement.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The words at hand.
    pub fn packs(&self) -> &Packs {
        &self.packs
    }

    /// The game whose opening questions are being asked.
    pub fn opening(&self) -> Option<&Linked> {
        self.opening.as_ref()
    }

    /// The round that is waiting for its words.
    pub fn waiting(&self) -> Option<&Deal> {
        self.waiting.as_ref()
    }

    /// Whether a round is waiting for its words.
    pub fn is_dealing(&self) -> bool {
        self.waiting.is_some()
    }

    /// Whether another round or game is about to take the place of this one.
    pub fn is_changing(&self) -> bool {
        self.is_dealing() || self.opening.is_some()
    }

    /// Whether moves must wait for a download.
    pub fn is_busy(&self) -> bool {
        self.is_dealing() || (self.game.lacks_pool() && !self.game.has_stopped())
    }

    /// Whether the keys play.
    pub fn takes_guesses(&self) -> bool {
        !self.game.has_stopped() && !self.is_dealing() && self.game.setup.traits().people_guess
    }

    /// The setup of the game that is on its way, or else of what is on screen.
    pub fn coming_setup(&self) -> &Setup {
        let coming = self
            .waiting
            .as_ref()
            .map(|deal| &deal.linked)
            .or(self.opening());
        let shown = self
            .instead
            .as_ref()
            .map_or(&self.game.setup, Instead::setup);
        coming.map_or(shown, |linked| &linked.setup)
    }
}
