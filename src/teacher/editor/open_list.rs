//! A draft, and the tables that it gives. What is saved is what the tables show.

use std::rc::Rc;

use hangman::limits;
use hangman::text::is_han;
use import::{Choices, Entries, ReadError, Reading, Role, Table};
use records::DraftId;
use strum::VariantArray;
use words::ListRecord;
use words::pinyin::Pinyin;

use super::{Draft, DraftFile, released};
use crate::teacher::sheet::{Change, ColumnRole, TypedText, is_listed};

/// Where a table came from. They are shown, and saved, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Source {
    /// The list that is being edited.
    Saved,
    /// The file that was picked.
    File,
    /// The box.
    Text,
}

impl ColumnRole for Role {
    fn is_single(self) -> bool {
        matches!(self, Self::Word | Self::Reading | Self::Clue | Self::Topic)
    }
}

/// A list being typed or corrected.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Editor {
    /// What the user has given.
    pub draft: Draft,
    /// The id of the draft's record, and the draft as this editor last read or wrote it.
    pub recorded: Option<(DraftId, Draft)>,
    /// Why the last reading gave nothing.
    pub error: Option<ReadError>,
    /// How each source was read, with the corrections laid over its table.
    readings: [Reading; 3],
    entries: Entries,
    /// Why the tables give no entries.
    excess: Option<ReadError>,
    /// Whether the text has changed since its table was read.
    is_text_ahead: bool,
    pinyin: Option<Rc<Pinyin>>,
}

impl Editor {
    /// An editor that has yet to read its draft's file and text.
    pub(super) fn on(draft: Draft) -> Self {
        let saved = draft.saved.as_deref().map(Table::of_list);
        let mut editor = Self {
            is_text_ahead: !draft.text.is_empty(),
            draft,
            ..Self::default()
        };
        if let Some(table) = saved {
            editor.take(
                Source::Saved,
                Reading {
                    table,
                    ..Reading::default()
                },
            );
        }
        if editor.draft.text.is_empty() {
            editor.take(Source::Text, Reading::default());
        }
        editor
    }

    /// A source's table, as it has been corrected.
    pub fn table(&self, source: Source) -> &Table {
        &self.readings[source as usize].table
    }

    /// What the tables give.
    pub fn entries(&self) -> &Entries {
        &self.entries
    }

    /// Why there is no list, if the file, the text or the tables were refused.
    pub fn refusal(&self) -> Option<ReadError> {
        self.error.or(self.excess)
    }

    /// The source that the draft's choices are about: the file, or else the text.
    pub fn chosen_source(&self) -> Source {
        if self.draft.file.is_some() {
            Source::File
        } else {
            Source::Text
        }
    }

    /// How that was read.
    pub fn reading(&self) -> &Reading {
        &self.readings[self.chosen_source() as usize]
    }

    /// The sources that have rows.
    pub fn sources(&self) -> impl Iterator<Item = Source> {
        let sources = Source::VARIANTS.iter().copied();
        sources.filter(|&source| !self.table(source).rows.is_empty())
    }

    /// The source that a row is added to.
    pub fn last_source(&self) -> Source {
        self.sources().last().unwrap_or(Source::Text)
    }

    /// The source of a row whose place is counted on from table to table, and its place there.
    pub fn find_row(&self, mut place: usize) -> (Source, usize) {
        for source in self.sources() {
            match place.checked_sub(self.table(source).rows.len()) {
                Some(further) => place = further,
                None => return (source, place),
            }
        }
        (Source::Text, place)
    }

    /// The name that the user gave, else the list's title, else its file's name.
    pub fn name(&self) -> String {
        let title = Some(&self.reading().title).filter(|title| !title.is_empty());
        let stem = self.draft.file.as_ref().map(|file| {
            let stem = file
                .name
                .rsplit_once('.')
                .map_or(&*file.name, |(stem, _)| stem);
            stem.chars().take(limits::NAME).collect()
        });
        self.draft
            .name
            .as_ref()
            .or(title)
            .cloned()
            .or(stem)
            .unwrap_or_default()
    }

    /// The choices to read the text with.
    pub(super) fn text_choices(&self) -> Choices {
        let choices = self
            .draft
            .file
            .is_none()
            .then(|| self.draft.choices.clone());
        choices.unwrap_or_default()
    }

    /// Takes what a file gave. One that was picked takes the place of any that was there.
    pub(super) fn take_file(&mut self, file: DraftFile, choices: Choices, reading: Reading) {
        if self.draft.file.as_ref() != Some(&file) {
            self.fold_file_into_saved();
            (self.draft.file, self.draft.choices) = (Some(file), choices);
        }
        self.error = None;
        self.take(Source::File, reading);
    }

    /// Takes what some text gave.
    pub(super) fn take_text(&mut self, text: &[u8], read: Result<Reading, ReadError>) {
        self.is_text_ahead = text != self.draft.text.as_bytes();
        self.error = read
            .as_ref()
            .err()
            .copied()
            .filter(|_| !text.trim_ascii().is_empty());
        self.take(Source::Text, read.unwrap_or_default());
    }

    /// Takes the text as it is now. Once nothing is left, nor is anything that was said about it.
    pub(super) fn set_text(&mut self, text: String) {
        if text.trim().is_empty() {
            self.draft.corrections[Source::Text as usize].forget_text();
            if self.draft.file.is_none() && self.draft.list.is_none() {
                (self.draft.choices, self.draft.clue_language) = Default::default();
            }
        }
        (self.draft.text, self.is_text_ahead) = (text, true);
    }

    /// Takes the file out.
    pub(super) fn remove_file(&mut self) {
        (self.draft.file, self.draft.choices, self.error) = Default::default();
        self.draft.corrections[Source::File as usize].forget_text();
        self.take(Source::File, Reading::default());
    }

    /// Takes other choices for the next reading, which then says what the columns are.
    pub(super) fn choose(&mut self, choices: Choices) {
        self.draft.choices = choices;
        self.draft.corrections[self.chosen_source() as usize].forget_roles();
    }

    /// Takes the words to be in the language with this code.
    pub(super) fn set_language(&mut self, code: String) {
        self.draft.choices.language = Some(code);
        self.count();
    }

    /// Looks up the Chinese words that have no reading.
    pub(super) fn take_pinyin(&mut self, pinyin: Rc<Pinyin>) {
        self.pinyin = Some(pinyin);
        self.count();
    }

    /// The code of the clues' language, or nothing.
    pub fn clue_language(&self) -> &str {
        self.draft
            .clue_language
            .as_ref()
            .unwrap_or(&self.entries.clue_language)
    }

    /// The pattern that the user gave, or else the saved list's.
    pub fn pattern(&self) -> &str {
        let saved = self.draft.saved.as_ref().map(|saved| &saved.pattern);
        self.draft
            .pattern
            .as_ref()
            .or(saved)
            .map_or("", String::as_str)
    }

    /// Makes a change in a table. The box follows its own table's cells.
    pub(super) fn change(&mut self, source: Source, change: Change<Role>) {
        if let Some(clearing) = self.outdated_pinyin(source, &change) {
            self.change(source, clearing);
        }
        let Reading { table, choices, .. } = &mut self.readings[source as usize];
        let columns = |table: &Table| [Role::Word, Role::Clue].map(|role| table.first(role));
        let before = columns(table);
        let typed = (source == Source::Text && !self.is_text_ahead).then(|| TypedText {
            text: &mut self.draft.text,
            separator: choices.separator.as_deref().unwrap_or_default(),
        });
        self.draft.corrections[source as usize].change(table, change, typed);
        add_lacking_columns(table);
        let after = columns(table);
        if self.sources().next() == Some(source) {
            self.draft
                .choices
                .language
                .take_if(|_| before[0] != after[0]);
            self.draft.clue_language.take_if(|_| before[1] != after[1]);
        }
        self.count();
    }

    /// The clearing of a row's pinyin, if a change gives its word other characters.
    fn outdated_pinyin(&self, source: Source, change: &Change<Role>) -> Option<Change<Role>> {
        let (table, Change::Cell { row, column, text }) = (self.table(source), change) else {
            return None;
        };
        let (cells, readings) = (table.rows.get(*row)?, table.first(Role::Reading)?);
        let is_outdated = self.entries.language == "zh"
            && table.first(Role::Word) == Some(*column)
            && cells.cell(*column).contains(is_han)
            && !cells.cell(readings).is_empty()
            && !cells.cell(*column).matches(is_han).eq(text.matches(is_han));
        is_outdated.then(|| Change::Cell {
            row: *row,
            column: readings,
            text: String::new(),
        })
    }

    /// Makes the clues the words, and the words the clues, in every table that has both.
    pub(super) fn swap(&mut self) {
        for source in self.sources().collect::<Vec<_>>() {
            if let Some(column) = self.filled_clues(source) {
                self.change(
                    source,
                    Change::Role {
                        column,
                        role: Role::Word,
                    },
                );
            }
        }
    }

    /// The place of a table's clues, if it has any.
    pub fn filled_clues(&self, source: Source) -> Option<usize> {
        let table = self.table(source);
        table
            .first(Role::Clue)
            .filter(|&clues| table.rows.iter().any(|row| !row.cell(clues).is_empty()))
    }

    /// Makes corrections of any changes that an earlier release recorded.
    pub(super) fn convert_amendments(&mut self) {
        released::convert(self);
    }

    fn take(&mut self, source: Source, mut reading: Reading) {
        let before = &self.readings[source as usize].table;
        add_lacking_columns(&mut reading.table);
        reading.table = self.draft.corrections[source as usize].lay_over(reading.table, before);
        add_lacking_columns(&mut reading.table);
        self.readings[source as usize] = reading;
        self.count();
    }

    /// Moves the rows of the file into the saved list's table, to make way for another file.
    fn fold_file_into_saved(&mut self) {
        let Some(saved) = self
            .draft
            .saved
            .as_deref()
            .filter(|_| self.draft.file.is_some())
        else {
            return;
        };
        let tables = [Source::Saved, Source::File].map(|source| self.table(source).records());
        let list = ListRecord {
            name: saved.name.clone(),
            language: self.entries.language.clone(),
            clue_language: self.clue_language().into(),
            pattern: saved.pattern.clone(),
            entries: tables.concat(),
        };
        for source in [Source::Saved, Source::File] {
            self.draft.corrections[source as usize] = Default::default();
        }
        self.readings[Source::Saved as usize].table = Table::of_list(&list);
        self.draft.saved = Some(list.into());
    }

    fn count(&mut self) {
        let tables: Vec<_> = self.sources().map(|source| self.table(source)).collect();
        let entries = Entries::of(
            &tables,
            self.draft.choices.language.as_deref(),
            self.pinyin.as_deref(),
        );
        self.excess = entries.as_ref().err().copied();
        self.entries = entries.unwrap_or_default();
    }
}

/// Gives a table that has no column for clues an empty one, to type them in, and does the same for readings.
fn add_lacking_columns(table: &mut Table) {
    if table.columns.len() < 2 {
        table.column_for(Role::Word);
        table.column_for(Role::Clue);
    }
    let has_any = |column, test: fn(char) -> bool| {
        table
            .rows
            .iter()
            .any(|row| is_listed(row) && row.cell(column).contains(test))
    };
    let last = table.columns.len() - 1;
    let was_refused = table.columns[last].role == Role::Ignore && !has_any(last, |_| true);
    if table
        .first(Role::Word)
        .is_some_and(|words| has_any(words, is_han))
        && !was_refused
    {
        table.column_for(Role::Reading);
    }
}
