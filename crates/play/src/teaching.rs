//! How a game is fitted to a class.

use hangman::{Accents, Given, Language};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use words::{Entry, WordList};

use super::marks::Activity;
use super::{AssignmentId, EasyReading, Kind, RuleSet, Setup, View};

/// How letters are shown on tiles and keys.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Case {
    /// In capitals.
    #[default]
    Upper,
    /// As the word was written, with small letters on the keys.
    Written,
}

/// A teacher's choices. The defaults change nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Teaching {
    /// What shows for free.
    pub given: Given,
    /// How much accents matter.
    pub accents: Accents,
    /// How letters are shown.
    pub case: Case,
    /// Whether a list is dealt in its own order.
    pub in_order: bool,
    /// How many words a lesson has, if not all of its list's.
    pub count: Option<usize>,
    /// The tools that are switched off.
    pub withheld: Withheld,
    /// Whether the words can be looked through before the first guess. Only earlier releases' links say so.
    pub look_first: bool,
    /// Whether each word is typed, once, in place of being found by its letters.
    #[serde(rename = "recall")]
    pub test: bool,
    /// Whether the words are taught until they are known.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub learn: bool,
    /// The spacing and the tint.
    #[serde(skip_serializing_if = "EasyReading::is_usual")]
    pub reading: EasyReading,
    /// Whether each word is spoken.
    pub spoken: bool,
    /// What results are filed under. It is letters and digits, or empty.
    #[serde(rename = "lesson")]
    pub assignment: AssignmentId,
    /// The teacher's public key, which results are sealed to. A link from an earlier release has none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub key: String,
}

/// Which tools are switched off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Withheld {
    /// Reveal.
    pub reveal: bool,
    /// Skip.
    pub skip: bool,
    /// The coach, and its review.
    pub coach: bool,
    /// Solve.
    pub solve: bool,
}

/// A usual way to set a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Preset {
    /// A pupil is taught the words, a sitting at a time.
    Learn,
    /// A pupil plays at once, alone.
    Practice,
    /// Each word is typed, once.
    Test,
    /// Teams take turns.
    ClassGame,
}

impl Case {
    /// Guessed letters, which are capitals, as they are shown.
    pub fn guessed(self, capitals: &str, language: &Language) -> String {
        capitals
            .chars()
            .map(|c| {
                if self == Self::Written {
                    language.small(c)
                } else {
                    c
                }
            })
            .collect()
    }

    /// A word as it is shown on tiles.
    pub fn written(self, word: &str, language: &Language) -> String {
        word.chars()
            .map(|c| {
                if self == Self::Upper {
                    language.capital(c)
                } else {
                    c
                }
            })
            .collect()
    }
}

impl Teaching {
    /// The entries of a list that can come up: its first ones, if so many are dealt in order.
    pub fn in_reach<'a>(&self, list: &'a WordList) -> &'a [Entry] {
        let (entries, count) = (list.entries(), self.count.filter(|_| self.in_order));
        count
            .and_then(|count| entries.get(..count))
            .unwrap_or(entries)
    }
}

impl Setup {
    /// Whether its words are to be spoken. An evil board has none to say, since it would not keep to it.
    pub fn is_spoken(&self) -> bool {
        self.teaching.spoken && !self.evil
    }

    /// Whether it is a [`Test`](crate::Test), and no game. Teams take turns at letters instead.
    pub fn is_test(&self) -> bool {
        self.teaching.test && self.kind == Kind::Lesson && !self.has().roster
    }

    /// Whether it is Learn, and no game.
    pub fn is_learn(&self) -> bool {
        self.teaching.learn
            && !self.teaching.test
            && self.kind == Kind::Lesson
            && !self.has().roster
    }

    /// What a pupil is set by it.
    pub fn activity(&self) -> Activity {
        if self.is_test() {
            Activity::Test
        } else if self.is_learn() {
            Activity::Learn
        } else {
            Activity::Practice
        }
    }
}

impl Preset {
    /// Makes its choices. The words, and what was chosen to suit the pupils' reading, stay, but Learn
    /// comes with small letters and has every word. None has the coach, which a teacher must ask for.
    pub fn apply(self, setup: &mut Setup) {
        let is_test = self == Self::Test;
        setup.change_rule_set(if self == Self::ClassGame {
            RuleSet::Party
        } else {
            RuleSet::Classic
        });
        (setup.view, setup.evil, setup.clues_shown) = (View::Board, false, true);
        let teaching = &mut setup.teaching;
        teaching.accents = if is_test {
            Accents::Strict
        } else {
            Accents::Usual
        };
        (teaching.test, teaching.look_first) = (is_test, false);
        if self == Self::Learn {
            (teaching.learn, teaching.case, teaching.count) = (true, Case::Written, None);
        }
        teaching.withheld = Withheld {
            reveal: is_test,
            skip: is_test,
            coach: true,
            solve: false,
        };
    }

    /// The preset that a setup is nearest to.
    pub fn of(setup: &Setup) -> Self {
        if setup.has().roster {
            Self::ClassGame
        } else if setup.teaching.test {
            Self::Test
        } else if setup.teaching.learn {
            Self::Learn
        } else {
            Self::Practice
        }
    }
}
