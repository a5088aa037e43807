//! The ways to find a list among many.

use yew::prelude::*;

use super::{Lists, ListsProps};
use crate::t;
use crate::teacher::{ListsAction, Route, TermAction};
use crate::ui::{Button, Options, Select, TextField};

/// The most lists that need no search.
const FEW: usize = 5;

/// A search once there are many lists, a choice of class once there is one, and the way to the classes.
#[component]
pub fn Finder(ListsProps { page }: &ListsProps) -> Html {
    let model = page.model();
    let (count, text) = (model.store.lists().len(), &model.search.text);
    let has_classes = !model.store.classes().is_empty();
    let show = page.send.reform(|id| TermAction::ShowClass(id).into());
    html! {
        <div class="row finder">
            if count > FEW || !text.is_empty() {
                <TextField label={t!("search-lists")} value={text.clone()}
                    on_type={page.send.reform(|text| TermAction::Search(text).into())} />
            }
            if has_classes {
                <Select label={t!("class")} options={classes(page, t!("all-classes"), model.shown_class(), show)} />
            }
            if has_classes || !model.deleted_classes().is_empty() {
                <Button label={t!("classes")} class="link" on_press={page.sends(ListsAction::Go(Route::Classes))} />
            }
        </div>
    }
}

/// The choice of a class by its id, after the choice of none, which is called this.
pub fn classes(
    page: &Lists,
    none: String,
    chosen: Option<String>,
    on_choose: Callback<Option<String>>,
) -> Options {
    let classes = page.model().store.classes().into_iter();
    let named = classes.map(|(id, class)| (class.name, Some(id)));
    Options::new(
        [(none, None)].into_iter().chain(named).collect(),
        &chosen,
        on_choose,
    )
}
