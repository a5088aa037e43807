//! The choices for a new game.

use std::rc::Rc;

use crate::app::{Action, Panel};
use crate::game::Language;
use crate::named::Named;
use crate::setup::{PackChoice, Purpose, Seat, Setup, Source, View};
use crate::text::labels;
use crate::words::{Level, pack};
use yew::prelude::*;

use super::options::Draft;
use crate::ui::Ui;
use crate::ui::controls::{button, form, lines, sends, submit, tag, when};

/// The form, showing only the options that apply.
pub fn view(ui: Ui, setup: &Setup) -> Html {
    let draft = Draft {
        setup,
        panel: Panel::NewGame,
        send: ui.send,
    };
    let evil = draft.checkbox(
        labels::EVIL,
        setup.evil,
        Rc::new(|setup, _| setup.evil ^= true),
    );
    let secret =
        |label, purpose| button(ui.send, "link", label, Action::Open(Panel::Secret(purpose)));
    let secrets = vec![
        secret(labels::CHALLENGE, Purpose::Challenge),
        secret(labels::STUMP, Purpose::Stump),
    ];
    let parts = vec![
        draft.rule_sets(),
        when(setup.is_seated_here(), roster(draft)),
        fields(ui, draft),
        tag("div", "ticks", vec![draft.hints(), evil, draft.clues()]),
        tag("div", "row", secrets),
        tag("div", "actions pinned", vec![submit(labels::START)]),
    ];
    form(sends(ui.send, Action::Choose(setup.clone())), parts)
}

/// The choices that are made from a list.
fn fields(ui: Ui, draft: Draft) -> Html {
    let setup = draft.setup;
    let (category, level) = match &setup.source {
        Source::Pack(choice) if !setup.evil => (category(ui, draft, choice), level(draft, choice)),
        _ => Default::default(),
    };
    let change_view = Rc::new(|setup: &mut Setup, place: usize| setup.view = View::NAMES[place].0);
    let view = draft.select(
        labels::VIEW,
        &labels::VIEWS,
        setup.view.place(),
        change_view,
    );
    let boards = when(setup.view == View::Board, draft.boards());
    let words = words(ui, draft);
    tag(
        "div",
        "fields",
        vec![words, category, level, draft.lives(), boards, view],
    )
}

/// A language's built-in words, or one of the player's own lists.
fn words(ui: Ui, draft: Draft) -> Html {
    let languages = pack::CODES.into_iter().filter_map(Language::find);
    let mut options: Vec<(&str, Source)> = languages
        .map(|language| {
            (
                language.name,
                Source::Pack(PackChoice::whole(language.code)),
            )
        })
        .collect();
    for own in ui.model.saved.lists.iter() {
        options.push((
            labels::list_name(&own.list),
            Source::List(Purpose::Lesson, own.list.clone()),
        ));
    }
    let (names, sources): (Vec<&str>, Vec<Source>) = options.into_iter().unzip();
    let chosen = sources
        .iter()
        .position(|source| match (source, &draft.setup.source) {
            (Source::Pack(offered), Source::Pack(chosen)) => offered.code == chosen.code,
            (offered, chosen) => offered == chosen,
        });
    let change =
        Rc::new(move |setup: &mut Setup, place: usize| setup.source = sources[place].clone());
    draft.select(labels::WORDS, &names, chosen.unwrap_or_default(), change)
}

/// The pack's categories, once it has arrived.
fn category(ui: Ui, draft: Draft, choice: &PackChoice) -> Html {
    let mut names = vec![labels::ANY];
    match ui.model.pack(choice.code) {
        Some(pack) => names.extend(pack::categories(pack)),
        None => names.extend(Some(choice.category.as_str()).filter(|name| !name.is_empty())),
    }
    let chosen = names
        .iter()
        .position(|name| *name == choice.category)
        .unwrap_or_default();
    let mut categories: Vec<String> = names.iter().map(|&name| name.into()).collect();
    categories[0].clear();
    draft.select(
        labels::CATEGORY,
        &names,
        chosen,
        Rc::new(move |setup, place| {
            if let Source::Pack(choice) = &mut setup.source {
                choice.category.clone_from(&categories[place]);
            }
        }),
    )
}

/// The pack's levels.
fn level(draft: Draft, choice: &PackChoice) -> Html {
    let names = [&[labels::ANY], labels::LEVELS.as_slice()].concat();
    let chosen = choice.level.map_or(0, |level| level.place() + 1);
    draft.select(
        labels::LEVEL,
        &names,
        chosen,
        Rc::new(|setup, place| {
            if let Source::Pack(choice) = &mut setup.source {
                choice.level = place.checked_sub(1).map(|place| Level::NAMES[place].0);
            }
        }),
    )
}

/// The names, a line each just as they are typed, and the computer players.
fn roster(draft: Draft) -> Html {
    let people = draft
        .setup
        .seats
        .iter()
        .filter(|seat| seat.computer.is_none());
    let names = people
        .map(|seat| seat.name.as_str())
        .collect::<Vec<_>>()
        .join("\n");
    let setup = draft.setup.clone();
    let rename = draft.send.reform(move |names: String| {
        let people = names.split('\n').map(|name| Seat {
            name: name.into(),
            computer: None,
        });
        let computers = setup
            .seats
            .iter()
            .filter(|seat| seat.computer.is_some())
            .cloned();
        Action::Open(Panel::NewGame(Setup {
            seats: people.chain(computers).collect(),
            ..setup.clone()
        }))
    });
    let computers = Level::NAMES
        .iter()
        .map(|&(level, _)| computer(draft, level));
    let computers = when(
        draft.setup.has_solver(),
        tag("div", "ticks", computers.collect()),
    );
    tag(
        "div",
        "fields seats",
        vec![
            lines(labels::NAMES, names.into(), "", Some(rename)),
            computers,
        ],
    )
}

/// Whether the computer plays at one strength.
fn computer(draft: Draft, level: Level) -> Html {
    let seated = draft
        .setup
        .seats
        .iter()
        .position(|seat| seat.computer == Some(level));
    draft.checkbox(
        &labels::computer(level),
        seated.is_some(),
        Rc::new(move |setup, _| match seated {
            Some(place) => drop(setup.seats.remove(place)),
            None => setup.seats.push(Seat {
                name: labels::computer(level),
                computer: Some(level),
            }),
        }),
    )
}
