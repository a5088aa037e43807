//! What is said of the teacher's work being in a backup, and the ways to get it there.

use records::{BackedUp, Store, backup};
use yew::prelude::*;

use super::{BackupFile, Msg, Prompt, State};
use crate::browser::{clock, focus, page};
use crate::t;
use crate::teacher::controls::Dispatch;
use crate::ui::Button;
use crate::wording::sentences;

/// How the work stands, under the lists. It shows only once there is something to lose.
pub fn reminder(state: &State, store: &Store, to: &Dispatch<Msg>) -> Html {
    let standing =
        backup::state(store).filter(|standing| !(standing.is_due() && store.has_unsaved_work()));
    let link = |label, msg| html! { <Button {label} class="link" on_press={to.sends(msg)} /> };
    let is_stuck = matches!(state.keeper.file, BackupFile::Paused(_)) || state.keeper.has_failed;
    html! {
        <div class="topic">
            if let Some(standing) = standing {
                <p class="aside" aria-live="polite">{ sentences(&[of_work(standing, state.is_promised), of_file(state)]) }</p>
                <div class="row">
                    if is_stuck {
                        <Button label={t!("resume-file")} on_press={to.sends(Msg::ResumeFile)} />
                    }
                    <Button label={t!("back-up-now")} on_press={to.sends(Msg::BackUp)} />
                    {
                        match state.keeper.file {
                            BackupFile::Impossible => Html::default(),
                            BackupFile::Unchosen => link(t!("keep-file"), Msg::ChooseFile),
                            BackupFile::Kept(_) | BackupFile::Paused(_) => link(t!("stop-file"), Msg::StopFile),
                        }
                    }
                </div>
            }
        </div>
    }
}

/// The screen's main button, with its reason.
pub fn prompt(prompt: Prompt, state: &State, to: &Dispatch<Msg>) -> Html {
    let back_up = (t!("back-up-now"), Msg::BackUp);
    let (reason, (label, msg), other) = match prompt {
        Prompt::Rescue => (t!("work-unsaved"), back_up, None),
        Prompt::BackUp => (t!("work-at-risk"), back_up, None),
        Prompt::OfferFile => (
            t!("file-offer"),
            (t!("keep-file"), Msg::ChooseFile),
            Some((t!("decline-file"), Msg::DeclineFile)),
        ),
        Prompt::ResumeFile => (
            of_file(state),
            (t!("resume-file"), Msg::ResumeFile),
            Some(back_up),
        ),
    };
    html! {
        <Slip {reason} takes_focus={state.has_handed_out}>
            <Button {label} class="primary" on_press={to.sends(msg)} />
            if let Some((label, msg)) = other {
                <Button {label} class="link" on_press={to.sends(msg)} />
            }
        </Slip>
    }
}

#[derive(Properties, PartialEq)]
struct SlipProps {
    reason: String,
    /// Whether it follows a press further down the page, from where it might not be seen.
    takes_focus: bool,
    children: Html,
}

#[component]
fn Slip(
    SlipProps {
        reason,
        takes_focus,
        children,
    }: &SlipProps,
) -> Html {
    use_effect_with(*takes_focus, |&takes_focus| {
        if takes_focus {
            focus::give(&[".backup-prompt .primary"]);
            // Anywhere else, the notices would be stuck over it.
            page::scroll_to_top();
        }
    });
    html! {
        <div class="slip draft backup-prompt" role="group" aria-labelledby="backup-reason">
            // The focus has the group's name read out, so it need not be announced as well.
            <p id="backup-reason" aria-live={(!takes_focus).then_some("polite")}>{ reason }</p>
            <div class="row">{ children.clone() }</div>
        </div>
    }
}

fn of_work(standing: BackedUp, is_promised: bool) -> String {
    let date = |time| clock::date(clock::day_of(time));
    match standing {
        BackedUp::Never if is_promised => t!("backed-up-promised"),
        BackedUp::Never => t!("backed-up-never"),
        BackedUp::Offered(made) => t!("backup-offered", date = date(made)),
        BackedUp::ChangedSinceOffered(made) => t!("backup-offered-earlier", date = date(made)),
        BackedUp::Saved(made) => t!("backup-saved", date = date(made)),
        BackedUp::ChangedSinceSaved(made) => t!("backed-up-partly", date = date(made)),
    }
}

fn of_file(state: &State) -> String {
    match &state.keeper.file {
        BackupFile::Impossible | BackupFile::Unchosen => String::new(),
        BackupFile::Kept(file) if state.keeper.has_failed => t!("file-failed", file = file),
        BackupFile::Kept(file) => t!("file-kept", file = file),
        BackupFile::Paused(file) => t!("file-paused", file = file),
    }
}
