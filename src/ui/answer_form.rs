//! The field in which a word is typed from memory.

use hangman::text::is_sign;
use hangman::{Language, Script};
use yew::prelude::*;

use super::{Button, Form, TextField};
use crate::browser::{focus, input};
use crate::t;
use crate::wording::PLACEHOLDER;

/// The form's properties.
#[derive(Properties, PartialEq)]
pub struct AnswerFormProps {
    /// The word's language.
    pub language: &'static Language,
    /// Tells one question from the next.
    pub number: usize,
    /// The label of the button that sends the answer.
    pub label: String,
    /// That of the button that gives none, if there is one.
    pub way_out: Option<String>,
    /// Told the answer.
    pub on_answer: Callback<String>,
}

/// The field, with the language's own letters at hand for a keyboard that lacks them. It is the same
/// element for every question, so that a phone's keyboard stays up.
#[component]
pub fn AnswerForm(
    &AnswerFormProps {
        language,
        number,
        ref label,
        ref way_out,
        ref on_answer,
    }: &AnswerFormProps,
) -> Html {
    let node = use_node_ref();
    let (field, send, emptied) = (node.clone(), on_answer.clone(), node.clone());
    use_effect_with(number, move |_| {
        input::empty(&emptied);
        focus::give(&[".asking input"]);
    });
    // A second Enter must not pass over the next question.
    let on_submit = move |()| {
        let typed = input::text_of(&field);
        if !typed.trim().is_empty() {
            input::empty(&field);
            send.emit(typed);
        }
    };
    let letters = language
        .letters()
        .filter(|letter| !letter.is_ascii() && language.script() != Script::Hangul);
    let signs = if language.code == "es" { "¿¡" } else { "" };
    let key = |sign: char| {
        let field = node.clone();
        html! { <button type="button" tabindex="-1" onclick={move |_| input::insert(&field, sign)}>{ is_sign(sign).then_some(PLACEHOLDER).into_iter().chain([sign]).collect::<String>() }</button> }
    };
    html! {
        <Form {on_submit}>
            <TextField label={t!("whole-word")} node={&node} example={(language.code == "zh").then(|| t!("answer-in-pinyin"))} />
            <div class="spare-keys" role="group" aria-label={t!("letters")} lang={language.code} dir={language.direction()} translate="no">
                { for letters.map(|letter| language.small(letter)).chain(language.signs_on_letters()).chain(signs.chars()).map(key) }
            </div>
            <div class="actions">
                if let Some(label) = way_out.clone() {
                    <Button key={number} {label} class="link final" on_press={on_answer.reform(|()| String::new())} />
                }
                <button type="submit" class="primary">{ label }</button>
            </div>
        </Form>
    }
}
