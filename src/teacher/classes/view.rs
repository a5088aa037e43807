//! The teacher's classes, and the form for one.

use import::RowKind;
use records::{Class, ClassId, Classes, DraftId, RegisterDraft, Safety, Store, classes};
use yew::prelude::*;

use super::{Msg, NamePart, Register, RegisterReading, State, drafts, trash};
use crate::teacher::context::{Place, Route};
use crate::teacher::controls::{Dispatch, DraftSlip, Screen};
use crate::teacher::sheet::is_listed;
use crate::teacher::sheet::view::{self, Holding, Remark, ShownRow};
use crate::ui::{Button, Entering, Form, Quoted, TextField};
use crate::wording::Worded;
use crate::{t, wording};

/// The most names that are drawn, so that a wrong paste cannot freeze the page.
const DRAWN: usize = 500;

/// Each class, those that can be brought back, and the way to add one.
pub fn all(store: &Store, to: &Dispatch<Msg>) -> Screen {
    let (classes, deleted) = (classes::all(store), trash::deleted(store));
    let body = html! {
        <div class="stack">
            <p class="aside">{ t!("classes-about") }</p>
            <div class="row">
                <Button label={t!("add-class")} class="primary" on_press={to.opens(Route::AddClass)} />
            </div>
            { waiting_drafts(store, to) }
            <div class="list-cards">{ for classes.iter().map(|(id, class)| class_row(id, class, store, to)) }</div>
            if !deleted.is_empty() {
                <h3 class="ruled">{ t!("deleted-lists") }</h3>
            }
            <ul class="stack" aria-live="polite">{ for deleted.iter().map(|(id, class)| deleted_row(id, class, store, to)) }</ul>
        </div>
    };
    Screen {
        name: "classes",
        title: t!("classes"),
        class: "narrow",
        body,
    }
}

/// The classes that were typed and not saved.
pub fn waiting_drafts(store: &Store, to: &Dispatch<Msg>) -> Html {
    let row = |(id, draft): (DraftId, RegisterDraft)| {
        let name = Some(draft.name)
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| t!("add-class"));
        html! {
            <DraftSlip key={id.as_str()} {name} about={t!("class-draft")}
                on_open={to.sends(Msg::OpenDraft(id.clone()))} on_discard={to.sends(Msg::Discard(id.clone()))} />
        }
    };
    html! { <ul class="stack">{ for drafts::all(store).into_iter().map(row) }</ul> }
}

/// The two fields, and the pupils that the register is read as.
pub fn form(state: &State, to: &Dispatch<Msg>) -> Option<Screen> {
    let form = state.is_open.then_some(&state.form)?;
    let Register { names, repeated } = &form.register;
    let twice = wording::list(repeated.iter().take(DRAWN).cloned());
    let body = html! {
        <Form on_submit={to.sends(Msg::Save)}>
            <TextField label={t!("class-name")} value={form.name.clone()} on_type={to.send.reform(Msg::Name)} />
            <TextField label={t!("register")} entering={Entering::Lines} value={form.text.clone()}
                example={t!("register-example")} on_type={to.send.reform(Msg::Type)} />
            <p class="aside">{ t!("register-about") }</p>
            { table(&form.reading, to) }
            <div class="topic" aria-live="polite">
                if !names.is_empty() {
                    <b>{ t!("register-size", count = names.len()) }</b>
                }
                if !repeated.is_empty() {
                    <p class="doubt">{ t!("register-repeats", count = repeated.len(), names = twice) }</p>
                }
            </div>
            <ul class="register">{ for names.iter().take(DRAWN).map(|name| html! { <li><bdi>{ name }</bdi></li> }) }</ul>
            <div class="actions pinned"><button type="submit" class="primary">{ t!("save-class") }</button></div>
        </Form>
    };
    Some(Screen {
        name: "class",
        title: if form.id.is_none() {
            t!("add-class")
        } else {
            t!("edit-class")
        },
        class: "narrow",
        body,
    })
}

/// The register's cells under what each column holds, and the other way to read its lines.
fn table(reading: &RegisterReading, to: &Dispatch<Msg>) -> Html {
    let shown = |(place, row): (usize, &import::Row)| {
        let number = place + 1;
        let cause = if row.kind == RowKind::Header {
            t!("skip-header")
        } else {
            t!("skip-title")
        };
        ShownRow {
            place,
            number,
            row: row.clone(),
            remark: (!is_listed(row)).then(|| Remark::Aside(t!("row-left-out", cause = cause))),
            toggle: if row.kind == RowKind::Entry {
                t!("remove-register-row", row = number)
            } else {
                t!("restore-register-row", row = number)
            },
        }
    };
    let rows: Vec<_> = reading
        .table
        .rows
        .iter()
        .take(DRAWN)
        .enumerate()
        .map(shown)
        .collect();
    html! {
        <div class="topic">
            if let Some(is_so) = reading.is_a_pupil_a_cell {
                <div class="row">
                    <Button label={if is_so { t!("offer-pupil-a-line") } else { t!("offer-pupil-a-cell") }} on_press={to.sends(Msg::PupilACell(!is_so))} />
                </div>
            }
            if !rows.is_empty() {
                <section class="listing preview" aria-label={t!("preview")}>
                    { view::table(&reading.table, rows, |_| Holding::Other, &to.send.reform(Msg::Change)) }
                </section>
            }
        </div>
    }
}

impl Worded for NamePart {
    fn worded(&self) -> String {
        match self {
            Self::Name => t!("role-name"),
            Self::Family => t!("role-family-name"),
            Self::Ignore => t!("role-ignore"),
        }
    }
}

fn class_row(id: &ClassId, class: &Class, store: &Store, to: &Dispatch<Msg>) -> Html {
    html! {
        <div key={id.as_str()} class="list-card" role="group" aria-label={class.name.clone()}>
            <div class="list-title">
                <h3><Quoted text={class.name.clone()} /></h3>
                <span class="aside">{ t!("register-size", count = class.register.len()) }</span>
            </div>
            <div class="row">
                <Button label={t!("mark-book")} on_press={to.opens(Route::Results(Place::Class(id.clone())))} />
                <Button label={t!("edit")} on_press={to.opens(Route::Class(id.clone()))} />
                <Button label={t!("delete")} class="link danger" on_press={to.sends(Msg::Delete(id.clone()))} />
            </div>
            if store.safety::<Classes>(id) == Safety::Unsaved {
                <p class="warning">{ t!("class-unsaved") }</p>
            }
        </div>
    }
}

fn deleted_row(id: &ClassId, class: &Class, store: &Store, to: &Dispatch<Msg>) -> Html {
    let tests = records::paper_tests::of_class(store, id);
    let has_paper_marks = tests.iter().any(|(_, test)| test.deleted.is_none());
    html! {
        <li key={id.as_str()} class="slip">
            <span>{ t!("class-deleted", class = &class.name) }{ " " }{ has_paper_marks.then(|| t!("class-takes-paper-marks")) }</span>
            <div class="row">
                <Button label={t!("undo")} on_press={to.sends(Msg::Undelete(id.clone()))} />
                <Button label={t!("delete-for-good")} class="link danger" on_press={to.sends(Msg::Purge(id.clone()))} />
            </div>
        </li>
    }
}
