//! What is in the dictionary, and what becomes of a bad one.

use std::collections::BTreeSet;

use hangman::{Move, Rules};
use solver::message::{SolverError, Strength, Task};
use solver::{Sight, asset, is_cleared};
use words::pack;

use super::{DICTIONARY, PACKS, advice, ask, ask_with, asset_of, round};

#[test]
fn every_pack_word_is_known() {
    for (code, text) in PACKS {
        for entry in pack::read(code, text).unwrap().entries() {
            let mut end = round(code, entry.word.as_str(), Rules::unlimited(), "");
            end.play(Move::Solve(entry.word.to_string())).unwrap();
            let known = ask(Task::Review, Strength::Easy, &end).review[0].after;
            assert!(known > 0, "{}: rebuild the dictionary", entry.word);
        }
    }
}

#[test]
fn an_evil_board_can_show_each_english_pack_word_as_the_pack_spells_it() {
    let words = asset::cleared_words("en", DICTIONARY).unwrap();
    let words: BTreeSet<&str> = words.iter().map(|word| word.text.as_str()).collect();
    for entry in pack::read("en", PACKS[0].1).unwrap().entries() {
        assert!(words.contains(entry.word.as_str()), "{}", entry.word);
    }
}

#[test]
fn an_uncleared_dictionary_guides_letters_and_counts_but_gives_no_word() {
    assert!(is_cleared("en") && !is_cleared("pl"));
    assert_eq!(asset::cleared_words("pl", &asset_of("pl")), None);
    let mut round = round("pl", "biblioteka", Rules::unlimited(), "b i l o t e a");
    for strength in [Strength::Easy, Strength::Hard] {
        assert_eq!(ask(Task::Pool, strength, &round).pool, []);
    }
    let advice = advice(Strength::Hard, &round);
    assert_eq!((&*advice.letter, advice.fitting), ("K", 1));
    round.play(Move::GiveUp).unwrap();
    // Nothing in a review is longer than a letter, unless the player typed it.
    for step in ask(Task::Review, Strength::Hard, &round).review {
        assert_eq!([step.guess, step.best.letter].concat().chars().count(), 2);
    }
}

#[test]
fn pools_put_familiar_words_first_and_have_no_withheld_word() {
    let withheld: BTreeSet<_> = include_str!("../../../../assets/withheld.txt")
        .lines()
        .collect();
    let pool = |length| {
        ask(
            Task::Pool,
            Strength::Hard,
            &round("en", &"a".repeat(length), Rules::unlimited(), ""),
        )
        .pool
    };
    for word in (1..32).flat_map(pool) {
        assert!(
            !withheld.contains(&*word.as_str().to_lowercase()),
            "{word:?}"
        );
    }
    let five = pool(5);
    let place = |word| {
        five.iter()
            .position(|other| other.as_str() == word)
            .unwrap()
    };
    assert!(place("water") < place("abbey") && place("abbey") < place("abaft"));
}

#[test]
fn the_english_dictionary_is_small_even_if_a_host_does_not_compress_it() {
    assert!(DICTIONARY.len() < 125_000);
}

#[test]
fn a_damaged_asset_is_an_error_even_after_a_good_one() {
    for (code, other) in [("en", "es"), ("es", "fr"), ("fr", "de"), ("de", "en")] {
        let (start, good) = (round(code, "a", Rules::unlimited(), ""), asset_of(code));
        advice(Strength::Hard, &start);
        let mut altered = good.to_vec();
        altered[good.len() / 2] ^= 1;
        let line_end = good[..good.len() / 2]
            .iter()
            .rposition(|&byte| byte == b'\n')
            .unwrap();
        for bad in [
            &[][..],
            &good[..=line_end],
            &altered,
            b"<!doctype html>\n",
            &asset_of(other),
        ] {
            let response = ask_with(Task::Advise, Strength::Hard, Sight::of(&start, 0), bad);
            assert_eq!(response, Err(SolverError::Asset));
        }
        advice(Strength::Hard, &start);
    }
}
