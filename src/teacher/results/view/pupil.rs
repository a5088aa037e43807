//! One pupil: each attempt word by word, and the other weeks.

use play::Work;
use play::marks::{Activity, Grade};
use yew::prelude::*;

use super::doubts::WhoIs;
use super::{link_to, report, scrolling};
use crate::browser::clock;
use crate::t;
use crate::teacher::context::{Effect, Place};
use crate::teacher::controls::Dispatch;
use crate::teacher::results::{Attempt, Cell, Msg, PupilReport, Table, wording};
use crate::ui::{Button, Quoted};
use crate::wording::{Worded, learning, spaced};

/// A pupil's results.
pub fn pupil(PupilReport { table, row, term }: &PupilReport, to: &Dispatch<Msg>) -> Html {
    let row = &table.rows[*row];
    let senders = row.senders.clone();
    let on_answer = to
        .send
        .reform(move |alias| Msg::Identify(senders.clone(), alias));
    let typed = crate::wording::list(row.senders.iter().map(|sender| sender.name.clone()));
    html! {
        <div class="stack">
            <div class="row commands">
                <Button label={t!("print")} on_press={to.runs(Effect::Print(t!("reports")))} />
                { link_to(Place::Assignment(table.assigned.id.clone()), t!("results-of", list = wording::name(&table.assigned.assignment.name))) }
            </div>
            <div class="stack attempts">{ for row.attempts.iter().map(|each| attempt(table, each, to)) }</div>
            { report::sheets(term) }
            if !table.register.is_empty() {
                <div class="commands ruled">
                    <WhoIs key={row.senders[0].id.as_str()} label={t!("who-is", name = typed)} register={table.register.clone()}
                        likely={Vec::from_iter(row.listed.clone())} {on_answer} />
                </div>
            }
        </div>
    }
}

/// One attempt, word by word.
fn attempt(table: &Table, attempt: &Attempt, to: &Dispatch<Msg>) -> Html {
    let title = t!("attempt-number", number = attempt.number);
    let delete = Msg::Delete(table.assigned.id.clone(), attempt.ids.clone());
    let done = if attempt.score.activity != Activity::Practice {
        t!("column-answer")
    } else {
        t!("column-guesses")
    };
    let words = html! {
        <table>
            <thead>
                <tr>
                    for name in [t!("word"), t!("result"), done] {
                        <th scope="col">{ name }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for cell in &attempt.cells {
                    <tr>
                        <th scope="row" lang={table.language.clone()}><Quoted text={table.words[cell.column].written()} /></th>
                        <td class={(!cell.mark.grade.counts() && cell.mark.grade != Grade::Learning).then_some("lost")}>{ cell.outcome() }</td>
                        <td>{ work(cell) }</td>
                    </tr>
                }
            </tbody>
        </table>
    };
    html! {
        <section key={attempt.ids[0].as_str()} class="topic">
            <h3>{ &title }</h3>
            <div class="slip">
                <p>{ t!("attempt-handed-in", score = attempt.score.worded(), time = clock::date_and_time(attempt.time)) }</p>
                <Button label={t!("delete-attempt", number = attempt.number)} class="link danger" on_press={to.sends(delete)} />
            </div>
            if !attempt.days.is_empty() {
                <p>{ t!("labelled", label = t!("column-days"), text = crate::wording::list(attempt.days.iter().map(|day| clock::short_date(*day)))) }</p>
            }
            { scrolling(t!("dated", name = title, date = clock::date_and_time(attempt.time)), words) }
        </section>
    }
}

/// What was typed, or else what was given and guessed.
fn work(cell: &Cell) -> Html {
    match &cell.work {
        Work::Typed(answer) => html! { <Quoted text={answer.typed.clone()} /> },
        Work::Learnt(learnt) => html! {
            <ul>
                for (tried, mistake) in learnt.tries.iter().zip(&cell.mistakes) {
                    <li>
                        <Quoted text={tried.typed.clone()} />{ " " }
                        <span class="aside">{ t!("dated", name = mistake.map_or(Grade::Right, Grade::Wrong).worded(), date = clock::short_date(tried.day)) }</span>
                    </li>
                }
            </ul>
        },
        Work::Letters(effort) => html! {
            <>
                if !effort.given.is_empty() {
                    <span class="meaning">{ t!("pupil-given", letters = spaced(&effort.given)) }</span>
                }
                <Quoted text={learning::guesses(&effort.moves)} />
            </>
        },
    }
}
