//! An `.xlsx` file of one sheet. Its text is never a formula, whatever it starts with.
//!
//! No crate writes it, since such a sheet is six short XML files in a zip, which the page can already make.

use std::io::{Cursor, Write};

use hangman::text::tidy_prose;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::{Made, escaped};

const MEDIA_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const MAIN: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// The fill of each [`Shade`].
const FILLS: [&str; 3] = ["DEF3E5", "FDF2CC", "FAE5F1"];

/// The narrowest and widest columns, in characters.
const WIDTHS: (usize, usize) = (6, 50);

/// How good a mark is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// At least 80%.
    High,
    /// At least 50%.
    Middle,
    /// Less.
    Low,
}

/// What a cell holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Text, which may be empty.
    Text(String),
    /// A number.
    Number(usize),
    /// A number on a colour.
    Mark(usize, Shade),
}

impl Shade {
    /// The shade of a percentage.
    pub fn of(percent: usize) -> Self {
        match percent {
            80.. => Self::High,
            50.. => Self::Middle,
            _ => Self::Low,
        }
    }
}

impl Value {
    /// An empty cell.
    pub const EMPTY: Self = Self::Text(String::new());

    /// It as text. A browser's wording has direction marks, which a spreadsheet would sort and match by.
    pub fn text(&self) -> String {
        match self {
            Self::Text(text) => tidy_prose(text),
            Self::Number(number) | Self::Mark(number, _) => number.to_string(),
        }
    }

    fn xml(&self, address: &str, is_heading: bool) -> String {
        match self {
            Self::Text(text) if text.is_empty() => String::new(),
            Self::Text(_) => {
                // `_x0041_` is how a workbook writes a character by its number.
                let text = escaped(&self.text()).replace("_x", "_x005F_x");
                format!(
                    r#"<c r="{address}" s="{}" t="inlineStr"><is><t>{text}</t></is></c>"#,
                    usize::from(is_heading)
                )
            }
            Self::Number(number) => format!(r#"<c r="{address}"><v>{number}</v></c>"#),
            Self::Mark(number, shade) => format!(
                r#"<c r="{address}" s="{}"><v>{number}</v></c>"#,
                *shade as usize + 2
            ),
        }
    }
}

/// The file with this name, before its ending. The first row and column stay in view.
pub fn write(name: &str, rows: &[Vec<Value>]) -> Option<Made> {
    let bytes = zipped(&sheet(rows)).ok()?.into();
    Some(Made {
        name: format!("{name}.xlsx"),
        media_type: MEDIA_TYPE,
        bytes,
        lacks: Vec::new(),
    })
}

fn zipped(sheet: &str) -> ZipResult<Vec<u8>> {
    let relation = |kind: &str, target: &str| {
        format!(r#"<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#)
    };
    let relations = |each: String| {
        format!(r#"<Relationships xmlns="{PACKAGE}/relationships">{each}</Relationships>"#)
    };
    let workbook = format!(
        r#"<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets><sheet name="Hangman" sheetId="1" r:id="worksheet"/></sheets></workbook>"#
    );
    let parts = [
        ("[Content_Types].xml", content_types()),
        (
            "_rels/.rels",
            relations(relation("officeDocument", "xl/workbook.xml")),
        ),
        ("xl/workbook.xml", workbook),
        (
            "xl/_rels/workbook.xml.rels",
            relations(
                relation("worksheet", "worksheets/sheet1.xml") + &relation("styles", "styles.xml"),
            ),
        ),
        ("xl/styles.xml", styles()),
        ("xl/worksheets/sheet1.xml", sheet.into()),
    ];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, xml) in parts {
        zip.start_file(path, SimpleFileOptions::default())?;
        write!(
            zip,
            r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>{xml}"#
        )?;
    }
    Ok(zip.finish()?.into_inner())
}

fn content_types() -> String {
    let part = |(path, kind)| {
        format!(
            r#"<Override PartName="/xl/{path}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{kind}+xml"/>"#
        )
    };
    let parts = [
        ("workbook", "sheet.main"),
        ("styles", "styles"),
        ("worksheets/sheet1", "worksheet"),
    ]
    .map(part)
    .concat();
    format!(
        r#"<Types xmlns="{PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>{parts}</Types>"#
    )
}

/// The styles: plain, a heading, and each shade. A workbook must begin with two fills of its own.
fn styles() -> String {
    let fonts = ["", "<b/>"]
        .map(|weight| format!(r#"<font>{weight}<sz val="11"/><name val="Calibri"/></font>"#))
        .concat();
    let own = ["none", "gray125"]
        .map(|kind| format!(r#"<fill><patternFill patternType="{kind}"/></fill>"#))
        .concat();
    let fills = FILLS.map(|colour| format!(r#"<fill><patternFill patternType="solid"><fgColor rgb="FF{colour}"/></patternFill></fill>"#)).concat();
    let format = |(font, fill)| {
        format!(
            r#"<xf numFmtId="0" fontId="{font}" fillId="{fill}" borderId="0" xfId="0" applyFont="1" applyFill="1"/>"#
        )
    };
    let formats = [(0, 0), (1, 0), (0, 2), (0, 3), (0, 4)]
        .map(format)
        .concat();
    format!(
        r#"<styleSheet xmlns="{MAIN}"><fonts>{fonts}</fonts><fills>{own}{fills}</fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs>{formats}</cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>"#
    )
}

fn sheet(rows: &[Vec<Value>]) -> String {
    let width = |column: usize| {
        let lengths = rows
            .iter()
            .filter_map(|row| Some(row.get(column)?.text().chars().count()));
        let width = (lengths.max().unwrap_or_default() + 2).clamp(WIDTHS.0, WIDTHS.1);
        format!(
            r#"<col min="{0}" max="{0}" width="{width}" customWidth="1"/>"#,
            column + 1
        )
    };
    let widths: String = (0..rows.iter().map(Vec::len).max().unwrap_or(1))
        .map(width)
        .collect();
    let row = |(values, number): (&Vec<Value>, usize)| {
        let cell = |(column, value): (usize, &Value)| {
            value.xml(&format!("{}{number}", letters(column)), number == 1)
        };
        format!(
            r#"<row r="{number}">{}</row>"#,
            values.iter().enumerate().map(cell).collect::<String>()
        )
    };
    let rows: String = rows.iter().zip(1..).map(row).collect();
    let is_mirrored = usize::from(crate::wording::script().is_right_to_left());
    format!(
        r#"<worksheet xmlns="{MAIN}"><sheetViews><sheetView rightToLeft="{is_mirrored}" workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews><cols>{widths}</cols><sheetData>{rows}</sheetData></worksheet>"#
    )
}

/// What a column is called: A to Z, then AA.
fn letters(column: usize) -> String {
    let before = (column / 26)
        .checked_sub(1)
        .map(letters)
        .unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
