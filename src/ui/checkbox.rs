//! A checkbox inside its label.

use yew::prelude::*;

/// A checkbox's properties.
#[derive(Properties, PartialEq)]
pub struct CheckboxProps {
    /// What it switches.
    pub label: String,
    /// Whether that is on.
    pub checked: bool,
    /// Told whether it is to be on.
    pub on_change: Callback<bool>,
}

/// A checkbox.
#[component]
pub fn Checkbox(
    CheckboxProps {
        label,
        checked,
        on_change,
    }: &CheckboxProps,
) -> Html {
    let checked = *checked;
    html! {
        <label class="checkbox">
            <input type="checkbox" {checked} onchange={on_change.reform(move |_| !checked)} />{ label }
        </label>
    }
}
