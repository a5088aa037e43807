//! A form that stays on the page.

use yew::prelude::*;

/// A form's properties.
#[derive(Properties, PartialEq)]
pub struct FormProps {
    /// What Enter and its submit button do.
    pub on_submit: Callback<()>,
    /// Its fields and buttons.
    pub children: Html,
}

/// A form.
#[component]
pub fn Form(
    FormProps {
        on_submit,
        children,
    }: &FormProps,
) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form {onsubmit} autocomplete="off">{ children.clone() }</form> }
}
