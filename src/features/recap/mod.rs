//! After a lesson's words: how they went, practising those that were missed, and keeping them.

#[cfg(target_arch = "wasm32")]
pub mod view;

use std::rc::Rc;

use hangman::limits;
use play::link::Linked;
use play::{Game, Kind, ListId, ListRef, PastWord};
use records::{Lists, Safety, Store, classes, games as stored, lists};
use words::WordList;

use crate::page::Notice;
use crate::t;
use crate::table::{Context, Event, Exit, Panel, Tool, games};
use crate::wording::{Worded, names};

/// The list that is being kept, until it is written.
#[derive(Debug, Default)]
pub struct Recap {
    keeping: Option<ListId>,
}

/// Something done in the recap.
#[derive(Clone, Debug)]
pub enum Msg {
    /// Play the lesson's missed words.
    Practise,
    /// Keep its hard words as a list with this name.
    KeepRevision(String),
    /// Keep this list, which a Test was on.
    Keep(ListRef),
}

/// What came of keeping a list.
#[derive(Debug)]
pub enum Kept {
    /// It is among the word lists.
    Saved {
        /// The list.
        list: ListRef,
        /// Whether to offer the way there, which the pupil's page has nowhere else.
        shows_way: bool,
    },
    /// It could not be saved.
    Not,
}

impl Recap {
    /// Carries out a message.
    pub fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Practise => practise(cx),
            Msg::Keep(list) => drop(self.keep(list, cx)),
            Msg::KeepRevision(name) => self.keep_revision_list(&name, cx),
        }
    }

    /// Reacts to an event.
    pub fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Used(Tool::LessonRecap) => show_practised_lesson(cx),
            Event::Used(Tool::KeepList) => self.keep_list(cx),
            Event::Written => self.report(cx),
            Event::Dismissed(dismissal) if dismissal.accepted::<Kept>().is_some() => {
                cx.leave(Exit::Lists(""))
            }
            _ => {}
        }
    }

    fn keep_list(&mut self, cx: &mut Context) {
        if let Some(list) = lists::to_keep(&cx.store, cx.table.game()) {
            self.keep(list, cx);
        }
    }

    /// Keeps the hard words under the class of the lesson's own list.
    fn keep_revision_list(&mut self, name: &str, cx: &mut Context) {
        let Some(list) = revision_list(name, cx.table.game(), &cx.store) else {
            return cx.notices.show(Kept::Not);
        };
        let id = self.keep(lists::keep_words(&mut cx.store, &list), cx);
        let class = cx
            .table
            .game()
            .setup
            .own_list
            .as_ref()
            .and_then(|list| classes::of_list(&cx.store, list));
        if let (Some((class, _)), Some(mut own)) = (class, lists::get(&cx.store, &id)) {
            own.class = Some(class);
            cx.store.put::<Lists>(&id, &own);
        }
    }

    fn keep(&mut self, list: ListRef, cx: &mut Context) -> ListId {
        let id: ListId = records::new_id(&mut cx.rng);
        lists::keep(&mut cx.store, &id, list, cx.clock.now);
        self.keeping.insert(id).clone()
    }

    fn report(&mut self, cx: &mut Context) {
        if let Some(id) = self
            .keeping
            .take_if(|id| cx.store.safety::<Lists>(id) != Safety::Saving)
        {
            let kept = lists::get(&cx.store, &id)
                .filter(|_| cx.store.safety::<Lists>(&id) == Safety::Saved);
            let shows_way = cx.table.game().setup.is_for_pupil();
            cx.notices.show(kept.map_or(Kept::Not, |own| Kept::Saved {
                list: own.list,
                shows_way,
            }));
        }
    }
}

/// A lesson's hard words as a list with this name, unless there are none or it has been made.
pub fn revision_list(name: &str, game: &Game, store: &Store) -> Option<WordList> {
    let name: String = name.chars().take(limits::NAME).collect();
    let hard = game.played_words().into_iter().filter(PastWord::was_hard);
    let list = WordList::new(
        &name,
        Some(game.setup.language()),
        hard.map(|word| word.entry).collect(),
    )
    .ok()?
    .with_clues_in(game.setup.clue_language())
    .with_pattern(game.setup.pattern().0);
    lists::with_words(store, &ListRef::to(&list))
        .is_none()
        .then_some(list)
}

/// Plays the lesson's missed words. The lesson stays as it is, with its recap.
fn practise(cx: &mut Context) {
    let (game, setup) = (cx.table.game(), &cx.table.game().setup);
    let name = setup
        .list()
        .map(|list| list.name.as_str())
        .unwrap_or_default();
    if let Ok(list) = WordList::new(name, Some(setup.language()), game.missed()) {
        let list = list
            .with_clues_in(setup.clue_language())
            .with_pattern(setup.pattern().0);
        let mut linked = Linked::on_list(setup.clone(), Kind::Practice, Rc::new(list));
        linked.setup.own_list.clone_from(&setup.own_list);
        linked.setup.practises = setup.practises.clone().or(Some(game.id.clone()));
        games::start(cx, linked);
    }
}

fn show_practised_lesson(cx: &mut Context) {
    let practised = cx.table.game().setup.practises.as_ref();
    if let Some(lesson) = practised.and_then(|id| stored::get(&cx.store, id)) {
        games::show(cx, lesson, false);
        cx.open(Panel::Recap);
    }
}

impl Worded for Kept {
    fn worded(&self) -> String {
        match self {
            Self::Saved { list, .. } => t!("list-saved", list = names::list(list)),
            Self::Not => t!("list-not-saved"),
        }
    }
}

impl Notice for Kept {
    fn is_good_news(&self) -> bool {
        matches!(self, Self::Saved { .. })
    }

    fn offer(&self) -> Option<String> {
        matches!(
            self,
            Self::Saved {
                shows_way: true,
                ..
            }
        )
        .then(|| t!("word-lists"))
    }
}
