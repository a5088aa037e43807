//! The tables, with the ways to search them and add to them.

use hangman::{Language, Word};
use import::{Role, RowKind, SkipReason, Table};
use words::reading;
use yew::prelude::*;

use crate::browser::focus;
use crate::t;
use crate::teacher::controls::Dispatch;
use crate::teacher::editor::{Editor, Line, Msg, Sight};
use crate::teacher::sheet::view::{self, Holding, Remark, ShownRow};
use crate::teacher::sheet::{Change, is_added};
use crate::ui::{Button, TextField};
use crate::wording::Worded;

/// The most rows that need no search.
const FEW: usize = 8;

/// A table for each source that has rows, under the tools.
pub fn tables(editor: &Editor, sight: &Sight, to: &Dispatch<Msg>) -> Html {
    let rows = || {
        editor
            .sources()
            .flat_map(|source| &editor.table(source).rows)
    };
    let (is_long, added) = (
        rows().count() > FEW,
        rows().filter(|row| is_added(row)).count(),
    );
    let of_words = Language::known_code(&editor.entries().language);
    let holding = |role| match role {
        Role::Word => Holding::Words(of_words),
        Role::Clue => Holding::Clues(Language::known_code(editor.clue_language())),
        Role::Reading => Holding::Readings(of_words),
        Role::Note => Holding::Notes(of_words),
        Role::Topic | Role::Ignore => Holding::Other,
    };
    let (mut drawn, mut found, mut left) = (Vec::new(), 0, 0);
    for source in editor.sources() {
        let (table, (lines, more)) = (editor.table(source), sight.lines(editor, source));
        (found, left) = (found + lines.len() + more, left + more);
        let rows = lines.iter().map(|line| shown(line, table)).collect();
        let on_change = to.send.reform(move |change| Msg::Change(source, change));
        drawn.push(
            html! { <key={source as usize}>{ view::table(table, rows, holding, &on_change) }</> },
        );
    }
    html! {
        <div class="stack">
            <div class="row table-tools" onkeydown={view::stay_on_enter}>
                if is_long || sight.is_seeking() {
                    <TextField label={t!("search-rows")} on_type={to.send.reform(Msg::Search)} />
                }
                <Button label={t!("add-row")} on_press={to.sends(Msg::Change(editor.last_source(), Change::AddRow))} />
                if editor.sources().any(|source| editor.filled_clues(source).is_some()) {
                    <Button label={t!("swap-columns")} on_press={to.sends(Msg::Swap)} />
                }
                <FocusOnAdded {added} />
            </div>
            <p class="aside matches" aria-live="polite">{ sight.is_seeking().then(|| t!("rows-found", count = found)) }</p>
            if is_long {
                <Button label={t!("skip-table")} class="link on-focus" on_press={|()| focus::give(&[".pinned input"])} />
            }
            <section class="listing preview" aria-label={t!("preview")}>
                <>{ for drawn }</>
                if left > 0 {
                    <Button label={t!("show-more-rows", count = left)} class="link" on_press={to.sends(Msg::ShowMore)} />
                }
            </section>
        </div>
    }
}

/// A row with why it is left out, or with what is guessed where that is not just what its cell says.
fn shown(line: &Line, table: &Table) -> ShownRow {
    let Line {
        place,
        number,
        row,
        words,
        ..
    } = line;
    let mut row = (*row).clone();
    // A reading that was looked up stands in its cell to be corrected, unless that has just been emptied.
    if let (Some(column), [word]) = (table.first(Role::Reading), &words[..])
        && row.cell(column).is_empty()
        && line.typed_in != Some(column)
    {
        row.set(column, reading::detached(word).1);
    }
    let is_doubtful = words.iter().any(|word| reading::is_doubtful(word));
    let written = table
        .first(Role::Reading)
        .map_or("", |column| row.cell(column));
    let played = |word: &&str| match Word::new(word) {
        Ok(word) if reading::attach(word.as_str(), written) == word.notation() => word.to_string(),
        word => word.map(|word| word.with_reading()).unwrap_or_default(),
    };
    let words: Vec<_> = words.iter().map(played).collect();
    let is_as_written = words.iter().all(|word| {
        table
            .all(Role::Word)
            .iter()
            .any(|&column| row.cell(column).trim() == *word)
    });
    let remark = match line.skipped {
        Some(SkipReason::Unplayable(error)) => {
            Some(Remark::Problem(t!("row-problem", cause = error.worded())))
        }
        Some(SkipReason::Repeats(_)) => Some(Remark::Problem(t!("row-repeated"))),
        Some(reason @ SkipReason::NoWord) => {
            Some(Remark::Problem(t!("row-left-out", cause = reason.worded())))
        }
        Some(reason) => Some(Remark::Aside(t!("row-left-out", cause = reason.worded()))),
        None if is_doubtful => Some(Remark::Problem(t!("row-doubtful-reading"))),
        None => (!is_as_written).then(|| Remark::Aside(t!("played-as", words = words.join(" · ")))),
    };
    let toggle = match row.kind {
        RowKind::Entry => t!("remove-row", row = *number),
        RowKind::Struck => t!("restore-row", row = *number),
        _ => t!("mend-row", row = row.number),
    };
    ShownRow {
        place: *place,
        number: *number,
        row,
        remark,
        toggle,
    }
}

#[derive(Properties, PartialEq)]
struct FocusProps {
    added: usize,
}

/// Gives the focus to the last row whenever one more has been added.
#[component]
fn FocusOnAdded(&FocusProps { added }: &FocusProps) -> Html {
    let before = use_mut_ref(|| added);
    use_effect_with(added, move |&added| {
        if before.replace(added) < added {
            focus::give(&[".preview table:last-of-type tr:last-child textarea"]);
        }
    });
    html! { <span hidden=true /> }
}
