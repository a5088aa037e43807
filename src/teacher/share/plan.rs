//! An assignment while its choices are being made.

use std::rc::Rc;

use codec::checksum;
use play::link::share;
use play::{AssignmentId, ListId, ListRef, Part, Preset, Seat, Setup, Source};
use records::{Assignment, Store, assignments, classes, lists, settings};
use words::WordList;

use crate::teacher::context::choices::{ListHas, as_offered};
use crate::teacher::context::{Context, own_keys};

/// The percentage that passes in a learning system, until another is chosen.
const PASS_MARK: usize = 60;

/// The choices for an assignment on one of the teacher's lists.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// Its name, class, due date, part and pass mark.
    pub details: Assignment,
    /// Its other choices, on the whole list.
    pub setup: Setup,
    /// The whole list.
    pub list: Rc<WordList>,
    /// What it has that there is a choice about.
    pub has: ListHas,
}

impl Plan {
    /// What Share showed of a list earlier today, or else a new assignment with its class's usual choices.
    pub(super) fn usual(id: &ListId, list: Rc<WordList>, cx: &Context) -> Self {
        let new = new_details(id, &list, cx);
        let today = assignments::last_shown(&cx.store, id)
            .filter(|shown| shown.day == new.day && shown.filed == new.filed);
        let mut details = today.unwrap_or(new);
        details
            .class
            .take_if(|class| classes::get(&cx.store, class).is_none());
        let choices = details
            .setup
            .take()
            .unwrap_or_else(|| usual_choices(&details, &cx.store));
        let mut setup = as_offered(choices.on_own_list(id, ListRef::to(&list)));
        setup.picture = Some(settings::read(&cx.store).picture_for(&setup));
        Self {
            details,
            setup,
            has: ListHas::of(&list),
            list,
        }
    }

    /// Takes other choices. A class game begins with the way of playing and the number of teams that were last played with.
    pub(super) fn choose(&mut self, mut setup: Setup, store: &Store) {
        if !setup.has().roster {
            setup.seats.clear();
        } else if !self.setup.has().roster {
            let class = self
                .details
                .class
                .as_ref()
                .and_then(|class| classes::get(store, class));
            let played = class
                .and_then(|class| class.playing)
                .unwrap_or_else(|| settings::read(store).last);
            if played.has().roster {
                let teams = played.seats.iter().filter(|seat| seat.computer.is_none());
                setup.seats = teams.map(|_| Seat::default()).collect();
                setup.party.answering = played.party.answering;
            }
        }
        self.setup = as_offered(setup);
    }

    /// The assignment that it comes to, with its copy of the words stored. The same choices on the same
    /// day have the same id, and any others have another.
    pub(super) fn assignment(
        &self,
        cx: &mut Context,
    ) -> Option<(AssignmentId, Assignment, WordList)> {
        let (details, mut setup) = (&self.details, self.setup.clone());
        let entries = details.part.entries(&self.list, &setup);
        let copy = self.list.with_entries(self.list.name(), entries).ok()?;
        let mut words = ListRef::to(&copy);
        if !cx.store.has::<records::Words>(&words.words) {
            lists::keep_words(&mut cx.store, &copy);
        }
        if !details.name.trim().is_empty() {
            words.name = hangman::text::tidy_prose(&details.name)
                .chars()
                .take(hangman::limits::NAME)
                .collect();
        }
        let name = words.name.clone();
        setup.source = Source::List(words);
        setup.teaching.assignment = AssignmentId::default();
        setup.teaching.key = if setup.has().roster {
            String::new()
        } else {
            own_keys::public(cx)
        };
        let identity = format!(
            "{:?}",
            (
                &details.list,
                &details.class,
                details.day,
                details.due,
                &name
            )
        );
        let id = AssignmentId::from(checksum::fingerprint([
            identity.as_str(),
            &share::contents(&setup, &copy),
        ]));
        setup.teaching.assignment = id.clone();
        let assignment = Assignment {
            name,
            // The details may be those of another assignment, from earlier today.
            set: cx.clock.now,
            activity: setup.activity(),
            setup: Some(setup),
            ..details.clone()
        };
        Some((id, assignment, copy))
    }
}

fn new_details(id: &ListId, list: &WordList, cx: &Context) -> Assignment {
    let class = classes::of_list(&cx.store, id).map(|(class, _)| class);
    Assignment {
        name: list.name().into(),
        set: cx.clock.now,
        day: Some(cx.clock.today),
        filed: checksum::fingerprint([list.name(), class.as_deref().unwrap_or_default()]),
        file_language: assignments::usual_file_language(&cx.store, class.as_ref()),
        class,
        list: Some(id.clone()),
        // Each week's sample is another.
        part: Part {
            draw: assignments::of_list(&cx.store, id).len() as u32,
            ..Part::default()
        },
        pass_mark: Some(PASS_MARK),
        ..Assignment::default()
    }
}

/// The choices that its class was last set something with, or else those for Learn.
fn usual_choices(details: &Assignment, store: &Store) -> Setup {
    let class = details
        .class
        .as_ref()
        .and_then(|class| classes::get(store, class));
    class.and_then(|class| class.sharing).unwrap_or_else(|| {
        let mut setup = Setup::default();
        Preset::Learn.apply(&mut setup);
        setup
    })
}
