//! The editor: a draft, what the importer makes of it, and saving that as a list.

use super::jobs::Job;
use super::{Draft, DraftFile, Edit, ListsEffect, ListsModel, ListsNotice, Route, Screen};
use crate::game::limits;
use crate::import::ReadError;
use crate::import::{Choices, Preview};
use crate::store::{self, OwnList};
use crate::words::{ListError, WordList};

/// A list being typed or corrected.
#[derive(Debug, Default)]
pub struct Editor {
    /// What the user has given.
    pub draft: Draft,
    /// The id of the draft's record, and the draft as this editor last read or wrote it.
    pub recorded: Option<(String, Draft)>,
    /// Whether it was opened on a draft from earlier.
    pub is_resumed: bool,
    /// What the file gives.
    pub from_file: Option<Preview>,
    /// What the text gives.
    pub from_text: Option<Preview>,
    /// Why the last reading gave nothing.
    pub error: Option<ReadError>,
    /// A file to be read. It joins the draft only if it gives a preview.
    file_to_read: Option<(DraftFile, Choices)>,
    /// Whether the text has changed since it was read. Only its latest state is, so typing builds no queue.
    must_read_text: bool,
    /// Whether to save as soon as everything has been read.
    is_saving: bool,
}

impl Editor {
    /// An editor that has yet to read its draft.
    pub(super) fn on(draft: Draft) -> Self {
        Self {
            file_to_read: draft.file.clone().map(|file| (file, draft.choices.clone())),
            must_read_text: !draft.text.is_empty(),
            draft,
            ..Self::default()
        }
    }

    /// The preview that the corrections apply to.
    pub fn corrected(&self) -> Option<&Preview> {
        self.from_file.as_ref().or(self.from_text.as_ref())
    }

    /// The file's preview, and then the text's.
    pub fn previews(&self) -> impl Iterator<Item = &Preview> {
        self.from_file.iter().chain(&self.from_text)
    }

    /// The name that the user gave, else the list's title, else its file's name.
    pub fn name(&self) -> String {
        let title = self
            .corrected()
            .map(|preview| preview.list.name.clone())
            .filter(|title| !title.is_empty());
        let stem = self.draft.file.as_ref().map(|file| {
            let stem = file
                .name
                .rsplit_once('.')
                .map_or(file.name.as_str(), |(stem, _)| stem);
            stem.chars().take(limits::NAME).collect()
        });
        self.draft
            .name
            .clone()
            .or(title)
            .or(stem)
            .unwrap_or_default()
    }

    /// Takes what a file gave. A refused one leaves the draft as it was. Says whether the draft changed.
    pub(super) fn file_read(
        &mut self,
        file: DraftFile,
        choices: Choices,
        read: Result<Preview, ReadError>,
    ) -> bool {
        self.error = read.as_ref().err().cloned();
        let Ok(preview) = read else {
            self.is_saving = false;
            return false;
        };
        self.from_file = Some(preview);
        let is_new = self.draft.file.as_ref() != Some(&file);
        if is_new {
            (self.draft.file, self.draft.choices) = (Some(file), choices);
        }
        is_new
    }

    /// Takes what the text gave.
    pub(super) fn text_read(&mut self, read: Result<Preview, ReadError>) {
        let is_blank = self.draft.text.trim().is_empty();
        self.error = read.as_ref().err().filter(|_| !is_blank).cloned();
        self.is_saving &= self.error.is_none();
        self.from_text = read.ok();
    }

    /// Gives up on saving. What was not read will be before the next try.
    pub(super) fn stop(&mut self) {
        (self.file_to_read, self.must_read_text, self.is_saving) = (None, false, false);
    }

    /// The next reading.
    fn next_job(&mut self) -> Option<Job> {
        if let Some((file, choices)) = self.file_to_read.take() {
            return Some(Job::ReadFile(file, choices));
        }
        let choices = self
            .draft
            .file
            .is_none()
            .then(|| self.draft.choices.clone());
        std::mem::take(&mut self.must_read_text).then(|| {
            Job::ReadText(
                self.draft.text.as_bytes().into(),
                choices.unwrap_or_default(),
            )
        })
    }

    /// Has everything read again.
    fn read_again(&mut self) {
        self.must_read_text = true;
        if self.file_to_read.is_none() {
            self.file_to_read = self
                .draft
                .file
                .clone()
                .map(|file| (file, self.draft.choices.clone()));
        }
    }

    /// The list that the previews show.
    fn list(&self) -> Result<WordList, ListError> {
        let entries: Vec<_> = self
            .previews()
            .flat_map(|preview| preview.list.entries.clone())
            .collect();
        WordList::from_text(
            &self.name(),
            self.corrected()
                .map(|preview| preview.list.language.as_str()),
            &entries,
        )
    }
}

impl ListsModel {
    /// The editor for a list, or for a new one: on its last draft if it has one.
    pub(super) fn editor_for(&mut self, list: Option<String>) -> Result<Screen, ListsNotice> {
        if let Some((id, _)) = self
            .drafts()
            .into_iter()
            .find(|(_, draft)| draft.list == list)
        {
            return self.editor_on_draft(id);
        }
        let Some(id) = list else {
            self.effects.push(ListsEffect::WarmUp);
            return Ok(Screen::Editor(Box::default()));
        };
        let list = self.own_list(&id)?;
        if let (None, Some(words)) = (self.jobs.current(), self.store.words(&list.words)) {
            self.start_job(Job::WriteLines(
                id,
                list,
                words.ok_or(ListsNotice::WordsGone)?,
            ));
        }
        Ok(Screen::Loading)
    }

    /// The editor on the draft with this id.
    pub(super) fn editor_on_draft(&mut self, id: String) -> Result<Screen, ListsNotice> {
        let draft: Draft = self.store.get(&id).ok_or(ListsNotice::Missing)?;
        Ok(Screen::Editor(
            Editor {
                recorded: Some((id, draft.clone())),
                is_resumed: true,
                ..Editor::on(draft)
            }
            .into(),
        ))
    }

    /// Takes a change in the editor.
    pub(super) fn edit(&mut self, edit: Edit) {
        let Screen::Editor(editor) = &mut self.screen else {
            return;
        };
        match edit {
            Edit::Type(text) => (editor.draft.text, editor.must_read_text) = (text, true),
            Edit::Name(name) => editor.draft.name = Some(name),
            Edit::Pick(name, bytes) => {
                return editor.file_to_read =
                    Some((DraftFile::new(name, &bytes), Choices::default()));
            }
            Edit::RemoveFile => {
                (editor.draft.file, editor.draft.choices) = Default::default();
                (editor.from_file, editor.file_to_read, editor.must_read_text) = (None, None, true);
            }
            Edit::Correct(choices) => {
                (editor.draft.choices, editor.file_to_read) = (choices, None);
                editor.read_again();
            }
            Edit::Save => {
                // A stopped or failed reading leaves a preview that is not of what was typed.
                if self.jobs.take_interrupted() || editor.error.is_some() {
                    editor.read_again();
                }
                return editor.is_saving = true;
            }
        }
        self.record_draft();
    }

    /// Starts the next reading, or saves, once the importer is free.
    pub(super) fn work_on_editor(&mut self) {
        let (Screen::Editor(editor), false) = (&mut self.screen, self.jobs.is_busy()) else {
            return;
        };
        if let Some(job) = editor.next_job() {
            self.start_job(job);
        } else if std::mem::take(&mut editor.is_saving) {
            let (list, draft, recorded) =
                (editor.list(), editor.draft.clone(), editor.recorded.clone());
            match list {
                Ok(list) => self.save(&list, &draft, recorded),
                Err(error) => self.notify(ListsNotice::CannotSave(error)),
            }
        }
    }

    /// Saves a list and drops its draft, in one transaction. If another tab has saved the list since the
    /// draft began, both are kept.
    fn save(&mut self, list: &WordList, draft: &Draft, recorded: Option<(String, Draft)>) {
        let words = self.store.keep_words(list);
        let saved = draft
            .list
            .as_ref()
            .and_then(|id| self.store.get::<OwnList>(id));
        let is_copy = saved.is_some_and(|own| own.list.words != draft.base && own.list != words);
        let id = draft
            .list
            .clone()
            .filter(|_| !is_copy)
            .unwrap_or_else(|| store::new_id(&mut self.rng));
        self.store.keep_list(&id, words, self.now);
        if let Some((id, _)) =
            recorded.filter(|(id, recorded)| self.store.get(id).as_ref() == Some(recorded))
        {
            self.store.remove::<Draft>(&id);
        }
        self.store.sweep();
        self.go(Route::Lists, true);
        self.screen = Screen::Lists;
        self.outstanding.saved.push((id, is_copy));
    }
}
