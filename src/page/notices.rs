//! Messages beside a page. Each feature has its own kind, and hears when one of its offers is accepted.

use std::any::Any;
use std::fmt::{self, Debug, Formatter};
use std::rc::Rc;

use records::{Store, StoreEvent, Trouble};

use crate::wording::Worded;

/// A message beside a page. It is worded when it is drawn, so that it follows a change of language.
pub trait Notice: Worded + Any {
    /// The label of its button, if it has one.
    fn offer(&self) -> Option<String> {
        None
    }

    /// Whether it only says that something worked, and so is no warning.
    fn is_good_news(&self) -> bool {
        false
    }

    /// Whether it stays until it is dismissed. Others pass with the next notice, panel or screen.
    fn lasts(&self) -> bool {
        false
    }

    /// Whether it stays when a game goes on to its next round.
    fn outlasts_round(&self) -> bool {
        self.lasts()
    }

    /// Whether taking it down cancels what it is about.
    fn cancels(&self) -> bool {
        false
    }
}

impl Debug for dyn Notice {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(&self.worded())
    }
}

/// A notice that the user has taken down.
#[derive(Clone, Debug)]
pub struct Dismissal {
    notice: Rc<dyn Notice>,
    is_accepted: bool,
}

impl Dismissal {
    /// The notice, if it is of this kind and its offer was accepted.
    pub fn accepted<N: Notice>(&self) -> Option<&N> {
        of_kind(&self.notice).filter(|_| self.is_accepted)
    }

    /// The notice, if it is of this kind and was only closed.
    pub fn declined<N: Notice>(&self) -> Option<&N> {
        of_kind(&self.notice).filter(|_| !self.is_accepted)
    }
}

/// The notices on show.
#[derive(Debug, Default)]
pub struct Notices {
    shown: Vec<Rc<dyn Notice>>,
}

impl Notices {
    /// Each of them, the oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &dyn Notice> {
        self.shown.iter().map(Rc::as_ref)
    }

    /// Those of one kind.
    pub fn of<N: Notice>(&self) -> impl Iterator<Item = &N> {
        self.shown.iter().filter_map(of_kind)
    }

    /// Shows one, in place of any passing one.
    pub fn show(&mut self, notice: impl Notice) {
        self.replace_passing(Rc::new(notice));
    }

    /// Shows one beside those that are there, as when each offers to undo something.
    pub fn add(&mut self, notice: impl Notice) {
        self.shown.push(Rc::new(notice));
    }

    /// Takes down the passing ones.
    pub fn clear(&mut self) {
        self.shown.retain(|notice| notice.lasts());
    }

    /// Takes down those that were about the last round.
    pub fn clear_round(&mut self) {
        self.shown.retain(|notice| notice.outlasts_round());
    }

    /// Takes down those of one kind that no longer hold.
    pub fn withdraw<N: Notice>(&mut self, is_over: impl Fn(&N) -> bool) {
        self.shown
            .retain(|notice| !of_kind(notice).is_some_and(&is_over));
    }

    /// Takes down the one in this place, as the user asks. One that offers to try the storage again
    /// does so instead, and goes when that works.
    pub fn dismiss(
        &mut self,
        place: usize,
        is_accepted: bool,
        store: &mut Store,
    ) -> Option<Dismissal> {
        let notice = self.shown.get(place)?.clone();
        let dismissal = Dismissal {
            notice,
            is_accepted,
        };
        if let Some(Trouble::Unwritable | Trouble::NotUpgraded) = dismissal.accepted() {
            store.hear(StoreEvent::Retry);
            return None;
        }
        self.shown.remove(place);
        Some(dismissal)
    }

    /// Tells of each trouble with the storage once, and takes that back when it is over.
    pub fn follow(&mut self, news: records::News) {
        match news {
            records::News::Trouble(trouble) => self.show(trouble),
            records::News::TroubleOver(over) => self.withdraw(|trouble| over == *trouble),
            _ => {}
        }
    }

    fn replace_passing(&mut self, notice: Rc<dyn Notice>) {
        let text = notice.worded();
        self.shown
            .retain(|shown| shown.worded() != text && (shown.lasts() || notice.lasts()));
        self.shown.push(notice);
    }
}

fn of_kind<N: Notice>(notice: &Rc<dyn Notice>) -> Option<&N> {
    (notice.as_ref() as &dyn Any).downcast_ref()
}
