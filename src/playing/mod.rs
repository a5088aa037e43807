//! The loop of a playing page, which the game's page and the pupil's share. A message goes to the
//! table or to a feature, every feature hears the events that come of it, and effects come out.

mod features;
mod notice;
mod rest;
#[cfg(target_arch = "wasm32")]
pub mod root;

use records::{Games, News, Safety, StoreEvent, settings};

pub use self::features::{Features, FirstFeatures, MakeRest};
pub use self::notice::PageNotice;
use self::rest::Rest;
pub use self::rest::{RestMsg, Wait};
use crate::page::Clock;
use crate::table::{self, Arrival, Context, Effect, Event, Exit, Tool};

/// Something the player did, or the browser reports, on a page whose features take an `F`.
#[derive(Clone, Debug)]
pub enum Msg<F> {
    /// Something at the table.
    Table(table::Msg),
    /// Something in a feature.
    Feature(F),
    /// The browser has something to tell every feature.
    Tell(Event),
    /// The storage reports something.
    Store(StoreEvent),
    /// Something about the download of the rest of the page.
    Rest(RestMsg<F>),
    /// Show a notice.
    Notify(PageNotice),
    /// Take down a notice.
    Dismiss {
        /// Its place.
        place: usize,
        /// Whether its offer was accepted.
        is_accepted: bool,
    },
}

/// A playing page. It touches no storage, clock or network itself.
pub struct Page<F> {
    /// The table, and all else that its features share.
    pub cx: Context,
    first: Box<dyn FirstFeatures>,
    rest: Rest<F>,
    /// How the page was opened, until the records have been read.
    arrival: Option<Arrival>,
}

impl<F: 'static> Page<F> {
    /// A page that has just opened. Its first message starts to read the records.
    pub fn new(cx: Context, arrival: Arrival, first: Box<dyn FirstFeatures>) -> Self {
        Self {
            cx,
            first,
            rest: Rest::default(),
            arrival: Some(arrival),
        }
    }

    /// Carries out a message, and whatever follows from it.
    pub fn update(&mut self, msg: Msg<F>, clock: Clock) -> Vec<Effect> {
        self.cx.clock = clock;
        // What was said in a panel would be said again as it moved to the page.
        if matches!(msg, Msg::Table(table::Msg::Close)) {
            let is_copied = |notice: &PageNotice| matches!(notice, PageNotice::Copied);
            self.cx.notices.withdraw(is_copied);
        }
        self.take(msg);
        while let Some(event) = self.cx.next_event() {
            self.spread(event);
        }
        self.rest.fetch_if_needed(self.first.as_ref(), &mut self.cx);
        notice::follow_store(&mut self.cx);
        self.cx.take_effects()
    }

    /// Whether the records have been read, so that there is something to show.
    pub fn is_ready(&self) -> bool {
        self.arrival.is_none()
    }

    /// What is waiting for the rest of the page.
    pub fn wait(&self) -> Option<Wait> {
        self.rest.wait(self.first.as_ref(), &self.cx)
    }

    /// The features that came with it.
    pub fn first(&self) -> &dyn FirstFeatures {
        self.first.as_ref()
    }

    /// The features that came late, once they have.
    pub fn rest(&self) -> Option<&dyn Features<F>> {
        self.rest.features()
    }

    /// The tools on offer.
    pub fn tools(&self) -> Vec<Tool> {
        self.first
            .rounds()
            .map_or_else(Vec::new, |rounds| (rounds.tools)(&self.cx, self.way_on()))
    }

    /// Whether leaving the page now would lose something that the player made.
    pub fn would_lose_work(&self) -> bool {
        let (store, game) = (&self.cx.store, self.cx.table.game());
        let is_unsaved = store.safety::<Games>(&game.id) == Safety::Unsaved;
        records::would_lose_work(store) || (is_unsaved && game.is_precious())
    }

    fn way_on(&self) -> Option<Tool> {
        self.rest()?.way_on(&self.cx)
    }

    fn take(&mut self, msg: Msg<F>) {
        match (msg, &mut self.arrival) {
            (Msg::Store(event), _) => self.hear_store(event),
            (Msg::Notify(notice), _) => self.cx.notices.show(notice),
            (Msg::Tell(Event::Link { fragment, started }), Some(arrival)) => {
                (arrival.link, arrival.started) = (fragment, started);
            }
            (_, Some(_)) => {}
            (Msg::Table(msg), None) => match self.first.rounds() {
                _ if !self.rest.admits(&msg, self.first.as_ref(), &mut self.cx) => {}
                Some(rounds) => (rounds.update)(msg, self.way_on(), &mut self.cx),
                None => table::update_without_rounds(msg, &mut self.cx),
            },
            (Msg::Feature(msg), None) => self.rest.update_feature(msg, &mut self.cx),
            (Msg::Tell(event), None) => self.cx.tell(event),
            (Msg::Rest(msg), None) => self.rest.update(msg, self.first.as_ref(), &mut self.cx),
            (Msg::Dismiss { place, is_accepted }, None) => {
                if let Some(dismissal) =
                    self.cx
                        .notices
                        .dismiss(place, is_accepted, &mut self.cx.store)
                {
                    self.cx.tell(Event::Dismissed(dismissal));
                }
            }
        }
    }

    fn hear_store(&mut self, event: StoreEvent) {
        for news in self.cx.store.hear(event) {
            if matches!(news, News::Ready | News::Changed) {
                self.cx.settings = settings::read(&self.cx.store);
            }
            self.cx.notices.follow(news);
            let event = match news {
                News::Ready => self.arrival.take().map(Event::Ready),
                _ if !self.is_ready() => None,
                News::Changed => Some(Event::RecordsChanged),
                News::Loaded => Some(Event::RecordsLoaded),
                News::Settled | News::Refused => Some(Event::Written),
                News::Transacted(outcome) => Some(Event::Restored(outcome)),
                News::Trouble(_) | News::TroubleOver(_) => None,
            };
            event.into_iter().for_each(|event| self.cx.tell(event));
        }
    }

    fn spread(&mut self, event: Event) {
        let cx = &mut self.cx;
        if let Event::Dismissed(dismissal) = &event
            && let Some(PageNotice::UpdateReady { .. }) = dismissal.accepted()
        {
            cx.leave(Exit::Update);
        }
        if let Some(rounds) = self.first.rounds() {
            (rounds.hear)(&event, cx);
        }
        self.first.hear(&event, cx);
        self.rest.hear(event, self.first.as_ref(), cx);
    }
}
