//! An attempt as a pupil hands it in. It holds its own words, so it can be marked without their list.

use codec::checksum;
use hangman::{Accents, Language, Round, Rules, Word};
use serde::{Deserialize, Serialize};
use words::Entry;
use words::daily::Day;

use crate::marks::{Activity, Mark, Marker, Score};
use crate::{Answer, Asked, AssignmentId, Effort, Game, Hand, Learnt, PupilId, Setup, Test};

/// Someone who does homework.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pupil {
    /// Stays the same when the name is corrected, and tells two pupils of one name apart.
    pub id: PupilId,
    /// The name, as they typed it.
    pub name: String,
}

/// What a pupil did about a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    /// In a Practice, guessed its letters.
    Letters(Effort),
    /// In a Test, typed it.
    Typed(Answer),
    /// In Learn, met it, and perhaps spelt it.
    Learnt(Learnt),
}

impl Work {
    /// Whether the word was shown just before it was typed, for lack of a clue or a voice.
    pub fn was_seen_first(&self) -> bool {
        match self {
            Self::Typed(answer) => answer.asked == Asked::Sight,
            Self::Learnt(learnt) => learnt.tries.iter().any(|tried| tried.asked == Asked::Sight),
            Self::Letters(_) => false,
        }
    }
}

/// One word of an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The word, in its [notation](Word::notation).
    pub word: String,
    /// Which of its meanings, if the attempt has several. See [`Played::sense`].
    pub sense: String,
    /// What was done about it.
    pub work: Work,
}

/// One pupil's attempt at an assignment, finished or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Homework {
    /// What it is filed under.
    pub assignment: AssignmentId,
    /// What that is called.
    pub name: String,
    /// What was set.
    pub activity: Activity,
    /// How many words were set.
    pub size: usize,
    /// Who did it.
    pub pupil: Pupil,
    /// The id of their browser, in a result from before pupils had ids of their own.
    pub browser: String,
    /// Which of their attempts it is, from 1.
    pub attempt: u32,
    /// When it was handed in, in seconds since 1970.
    pub time: u64,
    /// The code of the words' language.
    pub language: String,
    /// The keys that the list needs beyond that language's own.
    pub extra_keys: String,
    /// The lives, if they were limited.
    pub lives: Option<usize>,
    /// How much accents mattered.
    pub accents: Accents,
    /// Whether articles were shown.
    pub articles: bool,
    /// In Learn, the days on which they practised.
    pub days: Vec<Day>,
    /// The words that were played, in order.
    pub words: Vec<Played>,
}

impl Played {
    /// What tells an entry from another with the same word, in fewer bytes than its clue.
    pub fn sense(entry: &Entry) -> String {
        format!(
            "{:x}",
            checksum::of([entry.clue.as_str(), &entry.note].join("\t").as_bytes()) % 0x10000
        )
    }

    /// The answer, if it was typed.
    pub fn answer(&self) -> Option<&Answer> {
        match &self.work {
            Work::Typed(answer) => Some(answer),
            Work::Letters(_) | Work::Learnt(_) => None,
        }
    }

    fn all(done: Vec<(Entry, Work)>) -> Vec<Self> {
        let played = |(entry, work): &(Entry, Work)| {
            let is_namesake =
                |(other, _): &(Entry, Work)| other.word == entry.word && other != entry;
            let sense = done.iter().any(is_namesake).then(|| Self::sense(entry));
            Self {
                word: entry.word.notation().into(),
                sense: sense.unwrap_or_default(),
                work: work.clone(),
            }
        };
        done.iter().map(played).collect()
    }
}

impl Homework {
    /// The words that have been played in a Practice, as this pupil's at this time in milliseconds.
    pub fn of_practice(game: &Game, pupil: Pupil, now: u64) -> Self {
        let words = game.played_words().into_iter();
        Self {
            size: game.score().size,
            attempt: game.history().attempt.max(1),
            language: game.hand.language.clone(),
            extra_keys: game.hand.extra_keys.clone(),
            lives: game.round().rules().lives(),
            words: Played::all(
                words
                    .filter_map(|word| Some((word.entry, Work::Letters(word.effort?))))
                    .collect(),
            ),
            ..Self::begun(&game.setup, Activity::Practice, pupil, now)
        }
    }

    /// The same, for the answers to a Test.
    pub fn of_test(test: &Test, pupil: Pupil, now: u64) -> Self {
        let typed =
            |answer: &Answer| (answer.question.entry().clone(), Work::Typed(answer.clone()));
        Self {
            size: test.size,
            attempt: test.attempt.max(1),
            language: test.setup.language().into(),
            words: Played::all(test.answers.iter().map(typed).collect()),
            ..Self::begun(&test.setup, Activity::Test, pupil, now)
        }
    }

    /// The mark of each word, unless any of them has moves that the rules do not allow.
    pub fn marks(&self) -> Option<Vec<Mark>> {
        let keys = Hand {
            language: self.language.clone(),
            extra_keys: self.extra_keys.clone(),
            ..Hand::default()
        };
        let alphabet = keys.alphabet().ok()?.with_accents(self.accents);
        let rules = self
            .lives
            .map_or(Rules::unlimited(), Rules::with_lives)
            .with_articles(self.articles);
        let marker = self.marker()?;
        let mark = |played: &Played| match &played.work {
            Work::Letters(effort) => effort
                .mark(Round::new(&[Word::new(&played.word).ok()?], alphabet.clone(), rules).ok()?),
            Work::Typed(answer) => Some(marker.judge(&answer.typed, answer.right()).mark()),
            Work::Learnt(learnt) => Some(learnt.mark(&marker)),
        };
        self.words.iter().map(mark).collect()
    }

    /// The score of those marks.
    pub fn score(&self) -> Option<Score> {
        Some(Score::of(self.activity, self.size, self.marks()?))
    }

    /// What marks its typed answers, if its language is known.
    pub fn marker(&self) -> Option<Marker> {
        let asked = self
            .words
            .iter()
            .filter_map(Played::answer)
            .flat_map(Answer::right);
        Some(Marker::new(
            Language::find(&self.language)?,
            self.accents,
            self.articles,
            asked,
        ))
    }

    /// In Learn, how many days and tries it holds, which only grows.
    pub fn practice(&self) -> usize {
        let tries = |played: &Played| match &played.work {
            Work::Learnt(learnt) => learnt.tries.len(),
            _ => 0,
        };
        self.days.len() + self.words.iter().map(tries).sum::<usize>()
    }

    /// An attempt with no words yet, as this pupil's at this time in milliseconds.
    pub fn begun(setup: &Setup, activity: Activity, pupil: Pupil, now: u64) -> Self {
        Self {
            assignment: setup.assignment(activity),
            name: setup
                .list()
                .map(|list| list.name.clone())
                .unwrap_or_default(),
            activity,
            pupil,
            time: now / 1000,
            accents: setup.teaching.accents,
            articles: setup.teaching.given.article,
            ..Self::default()
        }
    }
}

impl Setup {
    /// Whether it is a lesson that came by link, for one pupil.
    pub fn is_homework(&self) -> bool {
        self.traits().hands_in && self.is_for_pupil() && self.own_list.is_none()
    }

    /// What its results are filed under. A link with no key is from before assignments, and names
    /// its list or nothing.
    pub fn assignment(&self, activity: Activity) -> AssignmentId {
        let named = &self.teaching.assignment;
        match self.list() {
            Some(list) if named.is_empty() => AssignmentId::of_list(&list.words, activity),
            _ if self.teaching.key.is_empty() => AssignmentId::of_list(named, activity),
            _ => named.clone(),
        }
    }
}
