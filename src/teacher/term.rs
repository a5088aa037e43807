//! What keeps a term's lists and classes in order.

use super::ListsModel;

/// Something that the user does to find, make or file lists, or to a class.
#[derive(Clone, Debug)]
pub enum TermAction {
    /// Show the lists that have this text.
    Search(String),
    /// Show the lists of the class with this id, or all.
    ShowClass(Option<String>),
    /// Duplicate the list with this id.
    Duplicate(String),
    /// Have the list with this id among those to combine, or not.
    Tick(String, bool),
    /// Give the combined list this name.
    NameCombined(String),
    /// Combine the ticked lists into a new one.
    Combine,
    /// Stop ticking lists.
    StopCombining,
    /// File the list with this id under a class, or under none.
    File(String, Option<String>),
    /// The name in the class's form was changed.
    NameClass(String),
    /// Its register was changed.
    TypeRegister(String),
    /// Save that class.
    SaveClass,
    /// Delete the class with this id, or bring it back.
    DeleteClass(String, bool),
    /// Let the deleted class with this id go for good.
    PurgeClass(String),
}

impl ListsModel {
    /// Hands an action to the part of the model that deals with it.
    pub(super) fn keep_order(&mut self, action: TermAction) {
        match action {
            TermAction::Search(text) => self.search.text = text,
            TermAction::ShowClass(id) => self.search.class = id,
            TermAction::Duplicate(id) => self.duplicate(id),
            TermAction::Tick(id, is_ticked) => self.tick(id, is_ticked),
            TermAction::NameCombined(name) => {
                self.combining.get_or_insert_default().name = Some(name)
            }
            TermAction::Combine => self.combine(),
            TermAction::StopCombining => self.combining = None,
            TermAction::File(list, class) => self.file(&list, class),
            TermAction::NameClass(name) => self.class_form.name = name,
            TermAction::TypeRegister(text) => self.class_form.set_text(text),
            TermAction::SaveClass => self.save_class(),
            TermAction::DeleteClass(id, deleted) => self.delete_class(&id, deleted),
            TermAction::PurgeClass(id) => self.purge_class(id),
        }
    }
}
