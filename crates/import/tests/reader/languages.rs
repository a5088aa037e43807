//! Telling a list's language. `languages.txt` has fifteen everyday words, model-written, in each
//! official language of the European Union.

use crate::{corrected, fixture, opened};

#[test]
fn fifteen_bare_words_tell_their_language() {
    let lists = String::from_utf8(fixture("languages.txt")).unwrap();
    for (code, words) in lists.lines().filter_map(|line| line.split_once(' ')) {
        for words in [words.to_owned(), words.to_uppercase()] {
            let list = opened(words.replace(' ', "\n")).list;
            assert_eq!((list.language.as_str(), list.entries.len()), (code, 15));
        }
    }
}

#[test]
fn other_scripts_and_latin_are_told_too() {
    for (words, code) in [
        ("ґанок, їжа, сусід, відповідь", "uk"),
        ("сосед, вопрос, ответ, быстрый, объяснять", "ru"),
        ("همسایه, پرسش, چرا, گفتن", "fa"),
        ("مدرسة, سؤال, الجار, كبير", "ar"),
        ("שכן, שאלה, תשובה", "he"),
        ("ねこ, いぬ, さかな", "ja"),
        (
            "vicinus, responsum, oblivisci, lupus, murus, incipere, aestas, gladiator",
            "la",
        ),
    ] {
        assert_eq!(opened(words).list.language, code);
    }
}

#[test]
fn pinyin_is_not_taken_for_vietnamese() {
    let pinyin = opened("nǐ hǎo\nxièxie\nzàijiàn\nlǎoshī\nxuésheng\npéngyou");
    assert_eq!(pinyin.reading.table.languages(), ["zh"]);
    let vietnamese = opened("xin chào\ncảm ơn\ntạm biệt\ngiáo viên\nhọc sinh\nbạn bè");
    assert_eq!(vietnamese.list.language, "vi");
}

#[test]
fn a_few_loanwords_change_nothing() {
    let opened =
        opened("café, naïve, piñata, fiancé, enough, knight, whistle, thorough, weather, laughing");
    assert_eq!(opened.list.language, "en");
}

#[test]
fn the_clues_have_a_language_of_their_own() {
    let language = |text| opened(text).reading.table.clue_language().map(String::from);
    assert_eq!(
        language("neighbour - sąsiad\nanswer - odpowiedź\nMonday - poniedziałek").as_deref(),
        Some("pl")
    );
    assert_eq!(language("owl - उल्लू\nwater - पानी").as_deref(), Some("hi"));
    assert_eq!(language("owl\nyak"), None);
}

#[test]
fn when_it_is_unsure_it_asks_and_prefers_the_users_own() {
    let words = "hund, fisk, bord, stol, skole, sommer, vinter, søster";
    let speaking = |tag: &str| {
        corrected(words, |choices| choices.own_languages = vec![tag.into()])
            .list
            .language
    };
    assert_eq!([speaking("da-DK"), speaking("nb-NO")], ["da", "no"]);
    let asked = opened(words).reading.table.languages().to_vec();
    assert!(
        asked.contains(&"da".into()) && asked.contains(&"no".into()),
        "{asked:?}"
    );
    let clear = opened("Schwester, Frühstück, Zeitung, Schlüssel");
    assert_eq!(clear.reading.table.languages(), ["de"]);
}

#[test]
fn english_from_french_and_latin_is_english() {
    let words = "implement, procedure, evaluate, component, distribution, maintenance, perspective, \
                 requirement, concentrate, illustrate, substitute, interpret, guideline, deploy, outcome";
    assert_eq!(opened(words).list.language, "en");
}

#[test]
fn a_spelling_list_that_repeats_one_pattern_is_english() {
    for words in [
        "edge, judge, ridge, wedge, nudge, bridge, dodge, badge",
        "bank, sank, think, pink, sing, ring, king, long, song",
        "station, nation, fiction, motion, section, action, option, question",
    ] {
        assert_eq!(opened(words).list.language, "en", "{words}");
    }
}

#[test]
fn the_header_the_title_and_the_clues_help_to_tell_it() {
    for (text, without, code) in [
        ("Palavra\nmesa\nsapo\ncama\ngato", "Palavra\n", "pt"),
        (
            "Y4 Italian words\ncasa\nluna\npasta\nsole\nrosa",
            "Y4 Italian words\n",
            "it",
        ),
        (
            "gato - o animal que mia e caça ratos\nmesa - o móvel das refeições\ncama - o móvel onde dormimos à noite",
            "",
            "pt",
        ),
    ] {
        assert_eq!(opened(text).list.language, code);
        let bare: Vec<_> = text[without.len()..]
            .lines()
            .filter_map(|line| line.split(' ').next())
            .collect();
        assert_ne!(opened(bare.join("\n")).list.language, code);
    }
}
