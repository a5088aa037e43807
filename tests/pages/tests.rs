//! A Test as its pupil takes it.

use hangman::Accents;
use pages::pupil::{self, test_end};
use pages::table::{Effect, Event, Msg, Said};
use pages::wording::Worded;
use play::marks::{Grade, Mistake, Run};
use play::{Asked, Kind, Preset, RuleSet, Setup, link};

use crate::exports::{test_setup, worded};
use crate::homework::{self, hand_in, marks, spoken};
use crate::lists_tab::ListsTab;
use crate::tab::{Tab, writes};

impl Tab {
    /// The word of the question on screen.
    pub fn asked(&self) -> Option<String> {
        let test = self.cx().table.test()?;
        let list = self
            .store()
            .get::<records::Words>(&test.setup.list()?.words)?
            .check()
            .unwrap();
        Some(test.to_come(&list).first()?.entry().word.to_string())
    }

    /// Answers questions with words that have spaces between them.
    pub fn type_all(&mut self, answers: &str) {
        answers
            .split(' ')
            .for_each(|typed| self.act(Said::Answer(typed.into())));
    }

    /// The mark of the Test on screen.
    pub fn mark(&self) -> String {
        self.cx()
            .table
            .test()
            .expect("no Test is on screen")
            .score()
            .worded()
    }

    fn corrections(&self) -> Vec<test_end::Correction> {
        self.rest::<pupil::Rest>()
            .test_end
            .corrections(self.cx().table.test().unwrap())
    }
}

/// The link to a Test on été, chat and loup.
fn link(choose: impl Fn(&mut Setup)) -> String {
    homework::link(|setup| {
        Preset::Test.apply(setup);
        choose(setup);
    })
}

fn marked(runs: &[Run]) -> String {
    runs.iter()
        .map(|run| {
            if run.differs {
                format!("[{}]", run.text)
            } else {
                run.text.clone()
            }
        })
        .collect()
}

#[test]
fn misspelt_words_earn_nothing_and_letters_cannot_be_guessed() {
    let mut tab = Tab::at(&link(|_| {}));
    tab.guess("ét");
    assert_eq!(tab.game().round().guesses(), 0);
    tab.type_all("ete chatt ");
    tab.act(Said::Answer("loup".into()));
    assert_eq!(tab.mark(), "0 of 3");
    let result = hand_in(&mut tab);
    let kinds = [Mistake::Accent, Mistake::Misspelling, Mistake::Blank];
    assert_eq!(marks(&result), kinds.map(|kind| (Grade::Wrong(kind), 0)));
    assert_eq!(
        ListsTab::visit(&Default::default(), &format!("#{}", tab.hand_in())).rows(),
        ["Ana: 0 of 3"]
    );
}

#[test]
fn the_end_shows_each_difference_and_typing_again_changes_no_mark() {
    let mut tab = Tab::at(&link(|_| {}));
    tab.type_all("éte CHAT lou");
    let shown = tab
        .corrections()
        .into_iter()
        .map(|each| [each.difference.typed, each.difference.right].map(|runs| marked(&runs)));
    assert_eq!(
        Vec::from_iter(shown),
        [["ét[e]", "ét[é]"], ["lou", "lou[p]"]]
    );
    for (place, typed) in [(0, "été"), (2, "loupe")] {
        tab.act(pupil::Msg::TestEnd(test_end::Msg::Retype(
            place,
            typed.into(),
        )));
    }
    assert_eq!(
        Vec::from_iter(
            tab.corrections()
                .iter()
                .map(|each| each.retyped.map(|last| last.is_right))
        ),
        [Some(true), Some(false)]
    );
    assert_eq!(
        (tab.mark(), hand_in(&mut tab).score().unwrap().points),
        ("1 of 3".into(), 1)
    );
}

#[test]
fn neither_a_reload_nor_the_link_nor_a_second_tab_is_a_second_try() {
    let link = link(|_| {});
    let mut first = Tab::at(&link);
    let mut second = first.again();
    first.holds = writes;
    first.type_all("hiver");
    second.clock.now += 1;
    second.type_all("été chat");
    first.release();
    second.hear();
    for mut tab in [first.again(), Tab::visit(&first.browser, &link), second] {
        assert_eq!(
            (tab.mark().as_str(), tab.asked()),
            ("1 of 3 (2 played)", Some("loup".into()))
        );
        assert_eq!(hand_in(&mut tab).attempt, 1);
    }
}

#[test]
fn taking_it_again_is_another_attempt() {
    let mut tab = Tab::at(&link(|_| {}));
    tab.type_all("a b c");
    tab.act(pupil::Msg::TestEnd(test_end::Msg::Again));
    tab.type_all("été chat loup");
    assert_eq!(
        (hand_in(&mut tab).attempt, tab.mark()),
        (2, "3 of 3".into())
    );
}

#[test]
fn a_classmate_who_opens_a_finished_test_sees_no_answers_that_day() {
    let hides = |tab: &mut Tab| {
        tab.hand_in();
        let is_hidden = tab.cx().table.test().unwrap().hides_answers(tab.clock.now);
        let sheet = tab.rest::<pupil::Rest>().hand_in.result.as_ref().unwrap();
        assert_eq!(sheet.is_shown, !is_hidden);
        is_hidden
    };
    let link = link(|_| {});
    let mut tab = Tab::at(&link);
    tab.type_all("éte chat loup");
    assert!(!hides(&mut tab));
    assert!(!hides(&mut tab.again()));

    let mut tab = Tab::visit(&tab.browser, &link);
    assert!(hides(&mut tab) && hides(&mut tab.again()));
    assert_eq!(tab.mark(), "2 of 3");
    tab.act(pupil::Msg::TestEnd(test_end::Msg::Again));
    tab.type_all("a b c");
    assert!(hides(&mut tab));
    tab.clock.now += 20 * 60 * 60 * 1000;
    assert!(!hides(&mut tab));
}

#[test]
fn the_teacher_can_relax_accents() {
    let mut tab = Tab::at(&link(|setup| setup.teaching.accents = Accents::Loose));
    tab.type_all("ete");
    assert_eq!(marks(&hand_in(&mut tab)), [(Grade::Right, 0)]);
}

#[test]
fn boards_and_evil_words_make_no_difference_to_it() {
    for choose in [
        |setup: &mut Setup| setup.evil = true,
        |setup: &mut Setup| (setup.rule_set, setup.boards) = (RuleSet::Unlimited, Some(2)),
    ] {
        let mut tab = Tab::at(&link(choose));
        tab.type_all("été chat loup");
        assert_eq!(tab.mark(), "3 of 3");
    }
}

#[test]
fn synonyms_are_one_question_but_in_a_dictation_each_is_its_own() {
    for (is_dictation, answers, mark) in
        [(false, "carro", "1 of 1"), (true, "carro carro", "1 of 2")]
    {
        let mut setup = test_setup();
        (setup.teaching.spoken, setup.teaching.in_order) = (is_dictation, true);
        let list = worded("es", &[("coche", "car"), ("carro", "car")]);
        let mut tab = Tab::at(
            &link::start::write(&link::Linked::on_list(setup, Kind::Lesson, list.into())).unwrap(),
        );
        tab.cx_mut().has_voice = |_| true;
        tab.act(Event::Refreshed);
        tab.type_all(answers);
        assert_eq!(spoken(&mut tab).len(), if is_dictation { 2 } else { 0 });
        assert_eq!(
            (tab.mark(), hand_in(&mut tab).score().unwrap().worded()),
            (mark.into(), mark.into())
        );
    }
}

#[test]
fn with_no_voice_one_synonym_does_not_answer_a_dictation_twice() {
    let mut setup = test_setup();
    setup.teaching.spoken = true;
    let list = worded("en", &[("big", "not small"), ("large", "not small")]);
    let linked = link::Linked::on_list(setup, Kind::Lesson, list.into());
    let mut tab = Tab::at(&link::start::write(&linked).unwrap());
    tab.type_all("big big");
    assert_eq!(tab.mark(), "1 of 2");
}

#[test]
fn a_word_that_had_to_be_shown_says_so_in_its_result() {
    let mut tab = Tab::at(&link::start::write(&crate::tab::lesson(test_setup(), "cat")).unwrap());
    tab.type_all("cat");
    assert_eq!(
        hand_in(&mut tab).words[0].answer().unwrap().asked,
        Asked::Sight
    );
}

#[test]
fn it_is_taken_to_its_last_word_with_only_the_first_download() {
    let mut tab = Tab::at("");
    tab.holds = |effect| matches!(effect, Effect::FetchRest(_));
    tab.link(&link(|_| {}));
    tab.act(Msg::Repeat);
    tab.type_all("été chat loup");
    assert_eq!(tab.mark(), "3 of 3");
}
