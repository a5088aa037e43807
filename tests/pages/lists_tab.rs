//! A tab of the teacher's page. It only carries out the page's effects, and can hold them back.

use std::collections::VecDeque;

use pages::page::{Clock, Notice};
use pages::teacher::editor::{self, Editor, Saving, Source};
use pages::teacher::sheet::Change;
use pages::teacher::{Command, Context, Effect, Msg, Page, Route, classes, lesson, pictures};
use play::ListId;
use records::{OwnList, Store, StoreEvent, lists};
use words::daily::Day;

use crate::browser::Browser;
use crate::support;
use crate::tab::Tab;

pub struct ListsTab {
    pub page: Page,
    pub browser: Browser,
    pub now: u64,
    /// Which effects are held back, until this changes.
    pub holds: fn(&Effect) -> bool,
    /// Those that wait, and those that have no answer.
    pub effects: Vec<Effect>,
    pub fragment: String,
    /// The addresses that the library has asked for, and not been given.
    pub downloads: Vec<String>,
}

fn clock(now: u64) -> Clock {
    Clock {
        now,
        today: Day::FIRST,
    }
}

impl ListsTab {
    pub fn visit(browser: &Browser, fragment: &str) -> Self {
        browser.borrow_mut().visits += 1;
        let seed = browser.borrow().visits;
        let mut tab = Self {
            page: Page::new(Context::new(seed, clock(1), String::new())),
            browser: browser.clone(),
            now: 1,
            holds: |_| false,
            effects: Vec::new(),
            fragment: fragment.into(),
            downloads: Vec::new(),
        };
        tab.command(Command::Arrive(fragment.into()));
        tab
    }

    /// This tab after a reload, or a duplicate of it.
    pub fn again(&self) -> Self {
        Self::visit(&self.browser, &self.fragment)
    }

    pub fn act(&mut self, msg: Msg) {
        self.now += 1;
        let mut messages = VecDeque::from([msg]);
        while let Some(msg) = messages.pop_front() {
            let mut effects = std::mem::take(&mut self.effects);
            effects.extend(self.page.update(msg, clock(self.now)));
            messages.extend(effects.into_iter().filter_map(|effect| self.run(effect)));
        }
    }

    fn run(&mut self, effect: Effect) -> Option<Msg> {
        match effect {
            _ if (self.holds)(&effect) => self.effects.push(effect),
            Effect::Store(effect) => {
                let event = self.browser.borrow_mut().run(effect)?;
                return Some(Msg::Page(Command::Store(event)));
            }
            Effect::FetchPictures(code) => {
                let file = Some(support::file(&format!("assets/picture-words/{code}.txt")));
                return Some(Msg::Pictures(pictures::Msg::Fetched { code, file }));
            }
            Effect::FetchPinyin => {
                let file = Some(support::file("assets/pinyin/readings.txt"));
                return Some(Msg::Editor(editor::Msg::Pinyin(file)));
            }
            Effect::FetchWords(path) => self.downloads.push(path),
            Effect::PushAddress(route) | Effect::ReplaceAddress(route) => {
                self.fragment = route.fragment();
            }
            Effect::Import { serial, job, bytes } => {
                let answer = job.run(&bytes);
                return Some(Msg::Editor(editor::Msg::Answered { serial, answer }));
            }
            other => self.effects.push(other),
        }
        None
    }

    pub fn command(&mut self, command: Command) {
        self.act(Msg::Page(command));
    }

    pub fn go(&mut self, route: Route) {
        self.command(Command::Go(route));
    }

    /// Hears that another tab has written.
    pub fn hear(&mut self) {
        self.command(Command::Store(StoreEvent::Changed));
    }

    /// Accepts the offer of the first notice.
    pub fn accept(&mut self) {
        self.command(Command::Dismiss {
            place: 0,
            is_accepted: true,
        });
    }

    pub fn store(&self) -> &Store {
        &self.page.cx.store
    }

    pub fn edit(&mut self, msg: editor::Msg) {
        self.act(Msg::Editor(msg));
    }

    pub fn on_lists(&mut self, msg: pages::teacher::lists::Msg) {
        self.act(Msg::Lists(msg));
    }

    pub fn on_classes(&mut self, msg: classes::Msg) {
        self.act(Msg::Classes(msg));
    }

    pub fn deleted_lists(&self) -> Vec<(ListId, OwnList)> {
        pages::teacher::lists::trash::deleted(self.store())
    }

    pub fn editor(&self) -> &Editor {
        self.page.editor.editor().expect("the editor is not open")
    }

    /// Saves a list of words that have spaces between them.
    pub fn add(&mut self, name: &str, words: &str) {
        self.go(Route::Add);
        self.edit(editor::Msg::Name(name.into()));
        self.save(words);
    }

    /// Puts these words in place of those in the editor, and saves.
    pub fn save(&mut self, words: &str) {
        for row in 0..self.editor().table(Source::Saved).rows.len() {
            self.edit(editor::Msg::Change(Source::Saved, Change::Toggle(row)));
        }
        self.edit(editor::Msg::Type(words.replace(' ', "\n")));
        self.edit(editor::Msg::Save(Saving::Whole));
    }

    pub fn id_of(&self, name: &str) -> ListId {
        let mut lists = lists::all(self.store()).into_iter();
        let found = lists.find(|(_, list)| list.name == name);
        found.expect("no such list").0
    }

    pub fn open(&mut self, route: fn(ListId) -> Route, name: &str) {
        self.go(route(self.id_of(name)));
    }

    /// The address that the page has just left for, if it has.
    pub fn left_for(&mut self) -> Option<String> {
        match self.effects.pop() {
            Some(Effect::Leave(address)) => Some(address),
            _ => None,
        }
    }

    /// Presses Start, and gives the address that this leads to.
    pub fn start(&mut self) -> String {
        self.act(Msg::Lesson(lesson::Msg::Start));
        self.left_for().expect("the page was not left")
    }

    /// Presses a list's Play and then Start, and gives the tab that this leads to.
    pub fn play(&mut self, name: &str) -> Tab {
        self.open(Route::Play, name);
        let address = self.start();
        Tab::visit(&self.browser, &address)
    }

    /// Each list's name and size.
    pub fn lists(&self) -> Vec<(String, usize)> {
        let lists = lists::all(self.store()).into_iter();
        lists.map(|(_, list)| (list.name, list.size)).collect()
    }

    pub fn notices(&self) -> Vec<String> {
        let notices = self.page.cx.notices.iter();
        notices.map(|notice| notice.worded()).collect()
    }

    /// The notices on show, all of which must be of one kind.
    pub fn notices_of<N: Notice + Clone>(&self) -> Vec<N> {
        let notices: Vec<N> = self.page.cx.notices.of().cloned().collect();
        assert_eq!(notices.len(), self.notices().len(), "{:?}", self.notices());
        notices
    }
}
