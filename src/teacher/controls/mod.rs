//! What the features' views share.

mod class_note;
mod describe;
mod draft_slip;
mod fitting;
mod voice_note;

pub use class_note::class_note;
pub use describe::describe;
pub use draft_slip::DraftSlip;
pub use fitting::{fitting, tools};
pub use voice_note::VoiceNote;
use yew::html::ImplicitClone;
use yew::prelude::*;

use super::context::{Command, Effect, Route};

/// What a feature shows at its route.
pub struct Screen {
    /// Tells one screen from another, so that the focus moves when another opens.
    pub name: &'static str,
    /// Its heading.
    pub title: String,
    /// The class of the page's `main`.
    pub class: &'static str,
    /// What is under the heading and the notices.
    pub body: Html,
}

/// The ways from a view back to its feature, and to the page.
#[derive(Clone)]
pub struct Dispatch<M> {
    /// Sends the feature a message.
    pub send: Callback<M>,
    /// Sends the page a command.
    pub page: Callback<Command>,
}

impl<M: Clone + 'static> Dispatch<M> {
    /// A callback that sends one message.
    pub fn sends(&self, msg: M) -> Callback<()> {
        self.send.reform(move |()| msg.clone())
    }

    /// A callback that goes somewhere on this page.
    pub fn opens(&self, route: Route) -> Callback<()> {
        commands(&self.page, Command::Go(route))
    }

    /// A callback that has the browser do something.
    pub fn runs(&self, effect: Effect) -> Callback<()> {
        commands(&self.page, Command::Run(effect))
    }
}

/// Each leads to the same page, so a new one is no reason to draw a component again.
impl<M> PartialEq for Dispatch<M> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<M: Clone> ImplicitClone for Dispatch<M> {}

/// A callback that sends the page one command.
pub fn commands(page: &Callback<Command>, command: Command) -> Callback<()> {
    page.reform(move |()| command.clone())
}
