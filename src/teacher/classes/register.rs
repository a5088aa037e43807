//! Reading pupils' names from whatever a teacher pastes: lines, a numbered list, or a spreadsheet's columns.

use std::cmp::Reverse;
use std::collections::HashSet;

use hangman::text::{is_letter, tidy_prose};
use import::{Column, RowKind, Table};
use serde::{Deserialize, Serialize};

use super::headings;
use super::pupil_name::{name, without_address};
use crate::teacher::sheet::ColumnRole;

/// The rows that a title may take up above a lone heading, unless they are all narrower.
const TITLE_ROWS: usize = 3;

/// The rows that headings are looked for in.
const HEAD_ROWS: usize = 12;

/// The fewest rows in which a column of two values is plainly not of names, but of groups or genders.
const TELLING_ROWS: usize = 6;

/// Genders, which are no part of a name however few the rows.
const GENDERS: [&str; 8] = ["m", "f", "w", "male", "female", "boy", "girl", "other"];

/// The colours that houses and groups are called by. Some are surnames too, but not of a whole class.
const COLOURS: &str = "red,blue,green,yellow,orange,purple,gold,silver,white,rojo,azul,verde,amarillo,\
    rouge,bleu,vert,jaune,rot,blau,grün,gelb";

/// The words that start the name of a group of pupils.
const GROUPS: &str =
    "boys,girls,table,team,group,chicos,chicas,grupo,garçons,filles,groupe,jungen,mädchen,gruppe";

/// The cells of a line.
type Row = Vec<String>;

/// What a column of a register holds.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray,
)]
pub enum NamePart {
    /// The whole name, or a part of it that is said first.
    Name,
    /// A family name.
    Family,
    /// Something else.
    #[default]
    Ignore,
}

impl ColumnRole for NamePart {
    fn is_single(self) -> bool {
        false
    }
}

/// How a register's text was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RegisterReading {
    /// Its cells.
    pub table: Table<NamePart>,
    /// What parts them.
    pub separator: String,
    /// Whether each cell was taken for a pupil, if each line could be one just as well.
    pub is_a_pupil_a_cell: Option<bool>,
}

/// The pupils in some text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Register {
    /// Each name once, with the given name first where that can be told.
    pub names: Vec<String>,
    /// The names that were there more than once.
    pub repeated: Vec<String>,
}

impl Register {
    /// The pupils in a table.
    pub fn of(table: &Table<NamePart>) -> Self {
        let (mut register, mut seen) = (Self::default(), HashSet::new());
        let columns = [table.all(NamePart::Name), table.all(NamePart::Family)].concat();
        for row in table.rows.iter().filter(|row| row.kind == RowKind::Entry) {
            let parts: Vec<_> = columns
                .iter()
                .map(|&column| name(row.cell(column)))
                .collect();
            let name = without_address(tidy_prose(&parts.join(" ")));
            if !name.chars().any(is_letter) {
                continue;
            }
            if seen.insert(name.to_lowercase()) {
                register.names.push(name);
            } else if !register.repeated.contains(&name) {
                register.repeated.push(name);
            }
        }
        register
    }
}

impl RegisterReading {
    /// Reads a register: with a pupil in each cell or on each line if the user has said which, or else as seems likelier.
    pub fn of(text: &str, is_a_pupil_a_cell: Option<bool>) -> Self {
        let text = text.replace(['،', '，', '、'], ",");
        let separator = separator(&text);
        let (numbers, rows) = rows(&text, separator.unwrap_or(','));
        let (top, headed) = under_headings(&rows).unwrap_or_else(|| (titles(&text, &rows), None));
        let (body, is_written) = (&rows[top..], separator.is_none() && text.contains(", "));
        let of_names = name_columns(body);
        let likelier = match body {
            _ if top > 0 && names_groups(&rows[top - 1]) => true,
            [row] => {
                rows.len() == 1 && separator == Some(';') || separator.is_none() && row.len() > 2
            }
            _ => {
                of_names.len() > 2 && (is_written || of_names.len() > 4)
                    || of_names.len() > 1 && of_names.iter().all(|&column| are_whole(body, column))
            }
        };
        let is_open = headed.is_none() && (likelier || of_names.len() > 1);
        let is_a_pupil_a_cell = is_open.then(|| is_a_pupil_a_cell.unwrap_or(likelier));
        let mut table = Table::default();
        for (place, (&number, row)) in numbers.iter().zip(&rows).enumerate() {
            let kind = match top.checked_sub(place + 1) {
                Some(0) if headings::parts(row).is_some() => RowKind::Header,
                Some(_) => RowKind::Title,
                None => RowKind::Entry,
            };
            match is_a_pupil_a_cell {
                Some(true) => {
                    table
                        .rows
                        .extend(row.iter().filter(|cell| !cell.is_empty()).map(|cell| {
                            import::Row {
                                kind,
                                ..import::Row::new(number, [cell])
                            }
                        }))
                }
                _ => table.rows.push(import::Row {
                    kind,
                    ..import::Row::new(number, row)
                }),
            }
        }
        let name = |column| {
            headed
                .as_ref()
                .and(rows[top.saturating_sub(1)].get(column))
                .cloned()
                .unwrap_or_default()
        };
        let parts = match (&headed, is_a_pupil_a_cell) {
            (Some(parts), _) => parts.clone(),
            (None, Some(true)) => vec![NamePart::Name],
            // `García, Ana` is how a person writes; a program puts no space after its commas.
            (None, _) => likely_parts(
                body,
                &of_names,
                is_written || separator.is_none() && body.iter().all(|row| row.len() <= 2),
            ),
        };
        let width = table
            .rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0);
        let column = |place| Column {
            name: name(place),
            role: parts.get(place).copied().unwrap_or_default(),
            ..Column::default()
        };
        table.columns = (0..width).map(column).collect();
        Self {
            table,
            separator: separator.unwrap_or(',').into(),
            is_a_pupil_a_cell,
        }
    }
}

/// What parts the cells, unless commas do. A semicolon in one line's note does not.
fn separator(text: &str) -> Option<char> {
    let lines_with = |sign: char| text.lines().filter(|line| line.contains(sign)).count();
    match (lines_with('\t'), lines_with(';')) {
        (1.., _) => Some('\t'),
        (_, lines @ 1..) if lines * 2 >= lines_with(',') => Some(';'),
        _ => None,
    }
}

/// How many of a row's cells hold something.
fn width(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

/// The place of the first row under the best row of headings, and what they say of each column.
/// A heading alone on its line gives none: `García, Ana` may be under it.
fn under_headings(rows: &[Row]) -> Option<(usize, Option<Vec<NamePart>>)> {
    let headed = |(place, row): (usize, &Row)| {
        let is_widest = rows[..place].iter().all(|above| width(above) < width(row));
        let parts = headings::parts(row)?;
        let count = parts
            .iter()
            .filter(|&&part| part != NamePart::Ignore)
            .count();
        (place <= TITLE_ROWS || is_widest || count > 1).then_some((place, count, parts))
    };
    let headings = rows.iter().take(HEAD_ROWS).enumerate().filter_map(headed);
    let (place, _, parts) =
        headings.min_by_key(|(place, count, _)| Reverse((*count, width(&rows[*place]))))?;
    Some((place + 1, (rows[place].len() > 1).then_some(parts)))
}

/// How many of the first rows are no pupils: those above a numbered list, or else a title or the names of groups.
fn titles(text: &str, rows: &[Row]) -> usize {
    let is_numbered = |row: &&Row| row.concat().starts_with(char::is_numeric);
    let numbered = rows.iter().rev().take_while(is_numbered).count();
    match rows.len() - numbered {
        above @ 1..=TITLE_ROWS if numbered > above => above,
        _ => usize::from(has_title(text, rows) || rows.len() > 1 && names_groups(&rows[0])),
    }
}

/// Whether a row heads several columns of pupils: `Boys, Girls` or `Table 1, Table 2`.
fn names_groups(row: &Row) -> bool {
    let is_group = |cell: &String| {
        let first = cell.split(' ').next().unwrap_or_default().to_lowercase();
        GROUPS.split(',').any(|group| group == first) && !cell.contains(':')
    };
    width(row) > 1 && row.iter().all(is_group)
}

/// Whether the first row is plainly no pupil: `My class:`, a spreadsheet's `sep=;`, or `Class 7B` set apart.
fn has_title(text: &str, rows: &[Row]) -> bool {
    let [first, others @ ..] = rows else {
        return false;
    };
    let is_numbered = |row: &Row| width(row) == 1 && name(&row.concat()).contains(char::is_numeric);
    let second_line = text.trim_start().lines().nth(1).unwrap_or_default();
    let is_apart = second_line.trim().is_empty() || others.iter().all(|row| width(row) > 1);
    let is_label = width(first) == 1 && first.concat().ends_with([':', '=']);
    let is_class = is_apart && is_numbered(first) && !others.iter().any(is_numbered);
    !others.is_empty() && (is_label || is_class)
}

/// The numbers of the lines that are not blank, and their cells.
fn rows(text: &str, separator: char) -> (Vec<u32>, Vec<Row>) {
    // Each line is read alone, so that a stray quotation mark cannot swallow those after it.
    let cells = |line: &str| {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).delimiter(separator as u8);
        let record = reader
            .from_reader(line.as_bytes())
            .into_records()
            .next()?
            .ok()?;
        Some(record.iter().map(tidy_prose).collect::<Row>())
    };
    let rows = (1..)
        .zip(text.lines())
        .filter_map(|(number, line)| Some((number, cells(line)?)));
    rows.filter(|(_, row)| width(row) > 0).unzip()
}

fn cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    let cells = rows.iter().filter_map(move |row| row.get(column));
    cells.map(String::as_str).filter(|cell| !cell.is_empty())
}

/// Whether nearly every cell of a column has several words, as whole names do.
fn are_whole(rows: &[Row], column: usize) -> bool {
    let single = cells(rows, column).filter(|cell| !name(cell).contains(' '));
    single.count() * 5 < cells(rows, column).count()
}

/// Whether a column sorts pupils into a few houses or groups.
fn are_groups(rows: &[Row], column: usize) -> bool {
    let different: HashSet<_> = cells(rows, column).map(str::to_lowercase).collect();
    let is_colour = |cell: &String| COLOURS.split(',').any(|colour| colour == cell);
    let count = cells(rows, column).count();
    count >= TELLING_ROWS && different.len() * 3 <= count
        || count > 2 && different.iter().all(is_colour)
}

/// The columns that look like names. The parts of a name stand together, with at most an empty column
/// between them. After two, one counts only if it is written like them and well filled.
fn name_columns(rows: &[Row]) -> Vec<usize> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0).min(HEAD_ROWS);
    let mut columns: Vec<_> = (0..width)
        .filter(|&column| are_names(&cells(rows, column).collect::<Vec<_>>()))
        .collect();
    let is_next = |pair: &&[usize]| {
        let mut between = (pair[0] + 1..pair[1]).flat_map(|column| cells(rows, column));
        // After whole names, a few repeats are enough.
        let different = cells(rows, pair[1]).collect::<HashSet<_>>().len();
        let is_label =
            are_whole(rows, pair[0]) && different * 4 <= cells(rows, pair[1]).count() * 3;
        between.next().is_none() && !is_label && !are_groups(rows, pair[1])
    };
    columns.truncate(1 + columns.windows(2).take_while(is_next).count());
    let goes_on = |&column: &usize| {
        let different: HashSet<_> = cells(rows, column).collect();
        different.len() * 2 >= rows.len()
            && different.iter().all(|cell| {
                !cell.starts_with(char::is_lowercase) && !cell.contains(char::is_numeric)
            })
    };
    columns.truncate(
        2 + columns
            .iter()
            .skip(2)
            .take_while(|column| goes_on(column))
            .count(),
    );
    columns
}

/// What each column holds, given those that look like names.
fn likely_parts(rows: &[Row], of_names: &[usize], is_family_first: bool) -> Vec<NamePart> {
    let is_capitals = |column| cells(rows, column).all(|cell| cell == cell.to_uppercase());
    let mut parts = vec![NamePart::Ignore; of_names.last().map_or(1, |last| last + 1)];
    match *of_names {
        [first, .., last] if !cells(rows, first).any(|cell| cell.contains(',')) => {
            let given = if is_family_first || is_capitals(first) && !is_capitals(last) {
                last
            } else {
                first
            };
            of_names.iter().for_each(|&column| {
                parts[column] = if column == given {
                    NamePart::Name
                } else {
                    NamePart::Family
                }
            });
        }
        _ => parts[of_names.first().copied().unwrap_or(0)] = NamePart::Name,
    }
    parts
}

/// Whether a column's cells are names, and not numbers, dates, addresses or groups.
fn are_names(cells: &[&str]) -> bool {
    let is_name = |cell: &&&str| {
        let name = name(cell);
        let digits = cell.chars().filter(|c| c.is_numeric()).count();
        name.chars().filter(|&c| is_letter(c)).count() > digits && !name.contains('@')
    };
    let are_genders = cells
        .iter()
        .all(|cell| GENDERS.contains(&cell.to_lowercase().as_str()));
    let is_varied = !are_genders
        && (cells.len() < TELLING_ROWS || cells.iter().collect::<HashSet<_>>().len() > 2);
    is_varied && cells.iter().filter(is_name).count() * 2 > cells.len()
}
