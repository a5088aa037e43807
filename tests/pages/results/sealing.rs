//! Only the teacher can read a result.

use pages::teacher::results::{Delivery, Msg as ResultsMsg, Results};
use pages::teacher::{Place, Route};
use records::Restore;

use crate::assignments::{sit, test_set};
use crate::backups::{export, import};
use crate::browser::Browser;
use crate::homework;
use crate::lists_tab::ListsTab;
use crate::tab::Tab;

fn assert_unread(browser: &Browser, result: &str) {
    let tab = ListsTab::visit(browser, result);
    assert!(matches!(tab.shown(), Results::Elsewhere(link) if result.ends_with(&link)));
    assert_eq!((tab.fragment.as_str(), tab.notices()), (result, vec![]));
    assert_eq!(browser.borrow().keys("marks:"), [""; 0]);
}

fn assert_read(browser: &Browser, result: &str) {
    assert_eq!(ListsTab::visit(browser, result).rows(), ["Ana: 2 of 2"]);
}

#[test]
fn a_result_opens_for_its_teacher_and_for_no_classmate_pupil_or_colleague() {
    let (teacher, link) = test_set();
    let mut pupil = Tab::at(&link);
    pupil.type_all("cat dog");
    let result = format!("#{}", pupil.hand_in());
    for browser in [Browser::default(), pupil.browser, test_set().0.browser] {
        assert_unread(&browser, &result);
    }
    assert_read(&teacher.browser, &result);
}

#[test]
fn a_form_s_file_is_taken_again_as_it_grows() {
    let (mut teacher, link) = test_set();
    let mut csv = "\u{FEFF}\"Timestamp\",\"Your link\"\r\n".to_owned();
    for (name, answers) in [("Ana", "cat dog"), ("Ben", "kat dog")] {
        let result = sit(&link, name, answers);
        csv.extend([
            "\"2027/01/08 9:15\",\"https://school.example/lists.html",
            &result,
            "\"\r\n",
        ]);
        teacher.see(Place::All);
        teacher.results(ResultsMsg::Add(vec![Delivery {
            file: Some("Form.csv".into()),
            bytes: Ok(csv.as_bytes().into()),
        }]));
        assert!(teacher.notices()[0].starts_with("1 result was added."));
    }
    assert_eq!(teacher.rows(), ["Ana: 2 of 2", "Ben: 1 of 2"]);
}

#[test]
fn a_pasted_result_for_another_teacher_is_named_as_that() {
    let mut other = test_set().0;
    other.paste(&sit(&test_set().1, "Ana", "cat dog"));
    assert!(other.notices()[0].contains("only in the browser where its homework was set"));
}

#[test]
fn the_key_goes_along_in_a_backup_and_outlasts_an_older_one() {
    let older = export(&Tab::at(""));
    let (teacher, link) = test_set();
    let (file, result) = (
        export(&Tab::visit(&teacher.browser, "")),
        sit(&link, "Ana", "cat dog"),
    );
    let mut home = Tab::at("");
    import(&mut home, &file, Restore::Add);
    assert_read(&home.browser, &result);
    import(
        &mut Tab::visit(&teacher.browser, ""),
        &older,
        Restore::Replace,
    );
    assert_read(&teacher.browser, &result);
}

#[test]
fn a_colleagues_backup_does_not_bring_the_key_for_new_links() {
    let ((one, _), (other, _)) = (test_set(), test_set());
    let backups = [&other, &one].map(|teacher| export(&Tab::visit(&teacher.browser, "")));
    for (teacher, colleagues) in [one, other].iter().zip(backups) {
        import(
            &mut Tab::visit(&teacher.browser, ""),
            &colleagues,
            Restore::Add,
        );
        let mut later = ListsTab::visit(&teacher.browser, "");
        later.add("Farm", "cow pig");
        later.open(Route::Share, "Farm");
        assert_eq!(
            later.shared().setup.teaching.key,
            teacher.shared().setup.teaching.key
        );
    }
}

#[test]
fn one_link_carries_the_key_to_a_device_that_keeps_its_own_too() {
    let ((mut school, link), (home, own)) = (test_set(), test_set());
    school.go(Route::Key(None));
    let carried = school.page.keys.fragment().unwrap();
    let cut = ListsTab::visit(&home.browser, &carried[..carried.len() - 9]);
    assert!(
        cut.notices()[0].contains("Damaged link"),
        "{:?}",
        cut.notices()
    );
    let taken = ListsTab::visit(&home.browser, carried);
    assert_eq!(
        (taken.fragment.as_str(), taken.notices()),
        (
            "#results",
            vec!["This device can now read your pupils’ results.".into()]
        )
    );
    for link in [link, own] {
        assert_read(&home.browser, &sit(&link, "Ana", "cat dog"));
    }
}

#[test]
fn a_pupil_is_not_told_that_their_own_unsealed_result_was_added() {
    let mut pupil = Tab::at(&homework::link(|_| {}));
    pupil.win();
    let result = format!("#{}", pupil.hand_in());
    assert!(!pupil.handed_in().is_sealed);
    assert_unread(&pupil.browser, &result);
}

#[test]
fn the_camera_takes_a_code_once_however_long_it_is_held_up() {
    let (mut tab, link) = test_set();
    let [ana, ben, cai] = ["Ana", "Ben", "Cai"].map(|name| sit(&link, name, "cat dog"));
    tab.see(Place::All);
    tab.results(ResultsMsg::Scan(true));
    for code in [&ana, &ben, &ben] {
        tab.results(ResultsMsg::Scanned(code.clone()));
    }
    assert_eq!(tab.notices(), ["1 result was added."]);
    tab.results(ResultsMsg::Scan(false));
    tab.results(ResultsMsg::Scanned(cai));
    assert_eq!(tab.pupils(), ["Ana", "Ben"]);
}

#[test]
fn a_sealed_result_of_twenty_words_fits_a_code() {
    let words = "necessary separate definitely rhythm occasion accommodate embarrass conscience restaurant \
        environment government immediately knowledge library mischievous neighbour parliament privilege recommend vehicle";
    let mut teacher = crate::sharing::sharing(&words.replace(' ', "\n"));
    teacher.choose(|setup| play::Preset::Practice.apply(setup));
    let mut practice = Tab::at(&teacher.copy_link());
    while !practice.game().lesson_is_over() {
        practice.act(pages::table::Msg::Next);
        practice.guess("zxj");
        practice.win();
    }
    teacher.choose(|setup| play::Preset::Test.apply(setup));
    let backwards: String = words.chars().rev().collect();
    for fragment in [
        practice.hand_in(),
        sit(&teacher.copy_link(), "Ana García", &backwards),
    ] {
        let link = format!(
            "https://www.a-school-with-a-long-name.example/games/hangman/lists.html#{fragment}"
        );
        assert!(pages::qr::Qr::new(&link).is_some(), "{}", link.len());
    }
}

#[test]
fn undoing_an_import_keeps_the_key_and_assignment_that_later_work_needs() {
    let (teacher, link) = test_set();
    let (file, mut home) = (export(&Tab::visit(&teacher.browser, "")), Tab::at(""));
    import(&mut home, &file, Restore::Add);
    home.act(Restore::Undo);
    assert_eq!(home.browser.borrow().keys("key:"), [""; 0]);

    import(&mut home, &file, Restore::Add);
    assert_read(&home.browser, &sit(&link, "Ana", "cat dog"));
    Tab::visit(&home.browser, "").act(Restore::Undo);
    assert_eq!(home.browser.borrow().keys("list:"), [""; 0]);
    assert_eq!(home.browser.borrow().keys("assignment:").len(), 1);
    let later = ListsTab::visit(&home.browser, &sit(&link, "Ben", "kat dog"));
    assert_eq!(later.rows(), ["Ana: 2 of 2", "Ben: 1 of 2"]);
}
