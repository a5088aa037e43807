//! Making a lesson's one file or SCORM package.

use std::rc::Rc;

use records::Assignment;

use super::ShareNotice;
use crate::export::{Export, ExportError, Format, Kit};
use crate::teacher::context::shared_game::SharedGame;
use crate::teacher::context::{Context, Effect, Event};
use crate::wording::{self, names};

/// The code of the interface that an assignment's files carry.
pub fn language(details: &Assignment) -> String {
    let chosen = details.file_language.clone();
    chosen
        .filter(|code| wording::languages().contains(code))
        .unwrap_or_else(wording::language)
}

/// Has the parts of a file fetched.
pub fn begin(
    format: Format,
    lesson: &SharedGame,
    details: &Assignment,
    cx: &mut Context,
) -> Rc<Export> {
    let export = Rc::new(Export {
        format,
        // With one, a learning system would have no score until every word was known.
        pass_mark: details.pass_mark.filter(|_| !lesson.setup.is_learn()),
        language: language(details),
        setup: lesson.setup.clone(),
        list: lesson.list.clone(),
        title: lesson.setup.list().map(names::list).unwrap_or_default(),
        site: cx.game_address.clone(),
    });
    cx.notices.clear();
    cx.run(Effect::FetchKit(export.clone()));
    export
}

/// Makes the file and saves it, or says why not.
pub fn finish(export: &Export, kit: Option<Kit>, cx: &mut Context) {
    let kit = kit.ok_or(ExportError::NotFetched);
    match kit.and_then(|kit| export.make(kit)) {
        Ok(made) => {
            if !made.lacks.is_empty() {
                cx.notices
                    .show(ShareNotice::ExportLacks(made.lacks.clone()));
            }
            cx.run(Effect::SaveExport(made));
            cx.announce(Event::HandedOut);
        }
        Err(error) => cx.notices.show(ShareNotice::NotExported(error)),
    }
}
