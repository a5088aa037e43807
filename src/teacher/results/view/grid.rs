//! An assignment's table. Signs tell its cells apart, so it reads in greyscale, and each is also named in words.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use play::marks::{Activity, Grade, Mark, Mistake};
use words::daily::Day;
use yew::prelude::*;

use super::{link_to, scrolling};
use crate::browser::{clock, page};
use crate::t;
use crate::teacher::context::Place;
use crate::teacher::results::wording::points;
use crate::teacher::results::{Attempt, Cell, Help, Row, Table};
use crate::ui::{Options, Select};
use crate::wording::{self, Worded};

/// The most days that a row names.
const DAYS: usize = 5;

/// How many words fit across a sheet of paper.
const ACROSS_PAPER: usize = 20;

/// How many words are on screen at once. A long list from which each pupil had a few has many more.
const ACROSS_SCREEN: usize = 120;

/// The sign of help.
const HELP: &str = "?";

/// How each kind of cell is drawn, by its mark, its help and any wrong answer. Thousands of cells have few kinds.
type Drawn<'a> = HashMap<(Mark, [Option<Help>; 2], Option<&'a str>), Html>;

#[derive(Properties)]
pub struct Props {
    pub table: Rc<Table>,
}

/// Thousands of cells are drawn again only when their table is made anew.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.table, &other.table)
    }
}

/// The table and its key. On paper it is cut into tables that fit.
#[component]
pub fn Grid(Props { table }: &Props) -> Html {
    let (is_printing, part) = (use_state(|| false), use_state(|| 0));
    let setter = is_printing.setter();
    use_effect_with((), move |()| {
        let listeners = page::listen_for_printing(Callback::from(move |is_so| setter.set(is_so)));
        || drop(listeners)
    });
    let parts = parts(
        table,
        if *is_printing {
            ACROSS_PAPER
        } else {
            ACROSS_SCREEN
        },
    );
    let chosen = (*part).min(parts.len() - 1);
    let shown = if *is_printing {
        &parts[..]
    } else {
        &parts[chosen..=chosen]
    };
    let name =
        |words: &Range<usize>| t!("words-from-to", first = words.start + 1, last = words.end);
    let on_choose = Callback::from(move |place| part.set(place));
    let options = Options::by_place(parts.iter().map(name).collect(), chosen, on_choose);
    html! {
        <div class="topic">
            if parts.len() > 1 && !*is_printing {
                <Select label={t!("words-on-show")} {options} />
            }
            { key(table) }
            <div class="stack">
                for words in shown {
                    { scrolling(t!("results-table"), sheet(table, words)) }
                }
            </div>
        </div>
    }
}

/// What a table's signs mean. Those of help are left out if nobody had any.
fn key(table: &Table) -> Html {
    let activity = table.assigned.assignment.activity;
    let cells = || {
        table
            .rows
            .iter()
            .flat_map(|row| &row.attempts)
            .flat_map(|attempt| &attempt.cells)
    };
    let has_help = cells().any(|cell| cell.help() != [None; 2]);
    let mut grades = match activity {
        Activity::Test => [
            (Grade::Right, t!("grade-right")),
            (Grade::Wrong(Mistake::Misspelling), t!("sign-wrong")),
            (Grade::Wrong(Mistake::Blank), t!("mistake-blank")),
        ]
        .to_vec(),
        Activity::Learn => [Grade::Known, Grade::Learning]
            .map(|grade| (grade, grade.worded()))
            .to_vec(),
        Activity::Practice => [Grade::Found, Grade::Coached, Grade::Lost, Grade::Passed]
            .map(|grade| (grade, grade.worded()))
            .to_vec(),
    };
    grades.retain(|(grade, _)| {
        *grade != Grade::Coached || cells().any(|cell| cell.mark.grade == *grade)
    });
    html! {
        <ul class="signs aside" aria-hidden="true">
            for (grade, name) in grades {
                <li><b class={class(grade)}>{ sign(grade) }</b>{ name }</li>
            }
            if activity != Activity::Test {
                <li><b>{ 2 }</b>{ t!("column-misses") }</li>
            }
            if has_help {
                <li><b>{ HELP }</b>{ if activity == Activity::Practice { t!("sign-help") } else { Help::Sight.worded() } }</li>
            }
        </ul>
    }
}

fn sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Right | Grade::Found | Grade::Known => "✓",
        Grade::Coached | Grade::Learning => "○",
        Grade::Wrong(Mistake::Blank) | Grade::Passed => "–",
        Grade::Wrong(_) | Grade::Lost => "✗",
    }
}

fn class(grade: Grade) -> &'static str {
    match grade {
        Grade::Learning => "",
        _ if grade.counts() => "won",
        _ => "lost",
    }
}

/// A table's columns in runs of at most so many. There is at least one run.
fn parts(table: &Table, across: usize) -> Vec<Range<usize>> {
    let count = table.words.len();
    let starts = (0..count.max(1)).step_by(across);
    starts
        .map(|start| start..count.min(start + across))
        .collect()
}

/// The table of some of the words.
fn sheet(table: &Table, words: &Range<usize>) -> Html {
    let (mut drawn, is_learn) = (
        Drawn::new(),
        table.assigned.assignment.activity == Activity::Learn,
    );
    let lang = AttrValue::from(table.language.clone());
    html! {
        <table class="marks">
            <thead>
                <tr>
                    <th scope="col">{ t!("column-pupil") }</th>
                    <th scope="col">{ points(table.assigned.assignment.activity) }</th>
                    if is_learn {
                        <th scope="col">{ t!("column-days") }</th>
                    }
                    for entry in &table.words[words.clone()] {
                        <th scope="col" class="word"><span lang={&lang} dir="auto" translate="no">{ entry.written() }</span></th>
                    }
                </tr>
            </thead>
            <tbody>
                for row in &table.rows {
                    for (place, attempt) in row.attempts.iter().enumerate() {
                        <tr class={(place > 0).then_some("further")}>
                            { heading(table, row, attempt) }
                            <td class="total">{ attempt.score.worded() }</td>
                            if is_learn {
                                <td class="days">{ attempt.days.len() }<span class="meaning">{ last_days(&attempt.days) }</span></td>
                            }
                            { cells(attempt, words, &mut drawn) }
                        </tr>
                    }
                }
            </tbody>
        </table>
    }
}

/// The days that were practised last. A pupil's own page has them all.
fn last_days(days: &[Day]) -> String {
    let from = days.len().saturating_sub(DAYS);
    wording::list(
        (from > 0)
            .then(|| "…".into())
            .into_iter()
            .chain(days[from..].iter().map(|day| clock::short_date(*day))),
    )
}

/// Whose attempt a row is, with the way to that pupil.
fn heading(table: &Table, row: &Row, attempt: &Attempt) -> Html {
    let place = Place::Pupil(table.assigned.id.clone(), row.senders[0].id.clone());
    let class = row
        .listed
        .as_ref()
        .filter(|_| table.absent_on_show().count() > 1);
    let number = (row.attempts.len() > 1 || attempt.number > 1)
        .then(|| t!("attempt-number", number = attempt.number));
    // Learn is handed in again and again, and only its last time is kept.
    let is_late = attempt.score.activity != Activity::Learn
        && table
            .assigned
            .assignment
            .due
            .is_some_and(|due| clock::day_of(attempt.time.saturating_mul(1000)) > due);
    let remark = wording::list(
        class
            .map(|listed| listed.class_name.clone())
            .into_iter()
            .chain(number)
            .chain(is_late.then(|| t!("late"))),
    );
    html! {
        <th scope="row">
            { link_to(place, row.worded()) }
            if !remark.is_empty() {
                <span class="meaning">{ remark }</span>
            }
        </th>
    }
}

/// An attempt's cells under some of the words. One empty cell spans each run that the pupil did not play.
fn cells<'a>(attempt: &'a Attempt, words: &Range<usize>, drawn: &mut Drawn<'a>) -> Html {
    let gap = |span: usize| (span > 0).then(|| html! { <td colspan={span.to_string()} /> });
    let (mut cells, mut next) = (Vec::new(), words.start);
    for cell in attempt
        .cells
        .iter()
        .filter(|cell| words.contains(&cell.column))
    {
        let kind = (cell.mark, cell.help(), cell.wrong_answer());
        cells.extend(gap(cell.column - next));
        cells.push(drawn.entry(kind).or_insert_with(|| draw(cell)).clone());
        next = cell.column + 1;
    }
    cells.into_iter().chain(gap(words.end - next)).collect()
}

/// One cell: a sign, the misses, the sign of help, and any wrong answer.
fn draw(cell: &Cell) -> Html {
    let Mark { grade, misses } = cell.mark;
    let misses = if misses > 0 {
        misses.to_string()
    } else {
        String::new()
    };
    let signs = [
        sign(grade),
        &misses,
        if cell.help() == [None; 2] { "" } else { HELP },
    ]
    .concat();
    html! {
        <td class={class(grade)}>
            <span role="img" aria-label={AttrValue::from(cell.outcome())}>{ signs }</span>
            if let Some(typed) = cell.wrong_answer() {
                <span class="typed" dir="auto" translate="no">{ typed.to_owned() }</span>
            }
        </td>
    }
}
