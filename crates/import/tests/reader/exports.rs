//! What Anki, Quizlet, KHangMan and the game itself write.

use import::{Doubt, write_csv};

use crate::{assert_doubts, assert_reads, corrected, entries, fixture, opened};

/// What most of these files give.
const PAIRS: &str = "owl=a bird | yak=an ox";

#[test]
fn anki_notes_become_plain_text() {
    assert_reads(&[
        (
            "#separator:Semicolon\n#html:true\n#deck column:1\n#tags column:4\n\
             Zoo;<i>owl</i>[sound:o.mp3];\"a<br>bird<img src=\"\"o.png\"\">\";night\n\
             Farm;y<b>a</b>k;\"an&nbsp;ox\";hills",
            PAIRS,
        ),
        (
            "owl[sound:o.mp3]\t<div>a</div><div>bird</div>\nyak\tan&#32;ox",
            PAIRS,
        ),
        (
            "#separator:tab\n#columns:Back\tFront\na bird\towl\nan ox\tyak",
            PAIRS,
        ),
        (
            "#html:true\n{{c1::caf&eacute;::drink}}\t1 &lt; 2 < 3",
            "café=1 < 2 < 3",
        ),
        ("#html:false\nowl\t<br>", "owl=<br>"),
    ]);
}

#[test]
fn quizlet_cards_keep_their_lines() {
    let broken = opened("owl\ta bird\nthat hunts by night\nyak\tan ox");
    assert_eq!(
        entries(&broken),
        "owl=a bird that hunts by night | yak=an ox"
    );
    assert_doubts(&broken, Doubt::Joined(vec![2]));
    assert_doubts(
        &opened("owl\ta bird\nnocturnal\nyak\tan ox"),
        Doubt::NoClue(vec![2]),
    );
}

#[test]
fn quizlet_separators_are_found_or_chosen() {
    assert_reads(&[
        ("owl,a bird;yak,an ox;", PAIRS),
        ("owl\ta bird;yak\tan ox", PAIRS),
    ]);
    for text in ["owl##a bird\nyak##an ox", "owl##a bird;yak##an ox"] {
        let opened = corrected(text, |choices| choices.separator = Some("##".into()));
        assert_eq!(entries(&opened), PAIRS);
        assert_eq!(entries(&crate::opened(text)), PAIRS);
    }
}

#[test]
fn kvtml_1() {
    let opened = opened(fixture("animals-1.kvtml"));
    assert_eq!(entries(&opened), "ratón=mouse | araña=spider | gato");
    assert_eq!([opened.list.name, opened.list.language], ["Animales", "es"]);
}

#[test]
fn kvtml_2() {
    let file = fixture("animals-2.kvtml");
    let opened = opened(&file);
    assert_eq!(entries(&opened), "vache=cow | poule=hen & chicks");
    assert_eq!(opened.list.name, "Animaux de la ferme et de la forêt, pour");
    assert_eq!(opened.list.language, "fr");
    let swapped = corrected(&file, |choices| choices.word_column = Some(1));
    assert_eq!(entries(&swapped), "cow=vache | hen & chicks=poule");
    assert_eq!(swapped.list.language, "en");
}

#[test]
fn formulas_are_exported_as_text() {
    let list = opened("two\t=1+1\nsum\t+a, b\nminus\t-\nat (sign)\t@x").list;
    let csv = write_csv(&list);
    let expected = "\u{FEFF}Word (en),Clue,Note\r\ntwo,'=1+1,\r\nsum,\"'+a, b\",\r\nminus,'-,\r\nat,'@x,sign\r\n";
    assert_eq!(csv, expected);
    assert_eq!(opened(csv).list, list);
}

#[test]
fn nothing_after_a_semicolon_is_a_formula_either() {
    let list = opened("one\ta;=1+1;b\ntwo\tc; \"@d\"\nsix\te;'-f").list;
    let csv = write_csv(&list);
    assert!(csv.contains("a;'=1+1;b"), "{csv}");
    assert!(
        csv.split(';').all(|cell| !cell
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@'])),
        "{csv}"
    );
    assert_eq!(opened(csv).list, list);
}

#[test]
fn a_list_with_no_clues_has_no_language_for_them() {
    let reading = import::read(
        b"Word (en),Clue (fr),Note\nowl,,\n007,espion,",
        &Default::default(),
    );
    let list = reading.unwrap().table.entries(None).unwrap().list("Birds");
    assert_eq!((list.entries.len(), list.clue_language.as_str()), (1, ""));
}

#[test]
fn an_exported_lists_columns_keep_their_roles_whatever_they_look_like() {
    crate::assert_reads(&[
        ("Word (en),Clue,Note\ntaxi,taxi,", "taxi=taxi"),
        (
            "Word (en),Clue,Note\ncat,猫,mao\ndog,狗,gou",
            "cat{mao}=猫 | dog{gou}=狗",
        ),
    ]);
}
