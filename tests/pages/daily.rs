//! The daily word, its streak, and the clock.

use hangman::play::Kind;
use hangman::player::{Action, Panel, Tool};
use hangman::words::daily::Day;

use crate::tab::Tab;

fn day(number: i32) -> Day {
    Day(Day::FIRST.0 + number)
}

fn open_on(tab: &mut Tab, number: i32) {
    tab.clock.today = day(number);
    tab.act(Action::OpenDay(day(number)));
}

pub fn play_day(tab: &mut Tab, number: i32) {
    open_on(tab, number);
    tab.win();
}

/// The streak and the best streak, as they show on a day.
pub fn streaks(tab: &mut Tab, number: i32) -> (u32, u32) {
    tab.clock.today = day(number);
    tab.act(Action::Refresh);
    let tally = tab.model.daily_tally();
    (tally.streak, tally.best)
}

#[test]
fn the_daily_streak_follows_the_calendar_and_not_the_archive() {
    let mut tab = Tab::at("#words=cat");
    tab.guess("c");
    [0, 1, 2, 4]
        .into_iter()
        .for_each(|day| play_day(&mut tab, day));
    assert_eq!(
        [3, 5, 6, -20_000, 4].map(|day| streaks(&mut tab, day)),
        [(3, 3), (1, 3), (0, 3), (0, 3), (1, 3)]
    );
    tab.act(Action::Next);
    assert_eq!(tab.mask(), "C _ _");
    tab.act(Action::OpenDay(day(3)));
    tab.win();
    assert!(tab.model.game.setup.kind == Kind::Archive && tab.model.game.is_won());
    assert_eq!(
        (streaks(&mut tab, 4), tab.model.store.stats().daily.played()),
        ((1, 3), 4)
    );
}

#[test]
fn yesterdays_result_leads_on_to_todays_word() {
    let mut tab = Tab::at("");
    play_day(&mut tab, 0);
    tab.clock.today = day(1);
    tab.act(Action::Next);
    assert_eq!(tab.secrets(), ["MOSQUE"]);
}

#[test]
fn a_daily_word_played_on_in_another_tab_is_announced() {
    let mut tab = Tab::at("");
    open_on(&mut tab, 0);
    tab.again().win();
    tab.hear();
    assert!(tab.said().starts_with("You won!"), "{}", tab.said());
}

#[test]
fn a_word_counts_only_if_first_guessed_on_its_day_and_finished_by_the_end_of_the_next() {
    for (first_guess, finish, counts) in [
        (0, 0, true),
        (0, 1, true),
        (0, 2, false),
        (1, 1, false),
        (3, 3, false),
    ] {
        let mut tab = Tab::at("");
        open_on(&mut tab, 0);
        tab.clock.today = day(first_guess);
        tab.guess("s");
        tab.clock.today = day(finish);
        tab = tab.again();
        tab.win();
        let result = (
            tab.model.store.stats().result_of(day(0)),
            tab.model.streak_of(&tab.model.game),
        );
        assert_eq!(
            result,
            (counts.then_some(true), counts.then_some(1)),
            "{first_guess} {finish}"
        );
    }
}

#[test]
fn the_streak_stands_just_after_midnight() {
    let mut tab = Tab::at("");
    play_day(&mut tab, 0);
    open_on(&mut tab, 1);
    tab.guess("m");
    assert_eq!([2, 3].map(|day| streaks(&mut tab, day).0), [1, 0]);
    let yesterday = tab.model.game.id.clone();
    play_day(&mut tab, 2);
    assert_eq!(streaks(&mut tab, 2), (2, 2));
    tab.act(Action::Continue(yesterday));
    tab.win();
    assert_eq!(streaks(&mut tab, 2), (3, 3));
}

#[test]
fn no_day_is_forfeited_when_the_date_goes_back() {
    let mut tab = Tab::at("");
    play_day(&mut tab, 0);
    open_on(&mut tab, 2);
    tab.guess(&tab.secrets()[0][..1]);
    play_day(&mut tab, 1);
    play_day(&mut tab, 2);
    assert_eq!([1, 2].map(|day| streaks(&mut tab, day)), [(3, 3); 2]);
    assert_eq!(tab.model.store.stats().daily.lost, 0);
}

#[test]
fn giving_up_the_daily_word_asks_first() {
    let mut tab = Tab::at("");
    open_on(&mut tab, 0);
    tab.guess("s");
    tab.press(Tool::GiveUp);
    assert!(matches!(tab.model.panel, Some(Panel::Confirm(_))) && tab.model.game.is_under_way());
    tab.confirm();
    assert_eq!(tab.model.store.stats().result_of(day(0)), Some(false));
}

#[test]
fn removing_todays_word_gives_no_second_try() {
    let mut tab = Tab::at("");
    open_on(&mut tab, 0);
    tab.guess("z");
    tab.link("#words=cat");
    tab.act(Action::Remove(day(0).game_id(), true));
    (0..15).for_each(|lives| tab.link(&format!("#lives={}", lives + 1)));
    open_on(&mut tab, 0);
    assert_eq!(tab.model.game.round().misses(), 1);
}
