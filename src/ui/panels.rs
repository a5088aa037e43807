//! The panels that belong to a round, and those that the table and the desk both use.

use yew::prelude::*;

use super::controls::{answer_field, button, form, lines, live, push, sends, submit, tag, text};
use super::modal::Sheet;
use super::{Ui, notices, review};
use crate::Move;
use crate::app::{Action, Confirmation, Panel};
use crate::browser::input;
use crate::text::labels;

/// The table's open panel, unless it is the desk's to show.
pub fn sheet(ui: Ui) -> Option<Sheet> {
    let (title, class, body) = match ui.model.panel.as_ref()? {
        Panel::Solve(warning) => (labels::SOLVE, "high", solve(ui, warning)),
        Panel::Review(board, steps) => (
            labels::REVIEW,
            "",
            review::view(ui, *board, steps.as_deref()),
        ),
        Panel::Dodges => (labels::DODGES, "", review::dodges(ui.model.game())),
        _ => return shared_sheet(ui),
    };
    Some(frame(ui, title, class, body))
}

/// The open panel, if it is one that the table and the desk both use.
pub fn shared_sheet(ui: Ui) -> Option<Sheet> {
    let (title, class, body) = match ui.model.panel.as_ref()? {
        Panel::Copy(words) => (
            labels::COPY,
            "",
            lines(labels::COPY_BY_HAND, words.clone().into(), "", None),
        ),
        Panel::Confirm(confirmation) => (labels::SURE, "talk", confirm(ui, confirmation)),
        _ => return None,
    };
    Some(frame(ui, title, class, body))
}

/// A panel's sheet, with the notices at its top.
pub fn frame(ui: Ui, title: &'static str, class: &'static str, body: Html) -> Sheet {
    let body = tag("div", "stack", vec![notices::view(ui), body]);
    Sheet {
        title,
        class,
        body,
        on_close: sends(ui.send, Action::Close),
    }
}

/// The field for a whole word, under the mask that the modal covers.
fn solve(ui: Ui, warning: &str) -> Html {
    let field = NodeRef::default();
    let typed = field.clone();
    let guess = ui
        .send
        .reform(move |()| Action::Play(Move::Solve(input::text_of(&typed))));
    let unsolved = ui
        .model
        .game()
        .round()
        .boards()
        .iter()
        .filter(|board| !board.is_solved());
    let masks: Vec<String> = unsolved.map(crate::Board::mask).collect();
    let warning = html! { <span key={ui.model.status.serial}>{ warning }</span> };
    form(
        guess,
        vec![
            html! { <p class="speech" aria-hidden="true" translate="no">{ masks.join("\n") }</p> },
            answer_field(labels::WHOLE_WORD, &field),
            live("warning", warning),
            text("p", "aside", labels::SOLVE_COST),
            tag("div", "actions", vec![submit(labels::GUESS)]),
        ],
    )
}

/// A question before something is lost. The safe answer has the focus.
fn confirm(
    ui: Ui,
    Confirmation {
        warning,
        label,
        action,
    }: &Confirmation,
) -> Html {
    let cancel = push(
        labels::CANCEL.into(),
        "",
        Some("first"),
        sends(ui.send, Action::Close),
    );
    let go_ahead = button(ui.send, "primary", label, Action::clone(action));
    let warning = html! { <p id="speech">{ warning }</p> };
    tag(
        "div",
        "stack",
        vec![warning, tag("div", "actions", vec![cancel, go_ahead])],
    )
}
