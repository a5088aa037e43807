//! Exporting, importing and resetting what is stored.

use crate::app::{Action, Chore, Notice, Panel};
use crate::text::{labels, notices};
use yew::prelude::*;

use crate::browser::input;
use crate::ui::Ui;
use crate::ui::controls::{button, file_picker, tag, text};
use crate::ui::effects::spawn;

/// The buttons, under their heading.
pub fn view(ui: Ui) -> Html {
    let send = ui.send.clone();
    let import = Callback::from(move |file| {
        let send = send.clone();
        spawn(Box::pin(async move {
            let check = |bytes| Action::Desk(Chore::ReadBackup(bytes));
            let refuse = |why| Action::Notify(Notice::new(why));
            send.emit(input::read(&file).await.map_or_else(refuse, check));
        }));
    });
    let reset = Panel::confirm(
        notices::RESET_STATS,
        labels::RESET_STATS,
        Action::Desk(Chore::ResetStats),
    );
    tag(
        "div",
        "topic ruled",
        vec![
            text("h3", "", labels::DATA),
            text("p", "aside", labels::DATA_ABOUT),
            tag(
                "div",
                "row",
                vec![
                    button(
                        ui.send,
                        "",
                        labels::EXPORT_BACKUP,
                        Action::Desk(Chore::ExportBackup),
                    ),
                    file_picker(labels::IMPORT_BACKUP, import),
                    button(ui.send, "", labels::RESET_STATS, Action::Open(reset)),
                ],
            ),
        ],
    )
}
