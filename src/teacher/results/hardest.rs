//! The words that a class found hardest, and the list that revises them.

use std::cmp::Reverse;

use hangman::{Language, limits};
use play::{ListId, Setup, Work};
use records::lists;
use words::WordList;

use super::slips::{self, Group, Slip};
use super::table::{Cell, Row, Table};
use crate::teacher::context::{Context, Event, ListProblem, Route, own_lists};

/// The most words that are called the hardest.
const MOST: usize = 12;

/// How a word went for the pupils who had it, the first time that each did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HardWord {
    /// Its place among the table's.
    pub column: usize,
    /// How many had it.
    pub pupils: usize,
    /// How many of them got no point for it, or in Learn misspelt it.
    pub unsolved: usize,
    /// Their misses.
    pub misses: usize,
    /// Their wrong answers.
    pub slips: Vec<Slip>,
}

impl HardWord {
    /// Counts one pupil's try.
    fn count(&mut self, cell: &Cell, language: Option<&'static Language>) {
        self.pupils += 1;
        self.misses += cell.mark.misses;
        let is_missed = if let Work::Learnt(_) = cell.work {
            cell.mark.misses > 0
        } else {
            !cell.mark.grade.counts()
        };
        self.unsolved += usize::from(is_missed);
        match (&cell.work, language) {
            (Work::Typed(answer), Some(language)) => {
                self.slips.extend(Slip::of(answer, cell.mark, language))
            }
            (Work::Learnt(learnt), Some(language)) => {
                self.slips
                    .extend(Slip::of_tries(learnt, &cell.mistakes, language))
            }
            _ => {}
        }
    }

    /// What it is ranked by: shares, since pupils may have had different words. One more pupil who
    /// knew it is imagined, so that a word which five of six lost is harder than one lost by its only player.
    fn hardness(&self) -> [u64; 2] {
        [self.unsolved, self.misses].map(|count| count as u64 * 1000 / (self.pupils as u64 + 1))
    }
}

/// The hardest of a table's words, the hardest first, and the mistakes in all its words. A word that cost nobody a point is not hard.
pub(super) fn of(rows: &[Row], columns: usize, language: &str) -> (Vec<HardWord>, Vec<Group>) {
    let unplayed = |column| HardWord {
        column,
        ..HardWord::default()
    };
    let mut words: Vec<_> = (0..columns).map(unplayed).collect();
    let (mut last_pupil, language) = (vec![None; columns], Language::find(language));
    for (pupil, row) in rows.iter().enumerate() {
        for cell in row.attempts.iter().flat_map(|attempt| &attempt.cells) {
            if last_pupil[cell.column].replace(pupil) != Some(pupil) {
                words[cell.column].count(cell, language);
            }
        }
    }
    let all: Vec<_> = words.iter().flat_map(|word| word.slips.clone()).collect();
    words.retain(|word| word.unsolved > 0);
    words.sort_by_key(|word| Reverse(word.hardness()));
    words.truncate(MOST);
    (words, slips::by_kind(&all))
}

/// Saves a table's hardest words as a list, under their class, and shows it among the others.
pub(super) fn save_as_list(table: &Table, name: &str, cx: &mut Context) {
    let name: String = name.chars().take(limits::NAME).collect();
    let hardest = table.hardest.iter();
    let entries: Vec<_> = hardest
        .map(|word| table.words[word.column].clone())
        .collect();
    let pattern = table
        .assigned
        .assignment
        .setup
        .as_ref()
        .map(Setup::pattern)
        .unwrap_or_default();
    let list = match WordList::from_text(&name, Some(&table.language), &entries) {
        Ok(list) => list.with_clues_in(table.clue_language),
        Err(error) => return cx.notices.show(ListProblem::CannotSave(error)),
    };
    let list = lists::keep_words(&mut cx.store, &list.with_pattern(pattern.0));
    // A second press makes no second list.
    let known = lists::with_words(&cx.store, &list);
    let id: ListId = known.unwrap_or_else(|| records::new_id(&mut cx.rng));
    lists::keep(&mut cx.store, &id, list, cx.clock.now);
    let filed = lists::get(&cx.store, &id).and_then(|own| own.class);
    let class = filed
        .or(table.class.clone())
        .or(table.assigned.assignment.class.clone());
    own_lists::file(&mut cx.store, &id, class);
    cx.announce(Event::list_saved(id));
    cx.go(Route::Lists);
}
