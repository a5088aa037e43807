//! Two browsers' facts, an opening balance and a way back, as they were first written. Every later
//! release must open them whole.

use pages::teacher::classes::drafts;
use records::Restore;
use words::daily::Edition;

use crate::backups::import;
use crate::browser::{Browser, version_4};
use crate::daily::day;
use crate::lists_tab::ListsTab;
use crate::support;
use crate::tab::Tab;

/// Checks all that the records and the backup both hold.
fn assert_whole(tab: &Tab) {
    let (stats, teacher) = (tab.stats(), ListsTab::visit(&tab.browser, ""));
    let classic = &stats.classic;
    assert_eq!(
        (
            classic.won(),
            classic.lost,
            classic.streak,
            classic.best,
            stats.unlimited.lost
        ),
        (3, 1, 1, 2, 1)
    );
    assert_eq!(
        (
            stats.daily_on(day(1), false).streak,
            stats.edition(Edition::Es).result_of(day(1))
        ),
        (2, Some(false))
    );
    let masks = records::games::recent(tab.store()).map(|game| game.round().boards()[0].mask());
    assert_eq!(
        masks
            .filter(|mask| ["C _ _", "_ _ T"].contains(&mask.as_str()))
            .count(),
        2
    );
    assert_eq!(teacher.lists(), [("Pets".into(), 1)]);
    assert_eq!(
        [20_813, 20_814].map(|day| crate::learn::due(&tab.browser, day)),
        [vec![], vec![1]]
    );
    assert_eq!(drafts::all(teacher.store())[0].1.text, "Ana García");
    assert_eq!((tab.notices().len(), teacher.notices().len()), (0, 0));
}

#[test]
fn the_records_open_whole_and_their_import_can_be_undone() {
    let browser =
        version_4(&serde_json::from_str(&support::file("tests/fixtures/v4/records.json")).unwrap());
    let mut tab = Tab::visit(&browser, "");
    assert_whole(&tab);
    tab.act(Restore::Undo);
    let classic = tab.stats().classic;
    assert_eq!((classic.won(), classic.lost), (3, 0));
}

#[test]
fn the_backup_opens_whole() {
    let mut tab = Tab::at("");
    import(
        &mut tab,
        &support::file("tests/fixtures/v4/backup.json"),
        Restore::Replace,
    );
    assert_whole(&tab.again());
}

#[test]
fn a_tests_links_and_records_open_whole() {
    let frozen: serde_json::Value =
        serde_json::from_str(&support::file("tests/fixtures/v4/homework.json")).unwrap();
    let [lesson, result, key] =
        ["lesson", "result", "key"].map(|name| frozen[name].as_str().unwrap());
    let rows = ["Ana: 1 of 2", "Ben: 1 of 2 (1 played)"];
    assert_eq!(
        ListsTab::visit(&ListsTab::visit(&Browser::default(), key).browser, result).rows(),
        rows
    );

    let browser = version_4(&frozen["records"]);
    assert_eq!(Tab::visit(&browser, lesson).mark(), "1 of 2");
    let mut teacher = ListsTab::visit(&browser, result);
    assert_eq!(teacher.notices(), ["2 results were already here."]);
    assert_eq!(teacher.rows(), rows);
    teacher.go(pages::teacher::Route::Assignment(
        teacher.table().assigned.id.clone(),
    ));
    let contents = |link: &str| play::link::read(link).unwrap();
    assert_eq!(
        contents(teacher.shared().link.as_ref().unwrap()),
        contents(lesson)
    );
}

#[test]
fn words_with_signs_or_readings_open_whole() {
    let frozen: serde_json::Value =
        serde_json::from_str(&support::file("tests/fixtures/v4/characters.json")).unwrap();
    let [lesson, result] = ["lesson", "result"].map(|name| frozen[name].as_str().unwrap());
    let mut pupil = Tab::at(lesson);
    pupil.type_all("xiong2mao1 狗 shui4");
    assert_eq!(pupil.mark(), "2 of 3");
    assert_eq!(
        ListsTab::visit(&Browser::default(), result).rows(),
        ["Ana: 2 of 3"]
    );

    let browser = Browser::default();
    for (key, text) in frozen["records"].as_object().unwrap() {
        let stored = ("frozen-1-3".into(), text.as_str().unwrap().into());
        browser.borrow_mut().records.insert(key.clone(), stored);
    }
    let tab = Tab::visit(&browser, "");
    let masks = Vec::from_iter(
        records::games::recent(tab.store()).map(|game| game.round().boards()[0].mask()),
    );
    for mask in ["_ _ Ó _ _ M Ā O", "कि _ा _", "_้ ำ", "た _ _"] {
        assert!(masks.iter().any(|stored| stored == mask), "{masks:?}");
    }
}
