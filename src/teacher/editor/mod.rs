//! The editor: bringing a list in, correcting it and saving it. What is not saved is a draft.

mod draft;
mod jobs;
mod notice;
mod open_list;
mod pinyin;
mod released;
mod save;
mod shown;
#[cfg(target_arch = "wasm32")]
pub(super) mod view;
pub mod wording;

use std::cmp::Reverse;
use std::rc::Rc;

pub use draft::{Draft, DraftFile, Drafts};
use hangman::limits;
use import::{Choices, ImportJob, ReadError, Reading, Role};
use jobs::{Job, Jobs};
pub use notice::EditorNotice;
pub use open_list::{Editor, Source};
use pinyin::Download;
use play::ListId;
use records::{ClassId, DraftId, classes};
pub use save::Saving;
pub use shown::{Line, Sight};

use super::context::{Context, Effect, Event, ListProblem, Route, own_lists};
use super::sheet::{Change, is_listed};

/// Something in the editor.
#[derive(Clone, Debug)]
pub enum Msg {
    /// The text was changed.
    Type(String),
    /// These lines were pasted into a table.
    PasteRows(String),
    /// This text is kept, and the table in this HTML was pasted after it.
    PasteTable(String, Rc<[u8]>),
    /// The name was changed.
    Name(String),
    /// A file with this name was picked or dropped.
    Pick(String, Rc<[u8]>),
    /// Its bytes could not be had.
    Refuse(EditorNotice),
    /// The file was taken out.
    RemoveFile,
    /// The file, or else the text, is to be read with these choices.
    Correct(Choices),
    /// The rows that are unlike the rest are to stay in it, or not.
    KeepStrays(bool),
    /// A table was changed.
    Change(Source, Change<Role>),
    /// The words are to be the clues, and the clues the words.
    Swap,
    /// The words are in the language with this code.
    Language(String),
    /// The clues are in the language with this code.
    ClueLanguage(String),
    /// The list is about this spelling.
    Pattern(String),
    /// Show the rows that have this text.
    Search(String),
    /// Show more rows.
    ShowMore,
    /// The list is to be saved.
    Save(Saving),
    /// Drop a draft.
    Discard(DraftId),
    /// The importer has ended a job.
    Answered {
        /// The job's number.
        serial: u32,
        /// Its answer, unless the worker failed.
        answer: Option<Vec<u8>>,
    },
    /// The file of pinyin has come, or else its download has failed.
    Pinyin(Option<String>),
    /// Give up on the importer's job.
    StopReading,
    /// Start that job again.
    RetryReading,
}

/// The list that is being edited, and the drafts that wait.
#[derive(Debug, Default)]
pub struct State {
    editor: Option<Editor>,
    /// Which of its rows are on show.
    pub sight: Sight,
    drafts: Vec<(DraftId, Draft)>,
    jobs: Jobs,
    /// Whether a job has ended without an answer, so that the tables may not be of what was given.
    was_interrupted: bool,
    /// How to save as soon as everything has been read, if at all.
    saving: Option<Saving>,
    /// The class on show, which a new list is filed under.
    class: Option<ClassId>,
    pinyin: Download,
}

impl State {
    /// The list that is being edited.
    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    /// Every draft but the one in the editor, the last changed first.
    pub fn drafts(&self) -> &[(DraftId, Draft)] {
        &self.drafts
    }

    /// Whether the importer is at work, or the words wait for their pinyin.
    pub fn is_reading(&self) -> bool {
        let wants_pinyin = self
            .editor()
            .is_some_and(|editor| editor.entries().wants_pinyin);
        self.jobs.is_busy() || (wants_pinyin && self.pinyin.is_awaited())
    }

    pub(super) fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Refuse(notice) => cx.notices.show(notice),
            Msg::Discard(id) => self.discard(id, cx),
            Msg::Answered { serial, answer } => self.take_answer(serial, answer, cx),
            Msg::Pinyin(file) => {
                if self.pinyin.end(file.as_deref()) {
                    self.saving = None;
                    cx.notices.show(EditorNotice::PinyinFailed);
                }
            }
            Msg::StopReading => {
                self.pinyin.give_up();
                self.jobs.stop(cx);
                (self.was_interrupted, self.saving) = (true, None);
            }
            Msg::RetryReading => {
                self.jobs.retry(cx);
                self.pinyin.retry();
            }
            Msg::Search(text) => self.sight = Sight::seeking(&text),
            Msg::ShowMore => self.sight.widen(),
            // Only an Anki package may be past the limit.
            Msg::Pick(name, bytes) if bytes.len() > limits::FILE => {
                self.jobs.add(Job::DropMedia(name, bytes))
            }
            Msg::Pick(name, bytes) => self.jobs.add(Job::ReadFile(
                DraftFile::new(name, &bytes),
                Choices::default(),
            )),
            Msg::Save(saving) => {
                let is_stale = |editor: &&Editor| self.was_interrupted || editor.error.is_some();
                if let Some(editor) = self.editor.as_ref().filter(is_stale) {
                    self.jobs.read_all(editor);
                    self.jobs.read_text();
                }
                (self.was_interrupted, self.saving) = (false, Some(saving));
                self.pinyin.retry();
            }
            edit => self.edit(edit, cx),
        }
        self.read_or_save(cx);
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Arrived => {
                self.jobs.stop(cx);
                (self.editor, self.sight, self.saving, self.was_interrupted) = Default::default();
                self.open(cx);
            }
            Event::Loaded | Event::RecordsChanged if self.editor.is_none() => self.open(cx),
            Event::Loaded | Event::RecordsChanged => self.list_drafts(cx),
            Event::ClassShown(class) => self.class.clone_from(class),
            Event::Dismissed(dismissal) => match dismissal.accepted() {
                Some(EditorNotice::WorkerFailed) => self.jobs.retry(cx),
                Some(EditorNotice::PinyinFailed) => {
                    self.pinyin.retry();
                    self.read_or_save(cx);
                }
                Some(EditorNotice::Discarded(id, draft)) => {
                    cx.store.put::<Drafts>(id, draft);
                    self.list_drafts(cx);
                }
                _ => {}
            },
            _ => {}
        }
    }

    /// Lists the drafts, if they have loaded.
    fn list_drafts(&mut self, cx: &mut Context) {
        if cx.store.load_all::<Drafts>() {
            let own = self
                .editor
                .as_ref()
                .and_then(|editor| draft::own_id(editor, &cx.store));
            self.drafts = cx.store.all::<Drafts>();
            self.drafts.retain(|(id, _)| Some(id) != own.as_ref());
            self.drafts.sort_by_key(|(_, draft)| Reverse(draft.changed));
        }
    }

    /// Opens what the address names, once the drafts have loaded.
    fn open(&mut self, cx: &mut Context) {
        if !cx.store.load_all::<Drafts>() {
            return;
        }
        self.list_drafts(cx);
        let opened = match cx.route().clone() {
            Route::Add => Ok(Some(Editor::on(Draft::default()))),
            Route::Edit(id) => self.open_list(id, cx),
            Route::Draft(id) => self
                .open_draft(|(other, _)| *other == id)
                .map(Some)
                .ok_or(ListProblem::Missing),
            _ => return,
        };
        match opened {
            Ok(Some(editor)) => {
                self.jobs.read_all(&editor);
                self.editor = Some(editor);
                self.read_or_save(cx);
                cx.run(Effect::WarmUpImporter);
            }
            Ok(None) => {}
            Err(problem) => cx.turn_back(problem),
        }
    }

    /// The editor for a list, on its last draft if it has one. There is none until its words have loaded.
    fn open_list(&mut self, id: ListId, cx: &mut Context) -> Result<Option<Editor>, ListProblem> {
        if let Some(editor) = self.open_draft(|(_, draft)| draft.list.as_ref() == Some(&id)) {
            return Ok(Some(editor));
        }
        let base = own_lists::find(&cx.store, &id)?.words;
        let words = own_lists::words(&mut cx.store, &id)?;
        Ok(words.map(|words| Editor::on(Draft::of_list(id, base, &words))))
    }

    fn open_draft(&mut self, test: impl Fn(&(DraftId, Draft)) -> bool) -> Option<Editor> {
        let (id, draft) = self.drafts.remove(self.drafts.iter().position(test)?);
        let mut editor = Editor::on(draft.clone());
        editor.recorded = Some((id, draft));
        Some(editor)
    }

    fn edit(&mut self, msg: Msg, cx: &mut Context) {
        let Some(editor) = &mut self.editor else {
            return;
        };
        match msg {
            Msg::Type(text) => {
                editor.set_text(text);
                self.jobs.read_text();
            }
            Msg::PasteRows(lines) => {
                editor.set_text(with_lines(&editor.draft.text, &lines));
                self.jobs.read_text();
            }
            Msg::PasteTable(kept, html) => {
                editor.set_text(kept);
                self.jobs.add(Job::Untag(html));
                self.jobs.read_text();
            }
            Msg::Name(name) => editor.draft.name = Some(name),
            Msg::RemoveFile => {
                self.jobs.stop(cx);
                editor.remove_file();
                self.jobs.read_all(editor);
            }
            Msg::Correct(choices) => {
                editor.choose(choices);
                self.jobs.read_all(editor);
            }
            Msg::KeepStrays(keeps) => {
                editor.draft.choices.keeps_strays = Some(keeps);
                self.jobs.read_all(editor);
            }
            Msg::Change(source, change) => {
                self.sight.keep(source, &change);
                editor.change(source, change);
            }
            Msg::Swap => editor.swap(),
            Msg::Language(code) => editor.set_language(code),
            Msg::ClueLanguage(code) => editor.draft.clue_language = Some(code),
            Msg::Pattern(pattern) => editor.draft.pattern = Some(pattern),
            _ => return,
        }
        draft::record(editor, cx);
    }

    /// Starts the next reading, or saves, if the importer is free and no word waits for its pinyin.
    fn read_or_save(&mut self, cx: &mut Context) {
        let Some(editor) = &mut self.editor else {
            return;
        };
        self.pinyin.supply(editor, cx);
        if self.jobs.is_busy()
            || self.jobs.start_next(editor, cx)
            || self.was_interrupted
            || editor.entries().wants_pinyin
        {
            return;
        }
        editor.convert_amendments();
        if let Some(saving) = self.saving.take().filter(|_| editor.refusal().is_none()) {
            let class = self
                .class
                .clone()
                .filter(|id| classes::get(&cx.store, id).is_some());
            save::save(editor, saving, class, cx);
        }
    }

    fn take_answer(&mut self, serial: u32, answer: Option<Vec<u8>>, cx: &mut Context) {
        let Some(job) = self.jobs.answered(serial) else {
            return;
        };
        if answer
            .and_then(|answer| self.use_answer(job.clone(), &answer, cx))
            .is_none()
        {
            self.jobs.failed(job);
            (self.was_interrupted, self.saving) = (true, None);
            cx.notices.show(EditorNotice::WorkerFailed);
        }
    }

    /// Acts on an answer, unless it cannot be read.
    fn use_answer(&mut self, job: Job, answer: &[u8], cx: &mut Context) -> Option<()> {
        let editor = self.editor.as_mut()?;
        let before = editor.draft.clone();
        match job {
            Job::ReadFile(file, choices) => {
                match ImportJob::answer::<Result<_, _>>(answer)?.and_then(within_limit) {
                    Ok(reading) => {
                        let is_second = editor
                            .draft
                            .file
                            .as_ref()
                            .is_some_and(|first| *first != file);
                        if is_second && editor.draft.saved.is_none() {
                            *editor = Editor::on(Draft::default());
                        }
                        editor.take_file(file, choices, reading);
                        self.list_drafts(cx);
                    }
                    Err(error) => editor.error = Some(error),
                }
            }
            Job::ReadText(text, _) => editor.take_text(&text, ImportJob::answer(answer)?),
            Job::DropMedia(name, _) => match ImportJob::answer::<Result<Vec<u8>, _>>(answer)? {
                Ok(notes) => self.jobs.add(Job::ReadFile(
                    DraftFile::new(name, &notes),
                    Choices::default(),
                )),
                Err(error) => editor.error = Some(error),
            },
            Job::Untag(_) => {
                editor.set_text(with_lines(
                    &editor.draft.text,
                    &ImportJob::answer::<String>(answer)?,
                ));
                self.jobs.read_text();
            }
        }
        let editor = self.editor.as_mut()?;
        self.saving.take_if(|_| editor.error.is_some());
        if editor.draft != before {
            draft::record(editor, cx);
        }
        Some(())
    }

    /// Drops a draft, and offers to undo that. The editor closes if it is its own.
    fn discard(&mut self, id: DraftId, cx: &mut Context) {
        let Some(draft) = cx.store.get::<Drafts>(&id) else {
            return;
        };
        if self.drafts.iter().all(|(other, _)| *other != id) {
            cx.redirect(Route::Lists);
        }
        cx.store.remove::<Drafts>(&id);
        cx.notices.show(EditorNotice::Discarded(id, draft.into()));
        self.list_drafts(cx);
    }
}

/// A file's reading, unless it has too many entries: such a file must not take the place of another.
fn within_limit(reading: Reading) -> Result<Reading, ReadError> {
    let rows = reading.table.rows.iter();
    if rows.filter(|row| is_listed(row)).count() > limits::ENTRIES {
        reading.table.entries(None)?;
    }
    Ok(reading)
}

/// Some text with more lines under it.
fn with_lines(text: &str, lines: &str) -> String {
    let joined = [text.trim_end(), lines.trim_matches(['\n', '\r'])].join("\n");
    joined.trim_start_matches('\n').into()
}
