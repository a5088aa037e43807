//! A pupil's progress and repeated mistakes, on one sheet for parents.

use play::marks::Score;
use yew::prelude::*;

use super::{link_to, link_to_column, reteach, scores};
use crate::t;
use crate::teacher::context::{Effect, Place};
use crate::teacher::controls::{Dispatch, Screen};
use crate::teacher::results::{Column, Msg, Remark, Term, TermRow, slips};
use crate::ui::{Button, Quoted};
use crate::wording::{Worded, join, list};

/// What a sheet has room for: the latest marks, the commonest mistakes with their examples, and words.
const MARKS: usize = 16;
const MISTAKES: usize = 6;
const EXAMPLES: usize = 2;
const WORDS: usize = 15;

/// The sheet of each pupil in a mark book.
pub fn screen(term: &Term, to: &Dispatch<Msg>) -> Screen {
    let body = html! {
        <div class="stack">
            <div class="row commands">
                <Button label={t!("print")} class="primary" on_press={to.runs(Effect::Print(t!("reports")))} />
                { link_to(Place::Class(term.class.clone()), t!("mark-book")) }
            </div>
            { sheets(term) }
        </div>
    };
    Screen {
        name: "reports",
        title: t!("reports"),
        class: "results of-pupil",
        body,
    }
}

/// The sheets alone.
pub fn sheets(term: &Term) -> Html {
    html! { <div class="stack parent-sheets">{ for term.rows.iter().map(|row| sheet(term, row)) }</div> }
}

fn sheet(term: &Term, row: &TermRow) -> Html {
    let (mut mistakes, words) = (slips::repeated(&row.slips), slips::by_word(&row.slips));
    mistakes.truncate(MISTAKES);
    let total = |activity| {
        let score = row.total(activity)?;
        let text = format!(
            "{} ({})",
            Score {
                played: score.size,
                ..score
            }
            .worded(),
            t!("percent", number = score.percent())
        );
        Some(
            html! { <li><b>{ t!("labelled", label = t!("total-of", activity = activity.worded()), text = text) }</b></li> },
        )
    };
    let hidden = term.columns.len().saturating_sub(MARKS);
    html! {
        <section class="stack ruled parent-sheet">
            <h3><Quoted text={join(&[&row.name, &term.name], " · ")} /></h3>
            <h4>{ t!("across-weeks") }</h4>
            <table class="weeks" aria-label={t!("labelled", label = t!("across-weeks"), text = &row.name)}>
                { for term.columns.iter().zip(&row.scores).enumerate().skip(hidden).map(|(place, (column, each))| week(column, each, &row.remarks[place])) }
            </table>
            if hidden > 0 {
                <p class="aside">{ t!("report-latest", shown = MARKS, all = term.columns.len()) }</p>
            }
            <ul>{ for term.activities().into_iter().filter_map(total) }</ul>
            { reteach::groups(t!("report-mistakes"), &mistakes, EXAMPLES) }
            if !words.is_empty() {
                <h4>{ t!("report-words") }</h4>
                <p><Quoted text={list(words.into_iter().take(WORDS).map(|missed| missed.word))} /></p>
            }
        </section>
    }
}

/// One mark, with a bar to compare it by. Of further attempts only the last is shown.
fn week(column: &Column, each: &[Score], remarks: &[Remark]) -> Html {
    let shown: Vec<_> = each
        .first()
        .into_iter()
        .chain(each.iter().skip(1).next_back())
        .copied()
        .collect();
    html! {
        <tr>
            <th scope="row">{ link_to_column(column) }</th>
            <td>{ scores(&shown, column, remarks) }</td>
            <td class="gauge">{ each.first().map(|score| html! { <span style={format!("--percent:{}%", score.percent())} /> }) }</td>
        </tr>
    }
}
