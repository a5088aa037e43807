//! Text under its label. Nothing checks its spelling, which could send it away, or give a Test's answer.

use yew::prelude::*;

use super::use_control_id;
use crate::browser::input;

/// How text is entered.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Entering {
    /// On one line.
    #[default]
    Line,
    /// On one line that others cannot read.
    Hidden,
    /// On several lines.
    Lines,
    /// It is not: it can only be copied.
    Never,
}

/// A text field's properties.
#[derive(Properties, PartialEq)]
pub struct TextFieldProps {
    /// What it is for.
    pub label: String,
    /// Its text. Without any it keeps its own.
    #[prop_or_default]
    pub value: Option<AttrValue>,
    /// Told of each change.
    #[prop_or_default]
    pub on_type: Callback<String>,
    /// How text is entered.
    #[prop_or_default]
    pub entering: Entering,
    /// An example, which shows while it is empty.
    #[prop_or_default]
    pub example: Option<AttrValue>,
    /// The element, for a form that reads it when it is sent.
    #[prop_or_default]
    pub node: NodeRef,
}

/// A text field.
#[component]
pub fn TextField(
    TextFieldProps {
        label,
        value,
        on_type,
        entering,
        example,
        node,
    }: &TextFieldProps,
) -> Html {
    let id = use_control_id();
    // Chromium reads an example's lines with nothing between them.
    let example = example.as_ref().map(|text| text.replace('\n', " \n"));
    let oninput = on_type.reform(|event: InputEvent| input::value(&event));
    html! {
        <div class="field">
            <label for={id.clone()}>{ label }</label>
            if matches!(entering, Entering::Line | Entering::Hidden) {
                <input id={id.clone()} ref={node} type={if *entering == Entering::Hidden { "password" } else { "text" }}
                    {value} placeholder={example} {oninput} autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" writingsuggestions="false" />
            } else {
                <textarea id={id.clone()} {value} placeholder={example} readonly={*entering == Entering::Never}
                    {oninput} spellcheck="false" />
            }
        </div>
    }
}
