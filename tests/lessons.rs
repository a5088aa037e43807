//! A list played through as a lesson.

mod support;

use std::rc::Rc;

use hangman::Move;
use hangman::app::{Action, Answer, Panel};
use hangman::setup::{Purpose, RuleSet, Seat, Setup, Source, View};
use hangman::words::daily::Day;
use hangman::words::{Entry, WordList};
use support::Tab;

fn list(words: &str) -> Rc<WordList> {
    let entries = words
        .split(' ')
        .map(|word| Entry::new(word, "", "").unwrap());
    Rc::new(WordList::new("Pets", None, entries.collect()).unwrap())
}

fn lesson(words: &str) -> Setup {
    Setup::classic(Source::List(Purpose::Lesson, list(words)))
}

fn party(words: &str) -> Setup {
    Setup {
        rule_set: RuleSet::Party,
        seats: vec![Seat::person("Owls", 1).unwrap()],
        ..lesson(words)
    }
}

fn playing(setup: Setup, seed: u64) -> Tab {
    let mut tab = Tab::open(Rc::default(), seed);
    tab.act(Action::Start(setup));
    tab
}

fn names(entries: &[Entry]) -> Vec<String> {
    entries
        .iter()
        .map(|entry| entry.word.as_str().to_uppercase())
        .collect()
}

#[test]
fn an_evil_lesson_plays_each_word_once_and_recaps_what_was_played() {
    for seed in 0..20 {
        let mut tab = playing(
            Setup {
                evil: true,
                ..lesson("cat dog hen pig")
            },
            seed,
        );
        let mut played = Vec::new();
        for _ in 0..4 {
            tab.guess("a");
            tab = tab.again();
            tab.guess("o");
            tab.act(Action::Play(Move::Reveal));
            played.extend(tab.secrets());
            played.sort();
            assert_eq!(names(&tab.model.game().recap().0), played);
            tab.act(Action::Next);
        }
        assert_eq!(played, ["CAT", "DOG", "HEN", "PIG"]);
    }
}

#[test]
fn a_lesson_that_is_ended_early_recaps_only_the_words_that_came_up() {
    let mut tab = playing(party("cat dog hen"), 1);
    tab.win();
    tab.act(Action::EndPlay);
    let (missed, solved) = tab.model.game().recap();
    assert_eq!((missed, names(&solved)), (vec![], tab.secrets()));
    assert!(tab.said().starts_with("Game over: Owls wins"));
}

#[test]
fn a_lesson_in_dialogs_ends_with_its_recap() {
    let mut tab = playing(
        Setup {
            view: View::Dialogs,
            ..party("a")
        },
        1,
    );
    for answer in ["a", "yes"] {
        tab.act(Action::Answer(Answer::Ok(answer.into())));
    }
    assert!(matches!(tab.model.panel, Some(Panel::Recap)));
}

#[test]
fn a_lesson_left_at_its_first_question_is_offered_again() {
    for answer in [Answer::Cancel, Answer::Pause] {
        let mut tab = playing(
            Setup {
                seats: Vec::new(),
                ..party("ox")
            },
            1,
        );
        tab.act(Action::Answer(answer));
        assert_eq!(tab.model.line(), None);
        tab.act(Action::Dismiss(0, true));
        for answer in ["1", "Owls"] {
            tab.act(Action::Answer(Answer::Ok(answer.into())));
        }
        assert_eq!(tab.secrets(), ["OX"]);
    }
}

#[test]
fn an_archive_word_asks_before_it_replaces_scores_or_progress() {
    for setup in [party("cat dog hen"), lesson("cat dog hen")] {
        let mut tab = playing(setup, 1);
        tab.win();
        tab.act(Action::Next);
        tab.act(Action::OpenDay(Day::FIRST.previous()));
        assert!(matches!(tab.model.panel, Some(Panel::Confirm(_))));
        assert_eq!(tab.model.game().lesson_progress(), Some((2, 3)));
    }
}

#[test]
fn editing_the_list_in_play_says_that_the_lesson_keeps_its_words() {
    let mut tab = playing(lesson("cat dog"), 1);
    tab.act(Action::SaveList(Some(7), list("cat dog")));
    assert_eq!(tab.notices(), ["“Pets” is in your word lists."]);
    tab.act(Action::SaveList(Some(7), list("cat dog hen")));
    assert!(tab.notices()[0].contains("keeps its old words"));
}
