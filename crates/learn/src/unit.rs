//! A list as Learn asks it.

use std::collections::HashMap;

use hangman::text::{is_letter, is_mark};
use hangman::{Alphabet, Language};
use play::marks::{Activity, Marker};
use play::{Asked, Homework, Learnt, Played, Pupil, Question, Setup, Try, Work};
use words::daily::Day;
use words::gap::GAP;
use words::{Clue, WordList};

use crate::{Log, Review, Standings, Tally};

/// The questions on a list, with the teacher's choices.
#[derive(Debug)]
pub struct Unit {
    /// What was set, and for whom.
    pub setup: Setup,
    /// The questions, in the list's order.
    pub questions: Vec<Question>,
    /// What marks a spelling.
    pub marker: Marker,
    pub(crate) alphabet: Alphabet,
    /// See [`Self::words`].
    words: Vec<String>,
}

impl Unit {
    /// The unit on a list.
    pub fn new(setup: Setup, list: &WordList) -> Self {
        let (teaching, alphabet) = (&setup.teaching, list.alphabet().clone());
        let (questions, mut meanings) = (
            Question::all(list.entries(), teaching.spoken),
            HashMap::<&str, usize>::new(),
        );
        let mut words = Vec::new();
        for word in questions
            .iter()
            .map(|question| question.entry().word.as_str())
        {
            let earlier = meanings.entry(word).or_default();
            words.push([word, &"\t".repeat(*earlier)].concat());
            *earlier += 1;
        }
        Self {
            words,
            questions,
            marker: Marker::new(
                alphabet.language(),
                teaching.accents,
                teaching.given.article,
                list.entries(),
            ),
            alphabet,
            setup,
        }
    }

    /// The language of its words.
    pub fn language(&self) -> &'static Language {
        self.alphabet.language()
    }

    /// The word that a log knows each question by. A tab follows it for each earlier meaning that it has.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(String::as_str)
    }

    /// The question that a log knows by this word, unless the list has lost it.
    pub fn question(&self, word: &str) -> Option<&Question> {
        self.words()
            .position(|own| own == word)
            .map(|place| &self.questions[place])
    }

    /// How it stands today.
    pub fn tally(&self, log: &Log, today: Day) -> Tally {
        Standings::of(log).tally(self.words(), today)
    }

    /// A question's clue with its word left out, if anything is left of it then.
    pub fn clue(&self, question: &Question) -> Option<String> {
        let clue = question.gapped(self.language(), GAP).clue;
        let is_only_gap = clue.contains(GAP)
            && !clue.contains(|c| is_letter(c) || is_mark(c))
            && Clue::split(&clue).picture.is_empty();
        (!clue.is_empty() && !is_only_gap).then_some(clue)
    }

    /// How a spelling is asked for, on a device that has a voice for the language or has none.
    pub(crate) fn way_to_ask(&self, question: &Question, has_voice: bool) -> Asked {
        Asked::choose(
            question,
            self.clue(question).is_some(),
            has_voice,
            self.setup.teaching.spoken,
        )
    }

    /// A log as its pupil hands it in, at this time in milliseconds: the days, and each day's first try at each word.
    pub fn homework(&self, log: &Log, pupil: Pupil, now: u64) -> Homework {
        let standings = Standings::of(log);
        let first_try = |&(day, review): &(Day, &Review)| Try {
            day,
            asked: review.asked,
            typed: review.answer.clone(),
        };
        let played = |(question, key): (&Question, &str)| {
            let word = question.entry().word.notation().into();
            let tries = standings.get(key)?.tries.iter().map(first_try).collect();
            Some(Played {
                word,
                sense: if key.ends_with('\t') {
                    Played::sense(question.entry())
                } else {
                    String::new()
                },
                work: Work::Learnt(Learnt {
                    question: question.clone(),
                    tries,
                }),
            })
        };
        Homework {
            size: self.questions.len(),
            attempt: 1,
            language: self.language().code.into(),
            days: log.days(),
            words: self
                .questions
                .iter()
                .zip(self.words())
                .filter_map(played)
                .collect(),
            ..Homework::begun(&self.setup, Activity::Learn, pupil, now)
        }
    }
}
