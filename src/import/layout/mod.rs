//! Which rows of a table are its title and header, and which columns its words and clues.

mod columns;
mod head;
mod reflow;

use super::error::ReadError;
use super::heading;
use super::message::{Choices, Preview};
use super::table::{Row, Table};
use crate::game::{limits, text};
use columns::Survey;
use head::Head;

pub use columns::Columns;

/// A table's rows, and where in them the entries are.
pub struct Layout {
    /// The rows below the title and the header.
    pub rows: Vec<Row>,
    /// The names of the columns.
    pub header: Option<Row>,
    /// Which column has what.
    pub columns: Columns,
    /// The code of the language that the header gives the words.
    pub language: Option<&'static str>,
    /// Whether the game wrote the table, so that its cells are to be taken as they are.
    pub exact: bool,
}

impl Layout {
    /// Lays a table out, and names the preview's list.
    pub fn of(table: Table, choices: &Choices, preview: &mut Preview) -> Result<Self, ReadError> {
        let (mut rows, parting) = (table.rows, table.parting);
        let Head { title, header } = match table.header {
            Some(header) => Head {
                title: String::new(),
                header: Some(header),
            },
            None => Head::take(&mut rows, parting, choices, preview),
        };
        preview.list.name = list_name(if title.is_empty() {
            &table.title
        } else {
            &title
        });

        let all_words = header.is_none() && reflow::is_run_of_words(&rows, parting);
        let columns = if all_words && !names_columns(choices) {
            Survey::of(&rows, None).report(Columns::FIRST, preview);
            rows = reflow::one_word_a_row(&rows, preview)?;
            Columns::FIRST
        } else {
            if !all_words {
                reflow::rejoin(&mut rows, header.as_ref(), parting, preview);
            }
            let survey = Survey::of(&rows, header.as_ref());
            let columns = survey.choose(choices, preview);
            survey.report(columns, preview);
            columns
        };
        Ok(Self {
            language: header
                .as_ref()
                .and_then(|names| heading::language(names.cell(columns.word))),
            exact: header.as_ref().is_some_and(heading::is_exported),
            rows,
            header,
            columns,
        })
    }
}

/// Whether the user has asked for more than words alone, starting from the first column.
fn names_columns(choices: &Choices) -> bool {
    choices.word_column.is_some_and(|column| column > 0)
        || choices.clue_column.is_some_and(|column| column >= 0)
}

/// A title without its decoration, cut to fit a name.
fn list_name(title: &str) -> String {
    let title = text::tidy_prose(title.trim_start_matches('#').trim_end_matches(':'));
    text::tidy_prose(&title.chars().take(limits::NAME).collect::<String>())
}
