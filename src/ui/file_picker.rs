//! A button that opens the file picker.

use yew::prelude::*;

use crate::browser::input::{self, File};

/// A file picker's properties.
#[derive(Properties, PartialEq)]
pub struct FilePickerProps {
    /// What it says.
    pub label: String,
    /// Told of the file that was picked.
    pub on_pick: Callback<File>,
}

/// A file picker.
#[component]
pub fn FilePicker(FilePickerProps { label, on_pick }: &FilePickerProps) -> Html {
    let on_pick = on_pick.clone();
    let onchange = move |event: Event| {
        input::picked_files(&event)
            .into_iter()
            .for_each(|file| on_pick.emit(file))
    };
    html! { <label class="button">{ label }<input type="file" class="unseen" {onchange} /></label> }
}
