//! The lists page's components.

mod backup_reminder;
mod class_editor;
mod class_note;
mod classes;
mod combine_form;
mod copy_pictures;
mod corrections;
mod doubts;
mod editor;
mod effects;
mod embed_code;
mod exports;
mod finder;
mod list_card;
mod list_cards;
mod overview;
mod paper;
mod presets;
mod preview;
mod preview_row;
mod results;
mod root;
mod screen;
mod share;
mod share_options;
mod skipped;
mod voice_note;
mod worksheet;

pub use root::ListsPage;
use yew::prelude::*;

use super::{ListsAction, ListsModel};
use crate::ui::Handle;

/// The model, and the way to send it actions.
pub type Lists = Handle<ListsModel, ListsAction>;

/// The properties of a component that needs nothing but the page.
#[derive(Properties, PartialEq)]
pub struct ListsProps {
    page: Lists,
}
