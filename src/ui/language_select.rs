//! A choice of language.

use yew::prelude::*;

use super::{Options, Select};
use crate::message::names;
use crate::t;

/// A language select's properties.
#[derive(Properties, PartialEq)]
pub struct LanguageSelectProps {
    /// The codes on offer. An empty one leaves the language to be guessed.
    pub codes: Vec<&'static str>,
    /// The code that is chosen.
    pub chosen: String,
    /// Told of another.
    pub on_choose: Callback<String>,
}

/// A select of languages.
#[component]
pub fn LanguageSelect(
    LanguageSelectProps {
        codes,
        chosen,
        on_choose,
    }: &LanguageSelectProps,
) -> Html {
    let named = |&code: &&str| {
        (
            if code.is_empty() {
                t!("automatic")
            } else {
                names::language(code)
            },
            code.to_owned(),
        )
    };
    let options = Options::new(codes.iter().map(named).collect(), chosen, on_choose.clone());
    html! { <Select label={t!("language")} {options} /> }
}
