//! The conversation, in the page's own modal.

use crate::app::{Action, Answer};
use crate::dialog::Line;
use crate::text::labels;
use yew::prelude::*;

use super::controls::{answer_field, button, form, live, push, sends, submit, tag};
use super::modal::Sheet;
use super::{Ui, notices};
use crate::browser::{focus, input};

/// The line that waits for an answer, unless the browser's own dialogs show it.
pub fn sheet(ui: Ui) -> Option<Sheet> {
    let (line, _) = ui.model.line().filter(|(_, native)| !native)?;
    let (Line::Ask(words) | Line::Tell(words)) = &line;
    let ok = sends(ui.send, Action::Answer(Answer::Ok(String::new())));
    let reply = match line {
        Line::Ask(_) => question(ui),
        Line::Tell(_) => tag(
            "div",
            "actions",
            vec![push(labels::OK.into(), "primary", Some("first"), ok)],
        ),
    };
    let said = live("speech", speakable(words, ui.model.status.serial));
    Some(Sheet {
        title: labels::TITLE,
        class: "talk",
        body: tag("div", "stack", vec![notices::view(ui), said, reply]),
        on_close: sends(ui.send, Action::Answer(Answer::Pause)),
    })
}

/// The field and buttons under a question.
fn question(ui: Ui) -> Html {
    let field = NodeRef::default();
    let (send, typed) = (ui.send.clone(), field.clone());
    let on_submit = Callback::from(move |()| {
        let answer = input::text_of(&typed);
        input::empty(&typed);
        focus::enter_modal();
        send.emit(Action::Answer(Answer::Ok(answer)));
    });
    let cancel = button(ui.send, "", labels::CANCEL, Action::Answer(Answer::Cancel));
    form(
        on_submit,
        vec![
            answer_field(labels::ANSWER, &field),
            tag("div", "actions", vec![cancel, submit(labels::OK)]),
        ],
    )
}

/// Text whose blanks have a name, since screen readers skip `_`. A new serial has it said again.
fn speakable(words: &str, serial: u32) -> Html {
    let mut pieces: Vec<Html> = Vec::new();
    for (place, piece) in words.split('_').enumerate() {
        if place > 0 {
            pieces.push(html! { <span role="img" aria-label={labels::BLANK}>{ "_" }</span> });
        }
        pieces.push(piece.into());
    }
    html! { <p id="speech" key={serial} translate="no">{ for pieces }</p> }
}
