//! Someone's own text.

use yew::prelude::*;

/// The properties of quoted text.
#[derive(Properties, PartialEq)]
pub struct QuotedProps {
    /// The text.
    pub text: String,
    /// The code of its language, if that is known.
    #[prop_or_default]
    pub lang: Option<&'static str>,
    /// Its class.
    #[prop_or_default]
    pub class: Option<&'static str>,
}

/// Text that has a direction of its own, and that page translation must leave alone.
#[component]
pub fn Quoted(QuotedProps { text, lang, class }: &QuotedProps) -> Html {
    html! { <span class={*class} lang={*lang} dir="auto" translate="no">{ text }</span> }
}
