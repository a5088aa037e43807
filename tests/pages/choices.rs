//! Which choices a teacher is offered, and that none is made behind her back.

use hangman::Move;
use pages::table::{Msg, Tool};
use pages::teacher::{ListHas, Route, classes, lesson, lists};
use play::{Preset, RuleSet, Setting, Setup, View};
use words::{EntryRecord, WordList};

use crate::browser::Browser;
use crate::lists_tab::ListsTab;
use crate::tab::Tab;

fn teacher() -> ListsTab {
    let mut tab = ListsTab::visit(&Browser::default(), "");
    tab.add("Pets", "cat dog");
    tab
}

#[test]
fn a_list_has_only_the_choices_that_its_words_call_for() {
    for (code, words, expected) in [
        ("en", "cat,we’re", "capitals vowels"),
        ("en", "cat,café", "accents capitals vowels"),
        ("fr", "le chat", "articles capitals vowels"),
        ("es", "año", "accents capitals vowels"),
        ("de", "Straße", "capitals vowels"),
        ("he", "מים", "vowels"),
        ("ja", "かがみ", "vowels"),
    ] {
        let entry = |word: &str| EntryRecord {
            word: word.into(),
            ..EntryRecord::default()
        };
        let entries: Vec<_> = words.split(',').map(entry).collect();
        let has = ListHas::of(&WordList::from_text("", Some(code), &entries).unwrap());
        let named = [
            ("accents", has.accents),
            ("articles", has.articles),
            ("clues", has.clues),
            ("capitals", has.capitals),
            ("vowels", has.vowels),
        ];
        let found: Vec<_> = named
            .iter()
            .filter(|(_, is_so)| *is_so)
            .map(|(name, _)| *name)
            .collect();
        assert_eq!(found.join(" "), expected, "{words}");
    }
}

#[test]
fn a_lesson_takes_no_evil_dialogs_or_hints_from_the_last_game() {
    let mut tab = teacher();
    let last = Setup {
        evil: true,
        view: View::Native,
        ..Setup::new(RuleSet::Unlimited)
    };
    records::settings::set(&mut tab.page.cx.store, &Setting::Last(last.into()));
    tab.open(Route::Play, "Pets");
    let setup = tab.page.lesson.setup().unwrap();
    assert_eq!(
        (setup.evil, setup.view, setup.hints),
        (false, View::Board, false)
    );
    assert!(setup.teaching.withheld.coach && tab.page.lesson.has.is_some());
    tab.act(pages::teacher::Msg::Lesson(lesson::Msg::Start));
    assert!(records::settings::read(tab.store()).last.hints);
}

#[test]
fn a_pupil_has_the_coach_and_its_review_only_if_the_teacher_asks() {
    for is_asked in [false, true] {
        let mut tab = teacher();
        tab.open(Route::Share, "Pets");
        tab.choose(|setup| Preset::Practice.apply(setup));
        if is_asked {
            tab.choose(|setup| setup.teaching.withheld.coach = false);
        }
        let mut pupil = Tab::at(&tab.copy_link());
        assert_eq!(pupil.tools().contains(&Tool::Coach), is_asked);
        pupil.win();
        assert_eq!(pupil.tools().contains(&Tool::Review), is_asked);
        assert!(!pupil.tools().contains(&Tool::KeepList));
    }
}

#[test]
fn a_hint_keeps_to_small_letters() {
    let mut tab = Tab::at("#words=cat&hints=on&case=written");
    tab.act(Msg::Play(Move::Letter('Z')));
    assert!(
        tab.said().starts_with("z, not in the word, closer to a."),
        "{}",
        tab.said()
    );
}

#[test]
fn a_class_that_is_added_from_a_list_has_that_list_unless_the_form_was_left() {
    for is_left in [false, true] {
        let mut tab = teacher();
        let list = tab.id_of("Pets");
        tab.on_lists(lists::Msg::FileUnderNew(list.clone()));
        if is_left {
            tab.go(Route::Lists);
            tab.go(Route::AddClass);
        }
        for msg in [classes::Msg::Name("2B".into()), classes::Msg::Save] {
            tab.act(pages::teacher::Msg::Classes(msg));
        }
        assert_eq!(
            records::classes::of_list(tab.store(), &list).is_none(),
            is_left
        );
    }
}

#[test]
fn a_lists_assignments_of_one_day_are_in_the_order_that_they_were_set() {
    let mut tab = teacher();
    for preset in [Preset::Test, Preset::Learn, Preset::Practice] {
        tab.open(Route::Share, "Pets");
        tab.choose(|setup| preset.apply(setup));
        tab.copy_link();
    }
    let set = records::assignments::of_list(tab.store(), &tab.id_of("Pets"));
    assert!(set.len() == 3 && set.is_sorted_by(|(_, later), (_, earlier)| later.set > earlier.set));
}
