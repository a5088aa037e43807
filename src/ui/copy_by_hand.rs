//! Text to select and copy, where there is no clipboard.

use yew::prelude::*;

use super::{Entering, TextField};
use crate::t;

/// The properties of text to copy.
#[derive(Properties, PartialEq)]
pub struct CopyByHandProps {
    /// The text.
    pub text: String,
}

/// Text to copy by hand.
#[component]
pub fn CopyByHand(CopyByHandProps { text }: &CopyByHandProps) -> Html {
    html! { <TextField label={t!("copy-by-hand")} value={text.clone()} entering={Entering::Never} /> }
}
