//! The licences of the game, and of all that it is made from.

use yew::prelude::*;

use crate::browser::{network, spawn};
use crate::t;

/// A fold that fetches them when it is opened. A link to a new tab would do nothing in some frames.
#[component]
pub fn Licences() -> Html {
    // Nothing while they load, and then `Some(None)` if they did not.
    let fetched = use_state(|| None::<Option<String>>);
    let (setter, has_text) = (fetched.setter(), matches!(*fetched, Some(Some(_))));
    let ontoggle = (!has_text).then_some(move |_| {
        let setter = setter.clone();
        setter.set(None);
        spawn(async move {
            let bytes = network::fetch("licences.txt").await;
            setter.set(Some(bytes.and_then(|bytes| String::from_utf8(bytes).ok())));
        });
    });
    html! {
        <details class="more" {ontoggle}>
            <summary>{ t!("licences") }</summary>
            if let Some(Some(text)) = &*fetched {
                <p class="aside legal" lang="en" dir="ltr">{ text }</p>
            } else {
                <p aria-live="polite">{ if fetched.is_some() { t!("licences-failed") } else { t!("licences-loading") } }</p>
            }
        </details>
    }
}
