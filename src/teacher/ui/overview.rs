//! The user's lists, drafts and deleted lists, and the ways to add one.

use yew::prelude::*;

use super::list_card::ListCard;
use super::{Lists, ListsProps};
use crate::message::names;
use crate::store::OwnList;
use crate::t;
use crate::teacher::{Draft, ListsAction, Route};
use crate::ui::{Button, Quoted};

/// The first screen.
#[component]
pub fn Overview(ListsProps { page }: &ListsProps) -> Html {
    let model = page.model();
    let (lists, deleted) = (model.store.lists(), model.deleted_lists());
    html! {
        <div class="stack">
            <p class="aside">{ t!("lists-about") }</p>
            <div class="row">
                <Button label={t!("add-list")} class="primary" on_press={page.sends(ListsAction::Go(Route::Add))} />
                if let Some(list) = model.list_to_keep() {
                    <Button label={t!("keep-list")} on_press={page.sends(ListsAction::Keep(list))} />
                }
                <Button label={t!("picture-words")} on_press={page.sends(ListsAction::Go(Route::Pictures))} />
                <Button label={t!("challenge")} on_press={page.sends(ListsAction::Go(Route::Challenge))} />
            </div>
            <ul class="stack">{ for model.drafts().into_iter().map(|(id, draft)| draft_row(page, id, &draft)) }</ul>
            if lists.is_empty() {
                <p class="empty">{ t!("lists-empty") }</p>
            }
            <div class="list-cards">
                for (id, list) in lists {
                    <ListCard key={id.as_str()} {page} id={id.clone()} {list} />
                }
            </div>
            if !deleted.is_empty() {
                <h3 class="ruled">{ t!("deleted-lists") }</h3>
                <ul class="stack" aria-live="polite">{ for deleted.into_iter().map(|(id, own)| deleted_row(page, id, &own)) }</ul>
            }
        </div>
    }
}

/// A draft, known by its name, its file or its first line.
fn draft_row(page: &Lists, id: String, draft: &Draft) -> Html {
    let name = draft
        .name
        .clone()
        .filter(|name| !name.is_empty())
        .or(draft.file.as_ref().map(|file| file.name.clone()));
    let name = name.unwrap_or_else(|| {
        draft
            .text
            .trim()
            .lines()
            .next()
            .unwrap_or_default()
            .chars()
            .take(40)
            .collect()
    });
    html! {
        <li key={id.as_str()} class="slip draft">
            <div>
                <b><Quoted text={t!("draft-name", list = name)} /></b>
                <p class="aside">{ if draft.list.is_some() { t!("draft-of-changes") } else { t!("draft-waiting") } }</p>
            </div>
            <div class="row">
                <Button label={t!("open-draft")} on_press={page.sends(ListsAction::Go(Route::Draft(id.clone())))} />
                <Button label={t!("discard")} class="link" on_press={page.sends(ListsAction::Discard(id.clone()))} />
            </div>
        </li>
    }
}

/// A deleted list, and the way to bring it back.
fn deleted_row(page: &Lists, id: String, own: &OwnList) -> Html {
    html! {
        <li key={id.as_str()} class="slip">
            <Quoted text={t!("list-deleted", list = names::list(&own.list))} />
            <div class="row">
                <Button label={t!("undo")} on_press={page.sends(ListsAction::Delete(id.clone(), false))} />
                <Button label={t!("delete-for-good")} class="link" on_press={page.sends(ListsAction::AskToPurge(Some(id.clone())))} />
            </div>
        </li>
    }
}
