//! The rows that are unlike the rest of their list: examples, remarks and addresses among its words.

use itertools::Itertools;

use super::content::{guessed, is_noise, is_playable, is_pronunciation, spread};
use crate::measure::{quantile, share, word_count};
use crate::{Assumption, Choices, Reading, Role, Row, RowKind, Table, names};

/// The share of rows with a clue from which a list is meant to have them.
const CLUED: f32 = 0.3;
/// The most words that any list's phrases may have, however short its others are.
const PHRASE: usize = 4;
/// What people put before an example or a quotation.
const POINTERS: [char; 7] = ['›', '>', '»', '←', '⇒', ':', '/'];

/// Leaves the strays out of a list with clues, and keeps them in one without. Either way it offers the other.
pub fn settle(reading: &mut Reading, choices: &Choices) {
    reading.choices.keeps_strays = choices.keeps_strays;
    let Some(usual) = Usual::of(&reading.table) else {
        return;
    };
    let keeps = choices.keeps_strays.unwrap_or(usual.clues.is_none());
    let mut numbers = Vec::new();
    let is_stray = |row: &&mut Row| {
        usual.is_stray(row) || choices.keeps_strays == Some(false) && usual.lacks_clue(row)
    };
    for row in reading.table.rows.iter_mut().filter(is_stray) {
        numbers.push(row.number);
        if !keeps {
            row.kind = RowKind::Prose;
        }
    }
    if !numbers.is_empty() {
        let mut sides = [
            Assumption::LeftOut(numbers.clone()),
            Assumption::KeptIn(numbers),
        ];
        sides.rotate_left(keeps.into());
        let ([taken, other], mut choices) = (sides, choices.clone());
        choices.keeps_strays = Some(!keeps);
        reading.assume(taken, other, choices);
    }
}

/// What a list's entries are like.
struct Usual {
    words: usize,
    /// The place of the clues, if it is meant to have them.
    clues: Option<usize>,
    /// The number of words that three in four of its entries keep within.
    length: usize,
    /// The words that keep coming because they only label a line, as "Example" does.
    labels: Vec<String>,
}

impl Usual {
    fn of(table: &Table) -> Option<Self> {
        let [words] = table.all(Role::Word)[..] else {
            return None;
        };
        let clues = table.first(Role::Clue);
        let has_clue = |row: &&Row| clues.is_some_and(|at| !row.cell(at).is_empty());
        let spread = spread(table);
        let has_clues = share(spread.clone(), |row| has_clue(&row)) >= CLUED;
        // The meanings of a word such as "note" stand together, and so count once.
        let counts = spread.clone().map(|row| row.cell(words)).dedup().counts();
        let labels = counts
            .into_iter()
            .filter(|&(word, count)| count > 2 && names::role(word).is_some());
        let labels = labels.map(|(word, _)| word.into()).collect();
        let models = spread.filter(|row| !has_clues || has_clue(row));
        let lengths = models.map(|row| word_count(&guessed(row.cell(words))));
        (!table.is_verbatim).then(|| Self {
            words,
            clues: clues.filter(|_| has_clues),
            labels,
            length: quantile(lengths.collect(), 0.75),
        })
    }

    /// Whether a row has a word but no clue, in a list that is meant to have them.
    fn lacks_clue(&self, row: &Row) -> bool {
        let is_lacking = self.clues.is_some_and(|at| row.cell(at).is_empty());
        is_lacking && row.kind == RowKind::Entry && !row.cell(self.words).is_empty()
    }

    /// A row that cannot be played at all is skipped for that.
    fn is_stray(&self, row: &Row) -> bool {
        let text = row.cell(self.words);
        let is_odd = || {
            text.starts_with(POINTERS)
                || self.is_sentence(text)
                || is_noise(text)
                || is_pronunciation(text)
        };
        // An alphabetical list may be headed by its letters.
        let is_initial =
            self.clues.is_some() && matches!(text.as_bytes(), [b'B'..=b'H' | b'J'..=b'Z']);
        let is_word = text
            .chars()
            .all(|c| c.is_alphabetic() || " -'’".contains(c))
            && word_count(text) <= PHRASE;
        let is_alone =
            !row.is_paired() && (is_initial || !is_word && is_playable(text) && is_odd());
        row.kind == RowKind::Entry && (is_alone || self.labels.iter().any(|label| label == text))
    }

    fn is_sentence(&self, text: &str) -> bool {
        let longest = match self.clues.is_some() {
            true if text.ends_with('.') => self.length.max(2),
            true => PHRASE.max(self.length + 1),
            false => PHRASE.max(self.length + 2),
        };
        word_count(&guessed(text)) > longest
    }
}
