//! The controls that the pages share.

mod afresh;
mod answer_form;
mod button;
mod checkbox;
mod copy_by_hand;
mod figures;
mod file_picker;
mod form;
mod game_card;
mod heading;
mod icon;
mod icon_button;
mod interface_select;
mod language_select;
mod licences;
mod marked;
mod mixed;
mod modal;
mod more_options;
mod notices;
mod picked_field;
mod picture_fields;
mod pinyin;
mod qr_code;
mod question;
mod quoted;
mod radio_card;
mod reading_fields;
mod save_by_hand;
mod secret_form;
mod select;
mod sender;
pub mod setup;
mod spelt;
pub mod team;
mod text_field;
mod typed_form;
mod waiting;

use std::sync::atomic::{AtomicU32, Ordering};

pub use afresh::afresh;
pub use answer_form::AnswerForm;
pub use button::Button;
pub use checkbox::Checkbox;
pub use copy_by_hand::CopyByHand;
pub use figures::figures;
pub use file_picker::FilePicker;
pub use form::Form;
pub use game_card::GameCard;
pub use heading::heard_on_focus;
pub use icon::Icon;
pub use icon_button::IconButton;
pub use interface_select::InterfaceSelect;
pub use language_select::LanguageSelect;
pub use licences::Licences;
pub use marked::marked;
pub use mixed::mixed;
pub use modal::{Modal, Sheet};
pub use more_options::MoreOptions;
pub use notices::notices;
pub use picked_field::PickedField;
pub use picture_fields::PictureFields;
pub use qr_code::QrCode;
pub use question::YesOrNo;
pub use quoted::Quoted;
pub use radio_card::RadioCard;
pub use reading_fields::reading_fields;
pub use secret_form::SecretForm;
pub use select::{Options, Select};
pub use sender::Sender;
pub use spelt::spelt;
pub use text_field::{Entering, TextField};
pub use typed_form::TypedForm;
pub use waiting::Waiting;
use yew::{BaseComponent, Renderer, hook, use_state};

use crate::browser;

/// Mounts a page's root component behind the static shell, which goes at `hangman-ready`.
pub fn mount<Root: BaseComponent<Properties = ()>>() {
    yew::set_custom_panic_hook(Box::new(browser::page::report_crash));
    browser::spawn(async {
        if browser::language::arrives().await {
            Renderer::<Root>::with_root(browser::page::root()).render();
        }
    });
}

/// A seed for a model's random numbers.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| browser::clock::now())
}

/// An id that ties a control to its label. Two labels may read alike, in some language or by a user's names.
#[hook]
fn use_control_id() -> String {
    static CONTROLS: AtomicU32 = AtomicU32::new(0);
    let number = use_state(|| CONTROLS.fetch_add(1, Ordering::Relaxed));
    format!("control-{}", *number)
}
