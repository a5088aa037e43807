//! The spelling that a list is about, such as `dge` or `-tion`.

use hangman::text::{capital, is_sign, is_spelling};

/// Spellings with commas between them. A hyphen before one ties it to a word's end, and one after it
/// to the start. `_` is any one letter, as in the split digraph `a_e`, which can also be written `a-e`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pattern<'a>(pub &'a str);

impl Pattern<'_> {
    /// Whether each of a word's characters belongs to it.
    pub fn marks(self, word: &[char]) -> Vec<bool> {
        let mut marks = vec![false; word.len()];
        for part in self.0.split([',', ' ', '/', '،']) {
            let letters: Vec<_> = part.trim_matches('-').chars().collect();
            let is_edge = |place: usize| !word.get(place).is_some_and(|&c| is_spelling(c));
            let is_gap = |c: char| matches!(c, '_' | '-');
            for start in 0..word.len() {
                let end = start + letters.len();
                let fits = |(&own, &c): (&char, &char)| {
                    if is_gap(own) {
                        is_spelling(c)
                    } else {
                        folded(own) == folded(c)
                    }
                };
                if end <= word.len()
                    && letters.iter().zip(&word[start..]).all(fits)
                    && (!part.starts_with('-') || part.ends_with('-') || is_edge(end))
                    && (!part.ends_with('-')
                        || part.starts_with('-')
                        || is_edge(start.wrapping_sub(1)))
                {
                    for (mark, &own) in marks[start..].iter_mut().zip(&letters) {
                        *mark |= !is_gap(own);
                    }
                }
            }
        }
        // A sign cannot be drawn apart from its letter.
        for place in (1..word.len())
            .rev()
            .chain(1..word.len())
            .filter(|&place| is_sign(word[place]))
        {
            let is_marked = marks[place - 1] || marks[place];
            marks[place - 1..=place].fill(is_marked);
        }
        marks
    }

    /// A word in runs, each with whether it belongs to the pattern.
    pub fn runs(self, word: &str) -> Vec<(String, bool)> {
        let word: Vec<_> = word.chars().collect();
        let mut runs: Vec<(String, bool)> = Vec::new();
        for (&c, is_marked) in word.iter().zip(self.marks(&word)) {
            match runs.last_mut() {
                Some((run, was_marked)) if *was_marked == is_marked => run.push(c),
                _ => runs.push((c.into(), is_marked)),
            }
        }
        runs
    }

    /// Whether a word has it.
    pub fn is_in(self, word: &str) -> bool {
        self.marks(&Vec::from_iter(word.chars())).contains(&true)
    }
}

/// A character without its case, or the form of its apostrophe.
fn folded(c: char) -> char {
    if c == '’' { '\'' } else { capital(c) }
}
