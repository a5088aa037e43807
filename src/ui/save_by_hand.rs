//! Other ways to get a file, where a frame may have stopped its download.

use std::rc::Rc;

use yew::prelude::*;

use super::{Entering, Sheet, TextField};
use crate::browser::sharing::{self, Download};
use crate::t;

/// The most bytes that are shown as text. A field with many more freezes the page.
const LONGEST_TEXT: usize = 2_000_000;

/// The sheet for the last download that was in doubt, until it is closed.
#[hook]
pub fn use_save_by_hand() -> Option<Sheet> {
    let doubted = use_state(|| None::<Rc<Download>>);
    let setter = doubted.setter();
    use_effect_with((), move |()| {
        sharing::on_doubt(Callback::from(move |download| setter.set(Some(download))));
    });
    let setter = doubted.setter();
    doubted.as_deref().map(|download| Sheet {
        title: t!("save-by-hand"),
        class: "",
        body: ways(download),
        on_close: Callback::from(move |()| setter.set(None)),
    })
}

/// A link, which the browser's own menu can save whatever the frame allows, and the file's text.
fn ways(download: &Download) -> Html {
    let text = download.text.as_ref();
    html! {
        <div class="stack">
            <p>{ if download.is_to_print { t!("print-blocked") } else { t!("download-doubted") } }</p>
            <p>{ t!("save-link-help") }</p>
            <a id="first" class="button file" dir="auto" href={download.url.clone()} download={download.name.clone()}>{ &download.name }</a>
            if let Some(text) = text.filter(|text| text.len() <= LONGEST_TEXT) {
                <TextField label={t!("save-text-help")} value={text.clone()} entering={Entering::Never} />
            }
        </div>
    }
}
