//! CSV and its kin: cells parted by one character, and quoted where they have it in them.

use csv::{ReaderBuilder, StringRecord};

use crate::game::limits;
use crate::import::error::ReadError;
use crate::import::message::Preview;
use crate::import::note;
use crate::import::table::{Parting, ROWS, Row, Table};

/// Parts text into rows and cells.
pub fn read(
    text: &str,
    delimiter: u8,
    first_line: u32,
    preview: &mut Preview,
) -> Result<Table, ReadError> {
    let (csv, lines) = well_quoted(text, delimiter.into(), first_line)?;
    let sentence = "A quotation mark opens a cell but does not close it, so it was kept as text.";
    preview.doubt_rows(&lines.stray_quotes, sentence);
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(csv.as_bytes());
    let mut table = Table::default();
    table.parting = parting(text, delimiter.into());
    for (number, record) in lines.starts.into_iter().zip(reader.records()) {
        let record = record.map_err(|_| ReadError::Damaged("file"))?;
        table.push(row(number, &record, delimiter))?;
    }
    Ok(table)
}

/// Whether a program or a person seems to have put the delimiters in.
fn parting(text: &str, delimiter: char) -> Parting {
    let spaced = || {
        text.split(delimiter)
            .filter(|cell| cell.starts_with(' '))
            .count()
    };
    match delimiter {
        '\t' => Parting::Tabs,
        '|' => Parting::Grid,
        _ if spaced() * 2 > text.matches(delimiter).count() => Parting::Spaced(delimiter),
        _ => Parting::Tight(delimiter),
    }
}

/// A record's cells.
fn row(number: u32, record: &StringRecord, delimiter: u8) -> Row {
    let mut row = Row::new::<&str>(number, []);
    for field in record {
        match row.cells.last_mut() {
            Some(cell) if delimiter == b',' && continues(&cell.text, field) => {
                cell.text.extend([",", field])
            }
            _ => row.put(row.width, field),
        }
    }
    row
}

/// Whether what follows a typed comma is still part of a word: "die Ansage, -n", "run (v, n)".
fn continues(word: &str, field: &str) -> bool {
    let in_brackets = || word.rfind('(') > word.rfind(')');
    let rest = field
        .strip_prefix(' ')
        .filter(|_| word.len() < limits::CLUE);
    rest.is_some_and(|rest| note::is_ending(rest) || in_brackets())
}

/// The numbers of some lines of a file.
#[derive(Default)]
struct Lines {
    /// Those on which a record starts.
    starts: Vec<u32>,
    /// Those on which a quote is left open.
    stray_quotes: Vec<u32>,
}

/// Text as strict CSV with no blank records. Pasted text and Quizlet's exports leave quotation
/// marks as they are, and one of those would otherwise swallow every line up to the next.
fn well_quoted(
    mut text: &str,
    delimiter: char,
    mut line: u32,
) -> Result<(String, Lines), ReadError> {
    let (mut csv, mut lines) = (String::with_capacity(text.len()), Lines::default());
    while !text.is_empty() {
        let (start, mut blank) = (csv.len(), true);
        let record = text;
        for width in 0.. {
            if width > ROWS {
                return Err(ReadError::TooMany);
            }
            let (field, rest) = Field::take(text, delimiter);
            blank &= field.is_blank();
            if field.leaves_quote_open() && lines.stray_quotes.last() != Some(&line) {
                lines.stray_quotes.push(line);
            }
            field.write(&mut csv);
            csv += rest.get(..1).unwrap_or_default();
            text = rest.get(1..).unwrap_or_default();
            if !rest.starts_with(delimiter) {
                break;
            }
        }
        if blank {
            csv.truncate(start);
        } else if lines.starts.len() > ROWS {
            return Err(ReadError::TooMany);
        } else {
            lines.starts.push(line);
        }
        line += record[..record.len() - text.len()].matches('\n').count() as u32;
    }
    Ok((csv, lines))
}

/// A cell as it stands in the file.
#[derive(Clone, Copy)]
enum Field<'a> {
    /// In quotation marks, with any inside it doubled.
    Quoted(&'a str),
    /// With any quotation marks meant as they are.
    Bare(&'a str),
}

impl<'a> Field<'a> {
    /// The first field of some text, and the rest from the delimiter or line end after it.
    fn take(text: &'a str, delimiter: char) -> (Self, &'a str) {
        Self::take_quoted(text.trim_start_matches(' '), delimiter).unwrap_or_else(|| {
            let (field, rest) = text.split_at(text.find([delimiter, '\n']).unwrap_or(text.len()));
            (Self::Bare(field), rest)
        })
    }

    /// The same, if the field both starts and ends with its quotation marks.
    fn take_quoted(text: &'a str, delimiter: char) -> Option<(Self, &'a str)> {
        let mut rest = text.strip_prefix('"')?.split_once('"')?.1;
        while let Some(after_pair) = rest.strip_prefix('"') {
            rest = after_pair.split_once('"')?.1;
        }
        let field = Self::Quoted(&text[..text.len() - rest.len()]);
        let rest = rest.trim_start_matches(' ');
        (rest.is_empty() || rest.starts_with([delimiter, '\n'])).then_some((field, rest))
    }

    /// Whether it says nothing.
    fn is_blank(self) -> bool {
        matches!(self, Self::Quoted("\"\""))
            || matches!(self, Self::Bare(text) if text.trim().is_empty())
    }

    /// Whether it opens a quotation that it does not close.
    fn leaves_quote_open(self) -> bool {
        matches!(self, Self::Bare(text) if text.starts_with('"') && text.matches('"').count() == 1)
    }

    /// Adds it to strict CSV.
    fn write(self, csv: &mut String) {
        match self {
            Self::Bare(text) if text.starts_with(['"', '\u{FEFF}']) => {
                csv.extend(["\"", &text.replace('"', "\"\""), "\""]);
            }
            Self::Bare(text) | Self::Quoted(text) => *csv += text,
        }
    }
}
