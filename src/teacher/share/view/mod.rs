//! The link and QR code for a list or a challenge.

mod details;
mod files;
mod options;
mod presets;

use hangman::LANGUAGES;
use play::Setup;
use records::{Store, classes};
use yew::prelude::*;

use super::{Caution, Msg, State, embed};
use crate::t;
use crate::teacher::context::shared_game::SharedGame;
use crate::teacher::context::{Paper, Place, Route, own_keys};
use crate::teacher::controls::{Dispatch, Screen, VoiceNote};
use crate::ui::setup::Editing;
use crate::ui::{Button, Entering, MoreOptions, QrCode, SecretForm, TextField};
use crate::wording::{Worded, names, sentences};

/// The game that is being shared, or else the form for a secret word.
pub fn screen(state: &State, route: &Route, store: &Store, to: &Dispatch<Msg>) -> Option<Screen> {
    match (route, state.game()) {
        (Route::Share(_) | Route::Assignment(_) | Route::Send, Some(game)) => {
            Some(sharing(state, game, store, to))
        }
        (Route::Challenge | Route::Send, _) => Some(challenge(to)),
        _ => None,
    }
}

fn sharing(state: &State, game: &SharedGame, store: &Store, to: &Dispatch<Msg>) -> Screen {
    let (details, id) = (state.details(store), &game.setup.teaching.assignment);
    let is_homework = !game.setup.teaching.key.is_empty();
    let mut cautions: Vec<_> = Caution::all(game).iter().map(Caution::worded).collect();
    cautions.extend((is_homework && own_keys::is_any_unsaved(store)).then(|| t!("key-not-saved")));
    let worksheet = state
        .plan()
        .and_then(|plan| plan.details.list.clone())
        .map(|list| {
            Route::Worksheet(Paper {
                list,
                assignment: Some(id.clone()),
                ..Paper::default()
            })
        });
    let body = html! {
        <div key={if state.plan().is_some() { "" } else { id.as_str() }} class={classes!("sharing", game.qr.is_some().then_some("with-code"))}>
            <div class="stack">
                { choices(state, game, store, to) }
                <div class="warning" aria-live="polite" aria-atomic="true">{ sentences(&cautions) }</div>
                if let Some(link) = &game.link {
                    <div oncopy={to.send.reform(|_| Msg::Copied)}>
                        <TextField label={t!("link")} value={link.clone()} entering={Entering::Never} />
                    </div>
                }
                <div class="row">
                    if let Some(link) = &game.link {
                        <Button label={t!("copy-link")} class="primary" on_press={to.sends(Msg::Copy(link.clone()))} />
                    }
                    if details.is_some() && game.qr.is_none() {
                        <Button label={t!("download-list")} class="link" on_press={to.sends(Msg::DownloadList)} />
                    }
                    if records::assignments::get(store, id).is_some() {
                        <Button label={t!("see-results")} class="link" on_press={to.opens(Route::Results(Place::Assignment(id.clone())))} />
                    }
                </div>
                <p class="aside">{ if is_homework { t!("collect-about") } else { t!("share-about") } }</p>
                if is_homework {
                    <p class="aside">{ t!("results-can-be-forged") }</p>
                }
            </div>
            if let Some(qr) = &game.qr {
                <QrCode qr={qr.clone()} />
            }
            <div class="stack">
                { details.as_ref().map(|details| files::files(&game.setup, details, worksheet, state.file_being_made(), to)) }
                { game.link.as_ref().map(|link| embed_code(link, to)) }
                { details.as_ref().map(|details| details::earlier(details, id, store)) }
            </div>
        </div>
    };
    let list = state
        .plan()
        .map_or(&game.setup, |plan| &plan.setup)
        .list()
        .filter(|_| details.is_some());
    Screen {
        name: "share",
        title: list.map_or_else(
            || t!("share"),
            |list| t!("share-list", list = names::list(list)),
        ),
        class: "",
        body,
    }
}

/// What can still be chosen: all of it, until an assignment has been set and is opened again.
fn choices(state: &State, game: &SharedGame, store: &Store, to: &Dispatch<Msg>) -> Html {
    let (plan, details) = (state.plan(), state.details(store));
    let editing = Editing {
        setup: plan.map_or(&game.setup, |plan| &plan.setup).clone(),
        on_change: to.send.reform(|setup: Setup| Msg::Change(setup.into())),
    };
    let class = plan.and_then(|plan| classes::get(store, plan.details.class.as_ref()?));
    let count = game.list.entries().len();
    html! {
        <>
            <div key="presets" class="stack">{ plan.map(|_| presets::presets(&editing)) }</div>
            <div key="details" class="stack">
                { details.as_ref().filter(|_| !game.setup.has().roster).map(|details| details::fields(details, store, to)) }
                if let Some(all) = plan.map(|plan| plan.list.entries().len()).filter(|all| *all > count) {
                    <p class="aside">{ t!("words-set", count = count, all = all) }</p>
                }
            </div>
            if let Some(plan) = plan {
                <MoreOptions key="more">
                    { details::part(plan, to) }
                    { options::of_lesson(&editing, plan.has) }
                    if let Some(class) = class {
                        <p class="aside">{ t!("remembered-for-class", class = class.name) }</p>
                    }
                </MoreOptions>
            } else if details.is_none() {
                <MoreOptions key="more">{ options::of_challenge(&editing) }</MoreOptions>
            }
            <VoiceNote key="voice" ..editing.clone() />
        </>
    }
}

/// The HTML that puts a lesson into another site's page, and a button that copies it, folded away.
fn embed_code(link: &str, to: &Dispatch<Msg>) -> Html {
    let code = embed::code(link, &t!("title"));
    html! {
        <details class="more embed">
            <summary>{ t!("embed-code") }</summary>
            <div class="stack">
                <p class="aside">{ t!("embed-about") }</p>
                <textarea readonly=true aria-label={t!("embed-code")} value={code.clone()} />
                <div class="row"><Button label={t!("copy-embed-code")} on_press={to.sends(Msg::Copy(code))} /></div>
            </div>
        </details>
    }
}

fn challenge(to: &Dispatch<Msg>) -> Screen {
    let codes = LANGUAGES.iter().map(|language| language.code);
    let languages: Vec<_> = [""].into_iter().chain(codes).collect();
    Screen {
        name: "challenge",
        title: t!("challenge"),
        class: "narrow",
        body: html! {
            <SecretForm about={t!("challenge-about")} {languages} label={t!("play-here")}
                on_play={to.send.reform(Msg::PlayChallenge)} on_send={to.send.reform(Msg::SendChallenge)} />
        },
    }
}
