//! What follows a copy: a notice, or the text to copy by hand where the browser refused.

use super::context::{Context, Event};
use crate::page::Notice;
use crate::t;
use crate::wording::Worded;

/// What became of some text.
#[derive(Clone, Debug)]
pub enum Msg {
    /// It went to the clipboard.
    Copied,
    /// The browser would not copy or save it.
    Refused(String),
    /// The user is done with copying it by hand.
    Close,
}

/// The text to copy by hand, if any.
#[derive(Debug, Default)]
pub struct State {
    by_hand: Option<String>,
}

#[derive(Debug)]
struct Copied;

impl Notice for Copied {
    fn is_good_news(&self) -> bool {
        true
    }
}

impl Worded for Copied {
    fn worded(&self) -> String {
        t!("copied")
    }
}

impl State {
    pub(super) fn update(&mut self, msg: Msg, cx: &mut Context) {
        if !matches!(msg, Msg::Close) {
            cx.announce(Event::HandedOut);
        }
        match msg {
            Msg::Copied => cx.notices.show(Copied),
            Msg::Refused(text) => self.by_hand = Some(text),
            Msg::Close => self.by_hand = None,
        }
    }

    pub(super) fn hear(&mut self, event: &Event) {
        if let Event::Arrived = event {
            self.by_hand = None;
        }
    }
}

/// The sheet with the text to copy by hand.
#[cfg(target_arch = "wasm32")]
pub(super) fn sheet(
    state: &State,
    to: &super::controls::Dispatch<Msg>,
) -> Option<crate::ui::Sheet> {
    use crate::ui::{CopyByHand, Sheet};

    let text = state.by_hand.clone()?;
    Some(Sheet {
        title: t!("copy"),
        class: "",
        body: yew::html! { <CopyByHand {text} /> },
        on_close: to.sends(Msg::Close),
    })
}
