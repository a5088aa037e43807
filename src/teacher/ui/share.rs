//! The link and QR code for a list or a challenge.

use yew::prelude::*;

use super::Lists;
use crate::game::limits;
use crate::play::{Picture, Setup};
use crate::t;
use crate::teacher::{ListsAction, ListsEffect, Qr, Shared};
use crate::ui::setup::Editing;
use crate::ui::{Button, Checkbox, Entering, Options, Select, TextField};

/// The screen's properties.
#[derive(Properties, PartialEq)]
pub struct ShareProps {
    /// The page.
    pub page: Lists,
    /// The game to share.
    pub editing: Editing,
    /// The ways to send it.
    pub shared: Shared,
}

/// The choices that the link carries, the link, and its code: black on white in every theme, as scanners need.
#[component]
pub fn Share(
    ShareProps {
        page,
        editing,
        shared: Shared { link, qr },
    }: &ShareProps,
) -> Html {
    let shortfall = match (link, qr) {
        (None, _) => t!("no-link"),
        (_, None) => t!("no-qr"),
        _ => String::new(),
    };
    html! {
        <div class="sharing">
            <div class="stack">
                <p class="aside">{ t!("share-about") }</p>
                { options(editing) }
                if let Some(link) = link {
                    <TextField label={t!("link")} value={link.clone()} entering={Entering::Never} />
                }
                <div class="warning" aria-live="polite" aria-atomic="true">{ shortfall }</div>
                <div class="row">
                    if let Some(link) = link {
                        <Button label={t!("copy-link")} class="primary" on_press={page.sends(ListsAction::Run(ListsEffect::Copy(link.clone())))} />
                    }
                    if let Some(list) = editing.setup.list().filter(|_| editing.setup.traits().lesson) {
                        <Button label={t!("download-list")} on_press={page.sends(ListsAction::Export(list.clone()))} />
                    }
                </div>
            </div>
            if let Some(Qr { side, path }) = qr {
                <svg class="qr" role="img" aria-label={t!("qr-code")} viewBox={format!("0 0 {side} {side}")}><path d={path.clone()} /></svg>
            }
        </div>
    }
}

/// The settings that the link carries.
fn options(editing: &Editing) -> Html {
    let (setup, has) = (&editing.setup, editing.setup.has());
    let lives = Options::numbers(
        limits::LIVES,
        setup.lives,
        editing.changing(|setup, lives| setup.lives = lives),
    );
    let boards = Options::numbers(
        limits::BOARDS,
        setup.board_count(),
        editing.changing(|setup, boards| setup.boards = Some(boards)),
    );
    let picture = Options::all(
        setup.picture.unwrap_or(Picture::Gallows),
        editing.changing(|setup, picture| setup.picture = Some(picture)),
    );
    html! {
        <div class="stack">
            <div class="fields">
                <Select label={t!("rules")} options={Options::all(setup.rule_set, editing.changing(Setup::change_rule_set))} />
                if has.lives {
                    <Select label={t!("lives")} options={lives} />
                    <Select label={t!("picture")} options={picture} />
                }
                if has.boards && setup.traits().lesson {
                    <Select label={t!("boards")} options={boards} />
                }
            </div>
            <div class="ticks">
                <Checkbox label={t!("clues-shown")} checked={setup.clues_shown} on_change={editing.changing(|setup, on| setup.clues_shown = on)} />
                <Checkbox label={t!("hints")} checked={setup.hints} on_change={editing.changing(|setup, on| setup.hints = on)} />
            </div>
        </div>
    }
}
