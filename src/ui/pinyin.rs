//! The readings of Chinese characters, for a form that turns out to need them.

use std::rc::Rc;

use words::pinyin::Pinyin;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::Button;
use crate::browser::network;
use crate::t;

/// The readings once they are wanted and have come, and what to show if they did not.
#[hook]
pub fn use_pinyin(is_wanted: bool) -> (Option<Rc<Pinyin>>, Html) {
    let (download, tries) = (use_state(|| None::<Option<Rc<Pinyin>>>), use_state(|| 0));
    let (found, is_lacking) = (download.setter(), !matches!(*download, Some(Some(_))));
    use_effect_with((is_wanted && is_lacking, *tries), move |&(is_due, _)| {
        if is_due {
            found.set(None);
            spawn_local(async move {
                let file = network::fetch(Pinyin::PATH)
                    .await
                    .and_then(|bytes| String::from_utf8(bytes).ok());
                found.set(Some(file.and_then(|file| Pinyin::read(&file)).map(Rc::new)));
            });
        }
    });
    let failure = html! {
        <p class="aside" role="alert">
            if is_wanted && matches!(*download, Some(None)) {
                { t!("pinyin-not-downloaded") }{ " " }
                <Button label={t!("try-again")} class="link" on_press={move |()| tries.set(*tries + 1)} />
            }
        </p>
    };
    ((*download).clone().flatten(), failure)
}
