//! A button with a label.

use yew::prelude::*;

/// A button's properties.
#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    /// What it says.
    pub label: String,
    /// What it does.
    pub on_press: Callback<()>,
    /// Its class, such as `primary`.
    #[prop_or_default]
    pub class: Option<&'static str>,
    /// Its id. A modal gives the focus to `first`, and a finished round to `next`.
    #[prop_or_default]
    pub id: Option<&'static str>,
}

/// A button.
#[component]
pub fn Button(
    ButtonProps {
        label,
        on_press,
        class,
        id,
    }: &ButtonProps,
) -> Html {
    html! { <button type="button" id={*id} class={*class} onclick={on_press.reform(|_| ())}>{ label }</button> }
}
