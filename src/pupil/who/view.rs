//! The question who is playing, and the name of whoever is.

use play::{Pupil, Setup};
use yew::prelude::*;

use super::Who;
use crate::t;
use crate::table::{Msg, Panel, Said};
use crate::ui::{Button, Quoted, Sender, TypedForm, heard_on_focus};
use crate::wording::names;

/// The names that the device knows, or else the field for a new one.
pub fn question(who: &Who, setup: &Setup, known: &[Pupil], send: &Sender<Msg>) -> Html {
    let name = |Pupil { id, name }: &Pupil| {
        html! {
            <button key={id.as_str()} type="button" onclick={send.sends(Msg::Say(Said::IAm(id.clone()))).reform(|_| ())}>
                <Quoted text={name.clone()} />
            </button>
        }
    };
    html! {
        <section key="who" class="sitting asking stack">
            <p class="aside"><Quoted text={setup.list().map(names::list).unwrap_or_default()} /></p>
            <h2 tabindex="-1">{ heard_on_focus(t!("who-is-playing")) }</h2>
            <div class="known">{ for known.iter().map(name) }</div>
            if known.is_empty() || who.is_someone_else {
                <TypedForm key="name" label={t!("your-name")} on_submit={send.reform(|typed| Msg::Say(Said::Name(typed)))}>
                    <div class="actions"><button type="submit" class="primary">{ t!("start") }</button></div>
                </TypedForm>
            } else {
                <div key="others" class="row">
                    <Button label={t!("someone-else")} on_press={send.sends(Msg::Say(Said::SomeoneElse))} />
                    <Button label={t!("remove-a-name")} class="link" on_press={send.sends(Msg::Open(Panel::Pupils))} />
                </div>
            }
        </section>
    }
}

/// Whose lesson it is, with the way to the others. A learning system has no others.
pub fn badge(Pupil { name, .. }: Pupil, has_others: bool, send: &Sender<Msg>) -> Html {
    html! {
        if has_others {
            <button type="button" class="pupil" onclick={send.reform(|_| Msg::Open(Panel::Pupils))}><Quoted text={name} /></button>
        } else {
            <span class="pupil"><Quoted text={name} /></span>
        }
    }
}
