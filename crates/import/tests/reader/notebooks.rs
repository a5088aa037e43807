//! Lists that learners keep as notes, and the small faults that were found in real ones.

use import::Doubt;

use crate::{assert_doubts, assert_reads, corrected, entries, lists, offered, opened};

#[test]
fn a_slash_that_may_leave_a_fragment_is_flagged() {
    let text = "to give/make a speech\ttalk\npet shop/store\tsells animals\ncar / motor car\ta vehicle\nto leave/to walk off\tgo";
    assert_reads(&[(
        text,
        "to give=talk | make a speech=talk | pet shop=sells animals | store=sells animals | car=a vehicle | motor car=a vehicle | to leave=go | to walk off=go",
    )]);
    assert_doubts(&opened(text), Doubt::Slashes(vec![1, 2]));
}

#[test]
fn what_is_round_a_word_is_no_part_of_it() {
    assert_reads(&[(
        "*agonize\tto worry\nhandcuffs(pl)\tfor a thief\nlose (one's) temper\tto rage\nfaute de +inf\tfor lack of\nder Arzt|der Doktor\tdoctor\nconspire\u{F020}\tto plot",
        "agonize=to worry | handcuffs{pl}=for a thief | lose one's temper=to rage | faute de{+inf}=for lack of | der Arzt=doctor | der Doktor=doctor | conspire=to plot",
    )]);
}

#[test]
fn brackets_after_every_word_are_offered_as_clues_unless_they_are_grammar() {
    assert_eq!(
        offered("finocchio (fennel)\nsedano (celery)\ncipolla (onion)"),
        ["finocchio=fennel | sedano=celery | cipolla=onion"]
    );
    assert_eq!(offered("Hund (der)\nKatze (die)\nPferd (das)"), [""; 0]);
}

#[test]
fn a_sign_parts_a_line_after_several_labels() {
    assert_reads(&[(
        "Mann (m) (nom) = l’homme\nFrau (f) (nom) = la femme\nKind (n) (nom) = l’enfant",
        "Mann{m, nom}=l’homme | Frau{f, nom}=la femme | Kind{n, nom}=l’enfant",
    )]);
}

#[test]
fn a_line_between_rules_is_a_heading() {
    let text =
        "=== Birds ===\nowl = hoots\nemu = runs\n------ Beasts ------\nyak = grunts\nelk = bellows";
    assert_eq!(lists(&opened(text)), ["Birds: owl emu", "Beasts: yak elk"]);
}

#[test]
fn each_of_many_headings_is_a_word_if_its_senses_are_under_it() {
    let words = [
        "otter", "heron", "newt", "toad", "vole", "swan", "pike", "eel",
    ];
    let entry = |word| {
        format!(
            "## {word}\n\n*noun*\n\n1. a creature that lives by water\n   * We saw **one** by the pond.\n2. a picture of such a creature\n\n"
        )
    };
    let expected = words.map(|word| format!("{word}=a creature that lives by water"));
    assert_reads(&[(&words.map(entry).concat(), &expected.join(" | "))]);
}

#[test]
fn a_pair_under_another_is_an_entry_too() {
    assert_reads(&[(
        "- **convey** - iletmek\n  - convey an apology -> özür sunmak\n  - Example: I convey it.\n- **recite** - okumak\n- **charm** - cazibe",
        "convey=iletmek | convey an apology=özür sunmak | recite=okumak | charm=cazibe",
    )]);
}

#[test]
fn rows_that_have_only_a_tick_box_do_not_outweigh_the_list() {
    let text = "Deutsch,Français,\nHund,chien,FALSE\nKatze,chat,FALSE\nPferd,cheval,TRUE\n"
        .to_owned()
        + &",,FALSE\n".repeat(400);
    assert_eq!(
        entries(&opened(text)),
        "Hund=chien | Katze=chat | Pferd=cheval"
    );
}

#[test]
fn rows_with_no_clue_can_all_be_left_out_and_put_back() {
    let text = "owl - a bird\nemu - a runner\nbeasts\nyak - an ox\nelk - a deer\nfox - a dog";
    assert_doubts(&opened(text), Doubt::NoClue(vec![3]));
    let without = corrected(text, |choices| choices.keeps_strays = Some(false));
    assert!(!entries(&without).contains("beasts"));
    let [Doubt::Assumed { choices, .. }] = &without.doubts[..] else {
        panic!("{:?}", without.doubts);
    };
    assert_eq!(
        corrected(text, |own| *own = (**choices).clone()).list,
        opened(text).list
    );
}

#[test]
fn two_columns_of_bare_words_may_only_fill_the_page() {
    let text = "clutch\tgear\nboiler\tgallon\ncrank\tpiston\nwheel\tbrake\nengine\tmirror\nwindow\tseat\nlight\tdoor\nroof\thorn";
    assert!(offered(text)[0].starts_with("clutch | gear | boiler"));
}

#[test]
fn chinese_words_may_have_two_kinds_of_comma_between_them() {
    assert_eq!(
        opened("我，你，大学, 饭馆，家，\n车，伞，手机，学校")
            .list
            .entries
            .len(),
        9
    );
}

#[test]
fn the_first_of_two_readings_is_played() {
    assert_reads(&[(
        "何,なに/なん,what\n水,みず,water\n山,やま,hill",
        "何[なに]=what | 水[みず]=water | 山[やま]=hill",
    )]);
}
