//! One list, and what can be done with it.

use records::{Lists, Safety, Store, assignments, classes, lists};
use yew::prelude::*;

use super::finder::class_options;
use crate::browser::clock;
use crate::t;
use crate::teacher::context::{Place, Route};
use crate::teacher::controls::Dispatch;
use crate::teacher::lists::{Found, Msg, State};
use crate::ui::{Button, Quoted, Select};
use crate::wording::names;

/// A list's row: Play, Share, Print and a fold, or a checkbox while lists are being combined.
pub fn card(found: &Found, state: &State, store: &Store, to: &Dispatch<Msg>) -> Html {
    let (id, name) = (&found.id, names::list(&found.list));
    let is_open = state.unfolded.as_ref() == Some(id);
    let facts = facts(found, state.search.opening(found));
    let due = state.due.iter().find(|due| due.id == *id);
    let results = match &assignments::of_list(store, id)[..] {
        [] => None,
        [(only, _)] => Some(Place::Assignment(only.clone())),
        _ => Some(Place::All),
    };
    html! {
        <div key={id.as_str()} class="list-card" role="group" aria-label={name.clone()}>
            if let Some(ticked) = &state.ticked {
                { checkbox(found, facts, ticked.lists.contains(id), to) }
            } else {
                <div class="list-title"><h3><Quoted text={name} /></h3>{ facts }</div>
                <div class="row">
                    if let Some(due) = due {
                        <Button label={t!("learn-due", count = due.count)} on_press={to.sends(Msg::Learn(id.clone()))} />
                    }
                    if let Some(place) = results {
                        <Button label={t!("see-results")} on_press={to.opens(Route::Results(place))} />
                    }
                    <Button label={t!("play")} on_press={to.opens(Route::Play(id.clone()))} />
                    <Button label={t!("share")} on_press={to.opens(Route::Share(id.clone()))} />
                    <Button label={t!("print")} on_press={to.opens(Route::print(id.clone()))} />
                    <button type="button" class="link" aria-expanded={is_open.to_string()}
                        onclick={to.sends(Msg::Unfold((!is_open).then(|| id.clone()))).reform(|_| ())}>
                        { t!("more-for-list") }
                    </button>
                </div>
                if is_open {
                    { rarer_actions(found, store, to) }
                }
            }
            if store.safety::<Lists>(id) == Safety::Unsaved {
                <p class="warning">{ t!("list-unsaved") }</p>
            }
        </div>
    }
}

fn checkbox(found: &Found, facts: Html, checked: bool, to: &Dispatch<Msg>) -> Html {
    let toggle = if checked { Msg::Untick } else { Msg::Tick };
    html! {
        <label class="checkbox">
            <input type="checkbox" {checked} onchange={to.sends(toggle(found.id.clone())).reform(|_| ())} />
            <span class="list-title"><b><Quoted text={names::list(&found.list)} /></b>{ " " }{ facts }</span>
        </label>
    }
}

/// A list's size, language, date and class, and the word that it was found by. One with a namesake
/// has its time and first words too.
fn facts(found: &Found, opening: Vec<String>) -> Html {
    let list = &found.list;
    let date = if found.has_namesake {
        clock::date_and_time(found.added / 1000)
    } else {
        clock::date(clock::day_of(found.added))
    };
    html! {
        <span class="aside list-facts">
            <span>{ t!("list-summary", count = list.size, language = names::language(&list.language)) }</span>
            { " " }<span>{ t!("list-added", date = date) }</span>
            if !opening.is_empty() {
                { " " }<Quoted text={opening.join(", ") + if list.size > opening.len() { "…" } else { "" }} />
            }
            if let Some((_, class)) = &found.class {
                { " " }<span class="class-tag"><Quoted text={class.clone()} /></span>
            }
            if let Some(word) = &found.word {
                { " " }<span>{ t!("list-has-word", word = word) }</span>
            }
        </span>
    }
}

fn rarer_actions(found: &Found, store: &Store, to: &Dispatch<Msg>) -> Html {
    let link = |label, on_press| html! { <Button {label} class="link" {on_press} /> };
    let (id, filed) = (&found.id, found.id.clone());
    let file = to.send.reform(move |class| Msg::File(filed.clone(), class));
    let class = found.class.clone().map(|(id, _)| id);
    html! {
        <div class="row list-more">
            { link(t!("edit"), to.opens(Route::Edit(id.clone()))) }
            { link(t!("fill-clues"), to.opens(Route::Clues(id.clone()))) }
            { link(t!("duplicate"), to.sends(Msg::Duplicate(id.clone()))) }
            if lists::all(store).len() > 1 {
                { link(t!("combine"), to.sends(Msg::Tick(id.clone()))) }
            }
            { link(t!("export"), to.sends(Msg::Download(id.clone()))) }
            { link(t!("export-csv"), to.sends(Msg::DownloadCsv(id.clone()))) }
            { link(t!("delete"), to.sends(Msg::Delete(id.clone()))) }
            if classes::all(store).is_empty() {
                { link(t!("add-class"), to.sends(Msg::FileUnderNew(id.clone()))) }
            } else {
                <Select label={t!("file-under")} options={class_options(store, t!("no-class"), class, file)} />
            }
        </div>
    }
}
