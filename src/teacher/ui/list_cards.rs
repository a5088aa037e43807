//! The lists that the search lets through.

use yew::prelude::*;

use super::ListsProps;
use super::combine_form::CombineForm;
use super::finder::Finder;
use super::list_card::ListCard;
use crate::browser::focus;
use crate::t;
use crate::teacher::Found;

/// The search, a row for each list, of which one at most is unfolded, and the form that combines them.
#[component]
pub fn ListCards(ListsProps { page }: &ListsProps) -> Html {
    let (model, open) = (page.model(), use_state(|| None::<String>));
    // Combine goes away when it is pressed, so its list's checkbox takes the focus.
    use_effect_with(model.combining.is_some(), |_| {
        focus::give(&[".list-card :checked"])
    });
    let found = model.found_lists();
    let is_narrowed = !model.search.text.trim().is_empty() || model.shown_class().is_some();
    let outcome = if model.is_searching() {
        Some(t!("searching-words"))
    } else {
        is_narrowed.then(|| t!("lists-found", count = found.len()))
    };
    let is_empty = found.is_empty() && !is_narrowed;
    let card = |found: Found| {
        let (id, is_open) = (found.id.clone(), open.as_ref() == Some(&found.id));
        let (open, next) = (open.clone(), (!is_open).then(|| id.clone()));
        html! { <ListCard key={id} {page} {found} {is_open} on_fold={move |()| open.set(next.clone())} /> }
    };
    html! {
        <div class="stack">
            <Finder {page} />
            <p class="aside matches" aria-live="polite">{ outcome }</p>
            if is_empty {
                <p class="empty">{ t!("lists-empty") }</p>
            }
            <div class="list-cards">{ for found.into_iter().map(card) }</div>
            if let Some(ticked) = &model.combining {
                <CombineForm {page} ticked={ticked.clone()} />
            }
        </div>
    }
}
