//! The question before homework is handed in.

use yew::prelude::*;

use crate::browser::input;
use crate::player::Action;
use crate::player::ui::PageProps;
use crate::t;
use crate::ui::{Form, TextField};

/// The field for the pupil's name, which starts as the last one given.
#[component]
pub fn HandIn(PageProps { page }: &PageProps) -> Html {
    let (node, model) = (use_node_ref(), page.model());
    let name = use_state(|| model.pupil().name);
    let (field, rename) = (node.clone(), name.setter());
    let (done, all) = (
        model.game.played_count(),
        model.game.lesson_progress().map_or(0, |(_, all)| all),
    );
    html! {
        <Form on_submit={page.send.reform(move |()| Action::HandIn(input::text_of(&field)))}>
            <TextField label={t!("your-name")} {node} value={name.to_string()} on_type={move |typed| rename.set(typed)} />
            if done < all {
                <p class="aside">{ t!("hand-in-part", done = done, all = all) }</p>
            }
            <div class="actions"><button type="submit" class="primary">{ t!("ok") }</button></div>
        </Form>
    }
}
