//! The root component: the one place that updates a playing page and runs its effects.
//!
//! It is a struct component because `use_reducer` cannot return effects. It replaces the static shell and
//! does not hydrate it, since Yew panics on any mismatch.

mod effects;
mod focus;
mod late;
mod listeners;
mod view;

use std::cell::{Cell, RefCell};
use std::fmt::Debug;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use self::effects::Effects;
use self::focus::Focus;
use super::{FirstFeatures, MakeRest, Msg, Page, Wait};
pub use crate::browser::local::TabGame;
use crate::browser::{clock, export, language, location, page, speech};
use crate::page::Clock;
use crate::t;
use crate::table::{self, Arrival, Effect, Event, Venue};
use crate::ui::{Sender, seed};

/// Milliseconds that the shell waits for a first round's words, or for the rest of the page.
const SHELL_TIME: u32 = 500;

/// What tells one playing page from another.
pub trait Wiring: 'static {
    /// Its features' messages.
    type Msg: Clone + Debug + 'static;

    /// Where a tab remembers the game that it has on this page.
    const TAB_GAME: TabGame;

    /// Makes its store.
    const OPEN_STORE: fn(u32) -> records::Store = records::open;

    /// The built-in words that it can deal with no download.
    const STARTER: &'static str = words::pack::NO_STARTER;

    /// The features that come with it.
    fn first(venue: &Venue) -> Box<dyn FirstFeatures>;

    /// Downloads the rest, unless that fails.
    fn rest() -> impl Future<Output = Option<MakeRest<Self::Msg>>>;
}

/// A playing page.
pub struct Root<W: Wiring> {
    page: Rc<RefCell<Page<W::Msg>>>,
    send: Sender<Msg<W::Msg>>,
    effects: Effects<W>,
    focus: Focus,
    shell: Shell,
    _listeners: Vec<EventListener>,
}

/// How the static shell stands.
enum Shell {
    Shown,
    /// It stays until this is set, for a first round that is about to come. Showing the wait would make the page jump.
    Lingering(Rc<Cell<bool>>),
    Gone,
}

impl<W: Wiring> Component for Root<W> {
    type Message = Msg<W::Msg>;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let mut cx = table::Context::with(W::OPEN_STORE, W::STARTER, seed(), read_clock());
        (cx.has_voice, cx.venue) = (speech::has_voice, venue());
        let first = W::first(&cx.venue);
        let arrival = Arrival {
            game: W::TAB_GAME.get().map(Into::into),
            link: location::link(),
            started: location::stamped().map(Into::into),
            languages: page::own_languages(),
        };
        let page = Rc::new(RefCell::new(Page::new(cx, arrival, first)));
        let send = Sender::from(context.link().callback(|msg| msg));
        send.emit(Msg::Tell(Event::Refreshed));
        Self {
            effects: Effects::new(send.clone()),
            _listeners: listeners::listen(&page, &send),
            focus: Focus::default(),
            shell: Shell::Shown,
            page,
            send,
        }
    }

    fn update(&mut self, _: &Context<Self>, msg: Self::Message) -> bool {
        self.focus.note(matches!(
            msg,
            Msg::Table(table::Msg::Type(_) | table::Msg::Play(_))
        ));
        let effects = self.page.borrow_mut().update(msg, read_clock());
        for effect in effects {
            let is_risky =
                matches!(effect, Effect::Leave(_)) && self.page.borrow().would_lose_work();
            if !is_risky || page::may_leave(&t!("leave-unsaved")) {
                self.effects.run(effect);
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        view::page(&self.page.borrow(), &self.send)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let shown = self.page.clone();
        let shown = shown.borrow();
        if !shown.is_ready() {
            return;
        }
        let (settings, table) = (&shown.cx.settings, &shown.cx.table);
        page::set_theme(settings.theme.into());
        page::set_reading(settings.reading.or(table.coming_setup().teaching.reading));
        // A link that waits for the rest of the page has already set the shell's language.
        let is_waiting = matches!(shown.wait(), Some(Wait::Link | Wait::Game));
        let has_language = shown.wait() == Some(Wait::Link)
            || language::want(Some(&table.coming_setup().interface), &settings.interface);
        if has_language && self.leave_shell(is_waiting || table.is_dealing()) {
            self.focus.keep(table.game(), is_waiting);
        }
    }
}

impl<W: Wiring> Root<W> {
    /// Has the page take the shell's place, unless it is only waiting, and says whether it has.
    fn leave_shell(&mut self, is_waiting: bool) -> bool {
        match &self.shell {
            Shell::Gone => return true,
            Shell::Shown if is_waiting => {
                let (is_over, refresh) = (
                    Rc::new(Cell::new(false)),
                    self.send.sends(Msg::Tell(Event::Refreshed)),
                );
                self.shell = Shell::Lingering(is_over.clone());
                let end = move || {
                    is_over.set(true);
                    refresh.emit(());
                };
                Timeout::new(SHELL_TIME, end).forget();
                return false;
            }
            Shell::Lingering(is_over) if is_waiting && !is_over.get() => return false,
            _ => {}
        }
        self.shell = Shell::Gone;
        page::signal(page::READY);
        true
    }
}

fn venue() -> Venue {
    export::carried().map_or(Venue::Site, |carried| {
        carried.enrolment().map_or(Venue::File, Venue::Course)
    })
}

fn read_clock() -> Clock {
    Clock {
        now: clock::now(),
        today: clock::today(),
    }
}
