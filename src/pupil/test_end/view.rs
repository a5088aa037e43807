//! The screen after a Test's last word.

use play::Test;
use play::marks::{Difference, Run};
use words::Clue;
use yew::prelude::*;

use super::{Correction, Msg, Retyped, TestEnd};
use crate::browser::focus;
use crate::t;
use crate::table::view::ROWS;
use crate::ui::{Quoted, Sender, TypedForm, afresh, heard_on_focus, spelt};
use crate::wording::letters::spelt_out;
use crate::wording::{Worded, join, names};

/// The mark, the ways on, and the mistakes.
pub fn ending(end: &TestEnd, test: &Test, now: u64, ways_on: Html, send: &Sender<Msg>) -> Html {
    let corrections = end.corrections(test);
    html! {
        <section key="ending" class="sitting stack">
            <p class="aside"><Quoted text={test.setup.list().map(names::list).unwrap_or_default()} /></p>
            <Heading text={t!("your-mark", score = test.score().worded())} />
            <div class="row ways-on">{ ways_on }</div>
            if corrections.is_empty() {
                <p>{ t!("no-mistakes") }</p>
            } else if test.hides_answers(now) {
                <p>{ t!("answers-put-away") }</p>
            } else {
                <h3 class="ruled">{ t!("mistakes") }</h3>
                <p class="aside">{ t!("mistakes-about") }</p>
                <ol class="corrections stack">{ for corrections.iter().take(ROWS).map(|each| correction(each, test, send)) }</ol>
            }
        </section>
    }
}

fn correction(
    &Correction {
        place,
        mistake,
        ref difference,
        retyped,
    }: &Correction,
    test: &Test,
    send: &Sender<Msg>,
) -> Html {
    let (language, clue) = (
        test.language(),
        Clue::split(&test.answers[place].question.entry().clue),
    );
    let status = retyped.map(|Retyped { is_right, earlier }| {
        let text = if is_right {
            t!("retyped-right")
        } else {
            t!("retyped-wrong")
        };
        afresh(earlier, text.into())
    });
    html! {
        <li key={place} class="topic">
            <p class="aside"><b>{ mistake.worded() }</b>{ " " }{ clue.picture }{ " " }<Quoted text={clue.text.to_owned()} /></p>
            <dl>
                if !difference.typed.is_empty() {
                    <dt>{ t!("you-wrote") }</dt><dd>{ spelt(&difference.typed, language, false) }</dd>
                }
                <dt>{ t!("right-spelling") }</dt><dd>{ spelt(&difference.right, language, true) }</dd>
            </dl>
            <div role="group" aria-label={heard(difference)}>
                <TypedForm label={t!("type-again")} on_submit={send.reform(move |typed| Msg::Retype(place, typed))}>
                    <button type="submit">{ t!("recall-check") }</button>
                </TypedForm>
            </div>
            <p class={if retyped.is_some_and(|last| !last.is_right) { "warning" } else { "mended" }} aria-live="polite">{ status }</p>
        </li>
    }
}

/// Both spellings letter by letter, since a mistake often sounds like the word.
fn heard(Difference { typed, right }: &Difference) -> String {
    let whole = |runs: &[Run]| String::from_iter(runs.iter().map(|run| run.text.as_str()));
    let (typed, right) = (whole(typed), whole(right));
    let wrote = (!typed.is_empty()).then(|| {
        t!(
            "labelled",
            label = t!("you-wrote"),
            text = spelt_out(&typed)
        )
    });
    let parts = [
        wrote.unwrap_or_default(),
        t!("labelled", label = t!("right-spelling"), text = &right),
        spelt_out(&right),
    ];
    join(&parts, ". ")
}

#[derive(Properties, PartialEq)]
struct HeadingProps {
    text: String,
}

/// The mark, which takes the focus so that it is read out.
#[component]
fn Heading(HeadingProps { text }: &HeadingProps) -> Html {
    use_effect_with((), |()| focus::give(&["#next"]));
    html! { <h2 id="next" class="score-line" tabindex="-1">{ heard_on_focus(text.clone()) }</h2> }
}
