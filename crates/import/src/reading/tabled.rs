//! The table of some arranged rows, with the languages of its columns.

use hangman::Language;
use hangman::text::is_han;
use words::reading::has_kana;

use super::Reader;
use super::rows::Arrangement;
use crate::blocks::SAMPLE;
use crate::formats::card;
use crate::language::LanguageFit;
use crate::measure::share;
use crate::{Column, Role, Row, RowKind, Table, clean, export, names};

impl Reader<'_> {
    /// The table of the columns with these places and roles.
    pub(super) fn table(&self, mut arranged: Arrangement, columns: &[(usize, Role)]) -> Table {
        let is_verbatim = names::is_exported(&arranged.header);
        let may_have_tags = !is_verbatim && !self.layout.is_typed();
        for row in &mut arranged.rows {
            row.cells = cells(row, columns, may_have_tags);
        }
        Table {
            columns: self.columns(&arranged, columns, is_verbatim),
            rows: arranged.rows,
            is_verbatim,
        }
    }

    fn columns(
        &self,
        arranged: &Arrangement,
        columns: &[(usize, Role)],
        is_verbatim: bool,
    ) -> Vec<Column> {
        let fits = Vec::from_iter((0..columns.len()).map(|place| fit(arranged, columns, place)));
        let mut hints = Vec::from_iter(self.choices.own_languages.iter().map(String::as_str));
        hints.extend(names::language(&self.reading.title));
        hints.extend(arranged.header.texts().find_map(names::written_in));
        let fit_of = |role| Some(&fits[columns.iter().position(|(_, own)| *own == role)?]);
        let (of_words, of_clues) = (fit_of(Role::Word), fit_of(Role::Clue));
        let column = |place: usize| {
            let ((number, role), fit) = (columns[place], &fits[place]);
            let name = arranged.header.cell(number);
            let named = names::language(name);
            let beside = if role == Role::Clue {
                of_words
            } else {
                of_clues
            };
            let known = named.and_then(Language::known_code);
            let known = known.or_else(|| of_characters(arranged, place, &hints));
            let languages = known.map_or_else(|| fit.playable(&hints, beside), |code| vec![code]);
            let clear = named.or_else(|| fit.clear(&hints).filter(|_| !is_verbatim));
            Column {
                name: name.into(),
                role,
                languages: languages.into_iter().map(Into::into).collect(),
                clue_language: clear.map(Into::into),
            }
        };
        (0..columns.len()).map(column).collect()
    }
}

/// A row's cells in some columns, as plain text. A title or a remark is one cell.
fn cells(row: &Row, columns: &[(usize, Role)], may_have_tags: bool) -> Vec<String> {
    let cell = |&(number, role): &(usize, Role)| match export::restore(row.cell(number)) {
        text if role == Role::Word && may_have_tags => card::untagged(text),
        text => text,
    };
    match row.kind {
        RowKind::Entry | RowKind::Header => Row::new(0, columns.iter().map(cell)).cells,
        _ => vec![row.text()],
    }
}

/// How a column fits each language. Tables side by side are one list, so their columns are judged together.
fn fit(arranged: &Arrangement, columns: &[(usize, Role)], place: usize) -> LanguageFit {
    let role = columns[place].1;
    let is_pooled = arranged.period.is_some() && role != Role::Ignore;
    let is_alike = |&other: &usize| other == place || is_pooled && columns[other].1 == role;
    let alike = Vec::from_iter((0..columns.len()).filter(is_alike));
    let rows = arranged.spread(alike.len());
    let cells = rows.flat_map(|row| alike.iter().map(|&at| row.cell(at)));
    let words = Vec::from_iter(cells.flat_map(clean::forms));
    LanguageFit::of(words.iter().map(|cleaned| cleaned.word.as_str()))
}

/// The language of a column that is mostly in characters: Japanese if there is kana about, and else Chinese.
fn of_characters(arranged: &Arrangement, place: usize, hints: &[&str]) -> Option<&'static str> {
    let rows = || arranged.entries().take(SAMPLE);
    let cells = rows()
        .map(|row| row.cell(place))
        .filter(|cell| !cell.is_empty());
    let is_hinted = |code| {
        hints
            .iter()
            .any(|tag| Language::known_code(tag) == Some(code))
    };
    let has_kana = rows().any(|row| row.texts().any(has_kana));
    let is_chinese = is_hinted("zh")
        || rows().any(|row| {
            row.texts()
                .any(|text| words::reading::fits(row.cell(place), text))
        });
    let is_japanese = has_kana || is_hinted("ja") && !is_chinese;
    (share(cells, |cell| cell.contains(is_han)) > 0.5).then_some(if is_japanese {
        "ja"
    } else {
        "zh"
    })
}
