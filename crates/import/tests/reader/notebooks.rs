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
fn many_topics_of_long_phrases_are_no_glossary() {
    let topics = "owl yak emu hen fox elk ant bee".split(' ');
    let topic = |it| {
        format!("## {it}\n\n- **let the {it} out of the bag**\n- hit the {it} on the head\n\n")
    };
    let entries = opened(String::from_iter(topics.map(topic))).list.entries;
    assert_eq!(entries.len(), 16);
    assert_eq!(entries[1].word, "hit the owl on the head");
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

#[test]
fn indented_lines_under_a_rule_are_entries() {
    assert_reads(&[(
        "-----------\n     apple : elma\n     fence : çit\n      poet : şair\n-----------\n      poem : şiir",
        "apple=elma | fence=çit | poet=şair | poem=şiir",
    )]);
}

#[test]
fn commas_that_list_a_words_forms_do_not_part_it_from_its_clue() {
    assert_reads(&[
        (
            "bita,biter,bet;purra\nbinda,binder,band;sitoa\nbjuda,bjuder,bjöd;tarjota\nbli,blir,blev;tulla",
            "purra=bita,biter,bet | sitoa=binda,binder,band | tarjota=bjuda,bjuder,bjöd | tulla=bli,blir,blev",
        ),
        (
            "owl,a bird - hoots\nyak,an ox - grunts\nemu,a bird - runs\nelk,a deer - bellows",
            "owl=a bird - hoots | yak=an ox - grunts | emu=a bird - runs | elk=a deer - bellows",
        ),
    ]);
}

#[test]
fn irregular_forms_are_no_clues() {
    let text = "bite;bit;bijten\nblow;blew;blazen\ndo;did;doen\nfly;flew;vliegen\ngive;gave;geven\nrun;ran;lopen\nsee;saw;zien\ntake;took;nemen\nwin;won;winnen";
    assert!(entries(&opened(text)).starts_with("bite=bijten | blow=blazen"));
}

#[test]
fn a_wide_gap_or_another_script_parts_a_cell_and_a_stray_hyphen_does_not() {
    assert_reads(&[
        (
            "<table><tr><td>road<td>дорога<tr><td>well- known<td><tr><td>river река<td><tr><td>hill<td>холм<tr><td>sea<td>море</table>",
            "road=дорога | well- known | river=река | hill=холм | sea=море",
        ),
        (
            "road\tcamino\nhouse     casa\nhill\tcolina\nsea\tmar",
            "road=camino | house=casa | hill=colina | sea=mar",
        ),
    ]);
}

#[test]
fn a_label_that_keeps_coming_is_no_word() {
    assert_reads(&[
        (
            "elated: very happy\nFrench: ravi\nirate: very angry\nFrench: furieux\nglum: rather sad\nFrench: morose",
            "elated=very happy | irate=very angry | glum=rather sad",
        ),
        (
            "owl - a bird\nyak - an ox\nelk - a deer\nnote - a sound\nnote - a short letter\nnote - paper money",
            "owl=a bird | yak=an ox | elk=a deer | note=a sound | note=a short letter | note=paper money",
        ),
    ]);
}

#[test]
fn bullets_numbers_smileys_and_plurals_are_no_part_of_a_clue() {
    assert_reads(&[
        (
            "✅ [1]. owl – a bird\n✅ [2]. yak – an ox",
            "owl=a bird | yak=an ox",
        ),
        ("owl\nfalafel :D\nyak", "owl | falafel :D | yak"),
        (
            "das Buch, Pl. Bücher\tbook\nalt\told",
            "das Buch{Pl. Bücher}=book | alt=old",
        ),
    ]);
}

#[test]
fn a_header_needs_no_more_than_a_name_for_the_words_and_one_for_the_clues() {
    assert_reads(&[(
        "From my app\nBatch,Word,Meaning,Said as,Used in,Seen on\n1,owl,a bird\n1,yak,an ox",
        "owl=a bird | yak=an ox",
    )]);
}
