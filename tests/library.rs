//! The library's data.

mod support;

use std::collections::HashSet;

use hangman::Language;
use strum::VariantArray;
use words::gap::{GAP, gapped};
use words::library::{Origin, SpellingList, Topics, Variety};

/// The languages whose nouns have their articles.
const WITH_ARTICLES: [&str; 6] = ["es", "fr", "de", "it", "pt", "nl"];

fn spelling() -> Vec<SpellingList> {
    SpellingList::read_all(&support::asset(SpellingList::PATH)).unwrap()
}

fn topics() -> Topics {
    Topics::read(&support::asset(Topics::PATH)).unwrap()
}

fn words_of(origin: Origin, variety: Variety) -> HashSet<String> {
    let lists = spelling().into_iter().filter(|list| list.origin == origin);
    let words = |list: SpellingList| {
        Vec::from_iter(
            list.words(variety)
                .entries()
                .iter()
                .map(|entry| entry.word.to_string()),
        )
    };
    lists.flat_map(words).collect()
}

#[test]
fn there_are_150_lists_of_about_ten_words_in_the_order_of_the_years() {
    let lists = spelling();
    assert!(lists.len() >= 150 && lists.is_sorted_by_key(|list| list.year));
    for year in 1..=SpellingList::YEARS {
        assert!(
            lists.iter().filter(|list| list.year == year).count() >= 15,
            "{year}"
        );
    }
    let mut names = HashSet::new();
    for list in &lists {
        let words = list.words(Variety::British);
        assert!(
            (7..=13).contains(&words.entries().len()),
            "{}",
            words.name()
        );
        assert!(names.insert((list.year, words.name())), "{}", words.name());
    }
}

#[test]
fn every_sentence_has_one_gap_and_does_not_show_its_word_beside_it() {
    let (english, mut faulty) = (Language::find("en").unwrap(), Vec::new());
    for list in spelling() {
        for entry in Variety::VARIANTS
            .iter()
            .flat_map(|&variety| list.words(variety).entries())
        {
            let (shown, word) = (
                gapped(entry, english, GAP).to_lowercase(),
                entry.word.as_str().to_lowercase(),
            );
            let is_shown = word.len() > 3 && shown.contains(&word);
            if shown.matches(GAP).count() != 1
                || is_shown
                || !entry.clue.to_lowercase().contains(&word)
            {
                faulty.push(format!("{word}: {shown}"));
            }
        }
    }
    assert_eq!(faulty, [""; 0]);
}

#[test]
fn every_word_has_its_lists_pattern_and_no_two_of_a_list_share_a_sentence() {
    let (english, mut faulty) = (Language::find("en").unwrap(), Vec::new());
    for list in spelling() {
        for words in Variety::VARIANTS.iter().map(|&variety| list.words(variety)) {
            let mut shown = HashSet::new();
            for entry in words.entries() {
                let lacks_pattern =
                    !words.pattern().0.is_empty() && !words.pattern().is_in(entry.word.as_str());
                if lacks_pattern || !shown.insert(gapped(entry, english, GAP)) {
                    faulty.push(format!("{}: {}", words.name(), entry.word));
                }
            }
        }
    }
    assert_eq!(faulty, [""; 0]);
}

#[test]
fn the_statutory_words_and_dolchs_are_there_in_both_spellings() {
    let [british, american] =
        [Variety::British, Variety::American].map(|variety| words_of(Origin::England, variety));
    assert!(british.len() >= 300, "{}", british.len());
    for (own, other) in [
        ("centre", "center"),
        ("favourite", "favorite"),
        ("neighbour", "neighbor"),
        ("recognise", "recognize"),
        ("marvellous", "marvelous"),
    ] {
        assert!(
            british.contains(own)
                && !british.contains(other)
                && american.contains(other)
                && !american.contains(own),
            "{own}"
        );
    }
    assert!(words_of(Origin::Dolch, Variety::American).len() >= 310);
}

#[test]
fn every_topic_is_a_list_in_any_language_with_clues_in_any_other() {
    let topics = topics();
    assert_eq!(
        HashSet::<String>::from_iter(topics.codes().into_iter().map(String::from)),
        HashSet::from_iter(support::locales())
    );
    assert!(topics.topics.len() >= 20);
    for (code, clue_code) in WITH_ARTICLES
        .into_iter()
        .chain(["en"])
        .flat_map(|code| topics.codes().into_iter().map(move |other| (code, other)))
    {
        for topic in topics.topics.iter().filter(|_| code != clue_code) {
            let (name, all) = (
                topics.name(topic, code),
                topics.entries(topic, code, clue_code).len(),
            );
            let list = topics.list(topic, code, clue_code);
            assert!(
                all >= 7 && list.is_some_and(|list| list.entries().len() * 2 >= all),
                "{name:?} {clue_code}"
            );
        }
    }
}

#[test]
fn hindi_and_chinese_topics_are_played_and_are_clues_without_their_readings() {
    let topics = topics();
    for topic in &topics.topics {
        let english = topics.list(topic, "en", "zh").unwrap();
        assert!(
            english
                .entries()
                .iter()
                .all(|entry| !entry.clue.contains('['))
        );
        for code in ["hi", "zh"] {
            let list = topics.list(topic, code, "en").unwrap();
            assert_eq!(
                list.entries().len(),
                english.entries().len(),
                "{}",
                list.name()
            );
        }
    }
}

#[test]
fn a_noun_has_its_article_in_every_language_that_has_them() {
    let topics = topics();
    for topic in &topics.topics {
        let has_articles = |code: &str| {
            let (entries, language) = (
                topics.entries(topic, code, "en"),
                Language::find(code).unwrap(),
            );
            entries
                .iter()
                .all(|entry| !language.split_article(entry.word.as_str()).0.is_empty())
        };
        let is_of_nouns = ![
            "Numbers",
            "Colours",
            "Days of the week",
            "Months",
            "Time and seasons",
            "Everyday verbs",
            "Describing words",
        ]
        .contains(&topics.name(topic, "en").unwrap());
        assert!(
            !is_of_nouns || WITH_ARTICLES.into_iter().all(has_articles),
            "{:?}",
            topics.name(topic, "en")
        );
    }
}
