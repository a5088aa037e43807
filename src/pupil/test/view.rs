//! A Test's question, and the field for its answer. Nothing here knows whether an answer is right.

use play::{Asked, Question, Test};
use words::Clue;
use words::gap::GAP;
use yew::prelude::*;

use super::Look;
use crate::t;
use crate::table::{Msg, Panel, Said};
use crate::ui::{AnswerForm, Button, Quoted, Sender};
use crate::wording::{clues, names, sentences};

/// The question on screen.
pub fn question(
    test: &Test,
    (question, asked): (&Question, Asked),
    look: Look,
    send: &Sender<Msg>,
) -> Html {
    let (number, language) = (test.answers.len() + 1, test.language());
    let progress = t!("question-number", number = number, all = test.size);
    let is_written = asked != Asked::Sight || look == Look::Covered;
    html! {
        <section key="test" class="sitting asking stack">
            <div class="caption">
                <Quoted class="heading" text={test.setup.list().map(names::list).unwrap_or_default()} />
                <span class="game-tools">
                    if test.setup.is_homework() && number > 1 {
                        <Button class="link" label={t!("hand-in")} on_press={send.sends(Msg::Open(Panel::HandIn))} />
                    }
                </span>
            </div>
            <h2>{ &progress }</h2>
            <progress max={test.size.to_string()} value={test.answers.len().to_string()} aria-hidden="true" />
            <p role="status" class="unseen"><span>{ sentences(&[t!("sentence", text = &progress), heard(test, question, asked, look)]) }</span></p>
            <div class="prompt">{ prompt(test, question, asked, look, send) }</div>
            if is_written {
                <AnswerForm {language} {number} label={if number == test.size { t!("finish-test") } else { t!("next-word") }} way_out={Some(t!("do-not-know"))}
                    on_answer={send.reform(|typed| Msg::Say(Said::Answer(typed)))} />
            }
            if number == 1 {
                <p class="aside">{ t!("test-about") }</p>
            }
        </section>
    }
}

/// What the word is known by: its clue, its sound, or a look at it.
fn prompt(test: &Test, question: &Question, asked: Asked, look: Look, send: &Sender<Msg>) -> Html {
    let (language, says) = (test.language(), |said| send.sends(Msg::Say(said)));
    let entry = question.gapped(language, GAP);
    let clue = Clue::split(&entry.clue);
    html! {
        <>
            if asked == Asked::Voice {
                <Button label={t!("listen")} on_press={says(Said::Listen)} />
            }
            if asked == Asked::Clue && !clue.picture.is_empty() {
                <p class="emoji" role="img" aria-label={clues::picture(&entry)}>{ clue.picture }</p>
            }
            if asked == Asked::Clue {
                <p class="asked"><Quoted text={clue.text.to_owned()} /></p>
            }
            if look == Look::Looking {
                <p class="asked"><Quoted lang={language.code} text={entry.word.with_reading()} /></p>
            }
            <Quoted class="note" lang={language.code} text={given(test, question)} />
            if asked == Asked::Sight && look != Look::Covered {
                <p class="aside">{ t!("look-and-cover") }</p>
                <Button label={if look == Look::Before { t!("show-word") } else { t!("cover-word") }} class="primary" id="next" on_press={says(Said::Look)} />
            } else if asked == Asked::Clue && test.setup.is_spoken() {
                <p class="aside">{ t!("no-voice", language = names::language(language.code)) }</p>
            }
        </>
    }
}

/// The question for a screen reader.
fn heard(test: &Test, question: &Question, asked: Asked, look: Look) -> String {
    let asking = match (asked, look) {
        (Asked::Clue, _) => {
            clues::spoken(&question.gapped(test.language(), &t!("word-note", note = t!("blank"))))
        }
        (Asked::Sight, Look::Before) => t!("look-and-cover"),
        (Asked::Sight, Look::Looking) => question.entry().word.with_reading(),
        _ => t!("recall-prompt"),
    };
    sentences(&[asking, given(test, question)])
}

fn given(test: &Test, question: &Question) -> String {
    names::given(
        question.entry(),
        test.language(),
        test.setup.teaching.given.article,
    )
}
