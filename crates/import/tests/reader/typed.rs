//! Lists that people type.

use hangman::WordError;
use import::{Assumption, Shape, SkipReason};

use crate::{assert_assumes, assert_reads, corrected, entries, opened};

/// What most of the lists with clues give.
const PAIRS: &str = "owl=a bird | yak=an ox";

#[test]
fn lines_and_runs_of_words() {
    assert_reads(&[
        ("owl", "owl"),
        ("owl\r\n\r\n ice cream \rwi-fi\n", "owl | ice cream | wi-fi"),
        ("owl, yak", "owl | yak"),
        ("owl,yak,emu,", "owl | yak | emu"),
        ("owl; yak; emu", "owl | yak | emu"),
        ("owl\tyak\temu", "owl | yak | emu"),
        ("\"owl\", \"yak\", \"emu\"", "owl | yak | emu"),
        ("owl,\nyak,\nemu", "owl | yak | emu"),
        (
            "owl, yak, emu,\nelk, ant, bee,\ncod",
            "owl | yak | emu | elk | ant | bee | cod",
        ),
        (
            "owl,yak,emu\nelk,ant,bee,cod",
            "owl | yak | emu | elk | ant | bee | cod",
        ),
        ("Spelling words: owl, yak, emu", "owl | yak | emu"),
        ("owl\nyes, please\nyak", "owl | yes, please | yak"),
        (
            "¿Qué tal?\naujourd’hui\nISO9000",
            "¿Qué tal? | aujourd’hui | ISO9000",
        ),
        ("<b>x</b>\n%s", "<b>x</b> | %s"),
    ]);
}

#[test]
fn numbers_and_bullets_are_dropped() {
    assert_reads(&[
        ("1. owl\n2.yak\n10) emu\n(11) elk", "owl | yak | emu | elk"),
        ("a) owl\nb) yak", "owl | yak"),
        ("1 owl\n2 yak\n3 emu", "owl | yak | emu"),
        (
            "• owl\n- yak\n* emu\n\u{F0B7}\telk",
            "owl | yak | emu | elk",
        ),
        ("1. owl, 2. yak, 3. emu", "owl | yak | emu"),
        ("1.\towl - a bird\n2.\tyak - an ox", PAIRS),
        ("1 - owl - a bird\n2 - yak - an ox", PAIRS),
        ("```\n1. **owl** - a bird\n2. **yak:** an ox\n```", PAIRS),
        ("Ostern\n1. Mai\nAdvent", "Ostern | 1. Mai | Advent"),
        ("7 days\n12 months", "7 days | 12 months"),
    ]);
}

#[test]
fn a_dash_or_the_like_parts_word_and_clue() {
    assert_reads(&[
        ("owl - a bird\nyak – an ox", PAIRS),
        ("owl—a bird\nyak -- an ox", PAIRS),
        ("owl: a bird\nyak:an ox", PAIRS),
        ("owl = a bird\nyak=an ox", PAIRS),
        ("owl- a bird\nyak: an ox", PAIRS),
        ("owl, a bird\nyak, an ox", PAIRS),
        ("owl - a bird; yak - an ox", PAIRS),
        ("owl - a bird, yak - an ox", PAIRS),
        ("owl\ta bird", "owl=a bird"),
        (
            "x-ray - a scan - of bones, say",
            "x-ray=a scan - of bones, say",
        ),
        (
            "go, went, gone - aller\nsee, saw, seen - voir",
            "go, went, gone=aller | see, saw, seen=voir",
        ),
        ("owl\nyak - an ox\nemu", "owl | yak=an ox | emu"),
        ("owl -\nyak - an ox", "owl | yak=an ox"),
        ("noon: 12:00\nseven = 7", "noon=12:00 | seven=7"),
        ("Week 3: birds\nowl\nemu", "owl | emu"),
    ]);
}

#[test]
fn endings_and_brackets_become_notes() {
    assert_reads(&[
        ("die Lampe, -n", "die Lampe{-n}"),
        (
            "die Lampe, -n\ndas Buch, ¨-er\nder Lehrer, -",
            "die Lampe{-n} | das Buch{¨-er} | der Lehrer{-}",
        ),
        (
            "die Lampe, -n - lamp\nder Lehrer, - - teacher",
            "die Lampe{-n}=lamp | der Lehrer{-}=teacher",
        ),
        (
            "die Lampe, -n, lamp\nder Hut, ¨e, hat",
            "die Lampe{-n}=lamp | der Hut{¨e}=hat",
        ),
        ("die Lampe, -n;lamp", "die Lampe{-n}=lamp"),
        ("porter [qch]\n(to) swim", "porter{qch} | swim{to}"),
        ("alto/a\nrojo -a\nami(e)", "alto{-a} | rojo{-a} | ami{-e}"),
        (
            "bank (river - side) - a shore",
            "bank{river - side}=a shore",
        ),
        ("owl (n, bird), yak, emu", "owl{n, bird} | yak | emu"),
        (
            "colo(u)r\n(hello)\nand/or\nopen (",
            "colo(u)r | (hello) | and/or | open (",
        ),
    ]);
}

#[test]
fn each_skipped_row_has_its_number_and_reason() {
    let opened = opened(format!("\nowl\n123\n\nOWL\n{}\n猫\nyak", "a".repeat(61)));
    assert_eq!(entries(&opened), "owl | yak");
    let unplayable = |error: WordError| SkipReason::Unplayable(error.into());
    let expected = [
        (3, unplayable(WordError::NoLetters)),
        (5, SkipReason::Repeats(2)),
        (6, unplayable(WordError::TooLong)),
        (7, unplayable(WordError::NoReading('猫'))),
    ];
    let skipped = opened.entries.skipped.iter();
    let skipped = skipped.map(|skipped| {
        (
            opened.reading.table.rows[skipped.row].number,
            skipped.reason,
        )
    });
    assert_eq!(skipped.collect::<Vec<_>>(), expected);
}

#[test]
fn what_could_be_read_two_ways_is_flagged_and_can_be_corrected() {
    let run = "owl, bird, night\nyak, ox, hills";
    assert_assumes(&opened(run), Assumption::Shape(Shape::EveryCell));
    let table = corrected(run, |choices| choices.clue_column = Some(1));
    assert_eq!(entries(&table), "owl=bird | yak=ox");
    assert_assumes(
        &opened("owl, yak\nemu, elk"),
        Assumption::Shape(Shape::Rows),
    );
    assert_assumes(
        &opened("owl: bird - night\nyak: ox - hills"),
        Assumption::Separator(":".into()),
    );
    assert_assumes(
        &opened("owl-a bird\nyak-an ox"),
        Assumption::Separator(String::new()),
    );
    let whole = corrected("well - done", |choices| {
        choices.separator = Some(String::new())
    });
    assert_eq!(entries(&whole), "well - done");
    assert!(opened("owl - a bird\nyak - an ox").doubts.is_empty());
}
