//! What holds for any input.

use hangman::LANGUAGES;
use import::{Choices, ImportJob, Shape, read, write_csv};
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::VariantArray;
use words::{Entry, ListRecord, WordList};

use crate::documents::docx;
use crate::workbooks::{archive, ods, ods_row, xlsx};
use crate::{fixture, open, opened};

/// Pieces of text that mean something to the reader, with a `~` between each.
const PIECES: &str = "owl~yak~Émü~ß~ıİ~кот~猫~😀~Word~Clue~Note~Word (en)~Español~Week 1~1~2. ~a) ~• ~\
    , -n~/a~ ~ ~\n~\n~\n\n~\r~\t~,~, ~;~|~ - ~-~–~:~=~+~@~'~\"~\"\"~(~)~[~]~#~**~¨~sep=~#html:true~\
    #columns:~#separator:~<br>~<~>~&amp;~[sound:~{{c1::~}}~<kvtml>~```~\u{301}~\u{A0}~\u{200D}~\u{FEFF}";

/// Text of up to so many pieces.
fn text(pieces: usize) -> impl Strategy<Value = String> {
    let piece = select(PIECES.split('~').collect::<Vec<_>>());
    vec(piece, 0..=pieces).prop_map(|pieces| pieces.concat())
}

/// Any choices, sensible or not.
fn choices() -> impl Strategy<Value = Choices> {
    let place = || weighted(0.3, prop_oneof![0..4_u32, Just(u32::MAX)]);
    let text = || weighted(0.3, text(1));
    let all = (
        place(),
        text(),
        any::<Option<bool>>(),
        place(),
        place(),
        text(),
        (
            text(),
            weighted(0.3, select(Shape::VARIANTS)),
            any::<Option<bool>>(),
        ),
    );
    all.prop_map(
        |(
            sheet,
            separator,
            header,
            word_column,
            clue_column,
            language,
            (row_break, shape, title),
        )| Choices {
            row_break,
            shape,
            title,
            own_languages: language.iter().cloned().collect(),
            sheet,
            block: sheet,
            keeps_strays: header.xor(title),
            every_block: title == Some(true) && header.is_none(),
            separator,
            header,
            word_column,
            clue_column: clue_column.map(u32::cast_signed),
            language,
        },
    )
}

/// Some bytes with a few changed.
fn damaged(bytes: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    vec(any::<(Index, u8)>(), 0..4).prop_map(move |changes| {
        let mut bytes = bytes.clone();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes
    })
}

/// Noise, text, and damaged files of each kind.
fn file() -> impl Strategy<Value = Vec<u8>> {
    let sheet = r#"<sheetData><row r="1"><c r="A1" t="str"><v>owl</v></c><c><v>1</v></c></row></sheetData>"#;
    let xml =
        |xml: &str| damaged(xml.into()).prop_map(|xml| String::from_utf8_lossy(&xml).into_owned());
    prop_oneof![
        1 => vec(any::<u8>(), 0..100),
        8 => text(40).prop_map(String::into_bytes),
        1 => damaged(fixture("terms.xlsx")),
        1 => damaged(fixture("terms.ods")),
        1 => damaged(fixture("old.xls")),
        1 => damaged(fixture("named-new.anki2")).prop_map(|notes| archive(&[("collection.anki2", notes)])),
        2 => damaged(fixture("notes.anki2")).prop_map(|notes| archive(&[("collection.anki2", notes)])),
        1 => xml(r#"{"Week 1": [{"word": "owl", "hint": ["a bird"]}], "b": [["yak", 2]]}"#).prop_map(String::into_bytes),
        1 => xml("<table><tr><td>owl<td>a bird</table><ul><li>yak").prop_map(String::into_bytes),
        1 => xml("<GLOSSARY><ENTRY><CONCEPT>owl</CONCEPT></ENTRY></GLOSSARY>").prop_map(String::into_bytes),
        1 => xml("<w:tbl><w:tr><w:tc><w:p><w:t>owl</w:t></w:p></w:tc></w:tr></w:tbl>").prop_map(|body| docx(&body)),
        1 => damaged(fixture("animals-2.kvtml")),
        1 => xml(sheet).prop_map(|sheet| xlsx(&sheet, &[])),
        1 => xml(&ods_row("owl", 2, 2)).prop_map(|row| ods(&row)),
    ]
}

/// Any list that can be played.
fn list() -> impl Strategy<Value = ListRecord> {
    let entries = vec((text(4), text(4), text(1)), 1..6);
    (
        entries,
        select(Vec::from_iter(LANGUAGES.iter())),
        select(vec!["", "de"]),
    )
        .prop_filter_map("unplayable", |(entries, language, of_clues)| {
            let has_clues = |(word, clue, note): &(String, String, String)| {
                Entry::new(word, clue, note).is_ok_and(|entry| !entry.clue.is_empty())
            };
            let of_clues = if entries.iter().any(has_clues) {
                of_clues
            } else {
                ""
            };
            let entries = entries
                .iter()
                .filter_map(|(word, clue, note)| Entry::new(word, clue, note).ok());
            Some(
                WordList::new("", Some(language.code), entries.collect())
                    .ok()?
                    .with_clues_in(of_clues)
                    .record(),
            )
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_file_is_refused_or_gives_a_sound_list(file in file(), choices in choices()) {
        if let Ok(opened) = open(&file, &choices) && !opened.list.entries.is_empty() {
            prop_assert_eq!(opened.list.check().map(|list| list.record()), Ok(opened.list));
        }
    }

    #[test]
    fn handing_back_the_choices_changes_nothing(file in file()) {
        if let Ok(first) = open(&file, &Choices::default()) {
            prop_assert_eq!(open(&file, &first.reading.choices).map(|again| again.list), Ok(first.list));
        }
    }

    #[test]
    fn every_list_of_a_file_can_be_saved(file in file()) {
        for list in open(&file, &Choices::default()).map_or(Vec::new(), |opened| opened.entries.parts().to_vec()) {
            prop_assert_eq!(list.check().map(|list| list.record()), Ok(list));
        }
    }

    #[test]
    fn the_workers_read_text_as_the_library_does(text in text(40)) {
        let answer = ImportJob::reading(text.as_bytes(), Choices::default()).run(text.as_bytes());
        prop_assert_eq!(ImportJob::answer(&answer.unwrap()), Some(read(text.as_bytes(), &Choices::default())));
    }

    #[test]
    fn csv_reads_back_the_same(list in list()) {
        prop_assert_eq!(opened(write_csv(&list)).list, list);
    }
}
