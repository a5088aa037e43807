//! One assignment: who has not handed in, the table, and what to teach again.

use std::rc::Rc;

use records::Store;
use yew::prelude::*;

use super::doubts::doubts;
use super::grid::Grid;
use super::{absent, export, link_to, reteach};
use crate::browser::clock;
use crate::t;
use crate::teacher::context::{Command, Effect, Place, Route};
use crate::teacher::controls::{Dispatch, describe};
use crate::teacher::results::{Assigned, Msg, Table, spreadsheet, wording};
use crate::ui::{Button, Options, Select};

/// An assignment's results.
pub fn assignment(table: &Rc<Table>, store: &Store, to: &Dispatch<Msg>) -> Html {
    html! {
        <div class="stack">
            <p class="aside">{ describe(&table.assigned.assignment, store) }</p>
            { tools(table, to) }
            { doubts(table, to) }
            <div class="topic">
                <p>{ t!("pupils-handed-in", count = table.rows.len()) }</p>
                for class in table.absent_on_show() {
                    { absent(class) }
                }
                if !table.has_list && !table.rows.is_empty() {
                    <p class="aside">{ t!("results-without-list") }</p>
                }
            </div>
            if !table.rows.is_empty() {
                <Grid {table} />
                { reteach::of_assignment(table, to) }
            }
        </div>
    }
}

/// The way to the other assignments, the choice of a class, and what can be done with the table.
fn tools(table: &Rc<Table>, to: &Dispatch<Msg>) -> Html {
    let classes = table
        .absent
        .iter()
        .map(|absent| (absent.class_name.clone(), Some(absent.class.clone())));
    let classes = [(t!("all-classes"), None)]
        .into_iter()
        .chain(classes)
        .collect();
    let options = Options::new(classes, &table.class, to.send.reform(Msg::ShowClass));
    let (Assigned { id, assignment }, exported) = (&table.assigned, table.clone());
    let whole = table.clone();
    let has_link = assignment.setup.is_some() && assignment.deleted.is_none();
    let export_csv = to.page.reform(move |()| {
        let name = t!(
            "results-file",
            list = wording::name(&exported.assigned.assignment.name)
        ) + ".csv";
        let text = spreadsheet::csv(&exported, clock::timestamp);
        Command::Run(Effect::Download { name, text })
    });
    html! {
        <div class="row commands">
            if table.absent.len() > 1 {
                <Select label={t!("class")} {options} />
            }
            if !table.rows.is_empty() {
                <Button label={t!("export")} on_press={export(&wording::name(&assignment.name), move || spreadsheet::assignment(&whole, clock::timestamp), to)} />
                <Button label={t!("export-csv")} class="link" on_press={export_csv} />
                <Button label={t!("print")} on_press={to.runs(Effect::Print(t!("results")))} />
                <Button label={t!("delete-results")} class="link danger"
                    on_press={to.sends(Msg::Delete(id.clone(), table.ids()))} />
            } else if has_link && table.class.is_none() {
                <Button label={t!("delete-assignment")} class="link danger" on_press={to.sends(Msg::Withdraw(id.clone()))} />
            }
            if has_link {
                <a href={Route::Assignment(id.clone()).fragment()}>{ t!("link-and-details") }</a>
            }
            { link_to(Place::All, t!("all-results")) }
        </div>
    }
}
