//! The one modal dialog, which shows whichever sheet is on top of the game.

use crate::text::labels;
use yew::prelude::*;

use super::controls::{icon_button, tag};
use super::icon::Icon;
use crate::browser::focus;

/// What a modal shows.
#[derive(Clone, PartialEq)]
pub struct Sheet {
    /// Its heading. A sheet with another heading starts afresh.
    pub title: &'static str,
    /// Its class. A `talk` is described by its `#speech`, which is read out as it opens.
    pub class: &'static str,
    /// What is under the heading.
    pub body: Html,
    /// What Escape and the close button do.
    pub on_close: Callback<()>,
}

/// The modal's properties.
#[derive(Properties, PartialEq)]
pub struct Props {
    /// What it shows. With nothing, it is closed.
    pub sheet: Option<Sheet>,
}

/// A `<dialog>` that traps the focus, closes on Escape, and gives the focus back.
pub struct Modal {
    dialog: NodeRef,
    /// The heading when it was last drawn.
    shown: Option<&'static str>,
}

impl Component for Modal {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self {
            dialog: NodeRef::default(),
            shown: None,
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let sheet = context.props().sheet.as_ref();
        let close = sheet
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
        html! {
            <dialog ref={&self.dialog} class={sheet.map(|sheet| sheet.class)} aria-labelledby={sheet.map(|_| "sheet-title")}
                aria-describedby={sheet.filter(|sheet| sheet.class == "talk").map(|_| "speech")}
                tabindex="-1" oncancel={&on_dismiss} onclose={&on_dismiss} {onkeydown}>
                { for sheet.map(contents) }
            </dialog>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let title = context.props().sheet.as_ref().map(|sheet| sheet.title);
        focus::set_modal(&self.dialog, title.is_some());
        if std::mem::replace(&mut self.shown, title) != title && title.is_some() {
            focus::enter_modal();
        }
    }
}

/// A sheet's heading, close button and body.
fn contents(sheet: &Sheet) -> Html {
    let heading = html! { <h2 id="sheet-title">{ sheet.title }</h2> };
    let close = icon_button(Icon::CLOSE, "", labels::CLOSE, sheet.on_close.clone());
    html! {
        <div class="sheet" key={sheet.title}>
            { tag("div", "sheet-head", vec![heading, close]) }
            { sheet.body.clone() }
        </div>
    }
}
