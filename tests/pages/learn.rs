//! Learn, from Share to the teacher's table, and on the player's own words.

use std::any::Any;

use learn::{Exercise, Learner, Reply, Step};
use pages::page::Clock;
use pages::pupil::hand_in::Whose;
use pages::pupil::scorm::Report;
use pages::pupil::{self, learn_page, pupils};
use pages::table::{Arrival, Effect, Event, Exit, Msg, Said, Tool, Venue};
use pages::teacher::{Route, results};
use play::link::result::sheet;
use play::link::{self};
use play::marks::Mistake;
use words::daily::Day;

use crate::browser::Browser;
use crate::lists_tab::ListsTab;
use crate::sharing::sharing;
use crate::support;
use crate::tab::{Open, Tab, by, downloads};

const PETS: &str = "cat - it purrs\ndog - it barks\nhen - it clucks";

/// Noon on a day.
fn on(day: i32) -> Clock {
    Clock {
        now: day as u64 * 86_400_000 + 43_200_000,
        today: Day(day),
    }
}

/// How many words of each of a browser's own lists are due on a day.
pub fn due(browser: &Browser, day: i32) -> Vec<usize> {
    let mut profile = browser.borrow().clone();
    let mut store = profile.open();
    records::learning::due(&mut store, Day(day));
    profile.serve(&mut store);
    records::learning::due(&mut store, Day(day))
        .iter()
        .map(|due| due.count)
        .collect()
}

/// A teacher, and the link that Share gives her with no choice made.
fn set() -> (ListsTab, String) {
    let teacher = sharing(PETS);
    let link = fragment(teacher.shared().link.as_ref().unwrap());
    (teacher, link)
}

fn fragment(address: &str) -> String {
    address[address.find('#').unwrap_or_default()..].into()
}

fn open(browser: &Browser, link: &str, day: i32, name: &str) -> Tab {
    let mut tab = Tab::learning(browser, by(link), on(day), Venue::Site);
    if tab.cx().table.asking().is_some() {
        tab.answer_who(name);
    }
    tab
}

impl Tab {
    fn learner(&self) -> &Learner {
        let Open::Learn(page) = &self.open else {
            panic!("this is another page")
        };
        (page.first() as &dyn Any)
            .downcast_ref::<learn_page::First>()
            .unwrap()
            .learning
            .learner()
            .unwrap()
    }

    /// Plays until a word is to be spelt, and gives it, unless the sitting ends first.
    fn up_to_spelling(&mut self) -> Option<String> {
        loop {
            let task = self.learner().task()?.clone();
            let word = task.question.entry().word.to_string();
            match task.exercise {
                _ if task.is_done => self.act(Msg::Next),
                Exercise::Meet | Exercise::Spell { is_shown: true, .. } => self.act(Msg::Next),
                Exercise::Choice(choice) => self.act(Msg::Type((choice.right + 1).to_string())),
                Exercise::Find { .. } | Exercise::Build(_) => self.guess(&word),
                Exercise::Copy { .. } => self.spell(&word),
                Exercise::Spell { .. } => return Some(word),
            }
        }
    }

    fn spell(&mut self, typed: &str) {
        self.act(Said::Reply(Reply::Answer(typed.into())));
    }

    /// Plays the sitting to its end. The first try at `dog` is this.
    fn sit(&mut self, dog: &str) {
        let mut dog = Some(dog);
        while let Some(word) = self.up_to_spelling() {
            self.spell(dog.take_if(|_| word == "dog").unwrap_or(&word));
        }
    }

    fn known(&self) -> usize {
        self.learner()
            .unit
            .tally(self.learner().log(), self.clock.today)
            .known
    }

    /// This tab after a reload, which keeps its step of the history.
    fn reloaded(&self, link: &str) -> Self {
        let stamp = |effect: &Effect| match effect {
            Effect::StampLink { game, .. } => Some(game.clone()),
            _ => None,
        };
        let arrival = Arrival {
            started: self.effects.iter().rev().find_map(stamp),
            ..by(link)
        };
        Self::learning(&self.browser, arrival, self.clock, Venue::Site)
    }
}

#[test]
fn each_pupil_of_a_tablet_learns_alone_and_a_later_hand_in_replaces_an_earlier() {
    let ((teacher, link), tablet) = (set(), Browser::default());
    let mut ana = open(&tablet, &link, 10, "Ana");
    ana.sit("dog");
    let monday = format!("#{}", ana.hand_in());
    open(&tablet, &link, 10, "Ben").sit("dog");
    let mut ana = open(&tablet, &link, 11, "Ana");
    ana.sit("dgo");
    assert_eq!(
        (ana.known(), open(&tablet, &link, 11, "Ben").known()),
        (2, 0)
    );
    ana.hand_in();
    ana.act(pupil::Msg::HandIn(Whose::Everyones));
    let tuesday = format!("#{}", ana.handed_in().fragment);

    assert_eq!(
        ListsTab::visit(&teacher.browser, &monday).rows(),
        ["Ana: 0 of 3 known"]
    );
    for result in [&tuesday, &monday] {
        assert_eq!(
            ListsTab::visit(&teacher.browser, result).rows(),
            ["Ana: 2 of 3 known", "Ben: 0 of 3 known"]
        );
    }
    let teacher = ListsTab::visit(&teacher.browser, &tuesday);
    let [ana, ben] = [0, 1].map(|row| teacher.table().rows[row].attempts[0].clone());
    assert_eq!(
        (ana.days, ben.days),
        (vec![Day(10), Day(11)], vec![Day(10)])
    );
    assert_eq!(
        (ana.cells[1].wrong_answer(), &ana.cells[1].mistakes[..]),
        (Some("dgo"), &[None, Some(Mistake::Misspelling)][..])
    );
    assert_eq!(
        teacher
            .table()
            .hardest
            .iter()
            .map(|word| word.column)
            .collect::<Vec<_>>(),
        [1]
    );
}

#[test]
fn of_a_pupils_two_devices_the_one_with_more_words_known_counts() {
    let (mut teacher, link) = set();
    let class = teacher.enrol("7B", "Ana");
    for (visits, days) in [(0, 10..11), (7, 11..13)] {
        let device = Browser::default();
        device.borrow_mut().visits = visits;
        for day in days {
            let mut ana = open(&device, &link, day, "Ana");
            ana.sit("dog");
            teacher.paste(&format!("#{}", ana.hand_in()));
        }
    }
    let name = "Ana".into();
    let ana = records::Alias { class, name };
    let senders = teacher
        .table()
        .rows
        .iter()
        .flat_map(|row| row.senders.clone())
        .collect();
    teacher.results(results::Msg::Identify(senders, ana));
    let table = teacher.table();
    let known = table.rows[0].attempts.iter().map(|each| each.score.points);
    assert_eq!(Vec::from_iter(known), [3, 0]);
}

#[test]
fn neither_a_reload_nor_a_second_tab_gives_another_first_try() {
    let ((_, link), browser) = (set(), Browser::default());
    open(&browser, &link, 10, "Ana").sit("dog");
    let (mut one, mut other) = (
        open(&browser, &link, 11, "Ana"),
        open(&browser, &link, 11, "Ana"),
    );
    let word = one.up_to_spelling().unwrap();
    one.spell("xxx");
    assert_eq!(
        one.reloaded(&link).learner().task().unwrap().step,
        Step::Copy
    );
    other.clock.now += 5000;
    other.spell(&word);
    other.sit("dog");
    one.hear();
    assert_eq!((one.known(), other.known()), (2, 2));
}

#[test]
fn a_reload_stays_at_the_ending_and_asks_only_after_next_pupil() {
    let ((_, link), browser) = (set(), Browser::default());
    let mut tab = open(&browser, &link, 10, "Ana");
    tab.sit("dog");
    assert_eq!(tab.reloaded(&link).learner().sitting().unwrap().stars(), 3);
    tab.act(Said::NextPupil);
    assert!(tab.reloaded(&link).cx().table.asking().is_some());
    tab.answer_who("Ben");
    tab.sit("dog");
    tab.act(pupil::Msg::Pupils(pupils::Msg::Remove(
        tab.learner().unit.setup.pupil.clone(),
    )));
    assert_eq!(browser.borrow().keys("learnt:").len(), 1);
}

#[test]
fn a_sitting_that_was_left_open_overnight_counts_for_the_new_day() {
    let mut tab = open(&Browser::default(), &set().1, 10, "Ana");
    let word = tab.up_to_spelling().unwrap();
    tab.spell(&word);
    tab.clock = on(11);
    tab.act(Event::Refreshed);
    tab.sit("dog");
    assert_eq!(
        (tab.known(), tab.learner().log().days()),
        (1, vec![Day(10), Day(11)])
    );
}

#[test]
fn each_page_hands_on_the_links_that_are_not_its_own() {
    let link = set().1;
    assert!(
        matches!(Tab::at(&link).effects.last(), Some(Effect::Leave(Exit::Learn(sent))) if *sent == link)
    );
    let sent_on = |other| open(&Browser::default(), other, 10, "");
    assert_eq!(sent_on("#words=cat").mask(), "_ _ _");
    assert!(sent_on(&link[..link.len() - 9]).notices()[0].starts_with("Damaged link"));
}

#[test]
fn a_learning_system_keeps_the_log_and_scores_what_is_known() {
    let link = set().1;
    let visit = |day, bookmark: &str| {
        let enrolment =
            serde_json::json!({ "id": "s1", "name": "Ana", "bookmark": bookmark, "records": true });
        let mut tab = Tab::learning(
            &Browser::default(),
            by(&link),
            on(day),
            Venue::Course(enrolment.to_string()),
        );
        tab.sit(if day == 11 { "dgo" } else { "dog" });
        let report = |effect: &Effect| match effect {
            Effect::Report(report) => codec::json::decode::<Report>(report),
            _ => None,
        };
        let reports: Vec<_> = tab.effects.iter().filter_map(report).collect();
        (
            reports
                .iter()
                .map(|report| report.words.len())
                .sum::<usize>(),
            reports.last().unwrap().clone(),
        )
    };
    let mut bookmark = String::new();
    for (day, expected) in [
        (10, (3, 0, false)),
        (11, (4, 67, false)),
        (12, (1, 100, true)),
    ] {
        let (spellings, last) = visit(day, &bookmark);
        assert_eq!((spellings, last.score, last.completed), expected);
        bookmark = last.bookmark;
    }
    let frozen = support::file("tests/fixtures/v4/bookmark-learn.txt");
    let (spellings, last) = visit(12, &frozen);
    assert_eq!((spellings, last.score), (1, 100));
}

#[test]
fn a_finished_rounds_word_is_saved_once_and_is_due_until_it_has_been_learnt() {
    let browser = Browser::default();
    let mut link = String::new();
    for word in ["cat", "dog", "cat"] {
        let mut tab = Tab::holding(&browser, by(&format!("#words={word}")), on(10), downloads);
        assert!(!tab.tools().contains(&Tool::SaveWord));
        tab.win();
        tab.press(Tool::SaveWord);
        assert_eq!(
            tab.notices(),
            ["Saved in “My words: English”, to be learnt."]
        );
        tab.accept();
        let Some(Effect::Leave(Exit::OwnWords(own))) = tab.effects.pop() else {
            panic!("it did not leave")
        };
        link = own;
    }
    assert_eq!(due(&browser, 10), [2]);
    let mut tab = open(&browser, &link, 10, "");
    let word = tab.up_to_spelling().unwrap();
    tab.spell(&(word + "x"));
    tab.act(Msg::Undo);
    tab.sit("dog");
    assert_eq!(
        (
            tab.learner().sitting().unwrap().stars(),
            due(&browser, 10),
            due(&browser, 11)
        ),
        (3, vec![], vec![2])
    );

    let mut lists = ListsTab::visit(&browser, "");
    lists.open(Route::Edit, "My words: English");
    lists.save("cat hen");
    assert_eq!(
        open(&browser, &link, 11, "")
            .learner()
            .sitting()
            .unwrap()
            .words,
        ["cat", "hen"]
    );
}

#[test]
fn homework_has_no_undo() {
    let mut tab = open(&Browser::default(), &set().1, 10, "Ana");
    let word = tab.up_to_spelling().unwrap();
    tab.spell(&(word + "x"));
    tab.act(Msg::Undo);
    assert_eq!(tab.learner().task().unwrap().step, Step::Copy);
}

#[test]
fn the_frozen_link_and_result_open_and_two_tries_on_one_day_do_not() {
    let frozen = support::file("tests/fixtures/v4/learn.txt");
    let (contents, result) = frozen.split_once("\n\n").unwrap();
    let setup = link::read(&link::share::pack(contents.as_bytes()).unwrap())
        .unwrap()
        .unwrap()
        .setup;
    assert!(setup.is_learn() && !setup.teaching.reading.is_usual());
    let homework = sheet::read(result).unwrap();
    assert_eq!(
        (homework.score().unwrap().points, sheet::write(&homework)),
        (1, result.trim_end_matches('\n').into())
    );
    assert_eq!(sheet::read(&result.replace("20813=", "20812=")), None);
}
