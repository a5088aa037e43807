//! Sentences of the interface with a round's letters in them.

use hangman::Language;
use yew::prelude::*;

use crate::wording;

/// Some text in which each stretch of a language's script has its own direction and voice. Without
/// that, the 2 of "מ, 2 found" would run ahead of its letter.
pub fn mixed(text: &str, language: &'static Language) -> Html {
    let mut parts = Vec::new();
    let mut rest = text;
    let interface = Language::find(&wording::language());
    // In a Chinese interface, characters are the sentence's own.
    let with_han = language.has_characters() && !interface.is_some_and(|own| own.has_characters());
    while let Some(stretch) = language
        .script()
        .first_stretch(rest, wording::script(), with_han)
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
