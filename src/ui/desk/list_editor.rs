//! Bringing a list in: pasted, dropped or picked, and read in a worker.

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::{Action, Notice};
use crate::errand::{self, Errand};
use crate::game::limits;
use crate::import::message::{Choices, Preview};
use crate::named::Named;
use crate::save::OwnList;
use crate::text::{labels, notices};
use crate::words::WordList;
use gloo::events::EventListener;
use miniserde::json;
use yew::prelude::*;

use super::list_preview;
use crate::browser::input::{self, File};
use crate::browser::page;
use crate::browser::worker::Worker;
use crate::ui::Dispatch;
use crate::ui::controls::{field, file_picker, form, lines, live, push, submit, tag, text, when};
use crate::ui::effects::spawn;

/// The text last typed, and the id of its list if that is not new. It outlives the editor, so that a
/// stray Escape loses nothing.
pub type Unsaved = Rc<RefCell<Option<(Option<u32>, String)>>>;

/// The editor's properties.
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The list to edit, or none for a new one.
    pub own: Option<OwnList>,
    /// What was typed and not saved.
    pub unsaved: Unsaved,
    /// Where the saved list goes.
    pub send: Dispatch,
}

impl Props {
    /// The id of the list, unless it is new.
    fn id(&self) -> Option<u32> {
        self.own.as_ref().map(|own| own.id)
    }
}

/// Some bytes to read, and how.
#[derive(Clone, Default)]
pub struct Reading {
    bytes: Rc<[u8]>,
    choices: Choices,
    /// The name of the file that they came from. Typed text has none.
    file: Option<String>,
}

/// What the editor hears of.
pub enum Message {
    /// The text was changed.
    Typed(String),
    /// A file was picked or dropped.
    Picked(File),
    /// A file's bytes are ready.
    Loaded(Reading),
    /// The preview was corrected.
    Corrected(Choices),
    /// The worker finished the reading with this number.
    Read(u32, Reading, Result<Preview, String>),
    /// Something could not be opened, for this reason.
    Failed(String),
    /// The name was changed.
    Named(String),
    /// The reading was cancelled.
    Stop,
    /// The list is to be kept.
    Save,
}

/// The list editor.
pub struct ListEditor {
    worker: Rc<Worker>,
    text: AttrValue,
    /// The name, once the user has given one.
    name: Option<String>,
    /// The last reading that gave a preview. A refused file leaves it standing.
    shown: Option<(Reading, Preview)>,
    /// The number of the reading under way.
    busy: Option<u32>,
    /// What to read after it. Only the latest is kept, so fast typing builds no queue.
    next: Option<Reading>,
    readings: u32,
    /// Whether to save as soon as the reading is done.
    saving: bool,
    error: String,
    _drops: [EventListener; 2],
}

impl Component for ListEditor {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let on_file = context.link().callback(Message::Picked);
        let dropped = move |event: &Event| {
            if let Some(file) = input::dropped_file(event) {
                event.prevent_default();
                on_file.emit(file);
            }
        };
        let own = context.props().own.as_ref();
        let editor = Self {
            worker: Worker::new("importer"),
            text: AttrValue::default(),
            name: own.map(|own| own.list.name().into()),
            shown: None,
            busy: None,
            next: None,
            readings: 0,
            saving: false,
            error: String::new(),
            _drops: [
                page::listen("dragover", Box::new(Event::prevent_default)),
                page::listen("drop", Box::new(dropped)),
            ],
        };
        let unsaved = context.props().unsaved.borrow().clone();
        match unsaved.filter(|(id, _)| *id == context.props().id()) {
            Some((_, text)) => context.link().send_message(Message::Typed(text)),
            None => editor.open(context, own.map(|own| &*own.list)),
        }
        editor
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Typed(text) => self.typed(context, text),
            Message::Picked(file) => load(context, file),
            Message::Loaded(reading) => self.next = Some(reading),
            Message::Corrected(choices) => {
                self.next = self.shown.as_ref().map(|(reading, _)| Reading {
                    choices,
                    ..reading.clone()
                });
            }
            Message::Read(number, reading, result) if self.busy == Some(number) => {
                self.finish(reading, result)
            }
            Message::Read(..) => return false,
            Message::Failed(error) => self.error = error,
            Message::Named(name) => self.name = Some(name),
            Message::Stop => {
                (self.busy, self.next, self.saving) = (None, None, false);
                self.worker.stop();
            }
            Message::Save => self.saving = true,
        }
        self.work(context);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let on_type = Some(link.callback(Message::Typed));
        let on_correct = link.callback(Message::Corrected);
        let preview = self
            .shown
            .as_ref()
            .map(|(reading, preview)| list_preview::view(preview, &reading.choices, &on_correct));
        let name = field(
            labels::LIST_NAME,
            "text",
            Some(self.name()),
            link.callback(Message::Named),
        );
        let parts = vec![
            lines(
                labels::PASTE,
                self.text.clone(),
                labels::PASTE_EXAMPLE,
                on_type,
            ),
            self.picker(context),
            live("warning", self.error.as_str().into()),
            self.finding(context),
            preview.unwrap_or_default(),
            tag(
                "div",
                "actions pinned",
                vec![name, submit(labels::SAVE_LIST)],
            ),
        ];
        form(link.callback(|()| Message::Save), parts)
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.worker.stop();
    }
}

impl ListEditor {
    /// The file picker, beside the name of the file that is shown or the kinds that it takes.
    fn picker(&self, context: &Context<Self>) -> Html {
        let picker = file_picker(
            labels::CHOOSE_FILE,
            context.link().callback(Message::Picked),
        );
        let file = self
            .shown
            .as_ref()
            .and_then(|(reading, _)| reading.file.as_deref());
        tag(
            "div",
            "row",
            vec![
                picker,
                text("span", "aside", file.unwrap_or(labels::FILE_KINDS)),
            ],
        )
    }

    /// What the last reading found, and the progress of the one under way.
    fn finding(&self, context: &Context<Self>) -> Html {
        let found = self.shown.as_ref().map(|(_, preview)| {
            labels::preview_summary(preview.list.entries.len(), preview.skipped.len())
        });
        let progress = html! { <progress aria-label={labels::READING} /> };
        let on_stop = context.link().callback(|()| Message::Stop);
        let stop = push(labels::STOP_READING.into(), "", None, on_stop);
        let parts = vec![
            live("found", found.unwrap_or_default().into()),
            when(
                self.busy.is_some(),
                tag("div", "row busy", vec![progress, stop]),
            ),
        ];
        tag("div", "row finding", parts)
    }

    /// Starts the worker while the user finds the words, and has it write out a list to be edited.
    fn open(&self, context: &Context<Self>, list: Option<&WordList>) {
        let (worker, link, editing) = (self.worker.clone(), context.link().clone(), list.is_some());
        let request = json::to_string(&list.map(WordList::record).unwrap_or_default());
        spawn(Box::pin(async move {
            let lines = worker.call(Errand::Edit.name(), &request, &[]).await;
            if editing {
                link.send_message(lines.map_or_else(Message::Failed, Message::Typed));
            }
        }));
    }

    /// Reads the text afresh, keeping the corrections that were made to it.
    fn typed(&mut self, context: &Context<Self>, text: String) {
        let language = context
            .props()
            .own
            .as_ref()
            .map(|own| own.list.alphabet().code().into());
        let choices = match &self.shown {
            Some((
                Reading {
                    file: None,
                    choices,
                    ..
                },
                _,
            )) => choices.clone(),
            _ => Choices {
                language,
                ..Choices::default()
            },
        };
        self.next = Some(Reading {
            bytes: text.as_bytes().into(),
            choices,
            file: None,
        });
        context
            .props()
            .unsaved
            .replace(Some((context.props().id(), text.clone())));
        self.text = text.into();
    }

    /// Starts the next reading, or saves, once the worker is free.
    fn work(&mut self, context: &Context<Self>) {
        if self.busy.is_some() {
            return;
        }
        if let Some(reading) = self.next.take() {
            self.readings += 1;
            self.busy = Some(self.readings);
            let (worker, link, number) =
                (self.worker.clone(), context.link().clone(), self.readings);
            spawn(Box::pin(async move {
                let answer = worker
                    .call(
                        Errand::Read.name(),
                        &json::to_string(&reading.choices),
                        &reading.bytes,
                    )
                    .await;
                link.send_message(Message::Read(
                    number,
                    reading,
                    answer.and_then(|answer| errand::parse(&answer)),
                ));
            }));
        } else if std::mem::take(&mut self.saving) {
            context.props().send.emit(self.save(context.props()));
        }
    }

    /// Shows what a reading gave.
    fn finish(&mut self, reading: Reading, result: Result<Preview, String>) {
        self.busy = None;
        match result {
            Ok(preview) => {
                self.error.clear();
                self.shown = Some((reading, preview));
            }
            Err(error) => {
                self.saving = false;
                self.shown.take_if(|_| reading.file.is_none());
                self.error = if reading.file.is_none() && reading.bytes.is_empty() {
                    String::new()
                } else {
                    error
                };
            }
        }
    }

    /// The name that the user gave, else the list's title, else its file's name.
    fn name(&self) -> String {
        let suggested = self
            .shown
            .as_ref()
            .map(|(reading, preview)| match &reading.file {
                Some(file) if preview.list.name.is_empty() => {
                    let stem = file
                        .rsplit_once('.')
                        .map_or(file.as_str(), |(stem, _)| stem);
                    stem.chars().take(limits::NAME).collect()
                }
                _ => preview.list.name.clone(),
            });
        self.name.clone().or(suggested).unwrap_or_default()
    }

    /// Gives up the previewed list to the action that keeps it, or says why it cannot be kept.
    fn save(&self, props: &Props) -> Action {
        let list = self.shown.as_ref().map(|(_, preview)| &preview.list);
        let (code, entries) = list.map_or((None, [].as_slice()), |list| {
            (Some(list.language.as_str()), &list.entries)
        });
        match WordList::from_text(&self.name(), code, entries) {
            Ok(list) => {
                props.unsaved.take();
                Action::SaveList(props.id(), Rc::new(list))
            }
            Err(error) => Action::Notify(Notice::new(notices::cannot_save(&error))),
        }
    }
}

/// Gets a file's bytes, unless it is too big to be worth fetching from the disk.
fn load(context: &Context<ListEditor>, file: File) {
    let link = context.link().clone();
    spawn(Box::pin(async move {
        link.send_message(match input::read(&file).await {
            Ok(bytes) => Message::Loaded(Reading {
                bytes: bytes.into(),
                choices: Choices::default(),
                file: Some(file.name()),
            }),
            Err(why) => Message::Failed(why.into()),
        });
    }));
}
