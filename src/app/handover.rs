//! What the table and the desk say to each other.
//!
//! The panels that a round does not need are a second module, the desk, which loads late. It has
//! a model of its own over the same storage, as a second tab would. What changes the game in play
//! it leaves to the table. Each message is a name, a space, and a sealed record or a number.

use super::{Action, Chore, Effect, Model, Notice, Panel};
use crate::play::Game;
use crate::save::Stored;
use crate::setup::Setup;
use crate::text::{labels, notices};
use crate::words::daily::Day;

impl Panel {
    /// The name that the desk opens it by, if it is one that the table hands over.
    fn desk_name(&self) -> Option<&'static str> {
        match self {
            Self::NewGame(_) => Some("new"),
            Self::Help => Some("help"),
            Self::Settings => Some("settings"),
            Self::Stats => Some("stats"),
            Self::Daily(_) => Some("daily"),
            Self::Lists => Some("lists"),
            Self::Recap => Some("recap"),
            _ => None,
        }
    }
}

impl Model {
    /// At the table: the name of the desk's panel that should be open, if any.
    pub fn desk_panel(&self) -> Option<&'static str> {
        self.panel.as_ref()?.desk_name()
    }

    /// At the table: the message that opens that panel over this tab's game, or closes the desk.
    pub fn visit(&self) -> String {
        let slot = if self.daily_open { "daily" } else { "game" };
        self.desk_panel()
            .map(|panel| format!("{panel} {slot} {}", self.saved.game.seal()))
            .unwrap_or_default()
    }

    /// At the desk: takes a [`visit`](Self::visit).
    pub fn receive(&mut self, visit: &str) -> Vec<Effect> {
        let (name, rest) = split(visit);
        let (slot, game) = split(rest);
        self.daily_open = slot == "daily";
        self.panel = None;
        if let Ok(game) = Game::unseal(game) {
            self.saved.game.assume(game);
        }
        let new_game = Panel::NewGame(self.saved.settings.last.clone());
        let panels = [
            new_game,
            Panel::Help,
            Panel::Settings,
            Panel::Stats,
            Panel::Daily(0),
            Panel::Lists,
            Panel::Recap,
        ];
        if let Some(panel) = panels
            .into_iter()
            .find(|panel| panel.desk_name() == Some(name))
        {
            self.open(panel);
        }
        std::mem::take(&mut self.effects)
    }

    /// At the desk: carries out an action, or closes and leaves it to the table. Gives the effects,
    /// and the message for the table once the records are stored.
    pub fn serve(&mut self, action: Action) -> (Vec<Effect>, String) {
        let message = match action {
            Action::Choose(mut setup) => self
                .seat(&mut setup)
                .then(|| format!("choose {}", setup.seal())),
            Action::Start(setup) => Some(format!("start {}", setup.seal())),
            Action::OpenDay(day) => Some(format!("day {}", day.0)),
            Action::ShowDaily(daily) => Some(format!("daily {daily}")),
            Action::Close => Some("close".into()),
            Action::Desk(chore) => {
                let restores = matches!(chore, Chore::Restore(_));
                self.do_chore(chore);
                restores.then(|| RESTORED.into())
            }
            other => {
                self.act(other);
                None
            }
        };
        if message.is_some() {
            self.panel = None;
        }
        (
            std::mem::take(&mut self.effects),
            message.unwrap_or_default(),
        )
    }

    /// At the table: the actions that a message from the desk, or from its loader, stands for.
    pub fn hear_desk(&self, message: &str) -> Vec<Action> {
        let (name, rest) = split(message);
        let action = match name {
            "close" => None,
            "choose" => Setup::unseal(rest).ok().map(Action::Choose),
            "start" => Setup::unseal(rest).ok().map(Action::Start),
            "day" => rest.parse().ok().map(Day).map(Action::OpenDay),
            "daily" => Some(Action::ShowDaily(rest == "true")),
            RESTORED => {
                let slot = Action::ShowDaily(self.saved.settings.daily_open);
                return vec![slot, Action::Notify(Notice::new(notices::RESTORED))];
            }
            "failed" => self.desk_panel().and(self.panel.clone()).map(|panel| {
                Action::Notify(
                    Notice::new(notices::WORKER_FAILED)
                        .offering(labels::RETRY, Action::Open(panel)),
                )
            }),
            _ => return vec![Action::Refresh],
        };
        [Action::Close].into_iter().chain(action).collect()
    }
}

/// The desk's message that every record has been replaced, so that the table must load them again.
pub const RESTORED: &str = "restored";

/// The desk's message that it could not store a record.
pub const UNWRITABLE: &str = "unwritable";

/// A message's first word, and the rest.
fn split(message: &str) -> (&str, &str) {
    message.split_once(' ').unwrap_or((message, ""))
}
