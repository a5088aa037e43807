//! A button with an icon.

use yew::prelude::*;

use super::Icon;

/// An icon button's properties.
#[derive(Properties, PartialEq)]
pub struct IconButtonProps {
    /// What it shows.
    pub icon: Icon,
    /// Its name.
    pub label: String,
    /// What it does.
    pub on_press: Callback<()>,
    /// A class, by which the styles decide whether its name shows too.
    #[prop_or_default]
    pub class: &'static str,
}

/// A button with an icon.
#[component]
pub fn IconButton(
    IconButtonProps {
        icon,
        label,
        on_press,
        class,
    }: &IconButtonProps,
) -> Html {
    html! {
        <button type="button" class={classes!("icon", *class)} title={label.clone()} onclick={on_press.reform(|_| ())}>
            { icon.view() }<span class="label">{ label }</span>
        </button>
    }
}
