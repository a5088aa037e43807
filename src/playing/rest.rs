//! The features that load late. They are fetched once someone touches the page, or as soon as
//! something needs them, and then hear what was asked of them in the meantime.
//!
//! They are one part, so that there is one wait, one failure and one file to keep offline. If the
//! download fails, the round goes on under a notice with a retry.

use records::Trouble;

use super::{Features, FirstFeatures, MakeRest, PageNotice};
use crate::table::{self, Context, Effect, Event};

/// Something about the download.
#[derive(Debug)]
pub enum RestMsg<F> {
    /// Start it, unless it is under way.
    Prefetch,
    /// Start it afresh.
    Retry,
    /// Stop waiting for it.
    Cancel,
    /// It has come.
    Came(MakeRest<F>),
    /// The try with this number has failed.
    Failed(u32),
}

impl<F> Clone for RestMsg<F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F> Copy for RestMsg<F> {}

/// What is waiting for the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// A tool or a panel, over a round that can go on.
    Request,
    /// A link, in place of a round that can be gone back to.
    Link,
    /// The game on screen.
    Game,
}

#[derive(Debug, Default, PartialEq, Eq)]
enum Download {
    #[default]
    NotBegun,
    UnderWay,
    Failed,
}

/// The rest of a page, or the wait for it.
pub(super) struct Rest<F> {
    features: Option<Box<dyn Features<F>>>,
    download: Download,
    tries: u32,
    /// The last link, tool or panel that was asked for, to be heard when the features come.
    request: Option<Event>,
    /// Whether the page could not go on without them, when that was last looked at.
    was_stuck: bool,
}

impl<F> Default for Rest<F> {
    fn default() -> Self {
        Self {
            features: None,
            download: Download::NotBegun,
            tries: 0,
            request: None,
            was_stuck: false,
        }
    }
}

impl<F: 'static> Rest<F> {
    pub fn features(&self) -> Option<&dyn Features<F>> {
        self.features.as_deref()
    }

    pub fn wait(&self, first: &dyn FirstFeatures, cx: &Context) -> Option<Wait> {
        match &self.request {
            _ if self.features.is_some() => None,
            _ if !can_play(first, cx) => Some(Wait::Game),
            _ if self.download == Download::Failed => None,
            Some(Event::Link { .. }) => Some(Wait::Link),
            request => request.as_ref().map(|_| Wait::Request),
        }
    }

    /// Whether the table may take a message. Keys that were meant for a panel or a link's game must
    /// not cost lives in this one.
    pub fn admits(
        &mut self,
        msg: &table::Msg,
        first: &dyn FirstFeatures,
        cx: &mut Context,
    ) -> bool {
        use table::Msg::{Next, Play, Type};
        if !matches!(msg, Type(_) | Play(_) | Next) {
            return true;
        }
        let is_admitted = self.wait(first, cx).is_none() && first.takes_keys(cx);
        self.request.take_if(|_| is_admitted);
        is_admitted
    }

    pub fn update_feature(&mut self, msg: F, cx: &mut Context) {
        if let Some(features) = &mut self.features {
            features.update(msg, cx);
        }
    }

    pub fn update(&mut self, msg: RestMsg<F>, first: &dyn FirstFeatures, cx: &mut Context) {
        match msg {
            _ if self.features.is_some() => {}
            RestMsg::Prefetch if self.download == Download::NotBegun && first.prefetches() => {
                self.fetch(cx)
            }
            RestMsg::Retry => self.fetch(cx),
            RestMsg::Cancel => {
                self.request = None;
                cx.close();
            }
            RestMsg::Came(make) => self.take_up(make(), cx),
            RestMsg::Failed(number) if number == self.tries => self.fail(first, cx),
            RestMsg::Prefetch | RestMsg::Failed(_) => {}
        }
    }

    pub fn hear(&mut self, event: Event, first: &dyn FirstFeatures, cx: &mut Context) {
        match (&mut self.features, &event) {
            (Some(features), _) => features.hear(&event, cx),
            (None, Event::Dismissed(dismissal))
                if dismissal.accepted() == Some(&PageNotice::RestFailed) =>
            {
                self.fetch(cx)
            }
            (None, _) if is_request(&event) && !first.serve(&event) => {
                self.request = Some(event);
                if self.download != Download::UnderWay {
                    self.fetch(cx);
                }
            }
            (None, Event::Answered | Event::RestWanted) if self.download == Download::NotBegun => {
                self.fetch(cx)
            }
            (None, _) => {}
        }
    }

    pub fn fetch_if_needed(&mut self, first: &dyn FirstFeatures, cx: &mut Context) {
        let was_stuck = std::mem::replace(&mut self.was_stuck, is_stuck(first, cx));
        let is_needed = match self.download {
            // They have more to say of a round that is over, though nothing waits for that.
            Download::NotBegun => self.was_stuck || cx.table.game().has_stopped(),
            Download::Failed => self.was_stuck && !was_stuck,
            Download::UnderWay => false,
        };
        if is_needed {
            self.fetch(cx);
        }
    }

    fn fetch(&mut self, cx: &mut Context) {
        (self.download, self.tries) = (Download::UnderWay, self.tries + 1);
        cx.run(Effect::FetchRest(self.tries));
    }

    /// Tells the features of what they missed: the request, and the game that is on screen or on its way.
    fn take_up(&mut self, features: Box<dyn Features<F>>, cx: &mut Context) {
        self.features = Some(features);
        cx.notices
            .withdraw(|notice: &PageNotice| *notice == PageNotice::RestFailed);
        match self.request.take() {
            Some(Event::Opened(panel)) => cx.open(panel),
            request => request.into_iter().for_each(|request| cx.tell(request)),
        }
        let welcome = cx.table.game().round().guesses() == 0;
        match cx.table.opening() {
            Some(_) => cx.tell(Event::Opening),
            None if cx.table.is_laid() => cx.tell(Event::Arrived { welcome }),
            None => {}
        }
    }

    /// Says that the download failed, if anything was waiting for it.
    fn fail(&mut self, first: &dyn FirstFeatures, cx: &mut Context) {
        if self.wait(first, cx).is_some() || is_stuck(first, cx) {
            cx.close();
            cx.notices.show(PageNotice::RestFailed);
        }
        self.download = Download::Failed;
    }
}

/// Whether there is no way on without the rest: nothing can be played, or homework waits to be handed in.
fn is_stuck(first: &dyn FirstFeatures, cx: &Context) -> bool {
    let game = cx.table.game();
    !can_play(first, cx) || game.setup.is_homework() && game.lesson_is_over()
}

fn can_play(first: &dyn FirstFeatures, cx: &Context) -> bool {
    !first.awaits_rest(cx)
        && cx.table.opening().is_none()
        && (!cx.table.is_laid() || first.can_play(&cx.table.game().setup))
}

/// Whether an event is something that the player asked for, and is waiting to see.
fn is_request(event: &Event) -> bool {
    match event {
        Event::Link { fragment, .. } => !fragment.is_empty(),
        Event::Dismissed(dismissal) => dismissal.accepted() == Some(&Trouble::Damaged),
        Event::Used(_) | Event::Opened(_) => true,
        _ => false,
    }
}
