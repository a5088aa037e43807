//! Sentences of the interface with a round's letters in them.

use hangman::Language;
use yew::prelude::*;

/// Some text in which each stretch of a language's script has its own direction and voice. Without
/// that, the 2 of "מ, 2 found" would run ahead of its letter.
pub fn mixed(text: &str, language: &'static Language) -> Html {
    let mut parts = Vec::new();
    let mut rest = text;
    while let Some(stretch) =
        language
            .script()
            .first_stretch(rest, crate::wording::script(), language.has_characters())
    {
        parts.push(Html::from(&rest[..stretch.start]));
        parts.push(
            html! { <bdi lang={language.code} translate="no">{ &rest[stretch.clone()] }</bdi> },
        );
        rest = &rest[stretch.end..];
    }
    parts.push(Html::from(rest));
    Html::from_iter(parts)
}
