//! The choices for a new game.

use hangman::LANGUAGES;
use play::{Kind, PackChoice, Setup, Source};
use records::{Store, lists};
use strum::VariantArray;
use words::{Level, pack, picture_words};
use yew::prelude::*;

use super::Msg;
use crate::t;
use crate::table::{self, Exit, Packs, Panel};
use crate::ui::setup::{Editing, Registers, SetupForm};
use crate::ui::{Button, Checkbox, Options, PictureFields, SecretForm, Select, Sender};
use crate::wording::{Worded, names};

/// The form, with the choice of words and the ways to set someone else a word.
pub fn form(
    setup: &Setup,
    store: &Store,
    packs: &Packs,
    table: &Sender<table::Msg>,
    send: &Sender<Msg>,
) -> Html {
    let editing = Editing {
        setup: setup.clone(),
        on_change: send.reform(|setup: Setup| Msg::Change(setup.into())),
    };
    let words = html! {
        <>
            <Select label={t!("words")} options={sources(store, &editing)} />
            if let Some(choice) = setup.picture_choice() {
                <PictureFields choice={choice.clone()} has_clues={!setup.evil}
                    on_change={editing.changing(|setup, choice| setup.source = Source::Pack(choice))} />
            } else if let (Source::Pack(choice), false) = (&setup.source, setup.evil) {
                <Select label={t!("category")} options={categories(packs, choice, &editing)} />
            }
        </>
    };
    let more = html! {
        <>
            if let (Source::Pack(choice), false, None) = (&setup.source, setup.evil, setup.picture_choice()) {
                <Select label={t!("level")} options={levels(choice, &editing)} />
            }
            if !setup.is_learn() {
                { rarer_choices(&editing) }
            }
        </>
    };
    html! {
        <SetupForm {editing} registers={Registers::of(store, setup)} {words} {more} on_start={send.sends(Msg::Choose(setup.clone().into()))}>
            <div class="row">
                <Button class="link" label={t!("challenge")} on_press={table.sends(table::Msg::Leave(Exit::Lists("#challenge")))} />
                <Button class="link" label={t!("stump")} on_press={table.sends(table::Msg::Open(Panel::Stump))} />
            </div>
        </SetupForm>
    }
}

/// The view, hints, evil and clues.
fn rarer_choices(editing: &Editing) -> Html {
    let setup = &editing.setup;
    html! {
        <div class="stack">
            <Select label={t!("view")} options={Options::all(setup.view, editing.changing(|setup, view| setup.view = view))} />
            <div class="ticks">
                <Checkbox label={t!("hints")} checked={setup.hints} on_change={editing.changing(|setup, on| setup.hints = on)} />
                <Checkbox label={t!("evil")} checked={setup.evil} on_change={editing.changing(|setup, on| setup.evil = on)} />
                <p class="aside" aria-live="polite">{ (setup.evil && setup.has().boards).then(|| t!("evil-one-board")) }</p>
                if !setup.evil && setup.picture_choice().is_none() {
                    <Checkbox label={t!("clues-shown")} checked={setup.clues_shown}
                        on_change={editing.changing(|setup, on| setup.clues_shown = on)} />
                }
            </div>
        </div>
    }
}

/// The form for a word that the computer is to guess.
pub fn stump(send: &Sender<Msg>) -> Html {
    let languages: Vec<_> = LANGUAGES.iter().map(|language| language.code).collect();
    html! { <SecretForm about={t!("stump-about")} {languages} label={t!("start")} on_play={send.reform(Msg::Stump)} /> }
}

/// The packs with written clues, the picture words, and the player's own lists.
fn sources(store: &Store, Editing { setup, on_change }: &Editing) -> Options {
    let on_pack = |choice| setup.clone().on(Kind::Pack, Source::Pack(choice));
    let packs = pack::CODES.map(|code| (names::language(code), on_pack(PackChoice::whole(code))));
    let code = picture_words::code_for(setup.language()).unwrap_or("en");
    let pictures = (t!("picture-words"), on_pack(PackChoice::of_pictures(code)));
    let lists = lists::all(store)
        .into_iter()
        .map(|(id, list)| (names::list(&list), setup.clone().on_own_list(&id, list)));
    let (names, setups): (Vec<String>, Vec<Setup>) =
        packs.into_iter().chain([pictures]).chain(lists).unzip();
    let chosen = setups.iter().position(|offered| {
        offered.own_list == setup.own_list
            && offered.language() == setup.language()
            && offered.picture_choice().is_some() == setup.picture_choice().is_some()
    });
    Options::by_place(
        names,
        chosen.unwrap_or_default(),
        on_change.reform(move |place: usize| setups[place].clone()),
    )
}

/// The pack's categories, once it has arrived.
fn categories(packs: &Packs, choice: &PackChoice, editing: &Editing) -> Options {
    let known = packs
        .pack(&choice.code)
        .map_or(vec![choice.category.as_str()], pack::categories);
    let named = known
        .into_iter()
        .filter(|name| !name.is_empty())
        .map(|name| (name.into(), name.into()));
    let choose = editing.changing(|setup, category| {
        if let Source::Pack(choice) = &mut setup.source {
            choice.category = category;
        }
    });
    Options::new(
        [(t!("any"), String::new())]
            .into_iter()
            .chain(named)
            .collect(),
        &choice.category,
        choose,
    )
}

fn levels(choice: &PackChoice, editing: &Editing) -> Options {
    let named = Level::VARIANTS
        .iter()
        .map(|&level| (level.worded(), Some(level)));
    let choose = editing.changing(|setup, level| {
        if let Source::Pack(choice) = &mut setup.source {
            choice.level = level;
        }
    });
    Options::new(
        [(t!("any"), None)].into_iter().chain(named).collect(),
        &choice.level,
        choose,
    )
}
