//! A page's one modal dialog, which shows whichever sheet is on top.

use yew::prelude::*;

use super::save_by_hand::use_save_by_hand;
use super::{Icon, IconButton, YesOrNo, heard_on_focus};
use crate::browser::focus;
use crate::t;

/// What a modal shows.
#[derive(Clone, PartialEq)]
pub struct Sheet {
    /// Its heading. A sheet with another heading starts afresh.
    pub title: String,
    /// Its class. A `talk` is described by its `#speech`, which is read out as it opens.
    pub class: &'static str,
    /// What is under the heading.
    pub body: Html,
    /// What Escape and the close button do.
    pub on_close: Callback<()>,
}

impl Sheet {
    /// A sheet with no class.
    pub fn new(title: String, body: Html, on_close: Callback<()>) -> Self {
        Self {
            title,
            class: "",
            body,
            on_close,
        }
    }

    /// A question before something that cannot be undone, with the label of the button that goes ahead.
    pub fn question(
        warning: String,
        label: String,
        on_yes: Callback<()>,
        on_no: Callback<()>,
    ) -> Self {
        let body = html! { <YesOrNo {warning} {label} {on_yes} on_no={&on_no} /> };
        Self {
            class: "talk",
            ..Self::new(t!("are-you-sure"), body, on_no)
        }
    }
}

/// The modal's properties.
#[derive(Properties, PartialEq)]
pub struct ModalProps {
    /// What it shows. With nothing, it is closed.
    pub sheet: Option<Sheet>,
}

/// A `<dialog>` that traps the focus, closes on Escape, and gives the focus back.
#[component]
pub fn Modal(ModalProps { sheet }: &ModalProps) -> Html {
    let sheet = &use_save_by_hand().or_else(|| sheet.clone());
    let dialog = use_node_ref();
    let shown = dialog.clone();
    use_effect_with(
        sheet.as_ref().map(|sheet| sheet.title.clone()),
        move |title| {
            focus::set_modal(&shown, title.is_some());
            if title.is_some() {
                focus::enter_modal();
            }
        },
    );
    let close = sheet
        .as_ref()
        .map(|sheet| sheet.on_close.clone())
        .unwrap_or_default();
    // `close` comes late, and also after our own closing: by then the next sheet may be open.
    let on_dismiss = Callback::from(move |event: Event| {
        if event.type_() == "cancel" || !focus::modal_is_open() {
            event.prevent_default();
            close.emit(());
        }
    });
    let onkeydown = |event: KeyboardEvent| focus::trap(&event).unwrap_or_default();
    let class = sheet.as_ref().map(|sheet| sheet.class);
    html! {
        <dialog ref={dialog} {class} aria-labelledby={class.map(|_| "sheet-title")}
            aria-describedby={(class == Some("talk")).then_some("speech")}
            tabindex="-1" oncancel={&on_dismiss} onclose={&on_dismiss} {onkeydown}>
            if let Some(Sheet { title, body, on_close, .. }) = sheet {
                <div class="sheet" key={title.as_str()}>
                    <div class="sheet-head">
                        <h2 id="sheet-title" tabindex="-1">{ heard_on_focus(title.clone()) }</h2>
                        <IconButton icon={Icon::CLOSE} label={t!("close")} on_press={on_close} />
                    </div>
                    { body.clone() }
                </div>
            }
        </dialog>
    }
}
