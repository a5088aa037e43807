//! The teacher's page, `lists.html`. This file only wires its features together.
//!
//! Each feature is a folder with its own state, messages, view and wording. None imports another:
//! they share a [`Context`], and hear each other's [`Event`]s.

pub mod backup;
pub mod classes;
pub mod clipboard;
mod context;
#[cfg(target_arch = "wasm32")]
mod controls;
pub mod editor;
pub mod exit;
mod fold;
pub mod keys;
pub mod lesson;
pub mod library;
pub mod lists;
pub mod paper;
pub mod pictures;
pub mod results;
pub mod share;
pub mod sheet;
#[cfg(target_arch = "wasm32")]
pub mod ui;

pub use context::choices::ListHas;
pub use context::shared_game::SharedGame;
pub use context::{
    Command, Context, Effect, Event, FileJob, ListProblem, Paper, Place, Route, Sheet,
};

use crate::page::Clock;

/// Something that the user did, or that the browser reports.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each variant is its feature's message")]
pub enum Msg {
    Page(Command),
    Lists(lists::Msg),
    Library(library::Msg),
    Editor(editor::Msg),
    Classes(classes::Msg),
    Lesson(lesson::Msg),
    Share(share::Msg),
    Paper(paper::Msg),
    Pictures(pictures::Msg),
    Results(results::Msg),
    Backup(backup::Msg),
    Clipboard(clipboard::Msg),
}

/// The page's features, and what they share.
#[derive(Debug)]
#[expect(missing_docs, reason = "each field is its feature's state")]
pub struct Page {
    pub cx: Context,
    pub lists: lists::State,
    pub library: library::State,
    pub editor: editor::State,
    pub classes: classes::State,
    pub lesson: lesson::State,
    pub share: share::State,
    pub paper: paper::State,
    pub pictures: pictures::State,
    pub results: results::State,
    pub keys: keys::State,
    pub backup: backup::State,
    pub clipboard: clipboard::State,
    pub exit: exit::State,
}

impl Page {
    /// A page that has just opened. Its first [`Command::Arrive`] starts to read the records.
    pub fn new(cx: Context) -> Self {
        Self {
            cx,
            lists: Default::default(),
            library: Default::default(),
            editor: Default::default(),
            classes: Default::default(),
            lesson: Default::default(),
            share: Default::default(),
            paper: Default::default(),
            pictures: Default::default(),
            results: Default::default(),
            keys: Default::default(),
            backup: Default::default(),
            clipboard: Default::default(),
            exit: Default::default(),
        }
    }

    /// Hands a message to its feature, and each event that follows to them all.
    pub fn update(&mut self, msg: Msg, clock: Clock) -> Vec<Effect> {
        let cx = &mut self.cx;
        cx.clock = clock;
        match msg {
            Msg::Page(command) => cx.obey(command),
            Msg::Lists(msg) => self.lists.update(msg, cx),
            Msg::Library(msg) => self.library.update(msg, cx),
            Msg::Editor(msg) => self.editor.update(msg, cx),
            Msg::Classes(msg) => self.classes.update(msg, cx),
            Msg::Lesson(msg) => self.lesson.update(msg, cx),
            Msg::Share(msg) => self.share.update(msg, cx),
            Msg::Paper(msg) => self.paper.update(msg, cx),
            Msg::Pictures(msg) => self.pictures.update(msg, cx),
            Msg::Results(msg) => self.results.update(msg, cx),
            Msg::Backup(msg) => self.backup.update(msg, cx),
            Msg::Clipboard(msg) => self.clipboard.update(msg, cx),
        }
        while let Some(event) = cx.next_event() {
            self.lists.hear(&event, cx);
            self.library.hear(&event, cx);
            self.editor.hear(&event, cx);
            self.classes.hear(&event, cx);
            self.lesson.hear(&event, cx);
            self.share.hear(&event, cx);
            self.paper.hear(&event, cx);
            self.pictures.hear(&event, cx);
            self.results.hear(&event, cx);
            self.keys.hear(&event, cx);
            self.backup.hear(&event, cx);
            self.clipboard.hear(&event);
            self.exit.hear(&event, cx);
        }
        cx.take_effects()
    }

    /// Whether leaving the page now would lose a list, a draft, a class or results.
    pub fn would_lose_work(&self) -> bool {
        let store = &self.cx.store;
        let is_all_in_link =
            self.exit.carries_all(store) && store.ids::<editor::Drafts>().is_empty();
        records::would_lose_work(store) && !is_all_in_link
    }
}
