//! What a shared link carries, and what the teacher is told of it.

use pages::teacher::editor::{Msg as Edit, Saving};
use pages::teacher::share::Caution;
use pages::teacher::{Msg, Route, SharedGame, lesson, share};
use play::{Preset, RuleSet, Seat, Setup, Teaching, link};

use crate::browser::Browser;
use crate::lists_tab::ListsTab;
use crate::tab::Tab;

impl ListsTab {
    /// The choices on the Play or Share screen.
    pub fn choices(&self) -> Setup {
        let choices = self.page.lesson.setup();
        let planned = self.page.share.plan().map(|plan| &plan.setup);
        choices
            .or(planned)
            .unwrap_or_else(|| &self.shared().setup)
            .clone()
    }

    pub fn choose(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.choices();
        change(&mut setup);
        self.act(match self.page.lesson.setup() {
            Some(_) => Msg::Lesson(lesson::Msg::Change(setup.into())),
            None => Msg::Share(share::Msg::Change(setup.into())),
        });
    }

    /// Starts a Party of these teams on a list.
    pub fn play_with_teams(&mut self, list: &str, teams: &[&str]) {
        self.open(Route::Play, list);
        self.choose(|setup| {
            setup.change_rule_set(RuleSet::Party);
            setup.seats = teams.iter().filter_map(|name| Seat::person(name)).collect();
        });
        self.start();
    }

    pub fn shared(&self) -> &SharedGame {
        self.page.share.game().expect("Share is not open")
    }

    /// The setup that someone on another device gets from the link.
    pub fn received(&self) -> Setup {
        let link = link::read(self.shared().link.as_ref().unwrap());
        link.unwrap().unwrap().setup
    }
}

pub fn sharing(lines: &str) -> ListsTab {
    let mut tab = ListsTab::visit(&Browser::default(), "#add");
    tab.edit(Edit::Name("Pets".into()));
    tab.edit(Edit::Type(lines.into()));
    tab.edit(Edit::Save(Saving::Whole));
    tab.open(Route::Share, "Pets");
    tab
}

#[test]
fn a_link_is_for_learn_whatever_the_teacher_last_played() {
    let mut tab = sharing("cat\ndog");
    tab.play_with_teams("Pets", &["Owls", "Foxes"]);
    tab.open(Route::Share, "Pets");
    let setup = tab.received();
    assert_eq!(
        (setup.rule_set, Preset::of(&setup)),
        (RuleSet::Classic, Preset::Learn)
    );
}

#[test]
fn each_preset_and_fitting_reaches_the_pupil() {
    let mut tab = sharing("cat - it purrs\ndog - it barks");
    tab.choose(|setup| Preset::Practice.apply(setup));
    tab.choose(|setup| (setup.teaching.given.first, setup.teaching.count) = (true, Some(1)));
    for preset in [Preset::Test, Preset::ClassGame, Preset::Practice] {
        tab.choose(|setup| preset.apply(setup));
        let setup = tab.received();
        let Teaching {
            assignment, key, ..
        } = setup.teaching.clone();
        assert_eq!(key.is_empty(), preset == Preset::ClassGame);
        let chosen = Teaching {
            assignment,
            key,
            count: None,
            ..tab.choices().teaching
        };
        assert_eq!(
            (
                Preset::of(&setup),
                &setup.teaching,
                setup.list().unwrap().size
            ),
            (preset, &chosen, 1)
        );
        assert!(setup.teaching.given.first);
    }
}

#[test]
fn a_test_of_words_that_have_no_clue_is_warned_of() {
    let mut tab = sharing("cat - it purrs\nowl - it hoots\ncow - it moos\ndog");
    assert_eq!(Caution::all(tab.shared()), []);
    tab.choose(|setup| Preset::Test.apply(setup));
    assert_eq!(Caution::all(tab.shared()), [Caution::NoClues(1)]);
    tab.choose(|setup| setup.teaching.spoken = true);
    assert_eq!(Caution::all(tab.shared()), [Caution::NoClues(1)]);
    tab.choose(|setup| (setup.teaching.in_order, setup.teaching.count) = (true, Some(3)));
    assert_eq!(Caution::all(tab.shared()), []);
}

#[test]
fn words_that_share_a_clue_are_said_to_make_fewer_questions() {
    let mut tab = sharing("cat - animal\ndog - animal\nplum - fruit");
    let fewer = Caution::SharedClues {
        words: 3,
        questions: 2,
    };
    for (preset, cautions) in [
        (Preset::Practice, vec![]),
        (Preset::Learn, vec![fewer]),
        (Preset::Test, vec![fewer]),
    ] {
        tab.choose(|setup| preset.apply(setup));
        assert_eq!(Caution::all(tab.shared()), cautions);
    }
    tab.choose(|setup| setup.teaching.spoken = true);
    assert_eq!(Caution::all(tab.shared()), []);
}

#[test]
fn a_link_is_warned_of_as_it_outgrows_a_code_and_then_other_services() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut shared = |count| {
        let word = |_| (0..10).map(|_| rng.lowercase()).collect::<String>();
        sharing(&(0..count).map(word).collect::<Vec<_>>().join("\n"))
            .shared()
            .clone()
    };
    let (short, longer, long) = (shared(20), shared(170), shared(300));
    assert_eq!((Caution::all(&short), short.qr.is_some()), (vec![], true));
    assert_eq!(
        (Caution::all(&longer), longer.qr),
        (vec![Caution::NoQr], None)
    );
    let length = long.link.as_ref().unwrap().len();
    assert!(length > link::LONG);
    assert_eq!(Caution::all(&long), [Caution::LongLink(length)]);
}

#[test]
fn how_a_lesson_was_fitted_is_played_but_not_remembered_for_new_games() {
    let mut tab = sharing("cat");
    tab.open(Route::Play, "Pets");
    tab.choose(|setup| (setup.lives, setup.teaching.given.vowels) = (9, true));
    let address = tab.start();
    let playing = Tab::visit(&tab.browser, &address);
    let last = &playing.cx().settings.last;
    assert_eq!(playing.mask(), "_ A _");
    assert_eq!((last.lives, &last.teaching), (9, &Teaching::default()));
}
