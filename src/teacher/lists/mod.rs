//! The saved lists: finding, filing, combining, downloading and deleting them.

mod combine;
mod notice;
mod search;
pub mod trash;
#[cfg(target_arch = "wasm32")]
pub(super) mod view;

pub use combine::Combination;
pub use notice::ListsNotice;
use play::{ListId, ListRef};
use records::{ClassId, Lists, OwnList, Safety, Store, games, learning, lists};
pub use search::{Found, Search};

use super::context::{Context, Event, ListProblem, Route, SavedList, own_lists};

/// Something that the teacher does with the lists.
#[derive(Clone, Debug)]
pub enum Msg {
    /// Show the lists that have this text.
    Search(String),
    /// Show the lists of this class, or all.
    ShowClass(Option<ClassId>),
    /// Show this list's rarer actions, or none's.
    Unfold(Option<ListId>),
    /// Keep a lesson's list among the user's own.
    Keep(ListRef),
    /// File a list under a class, or under none.
    File(ListId, Option<ClassId>),
    /// Add a class, and file this list under it.
    FileUnderNew(ListId),
    /// Download a list as a workbook.
    Download(ListId),
    /// Download it as a CSV file.
    DownloadCsv(ListId),
    /// Learn a list's due words.
    Learn(ListId),
    /// Save a copy of a list.
    Duplicate(ListId),
    /// Have a list among those to combine.
    Tick(ListId),
    /// Take it out of them.
    Untick(ListId),
    /// Give the combined list this name.
    NameCombined(String),
    /// Combine the ticked lists into a new one.
    Combine,
    /// Stop ticking lists.
    StopCombining,
    /// Delete a list.
    Delete(ListId),
    /// Bring it back.
    Undelete(ListId),
    /// Ask whether this deleted list is to go for good, or stop asking.
    AskToPurge(Option<ListId>),
    /// It is.
    Purge,
}

/// Something that cannot be done until words have loaded.
#[derive(Debug, PartialEq)]
enum Task {
    Download(ListId),
    DownloadCsv(ListId),
    Combine(Combination),
}

/// What the teacher is in the middle of.
#[derive(Debug, Default)]
pub struct State {
    /// Which lists are on show.
    pub search: Search,
    /// The lists that are ticked to be combined, while they are being chosen.
    pub ticked: Option<Combination>,
    /// The lists that have words due.
    pub due: Vec<learning::Due>,
    unfolded: Option<ListId>,
    /// The list that a class is being added for.
    filing: Option<ListId>,
    /// The deleted list that is about to go for good, if the user agrees.
    purging: Option<ListId>,
    /// What was deleted already when the screen opened.
    deleted_before: Vec<(ListId, OwnList)>,
    loading: Vec<Task>,
    /// The lists of each transaction that has yet to be written.
    writing: Vec<Vec<SavedList>>,
}

/// The list of the game last played, if that is a lesson from a link and the user does not have it.
pub fn to_keep(store: &Store) -> Option<ListRef> {
    lists::to_keep(store, &games::recent(store).next()?)
}

impl State {
    pub(super) fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Search(text) => self.search.seek(text, &mut cx.store),
            Msg::ShowClass(class) => self.search.show_class(class, cx),
            Msg::Unfold(id) => self.unfolded = id,
            Msg::Keep(list) => keep(list, cx),
            Msg::File(id, class) => own_lists::file(&mut cx.store, &id, class),
            Msg::FileUnderNew(id) => {
                self.filing = Some(id);
                cx.go(Route::AddClass);
            }
            Msg::DownloadCsv(id) => self.attempt(Task::DownloadCsv(id), cx),
            Msg::Download(id) => self.attempt(Task::Download(id), cx),
            Msg::Learn(id) => match own_lists::find(&cx.store, &id) {
                Ok(list) => cx.announce(Event::Leaving(Some(Box::new(
                    learning::on_own_list(&id, list).into(),
                )))),
                Err(problem) => cx.notices.show(problem),
            },
            Msg::Duplicate(id) => {
                self.attempt(Task::Combine(Combination::duplicate(id, &cx.store)), cx);
            }
            Msg::Tick(id) => self.ticked.get_or_insert_default().tick(id),
            Msg::Untick(id) => self.ticked.get_or_insert_default().untick(&id),
            Msg::NameCombined(name) => self.ticked.get_or_insert_default().name = Some(name),
            Msg::Combine => match self.ticked.clone().filter(|ticked| ticked.lists.len() > 1) {
                Some(ticked) => self.attempt(Task::Combine(ticked), cx),
                None => cx.notices.show(ListsNotice::TooFewToCombine),
            },
            Msg::StopCombining => self.ticked = None,
            Msg::Delete(id) => {
                self.unfolded = None;
                trash::mark(&id, true, cx);
            }
            Msg::Undelete(id) => trash::mark(&id, false, cx),
            Msg::AskToPurge(id) => self.purging = id,
            Msg::Purge => trash::purge(self.purging.take(), &mut cx.store),
        }
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Arrived => {
                (self.ticked, self.unfolded) = (None, None);
                self.filing.take_if(|_| *cx.route() != Route::AddClass);
                self.deleted_before = trash::deleted(&cx.store);
                self.search_on(cx);
            }
            Event::RecordsChanged => {
                trash::empty_old(cx);
                self.search_on(cx);
                self.report_saves(cx);
            }
            Event::Loaded => {
                for task in std::mem::take(&mut self.loading) {
                    self.attempt(task, cx);
                }
                self.search_on(cx);
            }
            Event::RegisterSaved { class, .. } => {
                if let Some(list) = self.filing.take() {
                    own_lists::file(&mut cx.store, &list, Some(class.clone()));
                }
            }
            Event::ListsSaved(saved) => {
                for list in saved {
                    self.search.bring_into_view(&list.id, cx);
                }
                self.writing.push(saved.clone());
                self.search_on(cx);
            }
            Event::Written => {
                self.report_saves(cx);
                self.search_on(cx);
            }
            _ => {}
        }
    }

    fn search_on(&mut self, cx: &mut Context) {
        if *cx.route() == Route::Lists {
            self.search.read_words(&mut cx.store);
            self.due = learning::due(&mut cx.store, cx.clock.today);
        }
    }

    /// Does a task now, or once its words have loaded. A second press meanwhile adds nothing.
    fn attempt(&mut self, task: Task, cx: &mut Context) {
        let outcome = match &task {
            Task::DownloadCsv(id) => own_lists::words(&mut cx.store, id)
                .map(|list| list.map(|list| own_lists::download_csv(&list, cx))),
            Task::Download(id) => own_lists::words(&mut cx.store, id)
                .map(|list| list.map(|list| own_lists::download(&list, cx))),
            Task::Combine(combination) => self.combine(combination, cx),
        };
        match outcome {
            Ok(None) if !self.loading.contains(&task) => self.loading.push(task),
            Ok(_) => {}
            Err(problem) => cx.notices.show(problem),
        }
    }

    /// Lists stay ticked until combining them has worked.
    fn combine(
        &mut self,
        combination: &Combination,
        cx: &mut Context,
    ) -> Result<Option<()>, ListProblem> {
        if let Some(notice) = combination.clash(&cx.store) {
            cx.notices.show(notice);
            return Ok(Some(()));
        }
        Ok(combination.list(&mut cx.store)?.map(|list| {
            own_lists::add(&list, combination.class(&cx.store), cx);
            self.ticked.take_if(|ticked| ticked == combination);
        }))
    }

    /// Says how each save went that has ended.
    fn report_saves(&mut self, cx: &mut Context) {
        self.writing.retain(|saved| {
            let Some(SavedList { id, is_copy }) = saved.first() else {
                return false;
            };
            let notice = match (cx.store.safety::<Lists>(id), own_lists::find(&cx.store, id)) {
                (Safety::Saving, _) => return true,
                (Safety::Unsaved, _) => ListsNotice::NotSaved,
                (Safety::Saved, _) if saved.len() > 1 => ListsNotice::SavedSeveral(saved.len()),
                (Safety::Saved, Ok(list)) if *is_copy => ListsNotice::SavedAsCopy(list),
                (Safety::Saved, Ok(list)) => ListsNotice::Saved(list),
                (Safety::Saved, Err(_)) => return false,
            };
            cx.notices.show(notice);
            false
        });
    }
}

fn keep(list: ListRef, cx: &mut Context) {
    let id: ListId = records::new_id(&mut cx.rng);
    lists::keep(&mut cx.store, &id, list, cx.clock.now);
    cx.announce(Event::list_saved(id));
}
