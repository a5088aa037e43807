//! Buttons, fields and other small pieces. Each `html!` is compiled where it stands, so sharing
//! these keeps the module small as well as the views short.

use crate::app::Action;
use yew::prelude::*;

use super::Dispatch;
use super::icon::Icon;
use crate::browser::input::{self, File};

/// A callback that sends one action.
pub fn sends(send: &Dispatch, action: Action) -> Callback<()> {
    let send = send.clone();
    Callback::from(move |()| send.emit(action.clone()))
}

/// An element around some children.
pub fn tag(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    html! { <@{name} class={(!class.is_empty()).then_some(class)}>{ for children }</@> }
}

/// An element around some text.
pub fn text(name: &'static str, class: &'static str, text: &str) -> Html {
    tag(name, class, vec![text.into()])
}

/// A player's own text, in a language if that is known. Page translation must leave it alone.
pub fn quoted(class: &'static str, lang: Option<&'static str>, text: &str) -> Html {
    html! { <span {class} {lang} dir="auto" translate="no">{ text }</span> }
}

/// Something that shows only on a condition. An empty place keeps its siblings where they are.
pub fn when(condition: bool, shown: Html) -> Html {
    if condition { shown } else { Html::default() }
}

/// A button.
pub fn push(
    label: Html,
    class: &'static str,
    id: Option<&'static str>,
    on_press: Callback<()>,
) -> Html {
    html! { <button type="button" {id} {class} onclick={move |_| on_press.emit(())}>{ label }</button> }
}

/// A button that sends an action.
pub fn button(send: &Dispatch, class: &'static str, label: &str, action: Action) -> Html {
    push(label.into(), class, None, sends(send, action))
}

/// A button with an icon. The styles decide whether its label shows too.
pub fn icon_button(
    icon: Icon,
    class: &'static str,
    label: &'static str,
    on_press: Callback<()>,
) -> Html {
    html! {
        <button type="button" class={classes!("icon", class)} title={label} onclick={move |_| on_press.emit(())}>
            { icon.view() }{ text("span", "label", label) }
        </button>
    }
}

/// A form that Enter or its submit button sends.
pub fn form(on_submit: Callback<()>, children: Vec<Html>) -> Html {
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.emit(());
    };
    html! { <form {onsubmit} autocomplete="off">{ for children }</form> }
}

/// A form's main button.
pub fn submit(label: &'static str) -> Html {
    html! { <button type="submit" class="primary">{ label }</button> }
}

/// A control under its label, which is also its id.
fn labelled(label: &'static str, control: Html) -> Html {
    tag(
        "div",
        "field",
        vec![html! { <label for={id(label)}>{ label }</label> }, control],
    )
}

/// The id of the control with this label.
fn id(label: &str) -> String {
    label.replace(' ', "-")
}

/// A choice of one option, which is reported by its place.
pub fn select(
    label: &'static str,
    options: &[&str],
    chosen: usize,
    on_choose: Callback<usize>,
) -> Html {
    let onchange =
        move |event: Event| on_choose.emit(input::value(&event).parse().unwrap_or_default());
    // Once touched, an option ignores its `selected` attribute, so the key makes a new one.
    let option = |(place, name): (usize, &&str)| {
        let selected = place == chosen;
        html! { <option key={place * 2 + usize::from(selected)} value={place.to_string()} {selected}>{ *name }</option> }
    };
    labelled(
        label,
        html! { <select id={id(label)} {onchange}>{ for options.iter().enumerate().map(option) }</select> },
    )
}

/// A checkbox or radio button inside its label.
pub fn tick(kind: &'static str, label: Html, checked: bool, on_change: Callback<()>) -> Html {
    let onchange = move |_| on_change.emit(());
    html! { <label class={kind}><input type={kind} name={kind} {checked} {onchange} />{ label }</label> }
}

/// A checkbox.
pub fn checkbox(label: &str, checked: bool, on_change: Callback<()>) -> Html {
    tick("checkbox", label.into(), checked, on_change)
}

/// A line of text that is reported as it is typed. Without a value it keeps its own.
/// Nothing checks its spelling, which could send it away.
pub fn field(
    label: &'static str,
    kind: &'static str,
    value: Option<String>,
    on_type: Callback<String>,
) -> Html {
    let oninput = move |event: InputEvent| on_type.emit(input::value(&event));
    labelled(
        label,
        html! {
            <input id={id(label)} type={kind} {value} {oninput}
                autocomplete="off" autocapitalize="off" spellcheck="false" />
        },
    )
}

/// A line of text that is read when its form is sent.
pub fn answer_field(label: &'static str, node: &NodeRef) -> Html {
    labelled(
        label,
        html! {
            <input id={id(label)} ref={node} type="text" autocomplete="off" autocapitalize="off" spellcheck="false" />
        },
    )
}

/// Several lines of text. Without a callback they can only be copied.
pub fn lines(
    label: &'static str,
    value: AttrValue,
    placeholder: &'static str,
    on_type: Option<Callback<String>>,
) -> Html {
    let readonly = on_type.is_none();
    let oninput = move |event: InputEvent| {
        on_type
            .iter()
            .for_each(|on_type| on_type.emit(input::value(&event)))
    };
    labelled(
        label,
        html! {
            <textarea id={id(label)} {value} {placeholder} {readonly} {oninput} spellcheck="false" />
        },
    )
}

/// A button that opens the file picker.
pub fn file_picker(label: &'static str, on_pick: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        input::picked_file(&event)
            .into_iter()
            .for_each(|file| on_pick.emit(file))
    };
    html! { <label class="button">{ label }<input type="file" class="unseen" {onchange} /></label> }
}

/// Text that a screen reader says whenever it changes. It must be on the page before its text is.
pub fn live(class: &'static str, content: Html) -> Html {
    html! { <div {class} aria-live="polite" aria-atomic="true">{ content }</div> }
}

/// A part that may scroll, and so must be reachable by keyboard.
pub fn scroller(class: &'static str, label: &'static str, children: Vec<Html>) -> Html {
    html! { <section {class} aria-label={label} tabindex="0">{ for children }</section> }
}

/// A bar of a chart, filled to a percentage.
pub fn bar(class: &'static str, percent: u32) -> Html {
    html! { <span class={classes!("bar", class)} style={format!("--fill:{percent}%")} /> }
}
