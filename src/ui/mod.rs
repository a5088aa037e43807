//! The page: components and views that show the model, and report what the player does.

mod app;
mod boards;
mod controls;
mod conversation;
mod countdown;
pub mod desk;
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
mod review;
mod roster;
mod table;
mod tools;

use crate::app::{Action, Model};
use crate::browser::page;
pub use app::App;
use yew::{AppHandle, Callback, Component, Renderer};

/// How a view reports what the player does.
type Dispatch = Callback<Action>;

/// What most views need: the model to show, and where to report.
#[derive(Clone, Copy)]
struct Ui<'a> {
    model: &'a Model,
    send: &'a Dispatch,
}

/// Mounts a root component in place of the contents of the element with this id.
pub fn mount<Root: Component<Properties = ()>>(id: &str) -> AppHandle<Root> {
    yew::set_custom_panic_hook(Box::new(page::report_crash));
    Renderer::<Root>::with_root(page::root(id)).render()
}

/// A seed for dealing words.
fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)
}
