//! A teacher's classes.

use std::collections::BTreeMap;

use codec::checksum;
use codec::json::encode;
use play::{ListId, Setup};
use serde::{Deserialize, Serialize};
use store::{InBackups, Merged, Reading, Record, Store};

use crate::lists;

codec::id! {
    /// Which class.
    ClassId;
}

/// A class. Nothing of it goes into a link but its settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Class {
    /// What it is called.
    pub name: String,
    /// Its pupils' names.
    pub register: Vec<String>,
    /// How often each name has left the register or come back, by its fingerprint. An odd count has left.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub turns: BTreeMap<String, u32>,
    /// The teams and choices that it last played with.
    pub playing: Option<Setup>,
    /// The choices that a lesson was last shared with it with.
    pub sharing: Option<Setup>,
    /// When it was deleted, while that can still be undone.
    pub deleted: Option<u64>,
    /// When it was last changed, in milliseconds since 1970.
    pub changed: u64,
}

impl Class {
    /// Whether the choices that it remembers are ones that a teacher could have made.
    pub(crate) fn is_sound(&self) -> bool {
        self.playing
            .iter()
            .chain(&self.sharing)
            .all(Setup::is_in_range)
    }

    /// Which of two versions is the later. Those of one moment are put in the same order everywhere.
    fn order(&self) -> impl Ord + use<'_> {
        let choices = [&self.playing, &self.sharing].map(|setup| setup.as_ref().and_then(encode));
        (
            self.changed,
            &self.name,
            self.deleted,
            self.register.len(),
            &self.register,
            choices,
        )
    }

    /// Whether a name was taken off the register, and has not been put back.
    fn has_left(&self, name: &str) -> bool {
        let turns = self.turns.get(&checksum::fingerprint([name]));
        turns.is_some_and(|turns| turns % 2 == 1)
    }

    /// Counts who has left since the register was this, and who has come back.
    fn count_turns(&mut self, before: &[String]) {
        for name in before.iter().chain(&self.register) {
            if self.has_left(name) == self.register.contains(name) {
                let turns = self
                    .turns
                    .entry(checksum::fingerprint([name.as_str()]))
                    .or_default();
                *turns = turns.saturating_add(1);
            }
        }
    }

    /// Two versions as one: the later, with every pupil and remembered choice that only the earlier has,
    /// and no pupil whom either has removed.
    fn merge(self, other: Self) -> Self {
        let (earlier, mut later) = if other.order() > self.order() {
            (self, other)
        } else {
            (other, self)
        };
        for (name, turns) in earlier.turns {
            let own = later.turns.entry(name).or_default();
            *own = turns.max(*own);
        }
        for name in std::mem::take(&mut later.register)
            .into_iter()
            .chain(earlier.register)
        {
            if !later.register.contains(&name) && !later.has_left(&name) {
                later.register.push(name);
            }
        }
        later.playing = later.playing.or(earlier.playing);
        later.sharing = later.sharing.or(earlier.sharing);
        later
    }
}

/// The classes.
#[derive(Debug)]
pub struct Classes;

impl Record for Classes {
    const KIND: &str = "class";
    const READING: Reading = Reading::AtStart;
    const IN_BACKUPS: InBackups = InBackups::Merged;
    const IS_WORK: bool = true;
    type Id = ClassId;
    type Value = Class;

    fn is_sound(class: &Class) -> bool {
        class.is_sound()
    }

    fn merge(first: Class, second: Class) -> Merged<Class> {
        Merged::Joined(first.merge(second))
    }
}

/// The classes that are not deleted, by name.
pub fn all(store: &Store) -> Vec<(ClassId, Class)> {
    let mut classes: Vec<(ClassId, Class)> = Vec::new();
    for (id, class) in store.all::<Classes>() {
        if class.deleted.is_none() {
            let place = classes.partition_point(|(_, other)| other.name <= class.name);
            classes.insert(place, (id, class));
        }
    }
    classes
}

/// A class, unless it is deleted.
pub fn get(store: &Store, id: &ClassId) -> Option<Class> {
    store
        .get::<Classes>(id)
        .filter(|class| class.deleted.is_none())
}

/// The class that a list is filed under.
pub fn of_list(store: &Store, list: &ListId) -> Option<(ClassId, Class)> {
    let id = lists::get(store, list)?.class?;
    get(store, &id).map(|class| (id, class))
}

/// Changes or adds a class, as later than any version before it whatever the clock says.
pub fn keep(store: &mut Store, id: &ClassId, mut class: Class, now: u64) {
    class.count_turns(&store.get::<Classes>(id).unwrap_or_default().register);
    let changed = now.max(class.changed.saturating_add(1));
    store.put::<Classes>(id, &Class { changed, ..class });
}
