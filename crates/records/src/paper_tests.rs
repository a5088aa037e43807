//! Tests that were sat on paper, whose marks the teacher has typed in.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use store::{InBackups, Merged, Reading, Record, Store};

use crate::{ClassId, Classes};

codec::id! {
    /// Which paper test.
    PaperTestId;
}

/// A test on paper.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PaperTest {
    /// The class that sat it.
    pub class: ClassId,
    /// What it is called.
    pub name: String,
    /// What the teacher said that it is out of. See [`Self::out_of`].
    pub size: usize,
    /// When it was added, in milliseconds since 1970.
    pub set: u64,
    /// When it was deleted, while that can still be undone.
    pub deleted: Option<u64>,
    /// When any of those was last changed.
    pub changed: u64,
    /// By each name on the register, when its mark was last typed, and the mark unless it was cleared.
    pub marks: BTreeMap<String, (u64, Option<usize>)>,
}

impl PaperTest {
    /// The most that a test can be out of.
    pub const MOST: usize = 1000;

    /// Each pupil who has a mark, with the mark.
    pub fn marked(&self) -> impl Iterator<Item = (&String, usize)> {
        self.marks
            .iter()
            .filter_map(|(pupil, (_, points))| Some((pupil, (*points)?)))
    }

    /// A pupil's mark.
    pub fn mark(&self, pupil: &str) -> Option<usize> {
        self.marks.get(pupil)?.1
    }

    /// What it is out of. That is never below a mark, even one from another device.
    pub fn out_of(&self) -> usize {
        self.marked()
            .map(|(_, points)| points)
            .fold(self.size, usize::max)
    }

    /// Gives a pupil a mark or none, as later than any before it whatever the clock says.
    pub fn give(&mut self, pupil: &str, points: Option<usize>, now: u64) {
        let mark = self.marks.entry(pupil.into()).or_default();
        *mark = (now.max(mark.0.saturating_add(1)), points);
    }

    /// Changes anything but its marks, in the same way.
    pub fn change(&mut self, now: u64, change: impl FnOnce(&mut Self)) {
        change(self);
        self.changed = now.max(self.changed.saturating_add(1));
    }
}

/// The paper tests. Of two versions the later stands, with the later of each pupil's marks.
#[derive(Debug)]
pub struct PaperTests;

impl Record for PaperTests {
    const KIND: &str = "paper";
    const READING: Reading = Reading::AtStart;
    const IN_BACKUPS: InBackups = InBackups::Merged;
    const IS_WORK: bool = true;
    type Id = PaperTestId;
    type Value = PaperTest;

    fn is_sound(test: &PaperTest) -> bool {
        (1..=PaperTest::MOST).contains(&test.out_of())
    }

    fn merge(first: PaperTest, second: PaperTest) -> Merged<PaperTest> {
        let order = |test: &PaperTest| {
            (
                test.changed,
                test.name.clone(),
                test.size,
                test.deleted,
                test.set,
                test.class.clone(),
            )
        };
        let (earlier, mut later) = if order(&second) > order(&first) {
            (first, second)
        } else {
            (second, first)
        };
        for (pupil, mark) in earlier.marks {
            let kept = later.marks.entry(pupil).or_insert(mark);
            *kept = mark.max(*kept);
        }
        Merged::Joined(later)
    }
}

/// A class's tests, the deleted ones too.
pub fn of_class(store: &Store, class: &ClassId) -> Vec<(PaperTestId, PaperTest)> {
    let mut tests = store.all::<PaperTests>();
    tests.retain(|(_, test)| test.class == *class);
    tests
}

/// Deletes the tests of classes that have gone for good, since they hold pupils' names.
pub fn forget_classless(store: &mut Store) {
    for (id, test) in store.all::<PaperTests>() {
        if !store.has::<Classes>(&test.class) {
            store.remove::<PaperTests>(&id);
        }
    }
}
