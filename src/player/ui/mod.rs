//! The playing page's components, which show the model and report what the player does.

mod app;
mod effects;
mod header;
mod listeners;
mod notice_list;
mod panels;
mod table;
mod venue;

pub use app::App;
use yew::prelude::*;

use super::{Action, Model};
use crate::ui::Handle;

/// The model, and the way to send it actions.
pub type Page = Handle<Model, Action>;

/// The properties of a component that needs nothing but the page.
#[derive(Properties, PartialEq)]
pub struct PageProps {
    page: Page,
}
