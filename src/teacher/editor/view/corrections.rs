//! The controls that correct how a list was read.

use hangman::LANGUAGES;
use import::{Assumption, Choices, Reading, Shape};
use strum::VariantArray;
use words::Pattern;
use yew::prelude::*;

use crate::t;
use crate::teacher::controls::Dispatch;
use crate::teacher::editor::{Editor, Msg, wording};
use crate::ui::{LanguageSelect, MoreOptions, Options, Select, TextField};
use crate::wording::Worded;

/// The controls. Each shows what was used, and only where it applies to the file.
pub fn corrections(editor: &Editor, to: &Dispatch<Msg>) -> Html {
    let (reading, given, correct) = (
        editor.reading(),
        &editor.draft.choices,
        to.send.reform(Msg::Correct),
    );
    let codes: Vec<_> = LANGUAGES.iter().map(|language| language.code).collect();
    let has_clues = editor
        .sources()
        .any(|source| editor.filled_clues(source).is_some());
    let is_read = !editor.table(editor.chosen_source()).rows.is_empty();
    html! {
        <div class="topic">
            <div class="fields">
                if !reading.blocks.is_empty() {
                    { blocks(reading, &correct) }
                }
                <LanguageSelect codes={codes.clone()} chosen={editor.entries().language.clone()} on_choose={to.send.reform(Msg::Language)} />
            </div>
            <MoreOptions>
                <div class="fields">
                    if let Some(used) = reading.choices.separator.clone().filter(|_| is_read) {
                        <Separator {used} given={given.unarranged()} correct={&correct} />
                    }
                    if let Some(used) = reading.choices.shape.filter(|_| is_read) {
                        { shape(used, given, &correct) }
                    }
                    if has_clues {
                        <LanguageSelect label={t!("clue-language")} is_minor=true {codes} chosen={editor.clue_language().to_owned()} on_choose={to.send.reform(Msg::ClueLanguage)} />
                    }
                </div>
                { pattern(editor, to) }
            </MoreOptions>
        </div>
    }
}

/// The list's pattern, and how many of its words have it.
fn pattern(editor: &Editor, to: &Dispatch<Msg>) -> Html {
    let pattern = Pattern(editor.pattern());
    let about = if pattern.0.trim().is_empty() {
        t!("pattern-about")
    } else {
        let words = editor.entries().list("").entries;
        t!(
            "pattern-found",
            count = words
                .iter()
                .filter(|entry| pattern.is_in(&entry.word))
                .count(),
            all = words.len()
        )
    };
    html! {
        <div class="topic">
            <TextField label={t!("pattern")} value={pattern.0.to_owned()} on_type={to.send.reform(Msg::Pattern)} />
            <p class="aside">{ about }</p>
        </div>
    }
}

/// The choice of a workbook's sheet, or of a document's part.
fn blocks(reading: &Reading, correct: &Callback<Choices>) -> Html {
    let offers = reading.blocks.clone();
    let names = offers
        .iter()
        .map(|offer| wording::offered(&offer.what))
        .collect();
    let taken = offers
        .iter()
        .position(|offer| offer.is_taken)
        .unwrap_or_default();
    let label = if matches!(offers[0].what, Assumption::Sheet(_)) {
        t!("sheet")
    } else {
        t!("part-of-file")
    };
    let choose = correct.reform(move |place: usize| offers[place].choices.clone());
    html! { <Select {label} options={Options::by_place(names, taken, choose)} /> }
}

fn shape(used: Shape, given: &Choices, correct: &Callback<Choices>) -> Html {
    let parted = Choices {
        separator: given.separator.clone(),
        ..given.unarranged()
    };
    let choose = correct.reform(move |shape| Choices {
        shape: Some(shape),
        ..parted.clone()
    });
    let shapes = Shape::VARIANTS.iter().map(|&shape| (shape.worded(), shape));
    html! { <Select label={t!("list-shape")} options={Options::new(shapes.collect(), &used, choose)} /> }
}

#[derive(Properties, PartialEq)]
struct SeparatorProps {
    used: String,
    given: Choices,
    correct: Callback<Choices>,
}

/// The separator: a usual one or, once that is asked for, any text.
#[component]
fn Separator(
    SeparatorProps {
        used,
        given,
        correct,
    }: &SeparatorProps,
) -> Html {
    let is_other = use_state(|| false);
    let usual = [
        (t!("separator-tab"), "\t"),
        (t!("separator-comma"), ","),
        (t!("separator-semicolon"), ";"),
        (t!("separator-dash"), " - "),
        (t!("separator-colon"), ":"),
        (t!("separator-space"), " "),
        (t!("none"), ""),
    ];
    let mut named: Vec<_> = usual
        .into_iter()
        .map(|(name, sign)| (name, Some(sign.to_owned())))
        .collect();
    if named.iter().all(|(_, sign)| sign.as_ref() != Some(used)) {
        named.push((format!("“{used}”"), Some(used.clone())));
    }
    named.push((t!("other-separator"), None));
    let given = given.clone();
    let separate = correct.reform(move |separator| Choices {
        separator: Some(separator),
        ..given.clone()
    });
    let (ask, on_type) = (is_other.setter(), separate.clone());
    let choose = Callback::from(move |sign: Option<String>| {
        ask.set(sign.is_none());
        sign.into_iter().for_each(|sign| separate.emit(sign));
    });
    html! {
        <>
            <Select label={t!("separator")} options={Options::new(named, &(!*is_other).then(|| used.clone()), choose)} />
            if *is_other {
                <TextField label={t!("other-separator")} {on_type} />
            }
        </>
    }
}
