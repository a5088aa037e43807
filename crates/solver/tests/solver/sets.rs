//! The daily sets: their words, their pars and their weeks.

use std::collections::HashSet;

use hangman::Rules;
use words::daily::{Day, Edition, Puzzle, Schedule};

use super::ENGLISH;

const SETS: &str = include_str!("../../../../assets/sets/en.txt");

/// Every set, from the first line's Monday.
fn puzzles() -> Vec<Puzzle> {
    let (schedule, monday) = (
        Schedule::read(Edition::Set, SETS).unwrap(),
        Day::FIRST.monday(),
    );
    let days = (monday.0..).take(Edition::Set.cycle());
    days.map(|day| schedule.puzzle(Day(day)).clone()).collect()
}

#[test]
fn the_solver_wins_each_set_in_its_par() {
    for Puzzle {
        entries,
        theme,
        par,
    } in puzzles()
    {
        let words: Vec<_> = entries.into_iter().map(|entry| entry.word).collect();
        let played = ENGLISH.par(&words, Rules::with_lives(Rules::DEFAULT_LIVES));
        assert_eq!(played, Some(par), "{theme}: run the example set_pars");
    }
}

#[test]
fn the_first_line_is_a_mondays() {
    // 2026-12-21 and 2027-01-03.
    assert_eq!(
        [Day::FIRST.monday(), Day(20_821).monday()],
        [Day(20_808), Day(20_815)]
    );
    assert_eq!(Day(-4).monday(), Day(-10));
    assert!(SETS.starts_with(&puzzles()[0].theme) && Edition::Set.cycle().is_multiple_of(7));
}

#[test]
fn each_has_its_own_theme_and_four_words_that_fit_a_phone() {
    let withheld: HashSet<_> = include_str!("../../../../assets/withheld.txt")
        .lines()
        .collect();
    let mut themes = HashSet::new();
    for Puzzle { entries, theme, .. } in puzzles() {
        let words: HashSet<_> = entries.iter().map(|entry| entry.word.as_str()).collect();
        let is_fit = |word: &&str| {
            (4..=9).contains(&word.len())
                && word.bytes().all(|c| c.is_ascii_lowercase())
                && !withheld.contains(word)
        };
        assert!(words.len() == 4 && words.iter().all(is_fit), "{theme}");
        assert!(themes.insert(theme.clone()), "{theme}");
    }
}
