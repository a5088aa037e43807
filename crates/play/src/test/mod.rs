//! A Test: one try at each question, no blanks, and no verdict until the last.

mod v2;

use codec::checksum;
use hangman::text::tidy;
use hangman::{LANGUAGES, Language, limits};
use serde::{Deserialize, Serialize};
use words::WordList;

use crate::marks::{Activity, Marker, Score, Verdict};
use crate::{Answer, Asked, Question, Setup};

/// Milliseconds after a Test ends in which a classmate may yet be taking it.
const SCHOOL_DAY: u64 = 12 * 60 * 60 * 1000;

/// One attempt at a Test.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Test {
    /// What was set, and for whom.
    pub setup: Setup,
    /// Decides the order of its questions.
    pub seed: u32,
    /// How many it has.
    pub size: usize,
    /// Which of its pupil's attempts it is, from 1.
    pub attempt: u32,
    /// The answers so far, in the order given.
    pub answers: Vec<Answer>,
    /// When it was last answered or opened, in milliseconds since 1970.
    pub played: u64,
    /// Whether it was opened again when it was over, or was begun from an attempt that hid its answers.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_put_away: bool,
}

impl Test {
    /// A Test on a list, before its first question.
    pub fn new(setup: Setup, list: &WordList, seed: u32) -> Self {
        let size = setup.teaching.count.unwrap_or(usize::MAX);
        let mut test = Self {
            setup,
            seed,
            size,
            ..Self::default()
        };
        test.size = test.to_come(list).len();
        test
    }

    /// The questions that are still to be asked, in order. An answer names its question, and the
    /// order goes by the words alone, so neither depends on the rest of the list.
    pub fn to_come(&self, list: &WordList) -> Vec<Question> {
        let is_dictation = self.setup.teaching.spoken;
        let is_answered = |question: &Question| {
            let entries = question.answers(if is_dictation {
                Asked::Voice
            } else {
                Asked::Clue
            });
            self.answers
                .iter()
                .any(|answer| entries.contains(answer.question.entry()))
        };
        let mut questions = Question::all(list.entries(), is_dictation);
        questions.retain(|question| !is_answered(question));
        if !self.setup.teaching.in_order {
            let seed = checksum::fingerprint([self.seed.to_string().as_str()]);
            questions.sort_by_cached_key(|question| {
                checksum::fingerprint([question.entry().word.as_str(), &seed])
            });
        }
        questions.truncate(self.size.saturating_sub(self.answers.len()));
        questions
    }

    /// How a question is put, on a device that has a voice for the language or has none.
    pub fn way_to_ask(&self, question: &Question, has_voice: bool) -> Asked {
        Asked::choose(
            question,
            !question.entry().clue.is_empty(),
            has_voice,
            self.setup.teaching.spoken,
        )
    }

    /// Takes the try at the next question.
    pub fn answer(&mut self, question: Question, asked: Asked, typed: &str, time: u64) {
        // What is cut is still longer than any word, and so still wrong.
        let typed = tidy(typed).chars().take(limits::ANSWER).collect();
        self.answers.push(Answer {
            question,
            asked,
            typed,
            time,
        });
    }

    /// Whether every question has had its try.
    pub fn is_over(&self) -> bool {
        self.answers.len() >= self.size
    }

    /// Whether its words and answers are kept from view. Names have no password, so anyone may have opened it.
    pub fn hides_answers(&self, now: u64) -> bool {
        let is_recent = |answer: &Answer| now.abs_diff(answer.time) < SCHOOL_DAY;
        self.is_put_away && self.answers.last().is_some_and(is_recent)
    }

    /// The language of its words.
    pub fn language(&self) -> &'static Language {
        Language::find(self.setup.language()).unwrap_or(&LANGUAGES[0])
    }

    /// What marks its answers.
    pub fn marker(&self) -> Marker {
        let (teaching, asked) = (
            &self.setup.teaching,
            self.answers.iter().flat_map(Answer::right),
        );
        Marker::new(
            self.language(),
            teaching.accents,
            teaching.given.article,
            asked,
        )
    }

    /// What each answer comes to.
    pub fn verdicts(&self) -> Vec<Verdict> {
        let marker = self.marker();
        self.answers
            .iter()
            .map(|answer| marker.judge(&answer.typed, answer.right()))
            .collect()
    }

    /// Its mark so far.
    pub fn score(&self) -> Score {
        Score::of(
            Activity::Test,
            self.size,
            self.verdicts().iter().map(Verdict::mark),
        )
    }

    /// Two copies as one. Each question keeps the answer that was given first, so a second tab is no second try.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        let (earlier, mut later) = if other.played > self.played {
            (self, other)
        } else {
            (other, self)
        };
        later.is_put_away |= earlier.is_put_away;
        for (place, answer) in earlier.answers.into_iter().enumerate() {
            match later.answers.get_mut(place) {
                Some(own) if (answer.time, &answer.typed) < (own.time, &own.typed) => *own = answer,
                Some(_) => {}
                None => later.answers.push(answer),
            }
        }
        later
    }
}
