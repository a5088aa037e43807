//! Messages above a page, or inside the modal that covers it.

use yew::prelude::*;

use super::{Button, Icon, IconButton};
use crate::page::{Notice, Notices};
use crate::t;

/// The notices on show. `on_dismiss` is told the place of one that is taken down, and whether by its offer.
pub fn notices(notices: &Notices, on_dismiss: &Callback<(usize, bool)>) -> Html {
    let notice = |(place, notice): (usize, &dyn Notice)| {
        let dismiss = |is_accepted| on_dismiss.reform(move |()| (place, is_accepted));
        let text = notice.worded();
        html! {
            <div class={if notice.is_good_news() { "notice good" } else { "notice" }} role="alert" key={format!("{place}{text}")}>
                <p>{ &text }</p>
                if let Some(label) = notice.offer() {
                    <Button {label} on_press={dismiss(true)} />
                }
                if notice.cancels() {
                    <Button label={t!("cancel")} on_press={dismiss(false)} />
                } else {
                    <IconButton icon={Icon::CLOSE} label={t!("dismiss")} on_press={dismiss(false)} />
                }
            </div>
        }
    };
    html! { <div class="notices">{ for notices.iter().enumerate().map(notice) }</div> }
}
