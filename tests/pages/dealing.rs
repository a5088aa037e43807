//! Dealing from packs, and downloads that hang or fail.

use std::collections::HashSet;

use hangman::Move;
use pages::features::coach::{SolverNotice, Want};
use pages::player::{daily, new_game};
use pages::table::{Effect, Event, Msg, Panel, Tool};
use play::{Kind, PackChoice, Setup, Source};
use words::daily::Day;
use words::{Level, Secret, pack};

use crate::support;
use crate::tab::{Tab, downloads};

#[test]
fn no_word_comes_again_until_its_pile_is_used_up() {
    let choice = PackChoice {
        category: "Animals".into(),
        level: Some(Level::Hard),
        ..PackChoice::whole("en")
    };
    let pack = pack::read("en", &support::file("assets/packs/en.txt")).unwrap();
    let size = pack
        .entries()
        .iter()
        .filter(|entry| choice.admits(entry))
        .count();
    let mut tab = Tab::at("");
    tab.choose(Setup::default().on(Kind::Pack, Source::Pack(choice)));
    let mut dealt = Vec::new();
    for round in 0..=size {
        dealt.extend(tab.secrets());
        tab.act(Msg::Play(Move::Reveal));
        if round == size / 2 {
            tab = tab.again();
        }
        tab.act(Msg::Next);
    }
    assert_eq!(dealt[..size].iter().collect::<HashSet<_>>().len(), size);
    assert!(dealt[..size - 1].contains(&dealt[size]));
}

#[test]
fn a_links_words_each_come_once_before_any_repeats() {
    let mut tab = Tab::at("#words=ant,bee,cat,dog");
    for _ in 0..3 {
        let mut dealt = HashSet::new();
        for _ in 0..4 {
            dealt.extend(tab.secrets());
            tab.win();
            tab.act(Msg::Next);
        }
        assert_eq!(dealt.len(), 4);
    }
}

#[test]
fn what_is_typed_while_words_load_is_dropped() {
    let mut tab = Tab::at("#words=cat");
    let left = tab.game().id.clone();
    tab.holds = downloads;
    tab.link("#lang=es");
    tab.guess("zqxjv");
    tab.act(daily::Msg::Open(Day::FIRST));
    tab.guess("zqxjv");
    tab.release();
    assert_eq!(
        (tab.secrets(), tab.game().round().guesses()),
        (vec!["SNOWFLAKE".into()], 0)
    );
    assert_eq!(
        records::games::get(tab.store(), &left)
            .unwrap()
            .round()
            .guesses(),
        0
    );
}

#[test]
fn a_download_that_hangs_can_be_tried_again_or_cancelled() {
    let mut tab = Tab::at("#words=cat");
    tab.guess("c");
    tab.holds = downloads;
    tab.link("#lang=es");
    tab.act(Msg::Deal(tab.cx().table.waiting().unwrap().clone().into()));
    assert_eq!(
        tab.effects
            .iter()
            .filter(|effect| downloads(effect))
            .count(),
        2
    );
    tab.act(Msg::StopWaiting);
    tab.release();
    tab.guess("a");
    assert_eq!(tab.mask(), "C A _");
}

#[test]
fn a_solver_that_hangs_can_be_tried_again_or_cancelled() {
    let mut tab = Tab::at("#words=cat");
    let last_question = |tab: &Tab| {
        let number = |effect: &Effect| {
            if let Effect::Solve(question) = effect {
                Some(question.number)
            } else {
                None
            }
        };
        tab.effects.iter().rev().find_map(number).unwrap()
    };
    tab.press(Tool::Coach);
    let first = last_question(&tab);
    tab.act(Event::SolverIsSlow(first));
    tab.accept();
    let second = last_question(&tab);
    assert_ne!(second, first);
    tab.act(Event::Solved {
        number: first,
        answer: None,
    });
    assert_eq!(tab.notices(), [""; 0]);
    tab.act(Event::SolverIsSlow(second));
    assert_eq!(
        tab.notices_of::<SolverNotice>(),
        [&SolverNotice::Slow(Want::Advice)]
    );
    tab.decline();
    assert!(tab.said().starts_with("3 letters"));
}

#[test]
fn an_evil_board_asks_for_a_dictionarys_words_only_if_they_were_cleared() {
    for (code, asks) in [("en", true), ("es", false), ("pl", false)] {
        let tab = Tab::at(&format!("#lang={code}&evil=on"));
        let is_question = |effect: &Effect| matches!(effect, Effect::Solve(_));
        assert_eq!(tab.effects.iter().any(is_question), asks, "{code}");
    }
}

#[test]
fn the_computer_is_stumped_without_tools_and_in_its_own_alphabet() {
    let mut tab = Tab::at("");
    let stump = |word: &str| {
        new_game::Msg::Stump(Secret {
            word: word.into(),
            clue: String::new(),
            language: Some("en".into()),
        })
    };
    tab.act(stump("кошка"));
    assert!(tab.notices()[0].contains("not in this language’s alphabet"));
    tab.act(stump("café"));
    assert_eq!(
        (tab.secrets(), tab.tools(), tab.cx().table.takes_guesses()),
        (vec!["CAFÉ".into()], vec![], false)
    );
}

#[test]
fn a_warning_stays_in_the_solve_panel_during_the_computers_turn() {
    let mut linked = play::link::read("#rules=party&words=cat&players=Owls")
        .unwrap()
        .unwrap();
    linked.setup.seats.push(play::Seat::computer(Level::Easy));
    let mut tab = Tab::playing(linked);
    tab.guess("z");
    tab.press(Tool::Solve);
    tab.act(Msg::Play(Move::Solve("cat".into())));
    assert!(
        tab.panel() == Some(&Panel::Solve)
            && tab.shared().solve.warns
            && tab.said().contains("computer’s turn")
    );
}

#[test]
fn a_backup_with_no_game_replaces_the_one_on_screen_too() {
    let mut tab = Tab::at("#words=cat");
    tab.guess("c");
    tab.act(records::Restore::Replace(Vec::new().into()));
    assert_eq!(tab.game().round().guesses(), 0);
    assert_eq!(tab.again().secrets(), tab.secrets());
}
