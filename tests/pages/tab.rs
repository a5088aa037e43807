//! A tab of any playing page. It only carries out the page's effects, and can hold them back.

use std::any::Any;
use std::collections::VecDeque;
use std::rc::Rc;

use pages::features::{Shared, dialogs};
use pages::page::{Clock, Notice};
use pages::player::{self, new_game, other_games};
use pages::playing::{Page, Wait};
use pages::pupil::{self, learn_page};
use pages::table::{Arrival, Context, Effect, Event, Exit, Msg, Panel, Said, Speech, Tool, Venue};
use play::link::Linked;
use play::{Game, GameId, Kind, Pupil, Setup, Stats};
use records::{RecordsJob, Store, StoreEvent, pupils};
use words::daily::Day;
use words::{Entry, WordList};

use crate::browser::Browser;
use crate::input::Input;
use crate::support;

pub const FIRST_DAY: Clock = Clock {
    now: 1,
    today: Day::FIRST,
};

pub fn list(name: &str, words: &str) -> Rc<WordList> {
    let entries = words
        .split(' ')
        .map(|word| Entry::new(word, "", "").unwrap());
    Rc::new(WordList::new(name, None, entries.collect()).unwrap())
}

/// A lesson as a link brings it.
pub fn lesson(setup: Setup, words: &str) -> Linked {
    Linked::on_list(setup, Kind::Lesson, list("Pets", words))
}

/// The page that a tab has open.
pub enum Open {
    Game(Page<player::Msg>),
    Pupil(Page<pupil::Msg>),
    Learn(Page<learn_page::Msg>),
}

macro_rules! on_page {
    ($open:expr, $page:ident => $do:expr) => {
        match $open {
            Open::Game($page) => $do,
            Open::Pupil($page) => $do,
            Open::Learn($page) => $do,
        }
    };
}

fn context(browser: &Browser, clock: Clock) -> Context {
    browser.borrow_mut().visits += 1;
    Context::new(browser.borrow().visits, clock)
}

impl Open {
    fn game(cx: Context, arrival: Arrival) -> Self {
        Self::Game(Page::new(cx, arrival, Box::new(player::First::default())))
    }

    fn learn(cx: Context, arrival: Arrival) -> Self {
        let first = Box::new(learn_page::First::new(&cx.venue));
        Self::Learn(Page::new(cx, arrival, first))
    }

    fn pupil(cx: Context, arrival: Arrival) -> Self {
        let first = Box::new(pupil::First::new(&cx.venue));
        Self::Pupil(Page::new(cx, arrival, first))
    }
}

pub struct Tab {
    pub open: Open,
    pub browser: Browser,
    pub clock: Clock,
    /// Which effects are held back, until this changes.
    pub holds: fn(&Effect) -> bool,
    /// Those that wait, and those that have no answer.
    pub effects: Vec<Effect>,
    /// What its `sessionStorage` holds for the game's page.
    pub remembered: Option<GameId>,
    /// The same for the pupil's page.
    remembered_lesson: Option<GameId>,
    /// Who answers at once when the page asks who is playing, unless the test is to.
    pub player: Option<&'static str>,
}

impl Tab {
    /// A first visit, by a link.
    pub fn at(link: &str) -> Self {
        Self::visit(&Browser::default(), link)
    }

    /// A new tab on the first day of the schedule.
    pub fn visit(browser: &Browser, link: &str) -> Self {
        Self::holding(browser, by(link), FIRST_DAY, |_| false)
    }

    /// A new tab of `index.html`.
    pub fn holding(
        browser: &Browser,
        arrival: Arrival,
        clock: Clock,
        holds: fn(&Effect) -> bool,
    ) -> Self {
        let open = Open::game(context(browser, clock), arrival);
        Self {
            holds,
            ..Self::unloaded(open, browser, clock)
        }
        .loaded()
    }

    /// An export, which runs the pupil's page with a storage of its own.
    pub fn carrying(link: &str, venue: Venue) -> Self {
        let browser = Browser::default();
        let mut cx = context(&browser, FIRST_DAY);
        cx.venue = venue;
        Self::unloaded(Open::pupil(cx, by(link)), &browser, FIRST_DAY).loaded()
    }

    /// A new tab of Learn's page, on the site or in an export.
    pub fn learning(browser: &Browser, arrival: Arrival, clock: Clock, venue: Venue) -> Self {
        browser.borrow_mut().visits += 1;
        let mut cx = Context::with(
            records::open_for_learn,
            words::pack::NO_STARTER,
            browser.borrow().visits,
            clock,
        );
        cx.venue = venue;
        Self {
            player: None,
            ..Self::unloaded(Open::learn(cx, arrival), browser, clock)
        }
        .loaded()
    }

    pub fn playing(linked: Linked) -> Self {
        let mut tab = Self::at("");
        tab.start(linked);
        tab
    }

    /// This tab after a reload, or a duplicate of it.
    pub fn again(&self) -> Self {
        self.again_holding(|_| false)
    }

    pub fn again_holding(&self, holds: fn(&Effect) -> bool) -> Self {
        let (remembered, remembered_lesson) =
            (self.remembered.clone(), self.remembered_lesson.clone());
        let open = self.opening(self.is_pupils_page(), "");
        Self {
            remembered,
            holds,
            remembered_lesson,
            player: self.player,
            ..Self::unloaded(open, &self.browser, self.clock)
        }
        .loaded()
    }

    fn unloaded(open: Open, browser: &Browser, clock: Clock) -> Self {
        Self {
            open,
            browser: browser.clone(),
            clock,
            holds: |_| false,
            effects: Vec::new(),
            remembered: None,
            remembered_lesson: None,
            player: Some("Ana"),
        }
    }

    fn loaded(mut self) -> Self {
        self.load();
        self
    }

    fn load(&mut self) {
        self.act(Event::Refreshed);
        self.act(Input::Touch);
    }

    fn opening(&self, is_pupils_page: bool, link: &str) -> Open {
        let cx = context(&self.browser, self.clock);
        if is_pupils_page {
            Open::pupil(
                cx,
                Arrival {
                    game: self.remembered_lesson.clone(),
                    ..by(link)
                },
            )
        } else {
            Open::game(
                cx,
                Arrival {
                    game: self.remembered.clone(),
                    ..by(link)
                },
            )
        }
    }

    fn go(&mut self, is_pupils_page: bool, link: &str) {
        self.open = self.opening(is_pupils_page, link);
        self.load();
    }

    pub fn is_pupils_page(&self) -> bool {
        matches!(self.open, Open::Pupil(_))
    }

    /// Sends the page something. From the pupil's page, what only the game's can do is done there.
    pub fn act(&mut self, input: impl Into<Input>) {
        let mut inputs = VecDeque::from([input.into()]);
        if matches!(inputs[0], Input::Player(_)) {
            self.go_to_game();
        }
        while let Some(input) = inputs.pop_front() {
            let mut effects = std::mem::take(&mut self.effects);
            effects.extend(match &mut self.open {
                Open::Game(page) => page.update(input.for_game(), self.clock),
                Open::Pupil(page) => page.update(input.for_pupil(), self.clock),
                Open::Learn(page) => page.update(input.for_learn(), self.clock),
            });
            inputs.extend(effects.into_iter().filter_map(|effect| self.run(effect)));
        }
        self.follow_exit();
        if self.cx().table.asking().is_some()
            && let Some(name) = self.player.take()
        {
            self.answer_who(name);
            self.player = Some(name);
        }
    }

    /// Taps a name that the device knows, or else types it.
    pub fn answer_who(&mut self, name: &str) {
        let known = pupils::all(self.store())
            .into_iter()
            .find(|pupil| pupil.name == name);
        self.act(Msg::Say(
            known.map_or(Said::Name(name.into()), |pupil| Said::IAm(pupil.id)),
        ));
    }

    pub fn go_to_game(&mut self) {
        if self.is_pupils_page() {
            self.go(false, "");
        }
    }

    fn follow_exit(&mut self) {
        let is_exit = |effect: &mut Effect| {
            matches!(
                effect,
                Effect::Leave(Exit::Homework(_) | Exit::Game(_) | Exit::Lesson(_))
            )
        };
        match self.effects.extract_if(.., is_exit).last() {
            Some(Effect::Leave(Exit::Homework(link))) => self.go(true, &link),
            Some(Effect::Leave(Exit::Game(link))) => self.go(false, &link),
            Some(Effect::Leave(Exit::Lesson(id))) => {
                self.remembered_lesson = Some(id);
                self.go(true, "");
            }
            _ => {}
        }
    }

    fn run(&mut self, effect: Effect) -> Option<Input> {
        match effect {
            _ if (self.holds)(&effect) => self.effects.push(effect),
            Effect::Store(effect) => {
                return self.browser.borrow_mut().run(effect).map(Input::Store);
            }
            Effect::Remember(id) if self.is_pupils_page() => self.remembered_lesson = Some(id),
            Effect::Remember(id) => self.remembered = Some(id),
            Effect::Fetch(asset) => {
                let text = support::asset(&asset.path());
                return Some(Msg::Fetched(asset, Some(text)).into());
            }
            Effect::FetchRest(_) => return Some(Input::RestCame),
            Effect::ReadBackup(bytes) => {
                return Some(Event::BackupRead(RecordsJob::ReadBackup.run(&bytes)).into());
            }
            other => self.effects.push(other),
        }
        None
    }

    /// Lets what was held back go.
    pub fn release(&mut self) {
        self.holds = |_| false;
        self.load();
    }

    /// Hears that another tab has written.
    pub fn hear(&mut self) {
        self.act(StoreEvent::Changed);
    }

    pub fn link(&mut self, fragment: &str) {
        self.act(Event::Link {
            fragment: fragment.into(),
            started: None,
        });
    }

    /// Starts a game on the page that it is for.
    pub fn start(&mut self, mut linked: Linked) {
        if linked.setup.is_for_pupil() != self.is_pupils_page() {
            self.go(linked.setup.is_for_pupil(), "");
        }
        if linked.setup.is_homework() && linked.setup.pupil.is_empty() {
            let pupil = pupils::all(self.store()).pop().unwrap_or(Pupil {
                id: "ana".into(),
                name: "Ana".into(),
            });
            linked.setup.pupil = pupil.id.clone();
            pupils::keep(&mut self.cx_mut().store, pupil, 1);
        }
        self.act(Msg::Start(linked.into()));
    }

    /// Chooses a game under "New game".
    pub fn choose(&mut self, setup: Setup) {
        self.act(new_game::Msg::Choose(setup.into()));
    }

    /// Presses the first game under Continue.
    pub fn continue_first(&mut self) {
        let game = self.others().remove(0);
        self.act(if game.setup.is_for_pupil() {
            Msg::Leave(Exit::Lesson(game.id))
        } else {
            Msg::Continue(game.id)
        });
    }

    pub fn press(&mut self, tool: Tool) {
        assert!(self.tools().contains(&tool), "{tool:?} is not on offer");
        self.act(Msg::Use(tool));
    }

    pub fn guess(&mut self, letters: &str) {
        letters
            .chars()
            .for_each(|letter| self.act(Msg::Type(letter.into())));
    }

    /// Wins the round without a miss.
    pub fn win(&mut self) {
        self.guess(&self.secrets().concat());
    }

    /// Accepts the offer of the last notice.
    pub fn accept(&mut self) {
        self.act(Input::Dismiss {
            place: self.notices().len() - 1,
            is_accepted: true,
        });
    }

    /// Closes the first notice.
    pub fn decline(&mut self) {
        self.act(Input::Dismiss {
            place: 0,
            is_accepted: false,
        });
    }
}

/// What the tab shows.
impl Tab {
    pub fn cx(&self) -> &Context {
        on_page!(&self.open, page => &page.cx)
    }

    pub fn cx_mut(&mut self) -> &mut Context {
        on_page!(&mut self.open, page => &mut page.cx)
    }

    pub fn game(&self) -> &Game {
        self.cx().table.game()
    }

    pub fn store(&self) -> &Store {
        &self.cx().store
    }

    pub fn panel(&self) -> Option<&Panel> {
        self.cx().panel()
    }

    pub fn tools(&self) -> Vec<Tool> {
        on_page!(&self.open, page => page.tools())
    }

    pub fn is_ready(&self) -> bool {
        on_page!(&self.open, page => page.is_ready())
    }

    pub fn waits_for_rest(&self) -> Option<Wait> {
        on_page!(&self.open, page => page.wait())
    }

    /// The late features of the page, which must be this one's and must have come.
    pub fn rest<R: Any>(&self) -> &R {
        let rest = on_page!(&self.open, page => page.rest().map(|rest| rest as &dyn Any));
        rest.and_then(|rest| rest.downcast_ref())
            .expect("they are not here")
    }

    pub fn shared(&self) -> &Shared {
        match self.open {
            Open::Game(_) => &self.rest::<player::Rest>().shared,
            Open::Pupil(_) => &self.rest::<pupil::Rest>().shared,
            Open::Learn(_) => panic!("Learn has no games"),
        }
    }

    /// The statistics that a new tab of its browser would show.
    pub fn stats(&self) -> Stats {
        let mut profile = self.browser.borrow().clone();
        let mut store = profile.open();
        records::stats::load(&mut store);
        profile.serve(&mut store);
        records::stats::Ledger::default().read(&store)
    }

    /// The entries of the lesson that were solved.
    pub fn solved(&self) -> Vec<Entry> {
        let words = self.game().played_words().into_iter();
        words
            .filter(|word| word.solved)
            .map(|word| word.entry)
            .collect()
    }

    /// The games under Continue.
    pub fn others(&self) -> Vec<Game> {
        other_games::listed(self.game(), self.store())
    }

    pub fn secrets(&self) -> Vec<String> {
        self.game()
            .round()
            .boards()
            .iter()
            .map(hangman::Board::secret)
            .collect()
    }

    pub fn mask(&self) -> String {
        self.game().round().boards()[0].mask()
    }

    pub fn scores(&self) -> Vec<u32> {
        self.game()
            .session
            .players()
            .iter()
            .map(hangman::Player::score)
            .collect()
    }

    /// What was last announced.
    pub fn said(&self) -> String {
        Speech::of(&self.cx().table.status().announcement, self.game()).spoken()
    }

    /// The text of the dialog that waits.
    pub fn line(&self) -> Option<String> {
        let line = self.shared().dialogs.line(self.cx())?;
        Some(dialogs::wording::text(line, self.game()))
    }

    pub fn notices(&self) -> Vec<String> {
        self.cx()
            .notices
            .iter()
            .map(|notice| notice.worded())
            .collect()
    }

    /// The notices on show, all of which must be of one kind.
    pub fn notices_of<N: Notice>(&self) -> Vec<&N> {
        let notices: Vec<&N> = self.cx().notices.of().collect();
        assert_eq!(notices.len(), self.notices().len(), "{:?}", self.notices());
        notices
    }

    /// The names of the player's own lists.
    pub fn lists(&self) -> Vec<String> {
        records::lists::all(self.store())
            .into_iter()
            .map(|(_, list)| list.name)
            .collect()
    }
}

pub fn by(link: &str) -> Arrival {
    Arrival {
        link: link.into(),
        ..Arrival::default()
    }
}

/// Holds back the database's writes, as if the tab closed before they were done.
pub fn writes(effect: &Effect) -> bool {
    matches!(effect, Effect::Store(records::StoreEffect::Write(..)))
}

/// Holds back the downloads of words.
pub fn downloads(effect: &Effect) -> bool {
    matches!(effect, Effect::Fetch(_))
}

/// So many different words, with spaces between them.
pub fn many_words(count: usize) -> String {
    let word = |number: usize| {
        format!("{number:05}")
            .bytes()
            .map(|digit| char::from(digit - b'0' + b'a'))
            .collect::<String>()
    };
    (0..count).map(word).collect::<Vec<_>>().join(" ")
}
