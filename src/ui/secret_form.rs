//! One secret word, hidden as it is typed, for a friend or the computer to guess.

use hangman::text::is_han;
use words::{Secret, reading};
use yew::prelude::*;

use super::pinyin::use_pinyin;
use super::{Button, Checkbox, Entering, Form, LanguageSelect, TextField};
use crate::t;

/// The form's properties.
#[derive(Properties, PartialEq)]
pub struct SecretFormProps {
    /// What the word is for.
    pub about: String,
    /// The codes of the languages on offer, the default first. An empty one has the language guessed.
    pub languages: Vec<&'static str>,
    /// The label of the main button.
    pub label: String,
    /// What that does.
    pub on_play: Callback<Secret>,
    /// Sends the word to someone, who can also be given a clue.
    #[prop_or_default]
    pub on_send: Option<Callback<Secret>>,
    /// Whether there is a clue although the word is not sent that way.
    #[prop_or_default]
    pub has_clue: bool,
    /// A word to be corrected, which shows from the start.
    #[prop_or_default]
    pub draft: Option<Secret>,
    /// Further fields.
    #[prop_or_default]
    pub children: Html,
}

/// The form for a secret word.
#[component]
pub fn SecretForm(
    SecretFormProps {
        about,
        languages,
        label,
        on_play,
        on_send,
        has_clue,
        draft,
        children,
    }: &SecretFormProps,
) -> Html {
    let first = draft.clone().unwrap_or_default();
    let (written, read) = reading::detached(&first.word);
    let (word, clue) = (use_state(|| written), use_state(|| first.clue));
    // A reading that was typed is of one word.
    let corrected = use_state(|| (word.to_string(), read));
    let language = use_state(|| first.language.unwrap_or_else(|| languages[0].to_owned()));
    let is_shown = use_state(|| draft.is_some());
    let setting = |state: &UseStateHandle<String>| {
        let state = state.setter();
        Callback::from(move |text| state.set(text))
    };
    let is_chinese = reading::lacks_pinyin(&word) && *language != "ja";
    let (pinyin, pinyin_failure) = use_pinyin(is_chinese);
    let read = match pinyin.filter(|_| is_chinese) {
        _ if corrected.0 == *word => corrected.1.clone(),
        Some(pinyin) => reading::detached(&pinyin.fill(&word)).1,
        None => String::new(),
    };
    let correct = {
        let (corrected, word) = (corrected.setter(), word.to_string());
        move |read| corrected.set((word.clone(), read))
    };
    let entering = if *is_shown {
        Entering::Line
    } else {
        Entering::Hidden
    };
    let secret = Secret {
        word: reading::attach(&word, &read),
        clue: clue.to_string(),
        language: Some(language.to_string()).filter(|code| !code.is_empty()),
    };
    let sending = |to: &Callback<Secret>| {
        let secret = secret.clone();
        to.reform(move |()| secret.clone())
    };
    let show = is_shown.setter();
    html! {
        <Form on_submit={sending(on_play)}>
            <p class="aside">{ about }</p>
            <TextField label={t!("secret-word")} on_type={setting(&word)} value={word.to_string()} {entering} />
            <div class="stack" hidden={!word.contains(is_han)}>
                <TextField label={t!("reading-of-characters")} on_type={correct} value={read} {entering} />
                { pinyin_failure }
            </div>
            <Checkbox label={t!("show-word")} checked={*is_shown} on_change={move |shown| show.set(shown)} />
            if *has_clue || on_send.is_some() {
                <TextField label={t!("optional-clue")} on_type={setting(&clue)} value={clue.to_string()} />
            }
            <LanguageSelect codes={languages.clone()} chosen={language.to_string()} on_choose={setting(&language)} />
            { children.clone() }
            <div class="actions">
                if let Some(on_send) = on_send {
                    <Button label={t!("send-link")} on_press={sending(on_send)} />
                }
                <button type="submit" class="primary">{ label }</button>
            </div>
        </Form>
    }
}
