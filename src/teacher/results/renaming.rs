//! Keeping a pupil's marks when their name on the register changes.

use records::{Alias, ClassId, PaperTests, Store, aliases};

use super::names::Name;

/// Follows each name that was corrected between two versions of a register. One that might be another
/// pupil's is left for the teacher to match in the mark book.
pub(super) fn follow(
    class: &ClassId,
    before: &[String],
    after: &[String],
    store: &mut Store,
    now: u64,
) {
    let only_in = |register: &[String], other: &[String]| -> Vec<_> {
        let own = register.iter().filter(|name| !other.contains(name));
        own.map(|name| (name.clone(), Name::of(name))).collect()
    };
    let (gone, new) = (only_in(before, after), only_in(after, before));
    let alike = |name: &Name, among: &[(String, Name)]| -> Vec<usize> {
        (0..among.len())
            .filter(|&place| among[place].1.is_version_of(name))
            .collect()
    };
    for (old, parts) in &gone {
        if let [place] = alike(parts, &new)[..]
            && alike(&new[place].1, &gone).len() == 1
        {
            rename(class, old, &new[place].0, store, now);
        }
    }
}

/// Gives what a class has under an old name to a new one: marks on paper, unless it has one in that
/// test, and what the teacher has said about who is who.
pub(super) fn rename(class: &ClassId, old: &str, new: &str, store: &mut Store, now: u64) {
    for (id, mut test) in store.all::<PaperTests>() {
        if let (true, Some(points), None) = (test.class == *class, test.mark(old), test.mark(new)) {
            test.give(new, Some(points), now);
            test.give(old, None, now);
            store.put::<PaperTests>(&id, &test);
        }
    }
    for (sender, alias) in aliases::all(store) {
        if alias.class == *class && alias.name == old {
            aliases::answer(
                store,
                &sender,
                Alias {
                    name: new.into(),
                    ..alias
                },
                now,
            );
        }
    }
}
