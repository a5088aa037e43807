//! Saving a finished round's words among the player's own, to be learnt. Each language has one list of them.

use hangman::limits;
use play::link::start;
use play::{ListId, ListRef};
use records::{Lists, Safety, learning, lists};
use words::{Entry, ListError, WordList};

use crate::page::Notice;
use crate::t;
use crate::table::{Context, Event, Exit, Tool};
use crate::wording::{Worded, names};

/// The words that are being saved.
#[derive(Debug, Default)]
pub struct SaveWord {
    /// Those that wait for their list to be read, with the code of their language.
    waiting: Vec<(String, Vec<Entry>)>,
    /// The list that is being written.
    writing: Option<ListId>,
}

/// What came of it.
#[derive(Debug, PartialEq, Eq)]
pub enum Saved {
    /// They are in this list.
    In(ListId, ListRef),
    /// It cannot take them.
    Refused(ListError),
    /// It could not be read or written.
    Not,
}

impl SaveWord {
    /// Reacts to an event.
    pub fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Used(Tool::SaveWord) => {
                let game = cx.table.game();
                let entry = |(entry, board): (&Entry, &hangman::Board)| Entry {
                    word: board.word().clone(),
                    ..entry.clone()
                };
                let entries = game
                    .entries()
                    .iter()
                    .zip(game.round().boards())
                    .map(entry)
                    .collect();
                self.save(game.round().alphabet().code().into(), entries, cx);
            }
            Event::RecordsLoaded => std::mem::take(&mut self.waiting)
                .into_iter()
                .for_each(|(code, entries)| self.save(code, entries, cx)),
            Event::Written => self.report(cx),
            Event::Dismissed(dismissal) => {
                if let Some(Saved::In(id, list)) = dismissal.accepted()
                    && let Some(link) =
                        start::write(&learning::on_own_list(id, list.clone()).into())
                {
                    cx.leave(Exit::OwnWords(link));
                }
            }
            _ => {}
        }
    }

    fn save(&mut self, code: String, entries: Vec<Entry>, cx: &mut Context) {
        let (id, name, earlier) = match learning::saved_words(&cx.store, &code) {
            None => (
                learning::new_saved_id(&mut cx.rng),
                t!("my-words", language = names::language(&code)),
                Vec::new(),
            ),
            Some((id, list)) => match lists::words(&mut cx.store, &list.words) {
                None => return self.waiting.push((code, entries)),
                Some(None) => return cx.notices.show(Saved::Not),
                Some(Some(words)) => (id, list.name, words.entries().to_vec()),
            },
        };
        let name: String = name.chars().take(limits::NAME).collect();
        match WordList::new(&name, Some(&code), [earlier, entries].concat()) {
            Ok(list) => {
                let list = lists::keep_words(&mut cx.store, &list);
                lists::keep(&mut cx.store, &id, list, cx.clock.now);
                self.writing = Some(id);
                self.report(cx);
            }
            Err(error) => cx.notices.show(Saved::Refused(error)),
        }
    }

    fn report(&mut self, cx: &mut Context) {
        if let Some(id) = self
            .writing
            .take_if(|id| cx.store.safety::<Lists>(id) != Safety::Saving)
        {
            let own = lists::get(&cx.store, &id)
                .filter(|_| cx.store.safety::<Lists>(&id) == Safety::Saved);
            cx.notices
                .show(own.map_or(Saved::Not, |own| Saved::In(id, own.list)));
        }
    }
}

impl Worded for Saved {
    fn worded(&self) -> String {
        match self {
            Self::In(_, list) => t!("word-saved", list = names::list(list)),
            Self::Refused(error) => t!("word-not-saved", cause = error.worded()),
            Self::Not => t!("list-not-saved"),
        }
    }
}

impl Notice for Saved {
    fn is_good_news(&self) -> bool {
        matches!(self, Self::In(..))
    }

    fn offer(&self) -> Option<String> {
        matches!(self, Self::In(..)).then(|| t!("preset-learn"))
    }
}
