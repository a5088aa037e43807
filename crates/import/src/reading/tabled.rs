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
            let cell = |&(number, role): &(usize, Role)| match export::restore(row.cell(number)) {
                text if role == Role::Word && may_have_tags => card::untagged(text),
                text => text,
            };
            row.cells = match row.kind {
                RowKind::Entry | RowKind::Header => Row::new(0, columns.iter().map(cell)).cells,
                _ => vec![row.text()],
            };
        }
        // Tables side by side are one list, so their columns are judged together.
        let is_pooled = |role| arranged.period.is_some() && role != Role::Ignore;
        let is_alike = |one: usize, other: usize| {
            one == other || is_pooled(columns[one].1) && columns[one].1 == columns[other].1
        };
        let fit = |place| {
            let alike = Vec::from_iter((0..columns.len()).filter(|&other| is_alike(place, other)));
            let spread = arranged.spread(alike.len());
            let cells = spread.flat_map(|row| alike.iter().map(|&at| row.cell(at)));
            let words = Vec::from_iter(cells.flat_map(clean::forms));
            LanguageFit::of(words.iter().map(|cleaned| cleaned.word.as_str()))
        };
        let fits = Vec::from_iter((0..columns.len()).map(fit));
        let mut hints = Vec::from_iter(self.choices.own_languages.iter().map(String::as_str));
        hints.extend(names::language(&self.reading.title));
        hints.extend(arranged.header.texts().find_map(names::written_in));
        let fit_of = |role| Some(&fits[columns.iter().position(|(_, own)| *own == role)?]);
        let column = |(place, (&(number, role), fit)): (usize, (&(usize, Role), &LanguageFit))| {
            let name = arranged.header.cell(number);
            let named = names::language(name);
            let beside = fit_of(if role == Role::Clue {
                Role::Word
            } else {
                Role::Clue
            });
            let languages = match named
                .and_then(Language::known_code)
                .or_else(|| of_characters(&arranged, place, &hints))
            {
                Some(code) => vec![code],
                None => fit.playable(&hints, beside),
            };
            let clear = named.or_else(|| fit.clear(&hints).filter(|_| !is_verbatim));
            Column {
                name: name.into(),
                role,
                languages: languages.into_iter().map(Into::into).collect(),
                clue_language: clear.map(Into::into),
            }
        };
        Table {
            columns: columns.iter().zip(&fits).enumerate().map(column).collect(),
            rows: arranged.rows,
            is_verbatim,
        }
    }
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
