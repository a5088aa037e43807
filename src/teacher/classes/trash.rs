//! Deleting classes, and bringing them back.

use std::cmp::Reverse;

use play::PupilId;
use records::{
    Alias, Class, ClassId, Classes, PaperTest, PaperTestId, PaperTests, Store, aliases, classes,
    paper_tests,
};

use super::ClassNotice;
use crate::teacher::context::{Context, trash};

/// All that went when a class was deleted for good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Purged {
    id: ClassId,
    /// The class itself.
    pub class: Class,
    paper_tests: Vec<(PaperTestId, PaperTest)>,
    aliases: Vec<(PupilId, Alias)>,
}

impl Purged {
    /// Puts it all back.
    pub(super) fn undo(&self, cx: &mut Context) {
        cx.store.put::<Classes>(&self.id, &self.class);
        for (id, test) in &self.paper_tests {
            cx.store.put::<PaperTests>(id, test);
        }
        for (sender, alias) in &self.aliases {
            aliases::answer(&mut cx.store, sender, alias.clone(), cx.clock.now);
        }
    }
}

/// The classes that can be brought back, the last deleted first.
pub fn deleted(store: &Store) -> Vec<(ClassId, Class)> {
    let mut classes = store.all::<Classes>();
    classes.retain(|(_, class)| class.deleted.is_some());
    classes.sort_by_key(|(_, class)| Reverse(class.deleted));
    classes
}

/// Marks a class as deleted, or as not deleted.
pub(super) fn mark(id: &ClassId, is_deleted: bool, cx: &mut Context) {
    let deleted = is_deleted.then(|| trash::stamp(cx));
    if let Some(class) = cx.store.get::<Classes>(id) {
        classes::keep(&mut cx.store, id, Class { deleted, ..class }, cx.clock.now);
        records::teams::follow_registers(&mut cx.store);
    }
}

/// Takes a deleted class out of the storage, and offers to undo that.
pub(super) fn purge(id: ClassId, cx: &mut Context) {
    if let Some(class) = cx
        .store
        .get::<Classes>(&id)
        .filter(|class| class.deleted.is_some())
    {
        let purged = Purged {
            paper_tests: paper_tests::of_class(&cx.store, &id),
            aliases: aliases::all(&cx.store)
                .filter(|(_, alias)| alias.class == id)
                .collect(),
            class,
            id,
        };
        cx.store.remove::<Classes>(&purged.id);
        forget_classless(&mut cx.store);
        cx.notices.show(ClassNotice::Purged(purged.into()));
    }
}

/// Lets the classes go that were deleted long enough ago, and every name from their registers.
pub(super) fn empty_old(cx: &mut Context) {
    for (id, class) in deleted(&cx.store) {
        match class
            .deleted
            .and_then(|time| trash::review(time, cx.clock.now))
        {
            None => cx.store.remove::<Classes>(&id),
            deleted if deleted == class.deleted => {}
            deleted => classes::keep(&mut cx.store, &id, Class { deleted, ..class }, cx.clock.now),
        }
    }
    forget_classless(&mut cx.store);
}

fn forget_classless(store: &mut Store) {
    aliases::forget_classless(store);
    paper_tests::forget_classless(store);
}
