//! Where each of the page's features is drawn, and what it is given.

use learn::Learner;
use yew::prelude::*;

use super::{First, Msg, Rest};
use crate::browser::location;
use crate::features::help;
use crate::pupil::learn::view::{self, Scene};
use crate::pupil::view::{header, no_lesson, own_help, question, shared_sheet, way_to_game};
use crate::t;
use crate::table::view::Slots;
use crate::table::{self, Context, Panel, Said};
use crate::ui::{Button, CopyByHand, Sender, Sheet};

pub fn draw_first(first: &First, slots: &mut Slots, cx: &Context, table: &Sender<table::Msg>) {
    slots.header = header(cx, table);
    slots.instead = question(&first.who, cx, table).or_else(|| match first.learning.learner() {
        Some(learner) => Some(learning(learner, first.learning.replies, cx, table)),
        None => (cx.is_on_site() && !first.learning.is_waiting()).then(no_lesson),
    });
}

fn learning(learner: &Learner, replies: u32, cx: &Context, send: &Sender<table::Msg>) -> Html {
    let is_homework = learner.unit.setup.is_homework() && !cx.is_in_course();
    let scene = Scene {
        learner,
        settings: &cx.settings,
        hands_in: is_homework && !learner.log().days().is_empty(),
        send,
    };
    if let Some(task) = learner.task() {
        return view::task(&scene, task, replies);
    }
    let ways_on = html! {
        if is_homework {
            <Button label={t!("next-pupil")} on_press={send.sends(table::Msg::Say(Said::NextPupil))} />
        } else if cx.is_on_site() {
            <a class="button" href={location::LISTS}>{ t!("word-lists") }</a>
            { way_to_game() }
        }
    };
    let sitting = learner
        .sitting()
        .filter(|_| learner.has_sat(cx.clock.today, cx.clock.now));
    view::ending(&scene, sitting, cx.clock.today, ways_on)
}

pub fn draw_rest(
    rest: &Rest,
    slots: &mut Slots,
    cx: &Context,
    table: &Sender<table::Msg>,
    send: &Sender<Msg>,
) {
    slots.sheet = match cx.panel() {
        Some(Panel::Help) => Some(help::sheet(
            html! { <>{ help::topic(t!("preset-learn"), crate::wording::sentences(&[t!("learn-help"), t!("learn-rule")])) }{ own_help(cx, table) }</> },
            table,
        )),
        Some(Panel::Copy(text)) => Some(Sheet::new(
            t!("copy"),
            html! { <CopyByHand text={text.clone()} /> },
            table.sends(table::Msg::Close),
        )),
        _ => shared_sheet(
            &rest.hand_in,
            cx,
            table,
            send.reform(Msg::HandIn),
            &send.of(Msg::Pupils),
        ),
    };
}
