//! A package in a learning system.

use pages::pupil::scorm::Report;
use pages::pupil::{self};
use pages::table::{self, Effect, Said, Tool, Venue};
use play::link::Linked;
use play::{Game, Hand, History, Kind, PastWord, Setup, Start, bookmark};
use serde_json::json;

use crate::exports::{open, test_setup, worded};
use crate::homework::hand_in;
use crate::support;
use crate::tab::{Tab, lesson, many_words};

fn course(linked: &Linked, bookmark: &str) -> Tab {
    let enrolment = json!({ "id": "s1", "name": "Ana", "bookmark": bookmark, "records": true });
    open(Venue::Course(enrolment.to_string()), linked)
}

/// A lesson on three words, with this clue for the cat.
fn pets(setup: Setup, clue: &str) -> Linked {
    let list = worded(
        "en",
        &[("cat", clue), ("dog", "it barks"), ("hen", "it clucks")],
    );
    Linked::on_list(setup, Kind::Lesson, list.into())
}

fn reports(tab: &Tab) -> Vec<Report> {
    let report = |effect: &Effect| match effect {
        Effect::Report(report) => codec::json::decode(report),
        _ => None,
    };
    tab.effects.iter().filter_map(report).collect()
}

#[test]
fn a_course_resumes_in_the_middle_of_a_word_and_reports_each_word_once() {
    let linked = lesson(Setup::default(), "cat dog hen");
    let mut first = course(&linked, "");
    assert_eq!(first.notices(), ["Your score is being recorded for Ana."]);
    first.win();
    first.press(Tool::NextWord);
    first.guess("z");
    let before = reports(&first);

    let mut second = course(&linked, &before.last().unwrap().bookmark);
    assert_eq!(second.game().played_words(), first.game().played_words());
    assert_eq!(
        (second.secrets(), second.game().round().lives_left()),
        (first.secrets(), Some(4))
    );
    second.press(Tool::Skip);
    second.win();
    let all = [before, reports(&second)].concat();
    let words: Vec<_> = all.iter().flat_map(|report| &report.words).collect();
    assert_eq!(
        words.iter().map(|word| word.solved).collect::<Vec<_>>(),
        [true, false, true]
    );
    assert_eq!(
        (
            words[1].response.as_str(),
            words.iter().map(|word| word.number).sum()
        ),
        ("Z", 1 + 2 + 3)
    );
    assert_eq!(
        all.iter()
            .filter(|report| report.completed)
            .map(|report| report.score)
            .collect::<Vec<_>>(),
        [67]
    );
}

#[test]
fn playing_again_changes_nothing_that_was_recorded() {
    let mut tab = course(&lesson(Setup::default(), "cat"), "");
    tab.press(Tool::Reveal);
    let recorded = reports(&tab);
    tab.start(table::games::again(tab.game(), tab.store()).into());
    assert!(tab.notices()[0].starts_with("This game is only practice"));
    tab.win();
    assert_eq!(reports(&tab), recorded);
}

#[test]
fn a_bookmark_that_is_damaged_or_of_other_words_starts_the_lesson_afresh() {
    let mut tab = course(&lesson(Setup::default(), "cat dog"), "");
    tab.win();
    let bookmark = reports(&tab).pop().unwrap().bookmark;
    for (words, bookmark) in [
        ("cat dog", &bookmark[..bookmark.len() - 5]),
        ("cat hen", &bookmark),
    ] {
        assert!(
            course(&lesson(Setup::default(), words), bookmark)
                .game()
                .is_untouched()
        );
    }
}

#[test]
fn the_bookmark_of_the_longest_lesson_fits() {
    let linked = lesson(Setup::default(), &many_words(bookmark::LONGEST_LIST));
    let (list, mut rng) = (linked.list.clone().unwrap(), fastrand::Rng::with_seed(1));
    let mut entries = list.entries().to_vec();
    rng.shuffle(&mut entries);
    // With two thirds played and half of those found, nothing can be said more briefly.
    let past = entries.iter().take(entries.len() * 2 / 3);
    let past = past.map(|entry| PastWord {
        entry: entry.clone(),
        solved: rng.bool(),
        misses: 0,
        effort: None,
    });
    let start = Start {
        hand: Hand::new(
            1,
            entries.last().into_iter().cloned().collect(),
            list.alphabet(),
        ),
        scores: vec![0],
        past: past.collect(),
        ..Start::default()
    };
    let game = Game::replay(
        "".into(),
        History {
            setup: linked.setup.clone(),
            start,
            ..History::default()
        },
    )
    .unwrap();
    let text = bookmark::write(&game, &list).unwrap();
    assert!(text.len() <= 4096);
    let resumed = bookmark::read(&text, "".into(), &linked.setup, &list).unwrap();
    assert_eq!(
        (resumed.dealt(&list), resumed.score()),
        (game.dealt(&list), game.score())
    );
}

#[test]
fn a_test_reports_the_mark_on_its_screen_and_what_was_typed() {
    let mut tab = course(&pets(test_setup(), "it purrs"), "");
    while let Some(word) = tab.asked() {
        tab.act(Said::Answer(word.replace("dog", "dgo")));
    }
    let all = reports(&tab);
    let wrong = all
        .iter()
        .flat_map(|report| &report.words)
        .filter(|word| !word.solved);
    assert_eq!(
        Vec::from_iter(wrong.map(|word| (word.number, word.response.as_str()))),
        [(2, "dgo")]
    );
    let last = all.last().unwrap();
    assert_eq!(
        (tab.mark().as_str(), last.score, last.completed),
        ("2 of 3", 67, true)
    );
}

#[test]
fn mending_a_clue_restarts_nobody() {
    let mut practice = course(&pets(Setup::default(), "it prrus"), "");
    practice.win();
    let resumed = course(
        &pets(Setup::default(), "it purrs"),
        &reports(&practice).pop().unwrap().bookmark,
    );
    assert_eq!(
        (resumed.game().score().points, resumed.secrets()),
        (1, practice.secrets())
    );

    let mut test = course(&pets(test_setup(), "it prrus"), "");
    test.act(Said::Answer(test.asked().unwrap()));
    test.act(Said::Answer("wrong".into()));
    let resumed = course(
        &pets(test_setup(), "it purrs"),
        &reports(&test).pop().unwrap().bookmark,
    );
    assert_eq!(
        (resumed.mark().as_str(), resumed.asked()),
        ("1 of 3 (2 played)", test.asked())
    );
}

#[test]
fn the_frozen_bookmarks_resume() {
    let resumed = |setup, name: &str| {
        let bookmark = support::file(&format!("tests/fixtures/v4/bookmark-{name}.txt"));
        course(&pets(setup, "it purrs"), &bookmark)
    };
    let practice = resumed(Setup::default(), "practice");
    assert_eq!(practice.game().score().points, 1);
    assert_eq!(resumed(test_setup(), "test").mark(), "1 of 3 (2 played)");
}

#[test]
fn a_preview_deals_no_word_of_a_test() {
    let enrolment = json!({ "id": "s1", "name": "Ana", "previews": true }).to_string();
    let tab = open(Venue::Course(enrolment), &pets(test_setup(), "it purrs"));
    assert!(tab.rest::<pupil::Rest>().course.is_previewing_test());
    assert_eq!((tab.cx().table.shown_id(), reports(&tab)), (None, vec![]));
}

#[test]
fn one_student_is_one_pupil_on_every_visit() {
    let pupil = |id: &str, name: &str| {
        let enrolment = json!({ "id": id, "name": name, "records": true }).to_string();
        let mut tab = open(Venue::Course(enrolment), &pets(Setup::default(), ""));
        tab.win();
        hand_in(&mut tab).pupil.id
    };
    assert_eq!(pupil("s1", "Ana"), pupil("s1", "Ana García"));
    assert_ne!(pupil("s1", "Ana"), pupil("s2", "Ana"));
}

#[test]
fn the_bookmark_of_the_longest_test_fits_and_keeps_its_mark() {
    let linked = lesson(test_setup(), &many_words(bookmark::LONGEST_LIST));
    let (list, mut rng) = (linked.list.clone().unwrap(), fastrand::Rng::with_seed(1));
    let mut test = play::Test::new(linked.setup.clone(), &list, 1);
    for question in test.to_come(&list).into_iter().take(test.size * 2 / 3) {
        let typed = if rng.bool() {
            question.entry().word.to_string()
        } else {
            format!("x{}", rng.u32(..))
        };
        test.answer(question, play::Asked::Sight, &typed, 1);
    }
    let text = bookmark::test::write(&test, &list).unwrap();
    assert!(text.len() <= 4096);
    let resumed = bookmark::test::read(&text, &linked.setup, &list).unwrap();
    assert_eq!(
        (resumed.score(), resumed.to_come(&list)),
        (test.score(), test.to_come(&list))
    );
}
