//! Files with more in them than their list, and the structure that their formats give.

use import::{Assumption, ImportJob, ReadError, RowKind};

use crate::documents::docx;
use crate::workbooks::{archive, ods, xlsx};
use crate::{assert_assumes, assert_reads, corrected, entries, lists, offered, opened, refusal};

const PAIRS: &str = "owl=a bird | yak=an ox";
const TABLE: &str =
    "<table><tr><th>Word<th>Meaning<tr><td>owl<td>a bird<tr><td>yak<td>an ox</table>";

#[test]
fn a_letter_is_not_among_its_words() {
    let (top, end) = (
        "Dear parents,\n\nThese are the words for Monday. Please read them together.",
        "We will check them next week.\n\nBest wishes,\nMs Okafor",
    );
    for list in [
        "knee\nknock\nknife\nknot",
        "knee, knock, knife, knot",
        "1. knee\n2. knock\n3. knife\n4. knot",
    ] {
        let letter = format!("{top}\n\n{list}\n\n{end}");
        for text in [letter.replace("\n\n", "\n"), letter] {
            let opened = opened(&text);
            assert_eq!(entries(&opened), "knee | knock | knife | knot", "{text}");
            let rows = opened.reading.table.rows.iter();
            assert_eq!(
                rows.filter(|row| row.kind == RowKind::Prose).count(),
                5,
                "{text}"
            );
        }
    }
}

#[test]
fn sentences_that_are_the_list_or_its_clues_stay() {
    assert_reads(&[
        (
            "Good morning\nThank you\nSee you later\nI live in Leeds.",
            "Good morning | Thank you | See you later | I live in Leeds",
        ),
        (
            "owl\nA bird of the night.\nyak\nAn ox with long hair.\nemu\nA bird that runs fast.",
            "owl=A bird of the night. | yak=An ox with long hair. | emu=A bird that runs fast.",
        ),
    ]);
}

#[test]
fn a_numbered_item_is_never_the_clue_of_the_one_before() {
    assert_reads(&[
        (
            "1. owl\n2. a piece of cake\n3. yak •\n4. under the weather\n5. emu\n6. break the ice",
            "owl | a piece of cake | yak | under the weather | emu | break the ice",
        ),
        (
            "1. owl\na bird of the night\n2. yak\nan ox with long hair",
            "owl=a bird of the night | yak=an ox with long hair",
        ),
        (
            "# Week 1\nWords with the -ow sound\n\n1. owl\n2. cow\n3. now\n\n# Week 2\n\n-ew words to learn\n\n1. new\n2. few\n3. dew",
            "owl | cow | now | new | few | dew",
        ),
    ]);
}

#[test]
fn the_block_with_most_entries_is_read_and_the_others_are_offered() {
    let notes = "<h1>Monday</h1><p>Read these aloud before the lesson.</p><ol><li>Bring the blue book that you had last week.<li>Note: no test</ol>";
    assert_reads(&[(&format!("{notes}<h2>New words</h2>{TABLE}"), PAIRS)]);
    let page = format!("<ul><li>Home<li>About<li>Contact</ul>{TABLE}");
    assert_assumes(&opened(&page), Assumption::Block("owl".into()));
    assert_eq!(offered(&page), ["Home | About | Contact"]);
    assert_eq!(
        entries(&corrected(&page, |choices| choices.every_block = true)),
        format!("Home | About | Contact | {PAIRS}")
    );
}

#[test]
fn blocks_that_go_together_are_one_list_under_their_headings() {
    let table = "<table><tr><td>owl<td>a bird<tr><td>emu<td>a runner<tr><td>hen<td>a layer</table>";
    let page = format!(
        "<h2>Birds</h2>{table}<h2>Beasts</h2><ul><li>yak: an ox<li>elk: a deer<li>fox: a hunter</ul>"
    );
    assert_eq!(
        lists(&opened(page)),
        ["Birds: owl emu hen", "Beasts: yak elk fox"]
    );
}

#[test]
fn tables_under_the_same_names_are_one_list_however_they_are_laid_out() {
    let page = "<table><tr><td>Word<td>Meaning<td><td>Word<td>Meaning<tr><td>owl<td>a bird<td><td>yak<td>an ox</table>\
        <table><tr><td>No.<td>Word<td>Meaning<td>Word<td>Meaning<tr><td><td>emu<td>a runner<td>elk<td>a deer</table>";
    assert_reads(&[(page, "owl=a bird | yak=an ox | emu=a runner | elk=a deer")]);
}

#[test]
fn cards_nested_items_and_headed_paragraphs_are_entries() {
    let all = "owl=a night bird | yak=a hairy ox | emu=a fast bird";
    let page = |each: fn(&str, &str) -> String| {
        let pairs = all.split(" | ").filter_map(|pair| pair.split_once('='));
        format!(
            "<html><body>{}",
            pairs
                .map(|(word, clue)| each(word, clue))
                .collect::<String>()
        )
    };
    assert_reads(&[
        (
            &page(|word, clue| format!("<div><div><b>{word}</b></div><span>{clue}</span></div>")),
            all,
        ),
        (
            &page(|word, clue| format!("<ul><li>{word}<ul><li>{clue}</ul></ul>")),
            all,
        ),
        (
            &page(|word, clue| format!("<h3>{word}</h3><p>{clue}</p>")),
            all,
        ),
        (
            &page(|word, clue| format!("<p title='a > b'><b>{word}</b> {clue}</p>")),
            all,
        ),
    ]);
}

#[test]
fn a_merged_cell_is_in_each_of_its_rows() {
    let html = "<table><tr><td colspan=2>Sport and night<tr><td rowspan=2>bat<td>it flies<tr><td>it hits<tr><td>owl<td>it hoots</table>";
    let cell = |properties: &str, text: &str| {
        format!("<w:tc><w:tcPr>{properties}</w:tcPr><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>")
    };
    let word = [
        cell("<w:gridSpan w:val='2'/>", "Sport and night"),
        cell("<w:vMerge w:val='restart'/>", "bat") + &cell("", "it flies"),
        cell("<w:vMerge/>", "") + &cell("", "it hits"),
        cell("", "owl") + &cell("", "it hoots"),
    ];
    let cell = |span: u8, text: &str| {
        format!(
            "<table:table-cell table:number-rows-spanned='{span}'><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let open = [
        cell(2, "bat") + &cell(1, "it flies"),
        format!("<table:covered-table-cell/>{}", cell(1, "it hits")),
        cell(1, "owl") + &cell(1, "it hoots"),
    ];
    let open = open
        .map(|row| format!("<table:table-row>{row}</table:table-row>"))
        .concat();
    let cell = |(at, text)| format!("<c r='{at}' t='str'><v>{text}</v></c>");
    let excel = [
        ("A1", "bat"),
        ("B1", "it flies"),
        ("B2", "it hits"),
        ("A3", "owl"),
        ("B3", "it hoots"),
    ]
    .map(cell)
    .concat();
    for file in [
        html.into(),
        docx(&format!(
            "<w:tbl>{}</w:tbl>",
            word.map(|row| format!("<w:tr>{row}</w:tr>")).concat()
        )),
        archive(&[
            ("mimetype", "opendocument.text"),
            (
                "content.xml",
                &format!("<office:text><table:table>{open}</table:table></office:text>"),
            ),
        ]),
        ods(&open),
        xlsx(
            &format!(
                "<sheetData>{excel}</sheetData><mergeCells><mergeCell ref='A1:A2'/></mergeCells>"
            ),
            &[],
        ),
    ] {
        assert_eq!(
            entries(&opened(file)),
            "bat=it flies | bat=it hits | owl=it hoots"
        );
    }
}

#[test]
fn a_pasted_table_keeps_its_merged_cells_in_their_columns() {
    let html = "<table><tr><th>Topic<th>French<th>English<tr><td rowspan=2>Fruit<td>la pomme<td>apple<tr><td>la poire<td>pear</table>";
    let answer = ImportJob::Untag.run(html.as_bytes()).unwrap();
    let lines: String = ImportJob::answer(&answer).unwrap();
    assert_eq!(entries(&opened(lines)), "la pomme=apple | la poire=pear");
}

#[test]
fn hot_potatoes_exercises() {
    let exercise = |kind: &str, each: fn(&str, &str) -> String| {
        let data = each("owl", "&amp;#x003C;img src=x&amp;#x003E;a b&amp;#x0069;rd")
            + &each("yak", "an ox");
        format!(
            "<?xml version='1.0'?><hotpot-{kind}-file><data><title>Zoo</title>{data}</data></hotpot-{kind}-file>"
        )
    };
    for text in [
        exercise("jcross", |word, clue| {
            format!("<item><word>{word}</word><def>{clue}</def></item>")
        }),
        exercise("jmatch", |word, clue| {
            format!(
                "<pair><left-item><text>{word}</text></left-item><right-item><text>{clue}</text></right-item></pair>"
            )
        }),
        exercise("jquiz", |word, clue| {
            format!(
                "<question-record><question>{clue}</question><answers><answer><text>no</text><correct>0</correct></answer><answer><text>{word}</text><correct>1</correct></answer></answers></question-record>"
            )
        }),
        exercise("jcloze", |word, clue| {
            format!(
                "A <question-record><question/><answer><text>{word}</text></answer><clue>{clue}</clue></question-record>."
            )
        }),
    ] {
        assert_reads(&[(&text, PAIRS)]);
        assert_eq!(opened(text).list.name, "Zoo");
    }
}

#[test]
fn plain_xml_records() {
    assert_reads(&[
        (
            "<list><e><id>1</id><term>owl</term><gloss>a bird</gloss></e><e><id>2</id><term>yak</term><gloss>an ox</gloss></e></list>",
            PAIRS,
        ),
        (
            "<?xml version='1.0'?><a><b hint='a bird' word='owl'/><b hint='an ox' word='yak'/></a>",
            PAIRS,
        ),
        ("<words>\n<w>owl</w>\n<w>yak</w>\n</words>", "owl | yak"),
    ]);
    assert_eq!(
        refusal("<?xml version='1.0'?><menu><item key='a'/><item key='b'/></menu>"),
        ReadError::NoList
    );
    assert_eq!(
        refusal("---\ntitle: Idioms\ntags: []\n---\n"),
        ReadError::NoList
    );
    assert_eq!(
        refusal("<html><h1>Words</h1><script>draw()</script>"),
        ReadError::NoList
    );
}

#[test]
fn markup_in_a_spreadsheet_cell_is_not_part_of_a_word() {
    assert_reads(&[("<b>owl</b>,a bird\n<i>yak</i>,an ox", PAIRS)]);
    let cell = |text: &str| format!("<c t='str'><v>{}</v></c>", crate::escaped(text));
    let rows = [["<b>owl</b>", "a<br>bird"], ["yak", "an <i>ox</i>"]]
        .map(|row| format!("<row>{}</row>", row.map(cell).concat()));
    assert_eq!(
        entries(&opened(xlsx(
            &format!("<sheetData>{}</sheetData>", rows.concat()),
            &[]
        ))),
        PAIRS
    );
}

#[test]
fn second_meanings_synonyms_and_marks() {
    assert_reads(&[
        (
            "bat\tflies\nbat\thits\nbat\thits\nowl\thoots",
            "bat=flies | bat=hits | owl=hoots",
        ),
        ("essen\tto eat\nEssen\tfood", "essen=to eat | Essen=food"),
        (
            "big; large\tgrande\ncar / motor car\tcoche",
            "big=grande | large=grande | car=coche | motor car=coche",
        ),
        (
            "ab/biegen\tto turn\nder Hut +\that",
            "abbiegen=to turn | der Hut=hat",
        ),
        (
            "à la carte, a la carte\nowl •\nyak\nemu",
            "à la carte | a la carte | owl | yak | emu",
        ),
        (
            "Singular,Plural,English\ndie Tür,die Türen,door\n,die Leute,people\nder Hut,die Hüte,hat",
            "die Tür{die Türen}=door | die Leute=people | der Hut{die Hüte}=hat",
        ),
    ]);
}

#[test]
fn topics_are_clues_where_there_are_no_others() {
    let text = "Word,Category\nowl,bird\nsaw,tool\nemu,bird\naxe,tool";
    assert_reads(&[(text, "owl=bird | saw=tool | emu=bird | axe=tool")]);
    assert_eq!(offered(text), ["owl | saw | emu | axe"]);
}

#[test]
fn columns_of_word_classes_and_tables_with_no_header_side_by_side() {
    assert_eq!(
        lists(&opened("Nouns,Verbs\nowl,run\nyak,swim")),
        ["Nouns: owl yak", "Verbs: run swim"]
    );
    assert_reads(&[(
        "neighbour\tsąsiad\tkitchen\tkuchnia\nanswer\todpowiedź\tbreakfast\tśniadanie\nthought\tmyśl\tnewspaper\tgazeta\nweather\tpogoda\tknife\tnóż",
        "neighbour=sąsiad | answer=odpowiedź | thought=myśl | weather=pogoda | kitchen=kuchnia | breakfast=śniadanie | newspaper=gazeta | knife=nóż",
    )]);
}
