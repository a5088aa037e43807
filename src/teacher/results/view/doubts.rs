//! Asking the teacher who a sender is.

use records::Alias;
use yew::prelude::*;

use crate::t;
use crate::teacher::controls::Dispatch;
use crate::teacher::results::{Doubt, Listed, Msg, Table, Term, TermRow, wording};
use crate::ui::{Button, Options, Select};
use crate::wording::Worded;

/// The most questions on show at once. Each answer makes room for another, and may settle others.
const ASKED: usize = 4;

/// The most pupils that a question puts first.
const OFFERED: usize = 3;

/// The questions about senders whose names match nobody on the register, or several.
pub fn doubts(table: &Table, to: &Dispatch<Msg>) -> Html {
    let question = |doubt: &Doubt| {
        let senders = vec![doubt.sender.clone()];
        html! {
            <li key={doubt.sender.id.as_str()}>
                <WhoIs label={t!("who-is", name = wording::pupil(&doubt.sender.name, doubt.namesakes))}
                    register={table.register.clone()} likely={doubt.likely.iter().take(OFFERED).cloned().collect::<Vec<_>>()}
                    on_answer={to.send.reform(move |alias| Msg::Identify(senders.clone(), alias))} />
            </li>
        }
    };
    html! {
        <section class="topic who-is-who">
            if !table.doubts.is_empty() {
                <h3>{ t!("names-to-match", count = table.doubts.len()) }</h3>
                <ul class="stack">{ for table.doubts.iter().take(ASKED).map(question) }</ul>
            }
        </section>
    }
}

/// The questions about names that have left a register with marks on paper. They are folded away, since
/// a pupil who has really left stays among them.
pub fn former_names(term: &Term, to: &Dispatch<Msg>) -> Html {
    let listed = |row: &TermRow| Listed {
        alias: Alias {
            class: term.class.clone(),
            name: row.name.clone(),
        },
        class_name: term.name.clone(),
    };
    let question = |gone: &TermRow| {
        let (register, name) = (
            Vec::from_iter(term.successors(gone).map(listed)),
            gone.name.clone(),
        );
        let on_answer = to.send.filter_reform(move |alias: Alias| {
            (alias != Alias::default()).then(|| Msg::Rename(name.clone(), alias))
        });
        (!register.is_empty()).then(|| html! {
            <li key={gone.name.as_str()}>
                <WhoIs label={t!("who-is", name = &gone.name)} {register} likely={Vec::new()} on_answer={move |alias| _ = on_answer.emit(alias)} />
            </li>
        })
    };
    let questions: Vec<_> = term.rows.iter().filter_map(question).collect();
    html! {
        if !questions.is_empty() {
            <details class="more commands">
                <summary>{ t!("names-to-match", count = questions.len()) }</summary>
                <ul class="stack">{ for questions }</ul>
            </details>
        }
    }
}

/// The properties of one question.
#[derive(Properties, PartialEq)]
pub struct WhoIsProps {
    /// The question.
    pub label: String,
    /// The pupils of every class.
    pub register: Vec<Listed>,
    /// Those that it may well be, the likeliest first.
    pub likely: Vec<Listed>,
    /// Told of the answer.
    pub on_answer: Callback<Alias>,
}

/// A choice of a pupil, which starts on the likeliest. It has a button, since arrow keys change a select at once.
#[component]
pub fn WhoIs(
    WhoIsProps {
        label,
        register,
        likely,
        on_answer,
    }: &WhoIsProps,
) -> Html {
    let chosen = use_state(|| None);
    let likeliest = || likely.first().map(|pupil| pupil.alias.clone());
    let alias: Alias = (*chosen).clone().or_else(likeliest).unwrap_or_default();
    let others = register.iter().filter(|pupil| !likely.contains(pupil));
    let named = |pupil: &Listed| (pupil.worded(), pupil.alias.clone());
    let mut named: Vec<_> = likely.iter().chain(others).map(named).collect();
    named.insert(likely.len(), (t!("not-on-register"), Alias::default()));
    let options = Options::new(
        named,
        &alias,
        Callback::from(move |alias| chosen.set(Some(alias))),
    );
    html! {
        <div class="actions who-is" role="group" aria-label={label.clone()}>
            <Select label={label.clone()} {options} />
            <Button label={t!("confirm-pupil")} on_press={on_answer.reform(move |()| alias.clone())} />
        </div>
    }
}
