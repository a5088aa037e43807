//! The picture words of every language, and the clues made from them.

mod support;

use std::collections::HashSet;

use hangman::{Alphabet, Language, Layout, Move, Outcome, Round, Rules, text};
use pages::wording::Worded;
use play::{PackChoice, Setup, Source};
use strum::VariantArray;
use words::descriptions::Descriptions;
use words::library::Topics;
use words::picture_words::{self, Clues, PicturePack, Topic};
use words::{Clue, WordList};

fn file_of(code: &str) -> String {
    support::file(&format!("assets/{}", picture_words::path(code)))
}

fn pack(code: &str) -> PicturePack {
    PicturePack::read(code, &file_of(code)).unwrap()
}

/// Each language's code, and its words with picture clues.
fn lists() -> impl Iterator<Item = (&'static str, WordList)> {
    picture_words::codes().map(|code| (code, pack(code).words(Clues::Picture).expect(code)))
}

fn descriptions() -> Descriptions {
    Descriptions::read(&support::asset(&Descriptions::path("en"))).unwrap()
}

fn clue_of(word: &str, code: &str, clues: Clues) -> String {
    let list = pack(code).words(clues).unwrap();
    let entry = list.entries().iter().find(|e| e.word.as_str() == word);
    entry.expect(word).clue.clone()
}

#[test]
fn sixty_languages_have_two_hundred_words_with_five_in_every_topic() {
    assert!(picture_words::codes().count() >= 60);
    for (code, list) in lists() {
        assert!(list.entries().len() >= 200, "{code}");
        let lines = file_of(code).lines().count() - Topic::VARIANTS.len();
        assert_eq!(list.entries().len(), lines, "{code} has a word twice");
        for topic in Topic::VARIANTS {
            let words = list
                .entries()
                .iter()
                .filter(|entry| entry.category.parse() == Ok(*topic));
            assert!(words.count() >= 5, "{code} {topic:?}");
        }
    }
}

#[test]
fn six_languages_have_articles_which_show_from_the_start_and_agree_with_the_topics() {
    let (topics, mut faulty) = (
        Topics::read(&support::asset(Topics::PATH)).unwrap(),
        Vec::new(),
    );
    for (code, list) in lists().filter(|(code, _)| picture_words::have_articles(code)) {
        let (words, setup) = (
            pack(code),
            Setup {
                source: Source::Pack(PackChoice::of_pictures(code)),
                ..Setup::default()
            },
        );
        let bare = list
            .entries()
            .iter()
            .filter(|entry| words.noun(entry.word.as_str()) == entry.word.as_str());
        assert!(bare.count() <= 1, "{code}");
        let round = Round::new(
            &[list.entries()[0].word.clone()],
            list.alphabet().clone(),
            setup.rules(),
        )
        .unwrap();
        assert!(!round.boards()[0].mask().starts_with('_'), "{code}");
        for taught in topics
            .topics
            .iter()
            .flat_map(|topic| topics.entries(topic, code, code))
        {
            let word = taught.word.as_str().replace('\'', "’");
            let same = list.entries().iter().find(|entry| {
                entry.clue == taught.clue && words.noun(entry.word.as_str()) == words.noun(&word)
            });
            faulty.extend(
                same.filter(|entry| entry.word.as_str() != word)
                    .map(|entry| format!("{} / {word}", entry.word)),
            );
        }
    }
    assert_eq!(faulty, [""; 0]);
}

#[test]
fn the_keys_do_not_depend_on_the_words() {
    let mut faulty = Vec::new();
    for (code, list) in lists() {
        let own = Alphabet::of(Language::find(code).expect(code));
        for entry in list.entries() {
            if Alphabet::for_words(Some(code), [&entry.word]).as_ref() != Ok(&own) {
                faulty.push(format!("{code} {} {}", entry.clue, entry.word));
            }
        }
    }
    assert_eq!(faulty, [""; 0]);
}

#[test]
fn every_word_is_won_with_its_languages_keys_and_has_two_tiles_or_more() {
    let mut faulty = Vec::new();
    for (code, list) in lists() {
        let alphabet = Alphabet::of(Language::find(code).expect(code));
        let keys = alphabet.rows(Layout::Alphabetical).concat();
        for entry in list.entries() {
            let word = std::slice::from_ref(&entry.word);
            let is_won =
                Round::new(word, alphabet.clone(), Rules::unlimited()).is_ok_and(|mut round| {
                    let tiles = round.boards()[0].mask().matches('_').count();
                    keys.iter()
                        .for_each(|&key| drop(round.play(Move::Letter(key))));
                    tiles >= 2 && round.outcome() == Some(Outcome::Won)
                });
            if !is_won {
                faulty.push(format!("{code} {} {}", entry.clue, entry.word));
            }
        }
    }
    assert_eq!(faulty, [""; 0]);
}

#[test]
fn words_have_no_digits_brackets_or_quotation_marks() {
    for (code, list) in lists() {
        for entry in list.entries() {
            let is_plain = |c| text::is_spelling(c) || " -’‘·׳ー".contains(c);
            assert!(
                entry.word.as_str().chars().all(is_plain),
                "{code} {}",
                entry.word
            );
        }
    }
}

#[test]
fn every_picture_has_a_description_that_does_not_hold_its_word() {
    let descriptions = descriptions();
    let mut faulty = Vec::new();
    for (code, list) in lists() {
        let words = pack(code);
        for entry in list.entries() {
            let word = words.noun(entry.word.as_str()).to_lowercase();
            // A short foreign word may be inside an English one by chance, and tells nobody anything.
            let may_be_inside = code != "en" && word.chars().count() < 4;
            let description = descriptions.of(&entry.clue, &word);
            if description.is_none_or(|text| !may_be_inside && text.to_lowercase().contains(&word))
            {
                faulty.push(format!("{code} {} {word}", entry.clue));
            }
        }
    }
    assert_eq!(faulty, [""; 0]);
}

#[test]
fn descriptions_and_topics_are_told_apart() {
    let (descriptions, english) = (descriptions(), pack("en").words(Clues::Picture).unwrap());
    let said = english
        .entries()
        .iter()
        .map(|entry| descriptions.of(&entry.clue, entry.word.as_str()));
    assert_eq!(said.collect::<HashSet<_>>().len(), english.entries().len());
    let names: HashSet<_> = Topic::VARIANTS.iter().map(Worded::worded).collect();
    assert_eq!(names.len(), Topic::VARIANTS.len());
}

#[test]
fn a_description_is_withheld_from_a_teachers_word_that_it_says() {
    let descriptions = descriptions();
    assert_eq!(
        descriptions.of("🐕", "puppy"),
        Some("A pet that barks and wags its tail")
    );
    assert_eq!(descriptions.of("🐕", "Pet"), None);
    assert_eq!(descriptions.of("🫠", "melt"), None);
    assert!(descriptions.of("☀", "sun").is_some() && descriptions.of("☀\u{FE0F}", "sun").is_some());
}

#[test]
fn a_clue_is_the_picture_the_translation_or_both() {
    let ukrainian = pack("uk");
    assert_eq!(clue_of("der Hund", "de", Clues::Picture), "🐕");
    assert_eq!(
        clue_of("der Hund", "de", Clues::Translation(&ukrainian)),
        "собака"
    );
    assert_eq!(
        clue_of("der Hund", "de", Clues::Both(&ukrainian)),
        "🐕 собака"
    );
    // Swedish has no word here, since ö is one tile.
    assert_eq!(
        clue_of("die Insel", "de", Clues::Translation(&pack("sv"))),
        "🏝\u{FE0F}"
    );
}

#[test]
fn a_translation_that_spells_the_word_is_not_its_clue() {
    assert_eq!(
        clue_of("der Hamster", "de", Clues::Translation(&pack("es"))),
        "🐹"
    );
    assert_eq!(clue_of("banan", "sv", Clues::Both(&pack("en"))), "🍌");
    let codes: Vec<_> = picture_words::codes().collect();
    let packs: Vec<_> = codes.iter().map(|code| pack(code)).collect();
    // Each language with itself, with the next, and with the relatives that share most words.
    let relatives = ["en", "hr", "nb", "id", "es", "ru", "fa"].map(pack);
    for (index, words) in packs.iter().enumerate() {
        for clues in packs[index..].iter().take(2).chain(&relatives) {
            for entry in words.words(Clues::Translation(clues)).unwrap().entries() {
                let word = words.noun(entry.word.as_str()).to_lowercase();
                assert!(
                    !entry.clue.to_lowercase().contains(&word),
                    "{} {word}",
                    codes[index]
                );
            }
        }
    }
}

#[test]
fn emoji_at_either_end_of_a_clue_are_its_picture() {
    for (clue, picture, text) in [
        ("🐕", "🐕", ""),
        ("🐕 собака", "🐕", "собака"),
        ("it barks 🐕", "🐕", "it barks"),
        ("☀️ 🌻", "☀️ 🌻", ""),
        ("👩🏽‍🚒at work", "👩🏽‍🚒", "at work"),
        ("🇫🇷 a country", "🇫🇷", "a country"),
        ("I ❤️ it", "", "I ❤️ it"),
        ("2 → 3 ©️", "", "2 → 3 ©️"),
        ("", "", ""),
    ] {
        assert_eq!(Clue::split(clue), Clue { picture, text });
    }
    for entry in pack("en").words(Clues::Picture).unwrap().entries() {
        assert_eq!(Clue::split(&entry.clue).picture, entry.clue);
    }
}

#[test]
fn a_cut_or_foreign_download_is_refused() {
    assert!(PicturePack::read("uk", file_of("uk").trim_end()).is_err());
    assert!(PicturePack::read("uk", "<!doctype html>\n").is_err());
    assert!(Descriptions::read("<!doctype html>\n").is_err());
    assert!(PicturePack::read("uk", "[animals]\n").is_err());
}
