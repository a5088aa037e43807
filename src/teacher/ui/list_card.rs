//! One list, and what can be done with it.

use yew::prelude::*;

use super::Lists;
use crate::message::names;
use crate::play::ListRef;
use crate::store::{OwnList, Safety};
use crate::t;
use crate::teacher::{ListsAction, Route};
use crate::ui::{Button, Quoted};

/// A card's properties.
#[derive(Properties, PartialEq)]
pub struct ListCardProps {
    /// The page.
    pub page: Lists,
    /// The list's id.
    pub id: String,
    /// The list.
    pub list: ListRef,
}

/// A list's card.
#[component]
pub fn ListCard(ListCardProps { page, id, list }: &ListCardProps) -> Html {
    let opens = |route: fn(String) -> Route| page.sends(ListsAction::Go(route(id.clone())));
    html! {
        <div class="list-card" role="group" aria-label={names::list(list)}>
            <h3><Quoted text={names::list(list)} /></h3>
            <p class="aside">{ t!("list-summary", count = list.size, language = names::language(&list.language)) }</p>
            if page.model().store.safety::<OwnList>(id) == Safety::Unsaved {
                <p class="warning">{ t!("list-unsaved") }</p>
            }
            <div class="row">
                <Button label={t!("play")} on_press={opens(Route::Play)} />
                <Button label={t!("share")} on_press={opens(Route::Share)} />
                <Button label={t!("edit")} class="link" on_press={opens(Route::Edit)} />
                <Button label={t!("export")} class="link" on_press={page.sends(ListsAction::Export(list.clone()))} />
                <Button label={t!("delete")} class="link" on_press={page.sends(ListsAction::Delete(id.clone(), true))} />
            </div>
        </div>
    }
}
