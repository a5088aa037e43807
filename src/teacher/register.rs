//! Reading pupils' names from whatever a teacher pastes: lines, a numbered list, or a spreadsheet's columns.

use std::collections::HashSet;

use super::search::fold;
use crate::game::text::{is_letter, tidy_prose};

/// Headings of a column of given names, as [`fold`] leaves them.
const GIVEN: &str = "first|first name|firstname|given name|forename|preferred name|prenom|vorname|\
    voornaam|imie|имя|ad|adı|שם פרטי|الاسم الاول|名";

/// Headings of a column of family names.
const FAMILY: &str = "last|last name|lastname|family name|surname|apellido|apellidos|nom de famille|\
    nachname|familienname|achternaam|cognome|sobrenome|apelido|nazwisko|фамилия|soyad|soyadı|\
    שם משפחה|اسم العايلة|姓";

/// Headings that mean the whole name, or whichever part of it has no other column.
const NAME: &str = "name|names|full name|student|students|student name|pupil|pupils|pupil name|\
    nombre|alumno|alumnos|nom|eleve|eleves|schuler|naam|leerling|nome|aluno|фио|שם|الاسم|\
    氏名|名前|姓名|이름";

/// The rows that a title may take up above the headings.
const TITLE_ROWS: usize = 3;

/// The fewest rows in which a column of two values is plainly not of names, but of groups or genders.
const TELLING_ROWS: usize = 6;

/// The cells of a line.
type Row = Vec<String>;

/// The pupils in some text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Register {
    /// Each name once, with the given name first where that can be told.
    pub names: Vec<String>,
    /// The names that were there more than once.
    pub repeated: Vec<String>,
}

impl Register {
    /// Reads a register.
    pub fn read(text: &str) -> Self {
        let (mut register, mut seen) = (Self::default(), HashSet::new());
        for name in names(text) {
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

/// A name for each row, or for each item of a single line.
fn names(text: &str) -> Vec<String> {
    let text = text.replace(['،', '，', '、'], ",");
    let separator = ['\t', ';'].into_iter().find(|&sign| text.contains(sign));
    let rows = rows(&text, separator.unwrap_or(','));
    if let [row] = rows.as_slice()
        && (separator == Some(';') || separator.is_none() && row.len() > 2)
    {
        return row.iter().map(|cell| name(cell)).collect();
    }
    let mut headings = rows.iter().take(TITLE_ROWS + 1).enumerate();
    let headed = headings.find_map(|(place, row)| Some((place + 1, headed_columns(row)?)));
    let (first, columns) = headed.unwrap_or_else(|| {
        // `García, Ana` is how a person writes; a program puts no space after its commas.
        let is_written = text.contains(", ") || rows.iter().all(|row| row.len() <= 2);
        (0, likely_columns(&rows, separator.is_none() && is_written))
    });
    let of_row = |row: &Row| {
        let parts = columns.iter().filter_map(|&column| row.get(column));
        tidy_prose(&parts.map(|cell| name(cell)).collect::<Vec<_>>().join(" "))
    };
    rows[first..].iter().map(of_row).collect()
}

/// The lines that are not blank, parted into cells.
fn rows(text: &str, separator: char) -> Vec<Row> {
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
    let rows = text.lines().filter_map(cells);
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty()))
        .collect()
}

/// The columns that a row of headings gives for the name, in the order that they are said.
fn headed_columns(row: &Row) -> Option<Vec<usize>> {
    let column = |headings: &str| {
        let is_heading = |cell: &String| {
            let cell = fold(cell.trim_end_matches(':')).replace('_', " ");
            headings.split('|').any(|heading| heading == cell)
        };
        row.iter().position(is_heading)
    };
    match (column(GIVEN), column(FAMILY), column(NAME)) {
        (Some(given), Some(family), _)
        | (Some(given), None, Some(family))
        | (None, Some(family), Some(given)) => Some(vec![given, family]),
        (given, family, whole) => Some(vec![given.or(family).or(whole)?]),
    }
}

/// The one or two columns that look like names, in the order that they are said.
fn likely_columns(rows: &[Row], is_family_first: bool) -> Vec<usize> {
    let cells = |column: usize| {
        let cells = rows.iter().filter_map(move |row| row.get(column));
        cells.map(String::as_str).filter(|cell| !cell.is_empty())
    };
    let is_capitals = |column| cells(column).all(|cell| cell == cell.to_uppercase());
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut columns = (0..width).filter(|&column| are_names(&cells(column).collect::<Vec<_>>()));
    match (columns.next(), columns.next()) {
        (Some(first), Some(second)) if !cells(first).any(|cell| cell.contains(',')) => {
            if is_family_first || is_capitals(first) && !is_capitals(second) {
                vec![second, first]
            } else {
                vec![first, second]
            }
        }
        (first, _) => vec![first.unwrap_or(0)],
    }
}

/// Whether a column's cells are names, and not numbers, dates, addresses or groups.
fn are_names(cells: &[&str]) -> bool {
    let is_name = |cell: &&&str| {
        let name = name(cell);
        let digits = cell.chars().filter(|c| c.is_numeric()).count();
        name.chars().filter(|&c| is_letter(c)).count() > digits && !name.contains('@')
    };
    let is_varied = cells.len() < TELLING_ROWS || cells.iter().collect::<HashSet<_>>().len() > 2;
    is_varied && cells.iter().filter(is_name).count() * 2 > cells.len()
}

/// A cell without its number, bullet or e-mail address, and with `García, Ana` turned round.
fn name(cell: &str) -> String {
    let cell = cell
        .split('<')
        .next()
        .unwrap_or_default()
        .replace([';', '"'], " ");
    let parts = cell
        .rsplit(',')
        .map(|part| part.trim_start_matches(|c| !is_letter(c)));
    tidy_prose(&parts.collect::<Vec<_>>().join(" "))
}
