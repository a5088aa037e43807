//! The player's own lists.

use crate::app::{Action, Chore, Effect, Panel};
use crate::save::OwnList;
use crate::setup::{Purpose, Setup, Source};
use crate::text::{labels, notices};
use yew::prelude::*;

use crate::ui::Ui;
use crate::ui::controls::{button, push, quoted, sends, tag, text, when};

/// The lists, and the ways to add one.
pub fn view(ui: Ui) -> Html {
    let lists = &ui.model.saved.lists;
    let keep = ui.model.list_to_keep().map(|list| {
        button(
            ui.send,
            "",
            labels::KEEP_LIST,
            Action::SaveList(None, list.clone()),
        )
    });
    let add = push(
        labels::ADD_LIST.into(),
        "primary",
        Some("first"),
        sends(ui.send, Action::Open(Panel::EditList(None))),
    );
    let challenge = button(
        ui.send,
        "",
        labels::CHALLENGE,
        Action::Open(Panel::Secret(Purpose::Challenge)),
    );
    tag(
        "div",
        "stack",
        vec![
            text("p", "aside", labels::LISTS_ABOUT),
            when(
                lists.is_unsaved(),
                text("p", "warning", notices::LISTS_UNSAVED),
            ),
            tag("div", "row", vec![add, keep.unwrap_or_default(), challenge]),
            tag(
                "div",
                "stack",
                lists.iter().map(|own| card(ui, own)).collect(),
            ),
        ],
    )
}

/// One list, and what can be done with it.
fn card(ui: Ui, own: &OwnList) -> Html {
    let settings = &ui.model.saved.settings;
    let lesson = Setup {
        source: Source::List(Purpose::Lesson, own.list.clone()),
        ..settings.last.clone()
    };
    let shared = Setup {
        picture: Some(settings.picture),
        evil: false,
        ..lesson.clone()
    };
    let name = labels::list_name(&own.list);
    let summary = labels::list_summary(
        own.list.entries().len(),
        own.list.alphabet().language().name,
    );
    let actions = [
        (
            labels::PLAY,
            Action::Open(Panel::NewGame(Setup {
                evil: false,
                ..lesson
            })),
        ),
        (labels::SHARE, Action::Open(Panel::Share(shared))),
        (
            labels::EDIT,
            Action::Open(Panel::EditList(Some(own.clone()))),
        ),
        (
            labels::EXPORT,
            Action::Run(Effect::Export(own.list.clone())),
        ),
        (labels::DELETE, Action::Desk(Chore::DeleteList(own.id))),
    ];
    let buttons = actions
        .into_iter()
        .map(|(label, action)| button(ui.send, "", label, action));
    let parts = [
        tag("h3", "", vec![quoted("", None, name)]),
        text("p", "aside", &summary),
        tag("div", "row", buttons.collect()),
    ];
    html! { <div key={own.id} class="topic ruled" role="group" aria-label={name.to_owned()}>{ for parts }</div> }
}
