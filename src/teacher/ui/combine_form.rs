//! The bar under the lists while some are being ticked to combine.

use yew::prelude::*;

use super::Lists;
use crate::t;
use crate::teacher::{Combination, TermAction};
use crate::ui::{Button, Form, TextField};

/// The form's properties.
#[derive(Properties, PartialEq)]
pub struct CombineFormProps {
    /// The page.
    pub page: Lists,
    /// What has been ticked and typed.
    pub ticked: Combination,
}

/// The new list's name, and the button that makes it.
#[component]
pub fn CombineForm(CombineFormProps { page, ticked }: &CombineFormProps) -> Html {
    html! {
        <div class="pinned combining">
            <Form on_submit={page.sends(TermAction::Combine.into())}>
                <p class="aside">{ t!("combine-about") }</p>
                <div class="actions">
                    <TextField label={t!("list-name")} value={page.model().name_of(ticked)}
                        on_type={page.send.reform(|name| TermAction::NameCombined(name).into())} />
                    <Button label={t!("cancel")} on_press={page.sends(TermAction::StopCombining.into())} />
                    <button type="submit" class="primary">{ t!("combine-lists", count = ticked.lists.len()) }</button>
                </div>
            </Form>
        </div>
    }
}
