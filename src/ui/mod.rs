//! The page: components and views that show the model, and report what the player does.

mod app;
mod boards;
mod controls;
mod conversation;
mod countdown;
mod effects;
mod guess_field;
mod header;
mod icon;
mod keyboard;
mod mask;
mod modal;
mod notices;
mod panels;
mod picture;
mod roster;
mod table;
mod tools;

pub use app::App;
use hangman::app::{Action, Model};
use yew::Callback;

/// How a view reports what the player does.
type Dispatch = Callback<Action>;

/// What most views need: the model to show, and where to report.
#[derive(Clone, Copy)]
struct Ui<'a> {
    model: &'a Model,
    send: &'a Dispatch,
}
