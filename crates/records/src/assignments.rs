//! The homework that a teacher has set, and what Share has only shown.

use play::marks::Activity;
use play::{AssignmentId, Homework, ListId, Part, Setup};
use serde::{Deserialize, Serialize};
use store::{InBackups, Merged, Reading, Record, Store};
use words::daily::Day;

use crate::{ClassId, Lists, OwnList};

/// The most assignments that are kept for having been shown.
const MOST_SHOWN: usize = 30;

/// A piece of homework.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Assignment {
    /// What it is called.
    pub name: String,
    /// What pupils do.
    pub activity: Activity,
    /// When it was set, in milliseconds since 1970.
    pub set: u64,
    /// That day on the teacher's calendar, if it was set here.
    pub day: Option<Day>,
    /// The last day to hand it in.
    pub due: Option<Day>,
    /// Whom it is for.
    pub class: Option<ClassId>,
    /// The list that its words were copied from.
    pub list: Option<ListId>,
    /// The fingerprint of the name and class that this list then had, which its own began as.
    pub filed: String,
    /// Which of its words.
    pub part: Part,
    /// Its choices and its copy of the words, which make its link. One that is known only from its results has none.
    pub setup: Option<Setup>,
    /// The percentage that passes in a learning system.
    pub pass_mark: Option<usize>,
    /// The code of the interface that its files carry, unless that is the teacher's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file_language: Option<String>,
    /// When it was deleted, while that can still be undone.
    pub deleted: Option<u64>,
    /// When it was last changed. That is 0 for one that is known only from its results.
    pub changed: u64,
}

impl Assignment {
    /// All that can be known of a result's assignment without its record. A link from an earlier release
    /// names one of these lists.
    pub fn of_result(result: &Homework, lists: &[(ListId, OwnList)]) -> Self {
        let is_named = |id: &str| AssignmentId::of_list(id, result.activity) == result.assignment;
        let list = lists
            .iter()
            .find(|(id, own)| is_named(id) || is_named(&own.list.words));
        Self {
            name: list.map_or(&result.name, |(_, own)| &own.list.name).clone(),
            activity: result.activity,
            set: result.time.saturating_mul(1000),
            class: list.and_then(|(_, own)| own.class.clone()),
            list: list.map(|(id, _)| id.clone()),
            ..Self::default()
        }
    }

    fn is_sound(&self) -> bool {
        self.setup.as_ref().is_none_or(Setup::is_in_range)
            && self.due.is_none_or(Day::is_on_the_clock)
    }

    /// Two versions as one: the later, with the earlier date and any link that only the other has.
    fn merge(self, other: Self) -> Self {
        let order = |one: &Self| {
            (
                one.changed,
                one.name.clone(),
                one.class.clone(),
                one.list.clone(),
                one.due,
                one.deleted,
            )
        };
        let (earlier, later) = if order(&other) > order(&self) {
            (self, other)
        } else {
            (other, self)
        };
        Self {
            set: later.set.min(earlier.set),
            setup: later.setup.or(earlier.setup),
            ..later
        }
    }
}

/// The assignments.
#[derive(Debug)]
pub struct Assignments;

impl Record for Assignments {
    const KIND: &str = "assignment";
    const READING: Reading = Reading::AtStart;
    const IN_BACKUPS: InBackups = InBackups::Merged;
    const IS_WORK: bool = true;
    type Id = AssignmentId;
    type Value = Assignment;

    fn is_sound(assignment: &Assignment) -> bool {
        assignment.is_sound()
    }

    fn merge(first: Assignment, second: Assignment) -> Merged<Assignment> {
        Merged::Joined(first.merge(second))
    }
}

/// What Share has shown lately. A code on a projector leaves no other trace, so one of these becomes
/// an assignment when a result comes for it.
#[derive(Debug)]
pub struct Shown;

impl Record for Shown {
    const KIND: &str = "shown";
    const READING: Reading = Reading::AtStart;
    const IN_BACKUPS: InBackups = InBackups::Never;
    type Id = AssignmentId;
    type Value = Assignment;

    fn is_sound(assignment: &Assignment) -> bool {
        assignment.is_sound()
    }

    fn merge(first: Assignment, second: Assignment) -> Merged<Assignment> {
        Merged::Joined(first.merge(second))
    }
}

/// An assignment, unless it is deleted.
pub fn get(store: &Store, id: &AssignmentId) -> Option<Assignment> {
    store
        .get::<Assignments>(id)
        .filter(|assignment| assignment.deleted.is_none())
}

/// Those that were set from a list, the latest first.
pub fn of_list(store: &Store, list: &ListId) -> Vec<(AssignmentId, Assignment)> {
    let mut assignments = store.all::<Assignments>();
    assignments.retain(|(_, assignment)| {
        assignment.list.as_ref() == Some(list) && assignment.deleted.is_none()
    });
    assignments.sort_by_key(|(_, assignment)| std::cmp::Reverse(assignment.set));
    assignments
}

/// Changes or adds one, as later than any version before it whatever the clock says.
pub fn keep(store: &mut Store, id: &AssignmentId, assignment: Assignment, now: u64) {
    let changed = now.max(assignment.changed.saturating_add(1));
    store.put::<Assignments>(
        id,
        &Assignment {
            changed,
            ..assignment
        },
    );
}

/// Notes what Share is showing, and forgets what it showed longest ago.
pub fn show(store: &mut Store, id: &AssignmentId, assignment: Assignment, now: u64) {
    let mut others = store.all::<Shown>();
    let changed = others
        .iter()
        .map(|(_, other)| other.changed.saturating_add(1))
        .fold(now, u64::max);
    others.retain(|(other, _)| other != id);
    others.sort_by_key(|(_, other)| std::cmp::Reverse(other.changed));
    for (other, _) in others.iter().skip(MOST_SHOWN - 1) {
        store.remove::<Shown>(other);
    }
    store.put::<Shown>(
        id,
        &Assignment {
            changed,
            ..assignment
        },
    );
}

/// What Share last showed of a list.
pub fn last_shown(store: &Store, list: &ListId) -> Option<Assignment> {
    latest_shown(store, |shown| shown.list.as_ref() == Some(list))
}

/// The public half of the key that Share last showed a link with.
pub fn last_key(store: &Store) -> Option<String> {
    let has_key = |setup: &Setup| !setup.teaching.key.is_empty();
    let shown = latest_shown(store, |shown| shown.setup.as_ref().is_some_and(has_key))?;
    Some(shown.setup?.teaching.key)
}

/// The interface that was last chosen for a class's files, or for those of no class.
pub fn usual_file_language(store: &Store, class: Option<&ClassId>) -> Option<String> {
    latest_shown(store, |shown| shown.class.as_ref() == class)?.file_language
}

fn latest_shown(store: &Store, test: impl Fn(&Assignment) -> bool) -> Option<Assignment> {
    let shown = store.all::<Shown>().into_iter().map(|(_, shown)| shown);
    shown.filter(test).max_by_key(|shown| shown.changed)
}

/// Makes an assignment of what was shown, or brings it back if it was deleted. Says whether there is one.
pub fn set(store: &mut Store, id: &AssignmentId, now: u64) -> bool {
    if get(store, id).is_none() {
        let Some(known) = store
            .get::<Assignments>(id)
            .or_else(|| store.get::<Shown>(id))
        else {
            return false;
        };
        keep(
            store,
            id,
            Assignment {
                deleted: None,
                ..known
            },
            now,
        );
    }
    true
}

/// Sees that a result has an assignment to be filed under.
pub fn set_for(store: &mut Store, result: &Homework, now: u64) {
    if !set(store, &result.assignment, now) {
        store.put::<Assignments>(
            &result.assignment,
            &Assignment::of_result(result, &store.all::<Lists>()),
        );
    }
}

/// The assignment of a result, if it was set or shown here, or is on one of the lists here.
pub fn known_for(store: &Store, result: &Homework) -> Option<Assignment> {
    let id = &result.assignment;
    let known = store
        .get::<Assignments>(id)
        .or_else(|| store.get::<Shown>(id));
    known.or_else(|| {
        Some(Assignment::of_result(result, &store.all::<Lists>()))
            .filter(|made| made.list.is_some())
    })
}
