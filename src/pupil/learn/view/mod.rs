//! A sitting: how far it has come, the picture, and the task. Its styles are `styles/learn.css`.

mod ending;
mod steps;
mod tiles;

use learn::{Exercise, Learner, Step, Task};
use play::{Picture, Settings};
use yew::prelude::*;

pub use self::ending::ending;
use super::{is_said, wording};
use crate::browser::{focus, location};
use crate::t;
use crate::table::view::drawing;
use crate::table::{Msg, Panel, Said};
use crate::ui::{Button, Icon, IconButton, Sender, afresh, heard_on_focus, mixed};

/// A word with more letters than this needs a phone's whole width.
const LONG: usize = 9;

/// What a task's view is given.
pub struct Scene<'a> {
    /// The pupil at their unit.
    pub learner: &'a Learner,
    /// The device's preferences.
    pub settings: &'a Settings,
    /// Whether there is a teacher to hand in to.
    pub hands_in: bool,
    /// Told what the pupil does.
    pub send: &'a Sender<Msg>,
}

impl Scene<'_> {
    fn picture(&self) -> Picture {
        self.settings.picture_for(&self.learner.unit.setup)
    }

    fn says(&self, said: Said) -> Callback<()> {
        self.send.sends(Msg::Say(said))
    }
}

/// The task on screen, after so many replies.
pub fn task(scene: &Scene, task: &Task, replies: u32) -> Html {
    let learner = scene.learner;
    let picture = match &task.exercise {
        Exercise::Find { game, .. } => drawing::of(game, scene.picture()),
        _ => None,
    };
    let mood = if task.is_done { "cheered" } else { "" };
    let class = classes!(
        "learn",
        "asking",
        task.is_done.then_some("done"),
        (task.step == Step::Find).then_some("finding"),
        (task.step == Step::Copy).then_some("copying")
    );
    let longest = task
        .question
        .entry()
        .word
        .as_str()
        .split(' ')
        .map(|part| part.chars().count())
        .max()
        .unwrap_or(1);
    let said = |text: String| mixed(&text, learner.unit.language());
    let speech = html! { <>{ said(wording::remark(task)) }{ " " }<span class="unseen">{ said(wording::heard(task, learner)) }</span></> };
    html! {
        <section key="task" {class}>
            { bar(scene, task) }
            <div class="scene">{ picture.unwrap_or_else(|| drawing::at_rest(scene.picture(), mood)) }</div>
            <div class="ask">
                <h2 key={learner.serial()} tabindex="-1">{ task.is_done.then(|| Icon::TICK.view()) }{ heard_on_focus(wording::heading(task)) }</h2>
                if is_said(task, learner) || (task.is_done && learner.has_voice()) {
                    <IconButton icon={Icon::SAY} label={t!("listen")} on_press={scene.says(Said::Listen)} />
                }
            </div>
            <div key={learner.serial()} class={classes!("shown", (longest > LONG).then_some("long"))} style={format!("--letters:{longest}")}>{ steps::shown(scene, task) }</div>
            <p key="status" role="status" class="said">{ afresh(replies, speech) }</p>
            <div key="doing" class="doing">{ steps::controls(scene, task) }</div>
            <Focused key="focus" moment={(learner.serial(), task.is_done)} />
        </section>
    }
}

/// A segment for each word of the sitting, the lives while a word is being found, and the way to hand in or to leave.
fn bar(scene: &Scene, task: &Task) -> Html {
    let progress = scene.learner.progress();
    let done = progress.iter().filter(|percent| **percent == 100).count();
    let lives = match &task.exercise {
        Exercise::Find { game, .. } => game.round().lives_left(),
        _ => None,
    };
    html! {
        <div class="caption">
            <div class="segments" role="img" aria-label={t!("progress", done = done, all = progress.len())}>
                for percent in progress {
                    <span style={format!("--done:{percent}%")} />
                }
            </div>
            if let Some(lives) = lives {
                <span class="lives">{ Icon::HEART.view() }{ t!("lives-count", count = lives) }</span>
            } else if scene.hands_in {
                <Button class="link" label={t!("hand-in")} on_press={scene.send.sends(Msg::Open(Panel::HandIn))} />
            } else if scene.learner.unit.setup.own_list.is_some() {
                <a href={location::LISTS}>{ t!("word-lists") }</a>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct FocusedProps {
    /// The task, and whether it is done.
    moment: (u32, bool),
}

/// Gives the focus to the way on or the field, and else to the heading: a second Enter must choose nothing.
#[component]
fn Focused(&FocusedProps { moment }: &FocusedProps) -> Html {
    use_effect_with(moment, |_| {
        focus::give(&["#next", ".learn form input", ".learn h2"])
    });
    html! { <span hidden=true /> }
}
