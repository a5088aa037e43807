//! A teacher's classes.

use serde::{Deserialize, Serialize};

use super::{Record, Store};
use crate::play::Setup;

/// A class. Nothing of it goes into a link but its settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Class {
    /// What it is called.
    pub name: String,
    /// Its pupils' names.
    pub register: Vec<String>,
    /// The teams and choices that it last played with.
    pub playing: Option<Setup>,
    /// The choices that a lesson was last shared with it with.
    pub sharing: Option<Setup>,
    /// When it was deleted, while that can still be undone.
    pub deleted: Option<u64>,
}

impl Record for Class {
    const KIND: &str = "class";
}

impl Store {
    /// The classes that are not deleted, each with its id, by name.
    pub fn classes(&self) -> Vec<(String, Class)> {
        let mut classes: Vec<(String, Class)> = Vec::new();
        for (id, class) in self
            .all::<Class>()
            .into_iter()
            .filter(|(_, class)| class.deleted.is_none())
        {
            classes.insert(
                classes.partition_point(|(_, other)| other.name <= class.name),
                (id, class),
            );
        }
        classes
    }

    /// The class that the list with this id is filed under, with its own id.
    pub fn class_of(&self, list: &str) -> Option<(String, Class)> {
        let id = self.own_list(list)?.class?;
        let class = self
            .get::<Class>(&id)
            .filter(|class| class.deleted.is_none())?;
        Some((id, class))
    }
}
