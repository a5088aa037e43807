//! Examples, remarks and addresses among a list's words.

use import::{Assumption, Doubt};

use crate::{assert_assumes, assert_doubts, assert_reads, entries, offered, opened};

#[test]
fn an_example_among_words_with_clues_is_left_out_and_can_be_put_back() {
    let text = "stroll - to walk slowly\nwe strolled round the lake\nhurl - to throw hard\nmend - to repair\n\
                https://example.org/verbs\ndoze - to sleep lightly\nHe dozed off.\nsip - to drink a little";
    let kept = "stroll=to walk slowly | hurl=to throw hard | mend=to repair | doze=to sleep lightly | sip=to drink a little";
    assert_reads(&[(text, kept)]);
    assert_assumes(&opened(text), Assumption::LeftOut(vec![2, 5, 7]));
    assert!(
        offered(text)[0].starts_with("stroll=to walk slowly | we strolled round the lake | hurl")
    );
}

#[test]
fn a_sentence_among_bare_words_stays_until_one_press() {
    let text = "owl\nyak\nemu\nask about these on next friday\nhen\nfox\nelk";
    assert_assumes(&opened(text), Assumption::KeptIn(vec![4]));
    assert_eq!(offered(text), ["owl | yak | emu | hen | fox | elk"]);
}

#[test]
fn a_phrase_with_no_clue_is_no_stray_among_phrases() {
    let text = "let the cat out of the bag - tell a secret\nonce in a blue moon - seldom\n\
                bark up the wrong tree\nhit the nail on the head - be right";
    let opened = opened(text);
    assert!(entries(&opened).contains("bark up the wrong tree"));
    assert_eq!(opened.doubts, [Doubt::NoClue(vec![3])]);
}

#[test]
fn a_row_with_another_separator_is_parted_too() {
    assert_reads(&[(
        "el gato;kot\nel perro;pies\nel cuy – świnka morska\nla vaca;krowa\nel pez;ryba",
        "el gato=kot | el perro=pies | el cuy=świnka morska | la vaca=krowa | el pez=ryba",
    )]);
}

#[test]
fn the_first_pairs_stay_although_only_they_have_examples() {
    assert_reads(&[(
        "dog - Hund\nThe dog barks at night.\ncat - Katze\nMy cat is very old.\nbird - Vogel\nfish - Fisch\ncow - Kuh",
        "dog=Hund | cat=Katze | bird=Vogel | fish=Fisch | cow=Kuh",
    )]);
}

#[test]
fn a_timetable_is_no_list() {
    let text = "Time,Monday,Tuesday,Wednesday\n9:00,Maths,English,Science\n10:15,Art,Maths,Music\n11:30,History,Science,Maths";
    assert_doubts(&opened(text), Doubt::NotAList);
}
