//! The ways to hand out a lesson that need no host.

use hangman::Language;
use play::Setup;
use records::Assignment;
use yew::prelude::*;

use super::details::changing;
use crate::export::Format;
use crate::teacher::context::Route;
use crate::teacher::controls::Dispatch;
use crate::teacher::share::Msg;
use crate::teacher::share::files::language;
use crate::ui::{Button, Options, Select, Waiting};
use crate::{t, wording};

/// The buttons, each beside what it is for. A worksheet is made of an assignment that is being planned.
pub fn files(
    setup: &Setup,
    details: &Assignment,
    worksheet: Option<Route>,
    being_made: Option<Format>,
    to: &Dispatch<Msg>,
) -> Html {
    let marks = (1..=20).map(|step| (format!("{}%", step * 5), Some(step * 5)));
    let marks = [(t!("none"), None)].into_iter().chain(marks).collect();
    let pass_marks = Options::new(
        marks,
        &details.pass_mark,
        changing(details, to, |details, mark| details.pass_mark = mark),
    );
    html! {
        <div class="topic ruled">
            <h3>{ t!("exports") }</h3>
            <div class="exports">
                <Button label={t!("one-file")} on_press={to.sends(Msg::MakeFile(Format::File))} />
                <p class="aside">{ t!("one-file-about") }</p>
                <Button label={t!("scorm-package")} on_press={to.sends(Msg::MakeFile(Format::Package))} />
                <div class="package">
                    <p class="aside">{ if setup.has().roster { t!("scorm-package-without-teams") } else { t!("scorm-package-about") } }</p>
                    if !setup.is_learn() {
                        <Select label={t!("pass-mark")} options={pass_marks} />
                    }
                </div>
                <div class="fields"><Select label={t!("file-language")} options={languages(details, to)} /></div>
                if let Some(worksheet) = worksheet {
                    <Button label={t!("worksheet")} on_press={to.opens(worksheet)} />
                    <p class="aside">{ t!("worksheet-about") }</p>
                }
            </div>
            <div aria-live="polite">
                if let Some(format) = being_made {
                    <Waiting text={t!("export-working")} on_cancel={to.sends(Msg::StopFile)} on_retry={to.sends(Msg::MakeFile(format))} />
                }
            </div>
        </div>
    }
}

/// The interface's languages, each by its own name.
fn languages(details: &Assignment, to: &Dispatch<Msg>) -> Options {
    let named = |code: String| Some((Language::find(&code)?.own_name.to_owned(), code));
    Options::new(
        wording::languages().into_iter().filter_map(named).collect(),
        &language(details),
        changing(details, to, |details, code| {
            details.file_language = Some(code)
        }),
    )
}
