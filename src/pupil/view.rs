//! Where each of the page's features is drawn, and what it is given.

use play::{Setting, Test};
use records::{lists, pupils as known};
use yew::prelude::*;

use super::{First, Msg, Rest, hand_in, pupils, test, test_end, who};
use crate::browser::location;
use crate::features::{self, help, lesson, recap, sound};
use crate::t;
use crate::table::view::{Slots, header};
use crate::table::{self, Context, Panel, Said};
use crate::ui::{Button, Checkbox, Icon, IconButton, Sender, Sheet, reading_fields};
use crate::wording::names;

pub fn draw_first(first: &First, slots: &mut Slots, cx: &Context, table: &Sender<table::Msg>) {
    let game = cx.table.game();
    // A class game from a file is for a projector.
    slots.header = html! { <>{ header(cx, table) }{ game.setup.has().roster.then(|| header::full_screen("", table)) }</> };
    if hand_in::is_possible(game) && !game.lesson_is_over() {
        slots.game_tools = html! { <Button class="link" label={t!("hand-in")} on_press={table.sends(table::Msg::Open(Panel::HandIn))} /> };
    }
    slots.instead = question(&first.who, cx, table).or_else(|| {
        match (cx.table.test(), first.test.question(cx)) {
            (Some(test), Some(question)) => {
                Some(test::view::question(test, question, first.test.look, table))
            }
            _ => (cx.table.shown_id().is_none()
                && !cx.table.is_changing()
                && !first.test.is_waiting()
                && cx.is_on_site())
            .then(no_lesson),
        }
    });
    lesson::view::draw(slots, &first.lesson, game, cx.panel(), table);
}

/// The header's buttons on both of a pupil's pages.
pub fn header(cx: &Context, table: &Sender<table::Msg>) -> Html {
    html! {
        <>
            { pupils::playing(cx).map(|pupil| who::view::badge(pupil, !cx.is_in_course(), table)) }
            { sound::view::switch(cx.settings.sound, "", table) }
            { header::language(table) }
            <IconButton icon={Icon::HELP} label={t!("help")} on_press={table.sends(table::Msg::Open(Panel::Help))} />
        </>
    }
}

/// The question who is playing, while it is being asked.
pub fn question(who: &who::Who, cx: &Context, table: &Sender<table::Msg>) -> Option<Html> {
    cx.table
        .asking()
        .map(|linked| who::view::question(who, &linked.setup, &known::all(&cx.store), table))
}

pub fn no_lesson() -> Html {
    html! { <div class="waiting"><p>{ t!("no-lesson") }</p>{ way_to_game() }</div> }
}

pub fn draw_rest(
    rest: &Rest,
    slots: &mut Slots,
    cx: &Context,
    table: &Sender<table::Msg>,
    send: &Sender<Msg>,
) {
    rest.shared.draw(
        slots,
        hand_in::is_possible(cx.table.game()),
        cx,
        table,
        &send.of(Msg::Shared),
    );
    if let Some(test) = cx.table.test().filter(|test| test.is_over()) {
        let ways_on = after_test(test, cx, table, send);
        slots.instead = Some(test_end::view::ending(
            &rest.test_end,
            test,
            cx.clock.now,
            ways_on,
            &send.of(Msg::TestEnd),
        ));
    } else if rest.course.is_previewing_test() {
        slots.instead = Some(html! { <div class="sitting"><p>{ t!("course-preview") }</p></div> });
    }
    let sheet = match cx.panel() {
        Some(Panel::Help) => Some(help::sheet(
            html! { <>{ help::of_lesson(cx.table.coming_setup()) }{ own_help(cx, table) }</> },
            table,
        )),
        _ => shared_sheet(
            &rest.hand_in,
            cx,
            table,
            send.reform(Msg::HandIn),
            &send.of(Msg::Pupils),
        ),
    };
    slots.sheet = sheet.or(slots.sheet.take());
}

/// The open panel, if it is one that both of a pupil's pages have.
pub fn shared_sheet(
    hand_in: &hand_in::HandIn,
    cx: &Context,
    table: &Sender<table::Msg>,
    on_choose: Callback<hand_in::Whose>,
    send: &Sender<pupils::Msg>,
) -> Option<Sheet> {
    Some(match cx.panel()? {
        Panel::HandIn => {
            let list = cx
                .table
                .coming_setup()
                .list()
                .map(names::list)
                .unwrap_or_default();
            hand_in::view::sheet(hand_in.result.as_ref()?, list, table, on_choose)
        }
        Panel::Pupils => {
            pupils::view::sheet(pupils::playing(cx), &known::all(&cx.store), table, send)
        }
        Panel::RemovePupil(pupil) => pupils::view::removal(pupil, table, send),
        _ => return None,
    })
}

/// The ways on from a Test that is over.
fn after_test(test: &Test, cx: &Context, table: &Sender<table::Msg>, send: &Sender<Msg>) -> Html {
    if !test.setup.is_homework() {
        return way_to_game();
    }
    let to_keep = test
        .setup
        .list()
        .filter(|_| !test.hides_answers(cx.clock.now))
        .filter(|list| cx.is_on_site() && lists::with_words(&cx.store, list).is_none());
    let keep = to_keep.map(|list| {
        send.sends(Msg::Shared(features::Msg::Recap(recap::Msg::Keep(
            list.clone(),
        ))))
    });
    html! {
        <>
            <Button label={t!("hand-in")} class="primary" on_press={table.sends(table::Msg::Open(Panel::HandIn))} />
            if !cx.is_in_course() {
                <Button label={t!("next-pupil")} on_press={table.sends(table::Msg::Say(Said::NextPupil))} />
                <Button label={t!("start-afresh")} class="link final" on_press={send.sends(Msg::TestEnd(test_end::Msg::Again))} />
            }
            if let Some(on_press) = keep {
                <Button label={t!("keep-list")} class="link" {on_press} />
            }
        </>
    }
}

/// The page has no Settings, but a reader must be able to ease it, and keys that guess must have an off switch.
pub fn own_help(cx: &Context, table: &Sender<table::Msg>) -> Html {
    html! {
        <div class="stack">
            { reading_fields(cx.settings.reading, &table.reform(|reading| table::Msg::Set(Setting::Reading(reading)))) }
            <Checkbox label={t!("shortcuts")} checked={cx.settings.shortcuts} on_change={table.reform(|is_on| table::Msg::Set(Setting::Shortcuts(is_on)))} />
            if cx.is_on_site() {
                { way_to_game() }
            }
        </div>
    }
}

pub fn way_to_game() -> Html {
    html! { <div class="row"><a class="button" href={location::GAME}>{ t!("more-games") }</a></div> }
}
