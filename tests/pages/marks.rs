//! Which typed answers are right, and the kind of each mistake.

use hangman::{Accents, Language};
use pages::teacher::Route;
use pages::teacher::editor::{Msg as Edit, Saving};
use play::Question;
use play::marks::Mistake::{self, Accent, Article, Blank, Misspelling, OtherWord};
use play::marks::{Activity, Marker, Score};
use proptest::prelude::*;
use words::Entry;

use crate::browser::Browser;
use crate::lists_tab::ListsTab;
use crate::support::seeded;

fn mistake(code: &str, entries: &[Entry], typed: &str) -> Option<Mistake> {
    Marker::new(
        Language::find(code).unwrap(),
        Accents::Strict,
        false,
        entries,
    )
    .judge(typed, entries)
    .mistake
}

#[test]
fn only_case_spare_spaces_and_the_forms_of_a_character_do_not_matter() {
    for (code, word, typed, expected) in [
        ("en", "we're", " WE’RE ", None),
        ("en", "a lot", "a  lot", None),
        ("fr", "été", "e\u{301}te\u{301}", None),
        ("tr", "ılık", "ILIK", None),
        ("el", "λόγος", "ΛΌΓΟΣ", None),
        ("ja", "ビール", "ヒ\u{3099}ール", None),
        ("en", "we're", "were", Some(Misspelling)),
        ("en", "a lot", "alot", Some(Misspelling)),
        ("en", "don't", "do'nt", Some(Misspelling)),
        ("en", "well-known", "well known", Some(Misspelling)),
        ("ja", "ビール", "ビル", Some(Misspelling)),
        ("ja", "かぎ", "かき", Some(Misspelling)),
        ("tr", "ılık", "ilik", Some(Accent)),
        ("de", "Straße", "Strasse", Some(Misspelling)),
        ("es", "volcán", "volcan", Some(Accent)),
        ("de", "der Hund", "die Hund", Some(Article)),
        ("de", "der Hund", "Hund", Some(Article)),
        ("hi", "\u{95E}ौज", "फ\u{93C}ौज", None),
        ("hi", "दिन", "दीन", Some(Misspelling)),
        ("hi", "किताब", "कतब", Some(Misspelling)),
        ("ta", "கொடி", "க\u{BC6}\u{BBE}டி", None),
        ("ml", "മാൻ", "മാന്\u{200D}", None),
        ("th", "น้ำ", "น\u{E4D}\u{E49}า", None),
        ("th", "ที่", "ท\u{E48}\u{E35}", None),
        ("th", "น้ำ", "นำ\u{E49}", None),
        ("hi", "आम", "अ\u{93E}म", None),
        ("hi", "और", "अ\u{93E}\u{948}र", None),
        ("zh", "他[tā]", "ｔａ１", None),
        ("th", "ข้าว", "ข่าว", Some(Misspelling)),
        ("zh", "熊[xióng]猫[māo]", "熊猫", None),
        ("zh", "熊[xióng]猫[māo]", "Xióng māo", None),
        ("zh", "熊[xióng]猫[māo]", "xiong2mao1", None),
        ("zh", "女[nǚ]儿[ér]", "nv3'er2", None),
        ("zh", "绿[lǜ]", "lu:4", None),
        ("zh", "妈[mā]妈[ma]", "ma1 ma5", None),
        ("zh", "哪[nǎ]儿[r]", "nar3", None),
        ("zh", "不[bù]是[shì]", "bu2shi4", None),
        ("zh", "不[bù]是[shì]", "bu3shi4", Some(Accent)),
        ("zh", "绿[lǜ]", "lu4", Some(Accent)),
        ("zh", "猫[māo]", "mao", Some(Accent)),
        ("zh", "猫[māo]", "mao2", Some(Accent)),
        ("zh", "他[tā]", "她", Some(OtherWord)),
        ("ja", "食[た]べる", "食べる", None),
        ("ja", "食[た]べる", "たべる", None),
        ("ja", "食[た]べる", "たへる", Some(Misspelling)),
        ("en", "cat", "horse", Some(OtherWord)),
        ("en", "cat", "  ", Some(Blank)),
    ] {
        assert_eq!(
            mistake(code, &[Entry::new(word, "", "").unwrap()], typed),
            expected,
            "{typed} for {word}"
        );
    }
}

#[test]
fn relaxing_accents_relaxes_nothing_else() {
    for (code, word, typed, is_right) in [
        ("fr", "été", "ete", true),
        ("de", "der Bär", "die Bar", false),
        ("en", "we're", "were", false),
        ("ja", "かぎ", "かき", false),
        ("ja", "ビール", "びーる", false),
        ("hi", "दिन", "दीन", false),
        ("hi", "किताब", "कतब", false),
        ("ta", "ஔவை", "ஒவை", false),
        ("th", "ม้า", "มา", false),
        ("zh", "猫[māo]", "mao", true),
        ("zh", "猫[māo]", "毛", false),
    ] {
        let entries = [Entry::new(word, "", "").unwrap()];
        let marker = Marker::new(
            Language::find(code).unwrap(),
            Accents::Loose,
            false,
            &entries,
        );
        let mistake = marker.judge(typed, &entries).mistake;
        assert_eq!(mistake.is_none(), is_right, "{typed} for {word}");
    }
}

#[test]
fn what_a_list_gives_as_a_choice_is_right_either_way() {
    for (code, line, right, wrong) in [
        (
            "es",
            "el coche / el carro - the car",
            &["el coche", "el carro"][..],
            "la coche",
        ),
        (
            "it",
            "il/la barista - the bartender",
            &["il barista", "la barista", "barista", "il/la barista"],
            "lo barista",
        ),
        (
            "en",
            "(to) swim - nadar",
            &["swim", "to swim", "(to) swim"],
            "to",
        ),
    ] {
        let mut tab = ListsTab::visit(&Browser::default(), "#add");
        tab.edit(Edit::Name("Words".into()));
        tab.edit(Edit::Type(line.into()));
        tab.edit(Edit::Save(Saving::Whole));
        tab.open(Route::Share, "Words");
        let [question] = &Question::all(tab.shared().list.entries(), false)[..] else {
            panic!("{line} is not one question")
        };
        let judge = |typed| mistake(code, question.answers(play::Asked::Clue), typed);
        assert!(
            right.iter().all(|typed| judge(typed).is_none()) && judge(wrong).is_some(),
            "{question:?}"
        );
    }
}

#[test]
fn only_every_point_is_a_hundred() {
    let percent = |points, size| {
        Score {
            activity: Activity::Test,
            points,
            size,
            ..Score::default()
        }
        .percent()
    };
    assert_eq!(
        [
            percent(0, 6),
            percent(2, 3),
            percent(299, 300),
            percent(300, 300)
        ],
        [0, 67, 99, 100]
    );
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn an_answer_is_right_just_when_it_is_the_word_and_its_difference_shows_both(word in "[abé]{1,3}['-]?[abe]{1,2}", typed in "[abeé'-]{0,5}") {
        let entries = [Entry::new(&word, "", "").unwrap()];
        let marker = Marker::new(Language::find("fr").unwrap(), Accents::Strict, false, &entries);
        prop_assert_eq!(marker.judge(&word.to_uppercase(), &entries).mistake, None);
        prop_assert_eq!(marker.judge(&typed, &entries).mistake.is_none(), typed == word);
        let difference = marker.difference(&typed, &word);
        let runs = [difference.typed, difference.right];
        prop_assert_eq!(runs.iter().flatten().any(|run| run.differs), typed != word);
        prop_assert_eq!(runs.map(|runs| String::from_iter(runs.into_iter().map(|run| run.text))), [typed, word]);
    }
}
