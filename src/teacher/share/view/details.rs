//! What an assignment is called, whom it is for, when it is due, and which words it has.

use play::AssignmentId;
use records::{Assignment, Store, assignments, classes};
use yew::prelude::*;

use crate::browser::clock;
use crate::t;
use crate::teacher::context::Route;
use crate::teacher::controls::{Dispatch, describe};
use crate::teacher::share::{Msg, Plan};
use crate::ui::{Button, Options, PickedField, Quoted, Select, TextField};

/// The most earlier assignments that are offered.
const EARLIER: usize = 5;

/// A callback that changes the details with the value that it is given.
pub fn changing<T: 'static>(
    details: &Assignment,
    to: &Dispatch<Msg>,
    change: fn(&mut Assignment, T),
) -> Callback<T> {
    let details = details.clone();
    to.send.reform(move |value| {
        let mut details = details.clone();
        change(&mut details, value);
        Msg::Describe(details.into())
    })
}

/// The name, the class if there are any, and the due date.
pub fn fields(details: &Assignment, store: &Store, to: &Dispatch<Msg>) -> Html {
    let classes: Vec<_> = classes::all(store)
        .into_iter()
        .map(|(id, class)| (class.name, Some(id)))
        .collect();
    let named = [(t!("no-class"), None)]
        .into_iter()
        .chain(classes.clone())
        .collect();
    let on_due = changing(details, to, |details, text: String| {
        details.due = clock::day_named(&text)
    });
    html! {
        <div class="fields">
            <TextField key="name" label={t!("assignment-name")} value={details.name.clone()} on_type={changing(details, to, |details, name| details.name = name)} />
            if !classes.is_empty() {
                <Select key="class" label={t!("class")} options={Options::new(named, &details.class, changing(details, to, |details, class| details.class = class))} />
            }
            <PickedField key="due" label={t!("due-date")} kind="date" initial={details.due.map(clock::name_of_day).unwrap_or_default()} on_change={on_due} />
        </div>
    }
}

/// The range of a list's words, and the way to another sample of them.
pub fn part(
    Plan {
        details,
        setup,
        list,
        ..
    }: &Plan,
    to: &Dispatch<Msg>,
) -> Html {
    let (first, last) = details.part.range(list.entries().len());
    let on_first = changing(details, to, |details, text: String| {
        details.part.first = text.parse().ok()
    });
    let on_last = changing(details, to, |details, text: String| {
        details.part.last = text.parse().ok()
    });
    html! {
        <div class="fields">
            <PickedField key="first" label={t!("first-word")} kind="number" initial={first.to_string()} on_change={on_first} />
            <PickedField key="last" label={t!("last-word")} kind="number" initial={last.to_string()} on_change={on_last} />
            if setup.teaching.count.is_some() && !setup.teaching.in_order {
                <Button key="draw" label={t!("another-sample")} on_press={changing(details, to, |details, ()| details.part.draw = details.part.draw.wrapping_add(1))} />
            }
        </div>
    }
}

/// The ways to the links of a list's other assignments.
pub fn earlier(details: &Assignment, shown: &AssignmentId, store: &Store) -> Html {
    let mut others = details
        .list
        .as_ref()
        .map(|list| assignments::of_list(store, list))
        .unwrap_or_default();
    others.retain(|(id, other)| id != shown && other.setup.is_some());
    html! {
        <div class="topic">
            if !others.is_empty() {
                <h3 class="ruled">{ t!("set-before") }</h3>
                <ul class="topic">
                    for (id, other) in others.into_iter().take(EARLIER) {
                        <li>
                            <a href={Route::Assignment(id).fragment()}><Quoted text={other.name.clone()} /></a>
                            <span class="meaning">{ describe(&other, store) }</span>
                        </li>
                    }
                </ul>
            }
        </div>
    }
}
