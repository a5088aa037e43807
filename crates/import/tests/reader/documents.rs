//! Word and OpenDocument text.

use import::ReadError;
use proptest::prelude::*;

use crate::workbooks::archive;
use crate::{entries, escaped, joined, lists, opened, pairs, refusal, seeded};

/// A .docx file with this in its body.
pub fn docx(body: &str) -> Vec<u8> {
    archive(&[(
        "word/document.xml",
        format!("<w:document><w:body>{body}</w:body></w:document>"),
    )])
}

/// A paragraph with some properties, and a run for each word as Word often writes it.
fn paragraph(properties: &str, text: &str) -> String {
    let run = |piece| format!("<w:r><w:t>{}</w:t></w:r>", escaped(piece));
    let runs: String = text.split_inclusive(' ').map(run).collect();
    format!(
        "<w:p><w:pPr>{properties}</w:pPr>{}</w:p>",
        runs.replace('\t', "</w:t><w:tab/><w:t>")
    )
}

/// A row of a table, with a paragraph for each line of each cell.
fn row(cells: [&str; 2]) -> String {
    let cell = |text: &str| {
        format!(
            "<w:tc>{}</w:tc>",
            text.lines()
                .map(|line| paragraph("", line))
                .collect::<String>()
        )
    };
    format!("<w:tr>{}</w:tr>", cells.map(cell).concat())
}

#[test]
fn headings_part_a_document_into_lists() {
    let part = |heading, words: [&str; 2]| {
        paragraph("<w:pStyle w:val='Heading1'/>", heading)
            + &words.map(|word| paragraph("<w:numPr/>", word)).concat()
    };
    let opened = opened(docx(
        &(part("Birds", ["owl", "emu"]) + &part("Beasts", ["yak", "elk"])),
    ));
    assert_eq!(lists(&opened), ["Birds: owl emu", "Beasts: yak elk"]);
}

#[test]
fn a_cell_may_hold_a_column_of_words() {
    let table = row(["Week 1", "Week 2"]) + &row(["owl\nemu\nhen", "yak\nelk\ncow"]);
    let opened = opened(docx(&format!("<w:tbl>{table}</w:tbl>")));
    assert_eq!(
        lists(&opened),
        ["Week 1: owl emu hen", "Week 2: yak elk cow"]
    );
}

#[test]
fn an_empty_line_in_such_a_cell_is_a_missing_clue_or_only_a_space() {
    let table = row(["Dutch", "French"])
        + &row([
            "de hond\n\nde kat\nhet paard\nde koe",
            "le chien\nle chat\n\nla vache",
        ]);
    assert_eq!(
        entries(&opened(docx(&format!("<w:tbl>{table}</w:tbl>")))),
        "de hond=le chien | de kat=le chat | het paard | de koe=la vache"
    );
}

#[test]
fn deleted_text_and_the_table_of_contents_are_left_out() {
    let body = "<w:p><w:hyperlink w:anchor='_Toc1'><w:t>Birds 2</w:t></w:hyperlink></w:p>\
                <w:p><w:del><w:t>emu</w:t></w:del><w:ins><w:t>owl</w:t></w:ins><w:br/><w:t>yak</w:t></w:p>";
    assert_eq!(entries(&opened(docx(body))), "owl | yak");
}

#[test]
fn opendocument_text_is_read_too() {
    let content = "<office:text><text:h>Zoo</text:h><text:p>owl<text:tab/>a <text:span>bird</text:span></text:p>\
                   <text:p>yak<text:tab/>an<text:s/>ox</text:p></office:text>";
    let opened = opened(archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.text"),
        ("content.xml", content),
    ]));
    assert_eq!(
        [entries(&opened), opened.list.name],
        ["owl=a bird | yak=an ox", "Zoo"]
    );
}

#[test]
fn a_document_that_inflates_or_is_cut_short_is_refused() {
    assert_eq!(refusal(docx(&" ".repeat(33 << 20))), ReadError::Inflates);
    assert_eq!(refusal(docx(&"<w:p>".repeat(1000))), ReadError::Damaged);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn paragraphs_lists_and_tables_give_what_was_written(pairs in pairs()) {
        let all = |each: fn(&str, &str) -> String| pairs.iter().map(|(word, clue)| each(word, clue)).collect::<String>();
        for body in [
            all(|word, clue| paragraph("<w:tabs><w:tab/></w:tabs>", &format!("{word}\t{clue}"))),
            all(|word, clue| paragraph("<w:numPr/>", &format!("{word} – {clue}"))),
            format!("{}<w:tbl>{}</w:tbl>", paragraph("", "Learn these by Friday."), all(|word, clue| row([word, clue]))),
        ] {
            prop_assert_eq!(entries(&opened(docx(&body))), joined(&pairs));
        }
    }
}
