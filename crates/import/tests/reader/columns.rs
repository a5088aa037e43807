//! Tables: their separators, titles, headers and columns.

use hangman::WordError;
use import::{Assumption, SkipReason};

use crate::{assert_assumes, assert_reads, corrected, entries, labels, opened};

/// What most of these tables give.
const PAIRS: &str = "owl=a bird | yak=an ox";

#[test]
fn any_usual_separator_and_quoting() {
    assert_reads(&[
        ("owl,a bird\nyak,an ox", PAIRS),
        ("owl;a bird;;\n;;;\nyak;an ox;;", PAIRS),
        ("\t\towl\t\ta bird\n\t\tyak\t\tan ox", PAIRS),
        ("sep=|\nowl|a bird\nyak|an ox", PAIRS),
        ("sep=;\nowl,a bird\nyak,an ox", PAIRS),
        (
            "| Word | Clue |\n|---|---|\n| owl | a bird |\n| yak | an ox |",
            PAIRS,
        ),
        ("\"owl\",\"a\nbird\"\n\"yak\", \"an ox\"", PAIRS),
        ("owl,\"says \"\"hoo\"\", twice\"", "owl=says \"hoo\", twice"),
        (
            "owl\t\"hoo\" it says\nyak\t\"big\nemu\tfast",
            "owl=\"hoo\" it says | yak=\"big | emu=fast",
        ),
        (
            "owl,a bird\nyak,big, hairy\nemu,fast",
            "owl=a bird | yak=big, hairy | emu=fast",
        ),
        (
            "owl;wise,old\nyak;big,hairy",
            "owl=wise,old | yak=big,hairy",
        ),
    ]);
}

#[test]
fn titles_headers_and_ids_are_recognised() {
    assert_reads(&[
        ("Clue,Word\na bird,owl\nan ox,yak", PAIRS),
        ("Pista;Nº;Palabra\na bird;1;owl\nan ox;2;yak", PAIRS),
        ("DÉFINITION\tMOT\na bird\towl\nan ox\tyak", PAIRS),
        (
            "Thema,Bedeutung,Wort\nair,a bird,owl\nland,an ox,yak",
            PAIRS,
        ),
        (
            "Beasts,\nName:,\n,\nword,clue\nowl,a bird\nword,clue\nyak,an ox",
            PAIRS,
        ),
        ("Animal,Description\nowl,a bird\nyak,an ox", PAIRS),
        ("Beasts\nowl - a bird\nyak - an ox", PAIRS),
        ("Unit 1\nowl - a bird\nUnit 2\nyak - an ox", PAIRS),
        ("1,owl,a bird\n2,yak,an ox", PAIRS),
        ("W-01\towl\ta bird\nW-02\tyak\tan ox", PAIRS),
        ("Ref,Beast,About\n1,owl,a bird\n2,yak,an ox", PAIRS),
        ("Unit 1,owl,a bird\nUnit 1,yak,an ox", PAIRS),
        ("1,owl,a bird", "owl=a bird"),
        ("die,Eule,owl\nder,Ochse,ox", "Eule=owl | Ochse=ox"),
        ("1\towl\n2\tyak", "owl | yak"),
        ("No.\tWord\n1.\towl\n2.\tyak", "owl | yak"),
        ("Words\nowl\nyak", "owl | yak"),
        ("Word,Plural,Clue\nox,oxen,a beast", "ox{oxen}=a beast"),
        (
            "a bird that hunts by night\towl\nan ox with long hair\tyak",
            "owl=a bird that hunts by night | yak=an ox with long hair",
        ),
        (
            "owl,bird\nemu,bird\nhen,bird",
            "owl=bird | emu=bird | hen=bird",
        ),
        ("owl,bird\nowl,bird\nowl,bird\nyak,ox", "owl=bird | yak=ox"),
    ]);
}

#[test]
fn a_word_like_a_header_is_never_dropped_silently() {
    for (text, expected) in [
        ("word\nwork\nworld", "word | work | world"),
        (
            "term,part of a school year\ndesk,a table",
            "term=part of a school year | desk=a table",
        ),
        ("palabra - word\nlibro - book", "palabra=word | libro=book"),
        ("Wort\tword\nBuch\tbook", "Wort=word | Buch=book"),
        ("English\nFrench\nMaths", "English | French | Maths"),
        ("Answer\nBecause\nCould", "Because | Could"),
        ("question,answer\nday,night", "night=day"),
        ("day,night\nquestion,answer", "day=night | question=answer"),
    ] {
        let opened = opened(text);
        assert_eq!(entries(&opened), expected);
        let lost = text.lines().count() - opened.list.entries.len();
        assert_eq!(opened.entries.skipped.len(), lost, "{text}");
    }
    assert_assumes(
        &opened("Answer\nBecause"),
        Assumption::Header("Answer".into()),
    );
    assert_assumes(&opened("word\nwork"), Assumption::Listed("word".into()));
    assert_assumes(
        &opened("question,answer\nday,night"),
        Assumption::Header("question – answer".into()),
    );
    let kept = corrected("Answer\nBecause", |choices| choices.header = Some(false));
    assert_eq!(entries(&kept), "Answer | Because");
}

#[test]
fn the_title_names_the_list() {
    assert_eq!(opened("# Birds\nowl\nemu").list.name, "Birds");
    assert_eq!(opened("Birds\n\nowl\nemu").list.name, "Birds");
    assert_eq!(opened("Birds:\nowl\nemu").list.name, "Birds");
    assert_eq!(opened("Owl\nEmu").list.name, "");
    assert_eq!(entries(&opened("Owl\n\nEmu\n\nYak")), "Owl | Emu | Yak");
    assert_eq!(
        entries(&opened("vocabulary book\tcahier\npen\tstylo")),
        "vocabulary book=cahier | pen=stylo"
    );
}

#[test]
fn wrong_choices_give_a_preview_to_correct() {
    let table = "1,owl,a bird\n2,yak,an ox";
    let opened = corrected(table, |choices| choices.word_column = Some(0));
    assert!(opened.list.entries.is_empty());
    assert_eq!(opened.entries.skipped.len(), 2);
    assert_eq!(labels(&opened), ["1", "owl", "a bird"]);
    assert_assumes(
        &crate::opened("H2O,water\nCO2,a gas"),
        Assumption::Words("water".into()),
    );
    let bare = corrected(table, |choices| choices.clue_column = Some(-1));
    assert_eq!(entries(&bare), "owl | yak");
    assert_eq!(entries(&crate::opened("Word,Clue\n,a bird\n,an ox")), "");
}

#[test]
fn words_with_no_alphabet_say_so() {
    let opened = opened("ድመት\nውሻ");
    assert!(opened.list.entries.is_empty());
    let reason = SkipReason::Unplayable(WordError::NoAlphabet('ድ').into());
    assert_eq!(opened.entries.skipped[0].reason, reason);
}

#[test]
fn the_language_is_chosen_then_named_then_guessed() {
    assert_eq!(opened("niño\nárbol").list.language, "es");
    let named = "Deutsch,English\nHund,dog";
    assert_eq!(opened(named).list.language, "de");
    let chosen = opened(named).reading.table.entries(Some("sv"));
    assert_eq!(chosen.unwrap().language, "sv");
}
