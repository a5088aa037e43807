//! Results as a spreadsheet's rows. `when` words a time in seconds, as every spreadsheet reads it.

use play::marks::{Activity, Score};

use super::{Attempt, Remark, Row, Table, Term, TermRow, wording};
use crate::export::workbook::{Shade, Value};
use crate::t;
use crate::wording::{Worded, list};

/// An assignment, with a row for each attempt and for each pupil who has none.
pub fn assignment(table: &Table, when: fn(u64) -> String) -> Vec<Vec<Value>> {
    let activity = table.assigned.assignment.activity;
    let mut header = vec![
        t!("column-pupil"),
        t!("class"),
        t!("column-attempt"),
        t!("column-handed-in"),
        wording::points(activity),
        t!("column-played"),
        t!("column-size"),
    ];
    header.extend((activity == Activity::Practice).then(|| t!("column-misses")));
    header.extend((activity == Activity::Learn).then(|| t!("column-days")));
    let first_word = header.len();
    header.extend(table.words.iter().map(|entry| entry.written()));
    let attempt = |row: &Row,
                   Attempt {
                       number,
                       time,
                       score,
                       days,
                       cells,
                       ..
                   }: &Attempt| {
        let class = row.listed.as_ref().map(|listed| listed.class_name.clone());
        let mut line = vec![
            Value::Text(row.worded()),
            Value::Text(class.unwrap_or_default()),
            Value::Number(*number as usize),
            Value::Text(when(*time)),
            points(score),
        ];
        let last = if activity == Activity::Learn {
            days.len()
        } else {
            score.misses
        };
        line.extend([score.played, score.size, last].map(Value::Number));
        line.truncate(first_word);
        line.resize(header.len(), Value::EMPTY);
        for cell in cells {
            line[first_word + cell.column] = Value::Text(cell.worded());
        }
        line
    };
    let mut lines = vec![header.iter().cloned().map(Value::Text).collect()];
    for row in &table.rows {
        lines.extend(row.attempts.iter().map(|each| attempt(row, each)));
    }
    for pupil in table.absent_on_show().flat_map(|absent| &absent.pupils) {
        let mut line =
            Vec::from([pupil.alias.name.clone(), pupil.class_name.clone()].map(Value::Text));
        line.resize(header.len(), Value::EMPTY);
        lines.push(line);
    }
    lines
}

/// The same, as a CSV file.
pub fn csv(table: &Table, when: fn(u64) -> String) -> String {
    let texts = |row: Vec<Value>| row.iter().map(Value::text).collect();
    import::write_sheet(
        &assignment(table, when)
            .into_iter()
            .map(texts)
            .collect::<Vec<_>>(),
    )
}

/// A mark book: its columns' names, kinds, dates and sizes; each pupil's points and totals, with a note of
/// any mark that has a remark; and the class's percentages.
pub fn mark_book(term: &Term, when: fn(u64) -> String) -> Vec<Vec<Value>> {
    let (columns, activities) = (|| term.columns.iter(), term.activities());
    let line = |first: String, rest: Vec<Value>| [vec![Value::Text(first)], rest].concat();
    let totals = activities.iter().flat_map(|&activity| {
        let total = t!("total-of", activity = activity.worded());
        [wording::points(activity), t!("out-of"), "%".into()]
            .map(|part| t!("labelled", label = &total, text = part))
    });
    let date = |time: u64| {
        when(time / 1000)
            .split(' ')
            .next()
            .unwrap_or_default()
            .into()
    };
    let size = |place| term.size(place).map_or(Value::EMPTY, Value::Number);
    let has_remarks = term.rows.iter().any(|row| remarks(row, term).is_some());
    let mut lines = vec![
        line(
            t!("column-pupil"),
            columns()
                .map(Worded::worded)
                .chain(totals)
                .chain(has_remarks.then(|| t!("role-note")))
                .map(Value::Text)
                .collect(),
        ),
        line(
            String::new(),
            columns().map(|column| Value::Text(column.kind())).collect(),
        ),
        line(
            String::new(),
            columns()
                .map(|column| Value::Text(date(column.set)))
                .collect(),
        ),
        line(t!("out-of"), (0..term.columns.len()).map(size).collect()),
    ];
    for row in &term.rows {
        let marks = row
            .scores
            .iter()
            .map(|scores| scores.first().map_or(Value::EMPTY, points));
        let totals = activities
            .iter()
            .flat_map(|&activity| total(row.total(activity)));
        lines.push(line(
            row.name.clone(),
            marks.chain(totals).chain(remarks(row, term)).collect(),
        ));
    }
    let averages = (0..term.columns.len())
        .map(|place| term.average(place).as_ref().map_or(Value::EMPTY, percent));
    let overall = |&activity| {
        [
            Value::EMPTY,
            Value::EMPTY,
            term.total(activity).as_ref().map_or(Value::EMPTY, percent),
        ]
    };
    lines.push(line(
        t!("class-average") + " (%)",
        averages
            .chain(activities.iter().flat_map(overall))
            .collect(),
    ));
    lines
}

/// What is to be said of a pupil's marks, if anything.
fn remarks(row: &TermRow, term: &Term) -> Option<Value> {
    let mut notes = Vec::new();
    for (column, remarks) in term.columns.iter().zip(&row.remarks) {
        let note =
            |remark: &Remark| t!("labelled", label = column.worded(), text = remark.worded());
        notes.extend(remarks.iter().map(note));
    }
    (!notes.is_empty()).then(|| Value::Text(list(notes)))
}

fn total(score: Option<Score>) -> [Value; 3] {
    score.map_or([Value::EMPTY; 3], |score| {
        [
            Value::Number(score.points),
            Value::Number(score.size),
            percent(&score),
        ]
    })
}

fn points(score: &Score) -> Value {
    Value::Mark(score.points, Shade::of(score.percent()))
}

fn percent(score: &Score) -> Value {
    Value::Mark(score.percent(), Shade::of(score.percent()))
}
