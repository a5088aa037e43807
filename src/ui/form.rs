//! A form that stays on the page.

use yew::prelude::*;

use crate::browser::frame;

/// A form's properties.
#[derive(Properties, PartialEq)]
pub struct FormProps {
    /// What Enter and its submit button do.
    pub on_submit: Callback<()>,
    /// Its fields and buttons, one of which must be a submit button.
    pub children: Html,
}

/// A form. A frame without `allow-forms` sends no `submit`, so this acts on the click before it,
/// which Enter in a field makes too.
#[component]
pub fn Form(
    FormProps {
        on_submit,
        children,
    }: &FormProps,
) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    let onclick = on_submit
        .filter_reform(|event: MouseEvent| frame::submits(&event).then(|| event.prevent_default()));
    html! { <form {onsubmit} onclick={move |event| { onclick.emit(event); }} autocomplete="off">{ children.clone() }</form> }
}
