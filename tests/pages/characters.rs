//! Words in Chinese characters, kanji, or letters with signs, from a link to the teacher's table.

use std::rc::Rc;

use pages::table::{Asset, Msg};
use play::link::{self, share};
use play::{Kind, Preset, Setup};

use crate::browser::Browser;
use crate::exports::worded;
use crate::lists_tab::ListsTab;
use crate::tab::{Tab, downloads};

const CHINESE: [(&str, &str); 3] = [
    ("熊[xióng]猫[māo]", "panda"),
    ("狗[gǒu]", "dog"),
    ("水[shuǐ]", "water"),
];

/// The link to a lesson on some words, in their order.
fn lesson(preset: Preset, code: &str, entries: &[(&str, &str)]) -> String {
    let list = Rc::new(worded(code, entries));
    let mut setup = link::Linked::on_list(Setup::default(), Kind::Lesson, list.clone()).setup;
    preset.apply(&mut setup);
    (setup.teaching.in_order, setup.teaching.assignment) = (true, "week1".into());
    share::pack(share::contents(&setup, &list).as_bytes()).unwrap()
}

fn teacher_of(tab: &mut Tab) -> ListsTab {
    ListsTab::visit(&Browser::default(), &format!("#{}", tab.hand_in()))
}

/// A tab that gets no download.
fn offline_at(link: &str) -> Tab {
    let mut tab = Tab::at("");
    tab.holds = downloads;
    tab.link(link);
    tab
}

#[test]
fn a_written_link_gets_its_readings_and_keeps_them_through_a_reload() {
    for (link, code, secret) in [
        ("#words=银行", "zh", "YÍNHÁNG"),
        ("#words=长[zhang3]", "zh", "ZHǍNG"),
        ("#lang=zh-TW&words=音樂).", "zh", "YĪNYUÈ"),
        ("#words=食べる(たべる)", "ja", "たべる"),
        ("#words=किताब", "hi", "किताब"),
    ] {
        let tab = Tab::at(link).again();
        assert_eq!(
            (tab.game().round().alphabet().code(), &*tab.secrets()[0]),
            (code, secret)
        );
    }
    for link in ["#words=食べる", "#lang=ja&words=猫"] {
        assert!(
            Tab::at(link).notices()[0].contains("needs its reading"),
            "{link}"
        );
    }
}

#[test]
fn pinyin_is_fetched_only_for_a_character_that_lacks_it_and_again_if_it_fails() {
    assert_eq!(offline_at("#words=猫[māo]").secrets(), ["MĀO"]);
    for file in [None, Some("māo\t猫\n".to_owned())] {
        let mut tab = offline_at("#words=狗");
        tab.effects.clear();
        tab.act(Msg::Fetched(Asset::Pinyin, file));
        assert_eq!(
            tab.notices(),
            ["The pinyin for these characters could not be downloaded."]
        );
        tab.holds = |_| false;
        tab.accept();
        assert_eq!(tab.secrets(), ["GǑU"]);
    }
}

#[test]
fn a_screen_reader_hears_each_character_after_its_syllable() {
    let mut tab = Tab::at("#words=你好");
    tab.guess("ni");
    assert!(
        tab.said().contains("N, Ǐ, 你, blank, blank, blank."),
        "{}",
        tab.said()
    );
    assert!(!tab.said().contains('好'));
}

#[test]
fn a_test_has_one_mark_for_the_pupil_and_the_teacher() {
    let hindi = [("किताब", "book"), ("दिन", "day"), ("पानी", "water")];
    let thai = [("น้ำ", "water"), ("ม้า", "horse"), ("แมว", "cat")];
    for (code, entries, answers) in [
        ("zh", CHINESE, "熊猫 gou1 shui3"),
        ("hi", hindi, "किताब दीन पानी"),
        ("th", thai, "น้ำ มา แมว"),
    ] {
        let mut tab = Tab::at(&lesson(Preset::Test, code, &entries));
        tab.type_all(answers);
        assert_eq!(tab.again().mark(), "2 of 3", "{code}");
        assert_eq!(teacher_of(&mut tab).rows(), ["Ana: 2 of 3"], "{code}");
    }
}

#[test]
fn a_practice_is_replayed_by_a_teacher_who_lacks_its_list() {
    let mut tab = Tab::at(&lesson(Preset::Practice, "zh", &CHINESE[..2]));
    tab.act(Msg::Play(hangman::Move::Solve("熊猫".into())));
    tab.act(Msg::Next);
    tab.win();
    let teacher = teacher_of(&mut tab);
    assert!(teacher.rows()[0].contains("2 of 2"), "{:?}", teacher.rows());
    let words = &teacher.table().words;
    assert_eq!(
        Vec::from_iter(words.iter().map(|word| word.written())),
        ["熊猫", "狗"]
    );
}

#[test]
fn a_clue_gives_away_neither_the_word_nor_its_reading() {
    for (code, word, clue, gapped) in [
        ("zh", "猫[māo]", "我的猫很小 (māo)", "我的_很小 (_)"),
        ("hi", "किताब", "मेरी किताबें, किताब", "मेरी _, _"),
        ("hi", "दिन", "दीन दान", "दीन दान"),
        ("th", "แมว", "ฉันรักแมวมาก", "ฉันรัก_มาก"),
    ] {
        let list = worded(code, &[(word, clue)]);
        assert_eq!(
            words::gap::gapped(&list.entries()[0], list.alphabet().language(), "_"),
            gapped
        );
    }
}
