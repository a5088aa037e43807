//! Where an answer differs from the right spelling.

use hangman::text::pieces;
use similar::algorithms::{Capture, Replace, myers};
use similar::{DiffOp, DiffTag};

/// Letters that are all as they should be, or all not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The letters.
    pub text: String,
    /// Whether the other spelling lacks them.
    pub differs: bool,
}

/// An answer and the right spelling, each in runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Difference {
    /// The answer.
    pub typed: Vec<Run>,
    /// The right spelling.
    pub right: Vec<Run>,
}

impl Difference {
    /// Compares two texts. Letters with one key are the same.
    pub(super) fn of(typed: &str, right: &str, key: &dyn Fn(&str) -> String) -> Self {
        let (typed, right) = (pieces(typed), pieces(right));
        let keys =
            |letters: &[String]| letters.iter().map(|letter| key(letter)).collect::<Vec<_>>();
        let (own, its) = (keys(&typed), keys(&right));
        // Equal keys get equal numbers, so that one comparison serves letters and characters.
        let number = |key: &String| {
            own.iter()
                .chain(&its)
                .position(|other| other == key)
                .unwrap_or_default() as u32
        };
        let mut difference = Self::default();
        for step in steps(own.iter().map(number), its.iter().map(number)) {
            let differs = step.tag() != DiffTag::Equal;
            let run = |letters: &[String]| {
                (!letters.is_empty()).then(|| Run {
                    text: letters.concat(),
                    differs,
                })
            };
            difference.typed.extend(run(&typed[step.old_range()]));
            difference.right.extend(run(&right[step.new_range()]));
        }
        difference
    }
}

/// How many characters must be taken out of one text, and put in, to make the other.
pub(super) fn distance(one: &str, other: &str) -> usize {
    let steps = steps(one.chars().map(u32::from), other.chars().map(u32::from));
    let changes = steps.iter().filter(|step| step.tag() != DiffTag::Equal);
    changes
        .map(|step| step.old_range().len() + step.new_range().len())
        .sum()
}

/// The crate's usual entry would bring its other algorithms, and its shortcuts for long texts, into a first download.
fn steps(old: impl Iterator<Item = u32>, new: impl Iterator<Item = u32>) -> Vec<DiffOp> {
    let (old, new, mut steps) = (
        Vec::from_iter(old),
        Vec::from_iter(new),
        Replace::new(Capture::new()),
    );
    let Ok(()) = myers::diff_deadline_raw(&mut steps, &old, 0..old.len(), &new, 0..new.len(), None);
    steps.into_inner().into_ops()
}
