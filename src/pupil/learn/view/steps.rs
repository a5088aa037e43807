//! Each step: what it shows, and what it is answered with.

use hangman::{Alphabet, Language};
use learn::{Build, Choice, Exercise, Reply, Review, Step, Task, Unit};
use play::marks::{Mistake, Run};
use play::{Asked, Question};
use words::gap::GAP;
use words::{Clue, Entry};
use yew::prelude::*;

use super::{Scene, tiles, wording};
use crate::t;
use crate::table::view::{boards, guess_field, keyboard};
use crate::table::{Msg, Said};
use crate::ui::{AnswerForm, Button, Icon, Quoted, spelt};
use crate::wording::{clues, names};

/// The most characters in a clue that fits half of a phone's width.
const SHORT_CLUE: usize = 45;

/// What a task shows. A word that is being asked for is nowhere in it.
pub fn shown(scene: &Scene, task: &Task) -> Html {
    let (unit, entry) = (&scene.learner.unit, task.question.entry());
    let gapped = clue(
        &Entry {
            clue: unit.clue(&task.question).unwrap_or_default(),
            ..entry.clone()
        },
        unit,
    );
    let note = |text| html! { <Quoted class="note" lang={unit.language().code} {text} /> };
    let (first, second) = match &task.exercise {
        Exercise::Find { game, .. } => (
            boards::boards(game),
            if task.is_done {
                clue(entry, unit)
            } else {
                Html::default()
            },
        ),
        Exercise::Build(build) => (gapped, tiles::built(unit, build, &entry.word)),
        Exercise::Choice(_) if task.step == Step::Choose => (gapped, Html::default()),
        Exercise::Choice(_) if task.step == Step::Match => {
            (tiles::word(unit, &entry.word, false), Html::default())
        }
        _ if task.is_done => (clue(entry, unit), tiles::word(unit, &entry.word, true)),
        Exercise::Choice(_) => {
            let noun = unit.language().split_article(entry.word.as_str()).1;
            (
                gapped,
                html! { <p class="plain-word"><Quoted lang={unit.language().code} text={["… ", noun].concat()} /></p> },
            )
        }
        Exercise::Meet => {
            let others = wording::words(&task.question.answers(Asked::Clue)[1..]);
            (
                clue(entry, unit),
                html! { <>{ tiles::word(unit, &entry.word, false) }{ note(names::note(&entry.note)) }{ note(others) }</> },
            )
        }
        Exercise::Spell { is_shown: true, .. } => {
            (tiles::word(unit, &entry.word, false), Html::default())
        }
        Exercise::Spell { .. } => (gapped, note(wording::given(task, scene.learner))),
        Exercise::Copy { miss, retyped } => (
            clue(entry, unit),
            difference(scene, task, miss, retyped.as_ref()),
        ),
    };
    html! { <><div>{ first }</div><div>{ second }</div></> }
}

/// What a task is answered with, or else the way on.
pub fn controls(scene: &Scene, task: &Task) -> Html {
    let (learner, send) = (scene.learner, scene.send);
    let (language, serial) = (learner.unit.language(), learner.serial());
    let way_on = |label, reply| html! { <Button key={serial} {label} class="primary" id="next" on_press={scene.says(Said::Reply(reply))} /> };
    let field = || {
        let (alphabet, case) = (Alphabet::of(language), learner.unit.setup.teaching.case);
        let field = guess_field::guess_field(&alphabet, case, send.reform(Msg::Type));
        html! { <div class="typing"><label for="guess" aria-hidden="true">{ t!("guess-field") }</label>{ field }</div> }
    };
    let form = |way_out: Option<String>| {
        let on_answer = send.reform(|typed| Msg::Say(Said::Reply(Reply::Answer(typed))));
        html! { <AnswerForm key="form" {language} number={serial as usize} label={t!("recall-check")} {way_out} {on_answer} /> }
    };
    let (own, last) = match &task.exercise {
        Exercise::Choice(choice) => (
            options(scene, task, choice),
            task.is_done.then(|| way_on(t!("learn-next"), Reply::Next)),
        ),
        _ if task.is_done => (Html::default(), Some(way_on(t!("learn-next"), Reply::Next))),
        Exercise::Meet => (Html::default(), Some(way_on(t!("learn-next"), Reply::Next))),
        Exercise::Find { game, .. } => (
            html! { <>{ field() }{ keyboard::keys(game, scene.settings.layout, false, send) }</> },
            None,
        ),
        Exercise::Build(build) => (html! { <>{ tray(scene, build) }{ field() }</> }, None),
        Exercise::Spell { is_shown: true, .. } => (
            Html::default(),
            Some(way_on(t!("cover-word"), Reply::Cover)),
        ),
        Exercise::Spell { .. } => (form(Some(t!("do-not-know"))), None),
        Exercise::Copy { retyped, .. } => {
            let undo = learner.can_undo().then(|| html! { <Button label={t!("undo")} class="link" on_press={send.sends(Msg::Undo)} /> });
            (form(retyped.as_ref().map(|_| t!("skip"))), undo)
        }
    };
    html! { <><div class="own">{ own }</div><div class={classes!("way-on", matches!(task.exercise, Exercise::Choice(_)).then_some("kept"))}>{ last }</div></> }
}

/// An entry's picture and the rest of its clue.
fn clue(entry: &Entry, unit: &Unit) -> Html {
    let Clue { picture, text } = Clue::split(&entry.clue);
    html! {
        <span class="meant">
            if !picture.is_empty() {
                <span class="emoji" role="img" aria-label={clues::picture(entry)}>{ picture }</span>
            }
            <Quoted lang={Language::known_code(unit.setup.clue_language())} text={text.to_owned()} />
        </span>
    }
}

/// The words, the clues or the articles to choose from. The digits press them too.
fn options(scene: &Scene, task: &Task, choice: &Choice) -> Html {
    let language = scene.learner.unit.language();
    let option = |(place, entry): (usize, &Entry)| {
        let is_chosen = task.is_done && place == choice.right;
        let face = match task.step {
            Step::Match => clue(entry, &scene.learner.unit),
            Step::Article => {
                html! { <Quoted lang={language.code} text={wording::article(entry, language)} /> }
            }
            _ => html! { <Quoted lang={language.code} text={entry.word.to_string()} /> },
        };
        // A screen reader would skip the gap in a sentence.
        let name = (task.step == Step::Match && entry.clue.contains(GAP))
            .then(|| clues::spoken(entry).replace(GAP, &t!("word-note", note = t!("blank"))));
        html! {
            <button key={place} type="button" aria-label={name} class={is_chosen.then_some("chosen")} aria-disabled={task.is_done.then_some("true")}
                onclick={scene.says(Said::Reply(Reply::Pick(place))).reform(|_| ())}>
                { is_chosen.then(|| Icon::TICK.view()) }{ face }
            </button>
        }
    };
    let is_wordy = task.step == Step::Match && choice.options.iter().any(has_long_clue);
    html! { <div key={scene.learner.serial()} class={classes!("options", is_wordy.then_some("wordy"))} role="group" aria-label={t!("learn-options")}>{ for choice.options.iter().enumerate().map(option) }</div> }
}

/// The pieces of a word. One that is placed keeps its room, and the focus.
fn tray(scene: &Scene, build: &Build) -> Html {
    let unit = &scene.learner.unit;
    let nudge = build
        .has_slipped
        .then_some(if build.slips.is_multiple_of(2) {
            "slipped"
        } else {
            "slipped again"
        });
    html! {
        <div class={classes!("tray", nudge)} role="group" aria-label={t!("letters")} lang={unit.language().code} dir={unit.language().direction()} translate="no">
            for (place, piece) in build.tray.iter().enumerate() {
                <button type="button" class="key" aria-disabled={piece.is_placed.then_some("true")} onclick={scene.says(Said::Reply(Reply::Pick(place))).reform(|_| ())}>
                    { unit.setup.teaching.case.written(&piece.text, unit.language()) }
                </button>
            }
        </div>
    }
}

/// What was typed or chosen beside the word. Where it was another word, no letter is marked.
fn difference(scene: &Scene, task: &Task, miss: &Review, retyped: Option<&String>) -> Html {
    let (unit, typed) = (&scene.learner.unit, retyped.unwrap_or(&miss.answer));
    let verdict = unit.marker.judge(typed, task.question.answers(miss.asked));
    let mut difference = unit.marker.difference(typed, &verdict.nearest);
    let is_chosen = retyped.is_none() && miss.step != Step::Spell;
    if matches!(verdict.mistake, Some(Mistake::OtherWord | Mistake::Blank))
        || (is_chosen && miss.step != Step::Article)
    {
        let plain = |text: &str| {
            vec![Run {
                text: text.into(),
                differs: false,
            }]
        };
        (difference.typed, difference.right) = (
            plain(typed),
            plain(&task.question.entry().word.with_reading()),
        );
    }
    html! {
        <>
            <dl class="beside">
                if is_chosen && miss.step == Step::Match {
                    { meaning_chosen(unit, typed) }
                } else if !typed.is_empty() {
                    <dt>{ if is_chosen { t!("learn-you-chose") } else { t!("you-wrote") } }</dt><dd>{ spelt(&difference.typed, unit.language(), false) }</dd>
                }
                <dt>{ t!("right-spelling") }</dt><dd class="right">{ spelt(&difference.right, unit.language(), true) }</dd>
            </dl>
            <p>{ t!("learn-copy") }</p>
        </>
    }
}

/// The word whose clue was chosen by mistake, and that clue, unless it is long or the word has several.
fn meaning_chosen(unit: &Unit, word: &str) -> Html {
    let entries = unit.questions.iter().map(Question::entry);
    let meanings = Vec::from_iter(entries.filter(|entry| entry.word.as_str() == word));
    html! {
        <>
            <dt>{ t!("learn-you-chose") }</dt>
            <dd>
                <Quoted lang={unit.language().code} text={word.to_owned()} />
                if let Some(entry) = meanings.first().filter(|entry| meanings.len() == 1 && !has_long_clue(entry)) {
                    { " – " }{ clue(entry, unit) }
                }
            </dd>
        </>
    }
}

fn has_long_clue(entry: &Entry) -> bool {
    entry.clue.chars().count() > SHORT_CLUE
}
