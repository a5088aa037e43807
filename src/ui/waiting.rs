//! The ways out of a download that hangs.

use yew::prelude::*;

use super::Button;
use crate::t;

/// The properties of a wait.
#[derive(Properties, PartialEq)]
pub struct WaitingProps {
    /// What is being waited for.
    pub text: String,
    /// Gives up.
    pub on_cancel: Callback<()>,
    /// Starts again.
    pub on_retry: Callback<()>,
}

/// What is being waited for, with Cancel and Try again. The styles hold those back for a moment.
#[component]
pub fn Waiting(
    WaitingProps {
        text,
        on_cancel,
        on_retry,
    }: &WaitingProps,
) -> Html {
    html! {
        <div class="waiting">
            <p>{ text }</p>
            <div class="row patient">
                <Button label={t!("cancel")} on_press={on_cancel} />
                <Button label={t!("try-again")} on_press={on_retry} />
            </div>
        </div>
    }
}
