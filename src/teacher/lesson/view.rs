//! The form for a lesson.

use play::Setup;
use records::Store;
use yew::prelude::*;

use super::{Msg, State};
use crate::t;
use crate::teacher::controls::{Dispatch, Screen, VoiceNote, class_note, fitting, tools};
use crate::ui::setup::{Editing, Registers, SetupForm};
use crate::wording::names;

/// The choices, and Start.
pub fn screen(state: &State, store: &Store, to: &Dispatch<Msg>) -> Option<Screen> {
    let setup = state.setup()?;
    let editing = Editing {
        setup: setup.clone(),
        on_change: to.send.reform(|setup: Setup| Msg::Change(setup.into())),
    };
    let has = state.has.unwrap_or_default();
    let more = html! { <>{ fitting(&editing, has) }<VoiceNote ..editing.clone() />{ tools(&editing, false) }</> };
    Some(Screen {
        name: "play",
        title: t!(
            "play-list",
            list = setup.list().map(names::list).unwrap_or_default()
        ),
        class: "narrow",
        body: html! {
            <SetupForm editing={editing.clone()} registers={Registers::of(store, setup)} on_start={to.sends(Msg::Start)} {more}>
                <VoiceNote ..editing.clone() />
                { class_note(store, setup) }
            </SetupForm>
        },
    })
}
