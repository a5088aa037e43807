//! A question before something that cannot be undone.

use yew::prelude::*;

use super::Button;
use crate::t;

/// A question's properties.
#[derive(Properties, PartialEq)]
pub struct YesOrNoProps {
    /// What would be lost.
    pub warning: String,
    /// The label of the button that goes ahead.
    pub label: String,
    /// Goes ahead.
    pub on_yes: Callback<()>,
    /// Does not.
    pub on_no: Callback<()>,
}

/// A warning and its two answers. The safe one has the focus.
#[component]
pub fn YesOrNo(
    YesOrNoProps {
        warning,
        label,
        on_yes,
        on_no,
    }: &YesOrNoProps,
) -> Html {
    html! {
        <div class="stack">
            <p id="speech">{ warning }</p>
            <div class="actions">
                <Button label={t!("cancel")} id="first" on_press={on_no} />
                <Button label={label.clone()} class="primary final" on_press={on_yes} />
            </div>
        </div>
    }
}
