//! The desk: the panels that a round does not need, in a module that loads late.

mod daily;
mod data;
mod list_editor;
mod list_preview;
mod lists;
mod new_game;
mod options;
mod recap;
mod secret;
mod settings;
mod share;
mod stats;

use yew::prelude::*;

use super::controls::{tag, text};
use super::effects::Effects;
use super::modal::{Modal, Sheet};
use super::{Dispatch, Ui, panels};
use crate::app::{Action, Model, Panel, handover};
use crate::browser::storage::LocalStorage;
use crate::browser::{clock, focus, page};
use crate::save::Trouble;
use crate::setup::Purpose;
use crate::text::labels;
use list_editor::{ListEditor, Unsaved};
use secret::Secret;
use share::Share;

/// What the desk hears of.
pub enum Message {
    /// The table opened or closed a panel.
    Visit(String),
    /// Something for the model.
    Act(Action),
}

/// The desk's root component.
pub struct Desk {
    model: Model,
    send: Dispatch,
    effects: Effects,
    unsaved: Unsaved,
    /// What to tell the table, once the modal has given the focus back.
    messages: Vec<String>,
}

impl Component for Desk {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(Message::Act);
        let model = Model::new(super::seed(), clock::today());
        Self {
            model,
            effects: Effects::new(send.clone()),
            send,
            unsaved: Unsaved::default(),
            messages: Vec::new(),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.model.today = clock::today();
        // The table reads the same records, and tells the player of any trouble with them.
        self.model.saved.refresh(&LocalStorage);
        let effects = match message {
            Message::Visit(visit) => self.model.receive(&visit),
            Message::Act(action) => {
                let (effects, message) = self.model.serve(action);
                if self
                    .model
                    .saved
                    .store(&LocalStorage)
                    .contains(&Trouble::Unwritable)
                {
                    self.messages.push(handover::UNWRITABLE.into());
                }
                self.messages.push(message);
                effects
            }
        };
        effects
            .into_iter()
            .for_each(|effect| self.effects.run(effect));
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let ui = Ui {
            model: &self.model,
            send: &self.send,
        };
        let sheet = sheet(ui, &self.unsaved);
        html! { <Modal {sheet} /> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.model.panel.is_some() && focus::is_on("body") {
            focus::give(&["dialog[open]"]);
        }
        for message in self.messages.drain(..) {
            page::signal("hangman-from-desk", &message);
        }
    }
}

/// The open panel.
fn sheet(ui: Ui, unsaved: &Unsaved) -> Option<Sheet> {
    let send = ui.send;
    let (title, class, body) = match ui.model.panel.as_ref()? {
        Panel::NewGame(setup) => (labels::NEW_GAME, "", new_game::view(ui, setup)),
        Panel::Help => (labels::HELP, "", help()),
        Panel::Settings => (labels::SETTINGS, "", settings::view(ui)),
        Panel::Stats => (labels::STATS, "", stats::view(ui)),
        Panel::Daily(page) => (labels::DAILY, "", daily::view(ui, *page)),
        Panel::Lists => (labels::LISTS, "", lists::view(ui)),
        Panel::EditList(own) => {
            let title = if own.is_some() {
                labels::EDIT_LIST
            } else {
                labels::ADD_LIST
            };
            (
                title,
                "wide",
                html! { <ListEditor own={own.clone()} unsaved={unsaved.clone()} {send} /> },
            )
        }
        Panel::Share(setup) => (
            labels::SHARE,
            "wide",
            html! { <Share setup={setup.clone()} {send} /> },
        ),
        &Panel::Secret(purpose) => {
            let title = if purpose == Purpose::Stump {
                labels::STUMP
            } else {
                labels::CHALLENGE
            };
            (
                title,
                "",
                html! { <Secret {purpose} picture={ui.model.saved.settings.picture} {send} /> },
            )
        }
        Panel::Recap => (labels::RECAP, "", recap::view(ui)),
        _ => return panels::shared_sheet(ui),
    };
    Some(panels::frame(ui, title, class, body))
}

/// How to play.
fn help() -> Html {
    let topic = |(heading, words)| {
        tag(
            "div",
            "topic",
            vec![text("h3", "", heading), text("p", "", words)],
        )
    };
    tag(
        "div",
        "stack",
        labels::HELP_TOPICS.into_iter().map(topic).collect(),
    )
}
