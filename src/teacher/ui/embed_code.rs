//! The HTML that puts a lesson into another site's page.

use yew::prelude::*;

use crate::t;
use crate::teacher::embed;
use crate::ui::{Button, Entering, TextField};

/// The embed code's properties.
#[derive(Properties, PartialEq)]
pub struct EmbedCodeProps {
    /// The lesson's link.
    pub link: String,
    /// Told to copy the code.
    pub on_copy: Callback<String>,
}

/// The code, and a button that copies it.
#[component]
pub fn EmbedCode(EmbedCodeProps { link, on_copy }: &EmbedCodeProps) -> Html {
    let code = embed::code(link, &t!("title"));
    let copied = code.clone();
    html! {
        <div class="topic">
            <TextField label={t!("embed-code")} value={code} entering={Entering::Never} />
            <p class="aside">{ t!("embed-about") }</p>
            <div class="row"><Button label={t!("copy-embed-code")} on_press={on_copy.reform(move |()| copied.clone())} /></div>
        </div>
    }
}
