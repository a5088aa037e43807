//! The root component: the one place that updates the model, saves it, and keeps the focus alive.

use crate::app::{Action, Effect, Model, Notice, handover};
use crate::named::Named;
use crate::save::Trouble;
use crate::text::{labels, notices};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::effects::Effects;
use super::modal::Modal;
use super::{Dispatch, Ui, conversation, header, panels, table};
use crate::browser::storage::LocalStorage;
use crate::browser::{clock, dialogs, focus, input, location, page, speech};

/// Milliseconds for the page to paint before a native dialog freezes it.
const PAINT_TIME: u32 = 40;

/// What the root component hears of.
pub enum Message {
    /// Something for the model.
    Act(Action),
    /// A key, pressed anywhere on the page.
    Key(KeyboardEvent),
    /// A message from the desk.
    Desk(String),
}

/// The game.
pub struct App {
    model: Model,
    send: Dispatch,
    effects: Effects,
    /// The timer that will show the next native dialog.
    native_dialog: Option<Timeout>,
    /// Whether anything had the focus before the last update.
    had_focus: bool,
    /// Whether the last guess came through the text field.
    types_guesses: bool,
    /// The round that was last drawn with no modal over it, and whether it was over.
    seen: (u32, bool),
    /// The panel that the desk was last asked to show.
    desk_panel: Option<&'static str>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(Message::Act);
        let mut model = Model::new(super::seed(), clock::today());
        let troubles = model.saved.load(&LocalStorage);
        model.report(troubles);
        let mut app = Self {
            seen: (model.game().id, true),
            model,
            effects: Effects::new(send.clone()),
            native_dialog: None,
            had_focus: false,
            types_guesses: false,
            desk_panel: None,
            _listeners: listen(context.link().callback(|message| message)),
            send,
        };
        app.act(Action::Resume);
        app.act(Action::OpenLink(location::fragment()));
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let actions = match message {
            Message::Act(action) => vec![action],
            Message::Key(event) => self.shortcut(&event).into_iter().collect(),
            Message::Desk(message) => self.hear_desk(&message),
        };
        let changes = !actions.is_empty();
        actions.into_iter().for_each(|action| self.act(action));
        changes
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let ui = Ui {
            model: &self.model,
            send: &self.send,
        };
        let sheet = panels::sheet(ui).or_else(|| conversation::sheet(ui));
        html! {
            <div class="page">
                { header::view(ui) }
                { table::view(ui, sheet.is_none()) }
                <Modal {sheet} />
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        page::set_theme(self.model.saved.settings.theme.name());
        self.visit_desk();
        self.keep_focus();
        self.schedule_native_dialog();
        if first_render {
            page::signal("hangman-ready", "");
        }
    }
}

impl App {
    /// Re-reads what other tabs may have written, updates the model, saves it, and only then acts outside.
    fn act(&mut self, action: Action) {
        self.had_focus = !focus::is_on("body");
        if matches!(action, Action::Type(_) | Action::Play(_)) {
            self.types_guesses = focus::is_on("#guess");
        }
        self.model.today = clock::today();
        let mut troubles = self.model.saved.refresh(&LocalStorage);
        let effects = self.model.update(action);
        troubles.extend(self.model.saved.store(&LocalStorage));
        self.model.report(troubles);
        // A link is the only copy of a game that could not be stored.
        let unsaved = self.model.saved.game.is_unsaved();
        for effect in effects {
            if !(unsaved && matches!(effect, Effect::ClearLink)) {
                self.effects.run(effect);
            }
        }
    }

    /// What a message from the desk asks for. The desk leaves storage troubles to the table.
    fn hear_desk(&mut self, message: &str) -> Vec<Action> {
        let troubles = match message {
            handover::RESTORED => self.model.saved.load(&LocalStorage),
            handover::UNWRITABLE => vec![Trouble::Unwritable],
            _ => Vec::new(),
        };
        self.model.report(troubles);
        self.model.hear_desk(message)
    }

    /// Has the desk open or close, when the model's panel has changed to or from one of its own.
    fn visit_desk(&mut self) {
        let panel = self.model.desk_panel();
        if std::mem::replace(&mut self.desk_panel, panel) != panel {
            page::signal("hangman-to-desk", &self.model.visit());
        }
    }

    /// What a key means when it is pressed outside every field and modal.
    fn shortcut(&self, event: &KeyboardEvent) -> Option<Action> {
        if focus::modal_is_open() || focus::is_on("input, textarea, select") {
            return None;
        }
        let key = input::key(event)?;
        if self.model.panel.is_some() {
            // The panel's module is still on its way.
            return (key == "Escape").then_some(Action::Close);
        }
        if key == "Enter" {
            return (!focus::is_on("button") && !input::is_held(event)).then_some(Action::Next);
        }
        input::character(event)
            .filter(|_| self.model.saved.settings.shortcuts)
            .map(Action::Type)
    }

    /// Puts the focus on the way forward when a round ends, and at the words when a panel starts
    /// one or the focused element goes.
    fn keep_focus(&mut self) {
        let lost = self.had_focus && focus::is_on("body, dialog:not([open]) *");
        if focus::modal_is_open() {
            if lost {
                focus::enter_modal();
            }
            return;
        }
        let game = self.model.game();
        let (id, is_over) = (game.id, game.round().is_over());
        let (last_id, was_over) = std::mem::replace(&mut self.seen, (id, is_over));
        let just_ended = is_over && (!was_over || id != last_id);
        let just_begun = id != last_id && focus::is_on("header *");
        if just_ended || just_begun || lost {
            let place = if self.types_guesses {
                "#guess"
            } else {
                ".boards"
            };
            focus::give(&["#next", place, "main"]);
        }
    }

    /// Shows the conversation's next line in the browser's own dialog, once the page has painted.
    fn schedule_native_dialog(&mut self) {
        let line = self.model.line().filter(|(_, native)| *native);
        self.native_dialog = line.map(|(line, _)| {
            let send = self.send.clone();
            Timeout::new(PAINT_TIME, move || {
                send.emit(Action::Answer(dialogs::show(&line)))
            })
        });
    }
}

/// Listens for keys, the desk, links, other tabs, the return to this one, new voices and new builds.
fn listen(send: Callback<Message>) -> Vec<EventListener> {
    let sending = |action: fn() -> Action| -> Box<dyn Fn(&Event)> {
        let send = send.clone();
        Box::new(move |_| send.emit(Message::Act(action())))
    };
    let (on_key, on_desk) = (send.clone(), send.clone());
    let from_desk = move |event: &Event| on_desk.emit(Message::Desk(page::signalled(event)));
    let key_down = move |event: &Event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        // A held Enter would run through the result and into the next round.
        if input::is_held(event)
            && input::key(event).as_deref() == Some("Enter")
            && focus::is_on("button")
        {
            event.prevent_default();
        }
        on_key.emit(Message::Key(event.clone()));
    };
    let offer_update = || {
        let notice = Notice::new(notices::UPDATE_READY).lasting();
        Action::Notify(notice.offering(labels::UPDATE, Action::Run(Effect::Update)))
    };
    let mut listeners = vec![
        page::listen("keydown", Box::new(key_down)),
        page::listen("hangman-from-desk", Box::new(from_desk)),
        page::listen(
            "hashchange",
            sending(|| Action::OpenLink(location::fragment())),
        ),
        page::listen("storage", sending(|| Action::Refresh)),
        page::listen("visibilitychange", sending(|| Action::Refresh)),
        page::listen("hangman-update-ready", sending(offer_update)),
    ];
    listeners.extend(speech::on_voices(sending(|| Action::Refresh)));
    listeners
}
