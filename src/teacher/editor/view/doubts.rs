//! What the reader assumed or could not tell, each with the press that settles it another way.

use import::{Assumption, Doubt, Role};
use yew::prelude::*;

use crate::t;
use crate::teacher::controls::Dispatch;
use crate::teacher::editor::{Editor, Msg, wording};
use crate::ui::Button;
use crate::wording::{Worded, names};

/// The doubts about the file, or else the text, that the user has not settled.
pub fn doubts(editor: &Editor, to: &Dispatch<Msg>) -> Html {
    let has_roles = editor.draft.corrections[editor.chosen_source() as usize].has_roles();
    let is_open = |doubt: &&Doubt| {
        !has_roles
            || !matches!(
                doubt,
                Doubt::Assumed {
                    taken: Assumption::Words(_) | Assumption::Clues(_) | Assumption::NoClues,
                    ..
                }
            )
    };
    let doubts = editor
        .reading()
        .doubts
        .iter()
        .chain(&editor.entries().doubts)
        .filter(is_open);
    let doubt = |doubt: &Doubt| {
        html! {
            <div class="doubt slip">
                <p>{ doubt.worded() }</p>
                if let Some((label, msg)) = offer(doubt, editor).filter(|_| !has_roles || !matches!(doubt, Doubt::NoClue(_))) {
                    <Button {label} on_press={to.sends(msg)} />
                }
            </div>
        }
    };
    let first = editor
        .sources()
        .next()
        .filter(|_| editor.draft.choices.language.is_none());
    let languages = first.map_or(&[][..], |source| editor.table(source).languages());
    let language = |code: &String| html! { <Button label={names::language(code)} on_press={to.sends(Msg::Language(code.clone()))} /> };
    html! {
        <div class="topic" aria-live="polite">
            <div class="topic">{ for doubts.map(doubt) }</div>
            if languages.len() > 1 {
                <div class="doubt slip" role="group" aria-labelledby="which-language">
                    <p id="which-language">{ t!("which-language", language = names::language(&editor.entries().language)) }</p>
                    <div class="row">{ for languages.iter().map(language) }</div>
                </div>
            }
        </div>
    }
}

/// The label and the message of the button that settles a doubt another way. Strays come and go with
/// no change to the columns or the language.
fn offer(doubt: &Doubt, editor: &Editor) -> Option<(String, Msg)> {
    let source = editor.chosen_source();
    let is_one_column =
        editor.sources().eq([source]) && editor.table(source).all(Role::Word).len() == 1;
    match doubt {
        Doubt::Assumed { other, choices, .. } => {
            let msg = match other {
                Assumption::LeftOut(_) => Msg::KeepStrays(false),
                Assumption::KeptIn(_) => Msg::KeepStrays(true),
                _ => Msg::Correct((**choices).clone()),
            };
            Some((wording::offered(other), msg))
        }
        // Where strays were put back, their own doubt has this button.
        Doubt::NoClue(_) if is_one_column && !editor.reading().doubts.iter().any(is_kept_in) => {
            Some((t!("offer-left-out"), Msg::KeepStrays(false)))
        }
        _ => None,
    }
}

fn is_kept_in(doubt: &Doubt) -> bool {
    matches!(
        doubt,
        Doubt::Assumed {
            taken: Assumption::KeptIn(_),
            ..
        }
    )
}
