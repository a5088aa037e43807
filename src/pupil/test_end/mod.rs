//! The end of a Test: its mark, and each mistake, which can be typed again for no mark.

#[cfg(target_arch = "wasm32")]
pub mod view;

use std::collections::BTreeMap;

use play::Test;
use play::marks::{Difference, Mistake};

use crate::table::{Context, Event};

/// Something done at the end.
#[derive(Clone, Debug)]
pub enum Msg {
    /// The answer in this place is typed again.
    Retype(usize, String),
    /// Begin another attempt.
    Again,
}

/// The mistakes that have been typed again, by their places, each with its last try.
#[derive(Debug, Default)]
pub struct TestEnd {
    retyped: BTreeMap<usize, Retyped>,
}

/// A try at typing a word again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retyped {
    /// Whether it was right.
    pub is_right: bool,
    /// How many tries at this word came before it, so that a second wrong one is announced too.
    pub earlier: u32,
}

/// A wrong answer beside the right spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    /// Its place among the answers.
    pub place: usize,
    /// What was wrong.
    pub mistake: Mistake,
    /// Where.
    pub difference: Difference,
    /// The last try at typing it again.
    pub retyped: Option<Retyped>,
}

impl TestEnd {
    /// The mistakes of a Test that is over, in order.
    pub fn corrections(&self, test: &Test) -> Vec<Correction> {
        let (marker, mut corrections) = (test.marker(), Vec::new());
        for (place, (answer, verdict)) in test.answers.iter().zip(test.verdicts()).enumerate() {
            corrections.extend(verdict.mistake.map(|mistake| Correction {
                place,
                mistake,
                difference: marker.difference(&answer.typed, &verdict.nearest),
                retyped: self.retyped.get(&place).copied(),
            }));
        }
        corrections
    }

    /// Carries out a message.
    pub fn update(&mut self, msg: Msg, cx: &mut Context) {
        let Some(test) = cx.table.test().filter(|test| test.is_over()) else {
            return;
        };
        match msg {
            Msg::Retype(place, typed) => {
                let verdict = test
                    .answers
                    .get(place)
                    .map(|answer| test.marker().judge(&typed, answer.right()));
                if let Some(verdict) = verdict {
                    let is_right = verdict.mistake.is_none();
                    let earlier = self.retyped.get(&place).map_or(0, |last| last.earlier + 1);
                    self.retyped.insert(place, Retyped { is_right, earlier });
                }
            }
            Msg::Again => cx.tell(Event::TestAgain(test.setup.clone().into())),
        }
    }

    /// Reacts to an event.
    pub fn hear(&mut self, event: &Event) {
        if let Event::TestShown = event {
            self.retyped.clear();
        }
    }
}
