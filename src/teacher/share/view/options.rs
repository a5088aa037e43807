//! The rarer choices that a link carries.

use hangman::limits;
use play::{Picture, RuleSet, Setup};
use yew::prelude::*;

use crate::t;
use crate::teacher::context::choices::ListHas;
use crate::teacher::controls::{VoiceNote, fitting, tools};
use crate::ui::setup::{Editing, PartyFields};
use crate::ui::{Checkbox, Options, Select};

/// A lesson's choices.
pub fn of_lesson(editing: &Editing, has: ListHas) -> Html {
    let setup = &editing.setup;
    let is_alone = !setup.has().roster;
    html! {
        <>
            { fitting(editing, has) }
            <VoiceNote ..editing.clone() />
            { tools(editing, is_alone) }
            if !setup.is_test() {
                <div class="fields">
                    if is_alone && !setup.is_learn() {
                        <Select label={t!("lives")} options={lives(editing)} />
                    }
                    { picture(editing) }
                    if setup.allows_boards() {
                        <Select label={t!("boards")} options={editing.boards()} />
                    }
                </div>
            }
            if !is_alone {
                <PartyFields ..editing.clone() />
            }
        </>
    }
}

/// Those of a friend's secret word.
pub fn of_challenge(editing: &Editing) -> Html {
    let setup = &editing.setup;
    html! {
        <>
            <div class="fields">
                <Select label={t!("rules")} options={Options::all(setup.rule_set, editing.changing(Setup::change_rule_set))} />
                if setup.has().lives {
                    <Select label={t!("lives")} options={editing.lives()} />
                }
                { picture(editing) }
            </div>
            if setup.has().roster {
                <PartyFields ..editing.clone() />
            }
            <div class="ticks">
                <Checkbox label={t!("clues-shown")} checked={setup.clues_shown} on_change={editing.changing(|setup, on| setup.clues_shown = on)} />
                <Checkbox label={t!("hints")} checked={setup.hints} on_change={editing.changing(|setup, on| setup.hints = on)} />
            </div>
        </>
    }
}

/// So many lives, which is Classic, or no limit, which is Unlimited.
fn lives(editing: &Editing) -> Options {
    let counts = (1..=limits::LIVES).map(|count| (count.to_string(), Some(count)));
    let choose = editing.changing(|setup, lives: Option<usize>| {
        setup.change_rule_set(lives.map_or(RuleSet::Unlimited, |_| RuleSet::Classic));
        setup.lives = lives.unwrap_or(setup.lives);
    });
    let chosen = editing.setup.has().lives.then_some(editing.setup.lives);
    Options::new(
        counts.chain([(t!("no-team-lives"), None)]).collect(),
        &chosen,
        choose,
    )
}

/// The choice of a picture, where one is drawn.
fn picture(editing: &Editing) -> Html {
    let (setup, choose) = (
        &editing.setup,
        editing.changing(|setup, picture| setup.picture = Some(picture)),
    );
    html! {
        if setup.has().lives || setup.has().roster {
            <Select label={t!("picture")} options={Options::all(setup.picture.unwrap_or(Picture::GENTLE), choose)} />
        }
    }
}
