//! What pupils wrote in place of the right word, gathered by word and by kind of mistake.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use hangman::Language;
use play::link::result::sheet;
use play::marks::{Grade, Mark, Mistake};
use play::{Answer, Learnt, Try};
use records::Submission;

use super::habit::{self, Habit};

/// The most ways of misspelling that a class is told of.
const MOST_HABITS: usize = 6;

/// A wrong answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The words' language.
    pub language: &'static Language,
    /// The right word.
    pub word: String,
    /// What was written, which may be nothing.
    pub typed: String,
    /// What is wrong with it.
    pub kind: Mistake,
}

/// A word that was got wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missed {
    /// The word.
    pub word: String,
    /// Its language.
    pub language: &'static Language,
    /// How often.
    pub count: usize,
    /// What was written and how often, the commonest first.
    pub written: Vec<(String, usize)>,
}

/// Mistakes that are alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// What they share.
    pub habit: Habit,
    /// How many they are.
    pub count: usize,
    /// The words that they were made in.
    pub words: Vec<Missed>,
}

impl Slip {
    /// An answer with this mark, if it was wrong. Of synonyms, it is taken for the one that starts most like it.
    pub(super) fn of(answer: &Answer, mark: Mark, language: &'static Language) -> Option<Self> {
        let Grade::Wrong(kind) = mark.grade else {
            return None;
        };
        let shared = |word: &&str| {
            word.chars()
                .zip(answer.typed.chars())
                .take_while(|(own, typed)| own == typed)
                .count()
        };
        let word = answer
            .right()
            .iter()
            .rev()
            .flat_map(|entry| [entry.word.letters(), entry.word.as_str()])
            .max_by_key(shared)?;
        Some(Self {
            language,
            word: word.into(),
            typed: answer.typed.clone(),
            kind,
        })
    }

    /// The wrong ones among a word's tries in Learn, which had these mistakes.
    pub(super) fn of_tries(
        learnt: &Learnt,
        mistakes: &[Option<Mistake>],
        language: &'static Language,
    ) -> Vec<Self> {
        let slip = |(tried, mistake): (&Try, &Option<Mistake>)| {
            let answer = Answer {
                question: learnt.question.clone(),
                asked: tried.asked,
                typed: tried.typed.clone(),
                time: 0,
            };
            Self::of(
                &answer,
                Mark {
                    grade: Grade::Wrong((*mistake)?),
                    misses: 0,
                },
                language,
            )
        };
        learnt.tries.iter().zip(mistakes).filter_map(slip).collect()
    }

    /// The wrong answers of an attempt.
    pub(super) fn all_of(result: &Submission) -> Vec<Self> {
        let has_any = result
            .marks()
            .any(|mark| matches!(mark.grade, Grade::Wrong(_)));
        let homework = has_any
            .then(|| sheet::read(&result.sheet))
            .flatten()
            .unwrap_or_default();
        let language = Language::find(&homework.language);
        let words = homework.words.iter().zip(result.marks());
        words
            .filter_map(|(played, mark)| Self::of(played.answer()?, mark, language?))
            .collect()
    }
}

/// The words of some slips, the most often missed first.
pub fn by_word<'a>(slips: impl IntoIterator<Item = &'a Slip>) -> Vec<Missed> {
    let mut words: BTreeMap<&str, Missed> = BTreeMap::new();
    for slip in slips {
        let new = || Missed {
            word: slip.word.clone(),
            language: slip.language,
            count: 0,
            written: Vec::new(),
        };
        let missed = words.entry(&slip.word).or_insert_with(new);
        missed.count += 1;
        let small = slip.typed.to_lowercase();
        match missed
            .written
            .iter_mut()
            .find(|(typed, _)| typed.to_lowercase() == small)
        {
            Some((_, count)) => *count += 1,
            None => missed.written.push((slip.typed.clone(), 1)),
        }
    }
    let mut words: Vec<_> = words.into_values().collect();
    for missed in &mut words {
        missed.written.sort_by_key(|(_, count)| Reverse(*count));
    }
    words.sort_by_key(|missed| Reverse(missed.count));
    words
}

/// The mistakes that were made in two words or more, the commonest first.
pub fn repeated(slips: &[Slip]) -> Vec<Group> {
    let mut groups = habits(slips);
    groups.extend(
        [Mistake::Accent, Mistake::Article]
            .into_iter()
            .filter_map(|kind| of_kind(slips, kind)),
    );
    groups.retain(|group| group.words.len() > 1);
    groups.sort_by_key(|group| Reverse(group.count));
    groups
}

/// Doubling, the ways of misspelling that several words share, and then every other slip under its kind.
pub fn by_kind(slips: &[Slip]) -> Vec<Group> {
    let mut groups = habits(slips);
    groups.retain(|group| {
        group.words.len() > 1 || matches!(group.habit, Habit::Singles | Habit::Doubles)
    });
    groups.sort_by_key(|group| Reverse(group.count));
    groups.truncate(MOST_HABITS);
    let words = groups.iter().flat_map(|group| &group.words);
    let told: BTreeSet<_> = words
        .flat_map(|missed| {
            missed
                .written
                .iter()
                .map(|(typed, _)| (missed.word.clone(), typed.to_lowercase()))
        })
        .collect();
    let mut others = slips.to_vec();
    others.retain(|slip| !told.contains(&(slip.word.clone(), slip.typed.to_lowercase())));
    let kinds = [
        Mistake::Accent,
        Mistake::Article,
        Mistake::Misspelling,
        Mistake::OtherWord,
        Mistake::Blank,
    ];
    groups.extend(kinds.into_iter().filter_map(|kind| of_kind(&others, kind)));
    groups
}

fn of_kind(slips: &[Slip], kind: Mistake) -> Option<Group> {
    let own: Vec<_> = slips.iter().filter(|slip| slip.kind == kind).collect();
    (!own.is_empty()).then(|| group(Habit::Any(kind), own))
}

fn habits(slips: &[Slip]) -> Vec<Group> {
    let mut found: BTreeMap<Habit, (Vec<String>, Vec<&Slip>)> = BTreeMap::new();
    for slip in slips
        .iter()
        .filter(|slip| slip.kind == Mistake::Misspelling)
    {
        for (habit, after) in habit::all(&slip.typed, &slip.word, slip.language) {
            let (afters, own) = found.entry(habit).or_default();
            afters.push(after);
            own.push(slip);
        }
    }
    found
        .into_iter()
        .map(|(habit, (afters, own))| group(habit.widened(&afters), own))
        .collect()
}

fn group(habit: Habit, slips: Vec<&Slip>) -> Group {
    Group {
        habit,
        count: slips.len(),
        words: by_word(slips),
    }
}
