//! The words and clues that were read, and the rows that gave none.

use yew::prelude::*;

use super::ListsProps;
use crate::game::Language;
use crate::import::Skipped;
use crate::message::{Worded, names};
use crate::t;
use crate::teacher::Screen;
use crate::ui::Quoted;
use crate::words::EntryRecord;

/// The most rows that are drawn, so that a long list cannot freeze the page.
const ROWS: usize = 100;

/// The preview.
#[component]
pub fn PreviewTable(ListsProps { page }: &ListsProps) -> Html {
    let model = page.model();
    let Screen::Editor(editor) = &model.screen else {
        return html! { <div /> };
    };
    let lang = editor
        .corrected()
        .and_then(|preview| Language::known_code(&preview.list.language));
    let entries: Vec<&EntryRecord> = editor
        .previews()
        .flat_map(|preview| &preview.list.entries)
        .collect();
    let skipped: Vec<&Skipped> = editor
        .previews()
        .flat_map(|preview| &preview.skipped)
        .collect();
    html! {
        <div class="stack">
            if !entries.is_empty() {
                <section class="listing" aria-label={t!("preview")} tabindex="0">
                    <table>
                        <thead><tr><th>{ t!("word") }</th><th>{ t!("clue") }</th></tr></thead>
                        <tbody>
                            for entry in entries.iter().take(ROWS) {
                                <tr>
                                    <td><Quoted {lang} text={entry.word.clone()} />{ " " }<Quoted class="note" {lang} text={names::note(&entry.note)} /></td>
                                    <td><Quoted text={entry.clue.clone()} /></td>
                                </tr>
                            }
                        </tbody>
                    </table>
                    { more(entries.len()) }
                </section>
            }
            if !skipped.is_empty() {
                <section class="listing skipped" aria-label={t!("skipped-rows")} tabindex="0">
                    <h3>{ t!("skipped-rows") }</h3>
                    <ul>
                        for Skipped { row, text, reason, .. } in skipped.iter().take(ROWS) {
                            <li>{ t!("skipped-row", row = *row, text = text, cause = reason.worded()) }</li>
                        }
                    </ul>
                    { more(skipped.len()) }
                </section>
            }
        </div>
    }
}

/// How many of these rows were not drawn.
fn more(rows: usize) -> Html {
    html! { if rows > ROWS { <p class="aside">{ t!("more-rows", count = rows - ROWS) }</p> } }
}
