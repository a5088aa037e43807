//! The page's model. [`Model::update`] takes an action and returns the effects that the browser is
//! to carry out; it touches no storage, clock or network itself.

mod action;
mod conversing;
mod dealing;
pub mod handover;
mod keeping;
mod playing;
mod shelf;
mod solving;
mod starting;

use fastrand::Rng;

pub use action::{Action, Answer, Asset, Chore, Confirmation, Effect, Notice, Panel, Ticket};
use conversing::Conversation;
use dealing::Deal;
use shelf::Shelf;

use crate::game::Move;
use crate::play::Game;
use crate::save::{Saved, Trouble};
use crate::setup::{Picture, Setup, Source};
use crate::text::moves::{self, Announcement};
use crate::words::WordList;
use crate::words::daily::Day;

/// A round's id, and the number of its moves.
type Moment = (u32, usize);

/// What the live region says.
#[derive(Debug, Default)]
pub struct Status {
    /// The sentence.
    pub announcement: Announcement,
    /// Whether it is a warning.
    pub warns: bool,
    /// Goes up with each one, so that the same sentence twice is announced twice.
    pub serial: u32,
    /// The moment of the game that it was said at.
    moment: Moment,
}

/// Everything that the page shows.
#[derive(Debug)]
pub struct Model {
    /// What is kept between visits.
    pub saved: Saved,
    /// The local calendar day, which the browser keeps up to date.
    pub today: Day,
    /// The modal that is open.
    pub panel: Option<Panel>,
    /// The notices on show.
    pub notices: Vec<Notice>,
    /// The last announcement.
    pub status: Status,
    /// Whether this tab shows the daily word's slot.
    daily_open: bool,
    conversation: Option<Conversation>,
    shelf: Shelf,
    /// The round that waits for its words to download.
    waiting: Option<Deal>,
    /// The moves that wait for a download.
    queued: Vec<Move>,
    /// The questions that the solver has yet to answer.
    asked: Vec<Ticket>,
    /// Whether the solver failed, so that it is not asked again until the player acts.
    stalled: bool,
    /// The storage troubles that the player has heard of.
    troubles: Vec<Trouble>,
    rng: Rng,
    effects: Vec<Effect>,
}

impl Model {
    /// A first visit: a Classic round on a word that needs no download. Load what is
    /// [`saved`](Self::saved) over it, then send [`Action::Resume`].
    pub fn new(seed: u64, today: Day) -> Self {
        let mut rng = Rng::with_seed(seed);
        let shelf = Shelf::new();
        Self {
            saved: shelf.first_visit(&mut rng),
            today,
            panel: None,
            notices: Vec::new(),
            status: Status::default(),
            daily_open: false,
            conversation: None,
            shelf,
            waiting: None,
            queued: Vec::new(),
            asked: Vec::new(),
            stalled: false,
            troubles: Vec::new(),
            rng,
            effects: Vec::new(),
        }
    }

    /// Carries out an action.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        self.act(action);
        self.refill_pool();
        self.play_queued();
        self.prompt_computer();
        self.prefetch();
        std::mem::take(&mut self.effects)
    }

    /// The game on screen.
    pub fn game(&self) -> &Game {
        self.saved
            .daily
            .as_ref()
            .filter(|_| self.daily_open)
            .unwrap_or(&self.saved.game)
    }

    /// The picture for that game.
    pub fn picture(&self) -> Picture {
        self.game()
            .setup
            .picture
            .unwrap_or(self.saved.settings.picture)
    }

    /// A language's pack, if it has been downloaded.
    pub fn pack(&self, code: &str) -> Option<&WordList> {
        self.shelf.pack(code)
    }

    /// Whether a new round is waiting for its words.
    pub fn is_dealing(&self) -> bool {
        self.waiting.is_some()
    }

    /// The game on screen, to be changed and then stored.
    fn game_mut(&mut self) -> &mut Game {
        if self.daily_open && self.saved.daily.is_some() {
            self.saved
                .daily
                .edit()
                .as_mut()
                .expect("the slot was just seen to be filled")
        } else {
            self.saved.game.edit()
        }
    }

    /// Hands an action to the part of the model that deals with it. Chores go by [`Self::serve`].
    fn act(&mut self, action: Action) {
        match action {
            Action::Resume => self.resume(),
            Action::Refresh => self.catch_up(),
            Action::Type(text) => self.type_guess(&text),
            Action::Play(played) => self.play_own(played),
            Action::Next => self.next(),
            Action::Skip => self.skip(),
            Action::EndPlay => self.end_play(),
            Action::ShowClue => self.show_clue(),
            Action::Repeat => self.announce(moves::state(self.game())),
            Action::Coach => self.coach(),
            Action::Review(board) => self.review(board),
            Action::Solved(ticket, response) => self.solved(ticket, response),
            Action::RetrySolver => self.stalled = false,
            Action::Choose(setup) => self.choose(setup),
            Action::Start(setup) => self.start(setup),
            Action::Replace(setup) => self.begin(setup),
            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::OpenDay(day) => self.open_day(day),
            Action::ShowDaily(daily) => self.show_slot(daily),
            Action::Fetch(asset) => self.fetch(asset),
            Action::Fetched(asset, text) => self.fetched(asset, text),
            Action::Switch(view) => self.switch(view),
            Action::Answer(answer) => self.answer(answer),
            Action::Open(panel) => self.open(panel),
            Action::Close => self.close(),
            Action::Notify(notice) => self.notify(notice),
            Action::Dismiss(place, accepted) => self.dismiss(place, accepted),
            Action::SaveList(id, list) => self.save_list(id, list),
            Action::Desk(_) => {}
            Action::Run(effect) => self.effects.push(effect),
        }
    }

    /// How far the game on screen has come.
    fn moment(&self) -> Moment {
        (self.game().id, self.game().round().reports().len())
    }

    /// Announces the daily word afresh, if another tab has played on in it.
    fn catch_up(&mut self) {
        if self.status.moment != self.moment() {
            self.announce(moves::arrival(self.game()));
        }
    }

    /// Says something in the live region.
    fn announce(&mut self, announcement: Announcement) {
        self.status = Status {
            announcement,
            warns: false,
            serial: self.status.serial.wrapping_add(1),
            moment: self.moment(),
        };
    }

    /// Says something in the live region, as a warning.
    fn warn(&mut self, warning: &str) {
        self.announce(Announcement::plain(warning));
        self.status.warns = true;
    }

    /// Opens a panel, in place of any other.
    fn open(&mut self, panel: Panel) {
        if self.panel.as_ref().map(std::mem::discriminant) != Some(std::mem::discriminant(&panel)) {
            self.notices.retain(|notice| notice.lasting);
        }
        if let Panel::NewGame(Setup {
            source: Source::Pack(choice),
            ..
        }) = &panel
        {
            self.want(Asset::Pack(choice.code));
        }
        self.panel = Some(panel);
    }

    /// Closes the panel. Declining a link's game forgets the link, or a reload would ask again.
    fn close(&mut self) {
        if let Some(Panel::Confirm(_)) = self.panel.take() {
            self.effects.push(Effect::ClearLink);
        }
    }

    /// Shows a notice, in place of any passing one.
    fn notify(&mut self, notice: Notice) {
        self.notices
            .retain(|shown| shown.lasting && shown.text != notice.text);
        self.notices.push(notice);
    }

    /// Takes a notice down, and acts on its offer if that was accepted.
    fn dismiss(&mut self, place: usize, accepted: bool) {
        if place < self.notices.len()
            && let Some((_, action)) = self.notices.remove(place).offer.filter(|_| accepted)
        {
            self.act(*action);
        }
    }
}
