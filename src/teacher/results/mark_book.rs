//! A class's marks across the weeks, and one pupil's. A pupil's mark is that of their first attempt.

use codec::checksum;
use play::link::result::sheet;
use play::marks::{Activity, Score};
use records::{ClassId, PaperTest, PaperTestId, Submission};
use strum::VariantArray;

use super::attendance::Person;
use super::slips::Slip;
use super::term::Assigned;
use crate::teacher::context::Place;

/// An assignment or a paper test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// Where its results are.
    pub place: Place,
    /// What it is called.
    pub name: String,
    /// What pupils did. A test on paper is a Test.
    pub activity: Activity,
    /// When it was set, in milliseconds since 1970.
    pub set: u64,
    /// Whether some of its results are in no row, until the teacher says whose they are.
    pub has_doubts: bool,
}

/// What a reader must know of a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The first attempt is missing, and the one with this number stands for it.
    Retaken(u32),
    /// Words were shown just before they were typed.
    SeenFirst,
}

/// One pupil, across some columns.
#[derive(Clone, Debug, Default)]
pub struct TermRow {
    /// Who.
    pub name: String,
    /// Whether the name has left the register, and stays only for its marks on paper.
    pub has_left: bool,
    /// For each column, the score of each attempt.
    pub scores: Vec<Vec<Score>>,
    /// For each column, why its mark is not quite what it seems.
    pub remarks: Vec<Vec<Remark>>,
    /// The wrong answers of the first attempts.
    pub slips: Vec<Slip>,
}

/// A class's mark book.
#[derive(Debug, Default)]
pub struct Term {
    /// Which class.
    pub class: ClassId,
    /// What it is called.
    pub name: String,
    /// The columns on show, the earliest first.
    pub columns: Vec<Column>,
    /// Those before them, which count for nothing here.
    pub earlier: Vec<Column>,
    /// Its pupils.
    pub rows: Vec<TermRow>,
}

impl Column {
    pub(super) fn of_assignment(Assigned { id, assignment }: &Assigned, people: &[Person]) -> Self {
        Self {
            place: Place::Assignment(id.clone()),
            name: assignment.name.clone(),
            activity: assignment.activity,
            set: assignment.set,
            has_doubts: people.iter().any(Person::is_in_doubt),
        }
    }

    pub(super) fn of_paper(id: &PaperTestId, test: &PaperTest) -> Self {
        Self {
            place: Place::PaperTest(test.class.clone(), id.clone()),
            name: test.name.clone(),
            activity: Activity::Test,
            set: test.set,
            has_doubts: false,
        }
    }

    /// Whether its marks were typed in.
    pub fn is_on_paper(&self) -> bool {
        matches!(self.place, Place::PaperTest(..))
    }
}

impl Remark {
    fn all_of(result: &Submission) -> Vec<Self> {
        let is_typed = result.activity != Activity::Practice;
        let homework = is_typed.then(|| sheet::read(&result.sheet)).flatten();
        let words = homework.unwrap_or_default().words;
        let was_seen = words.iter().any(|word| word.work.was_seen_first());
        let retaken = (result.attempt > 1).then_some(Self::Retaken(result.attempt));
        retaken
            .into_iter()
            .chain(was_seen.then_some(Self::SeenFirst))
            .collect()
    }
}

impl TermRow {
    /// What stands for the pupil in an address, which a browser's history keeps.
    pub fn key(&self) -> String {
        checksum::fingerprint([self.name.as_str()])
    }

    /// The pupil's marks for one activity, added up. What was not handed in counts for nothing.
    pub fn total(&self, activity: Activity) -> Option<Score> {
        sum(self
            .scores
            .iter()
            .filter_map(|scores| scores.first())
            .filter(|score| score.activity == activity))
    }

    /// Adds a column for an assignment, with what they handed in, if anything.
    pub(super) fn add_work(&mut self, person: Option<&Person>) {
        let results = person.map_or(&[][..], |person| &person.results);
        self.remarks.push(
            results
                .first()
                .map_or_else(Vec::new, |first| Remark::all_of(first)),
        );
        self.scores
            .push(results.iter().map(|result| result.score()).collect());
        self.slips.extend(
            results
                .first()
                .into_iter()
                .flat_map(|first| Slip::all_of(first)),
        );
    }

    /// Adds one for a paper test.
    pub(super) fn add_paper(&mut self, test: &PaperTest) {
        self.remarks.push(Vec::new());
        let size = test.out_of();
        let score = |points| Score {
            activity: Activity::Test,
            points,
            played: size,
            size,
            ..Score::default()
        };
        self.scores
            .push(test.mark(&self.name).map(score).into_iter().collect());
    }
}

impl Term {
    /// The activities that anyone has a mark for. Each has a total of its own.
    pub fn activities(&self) -> Vec<Activity> {
        let has_marks =
            |activity: &Activity| self.rows.iter().any(|row| row.total(*activity).is_some());
        Activity::VARIANTS
            .iter()
            .copied()
            .filter(has_marks)
            .collect()
    }

    /// The class's marks in a column, added up.
    pub fn average(&self, column: usize) -> Option<Score> {
        sum(self.marks(column))
    }

    /// Its totals for an activity, added up.
    pub fn total(&self, activity: Activity) -> Option<Score> {
        sum(Vec::from_iter(self.rows.iter().filter_map(|row| row.total(activity))).iter())
    }

    /// What a column is out of, if that is the same for everyone who has a mark.
    pub fn size(&self, column: usize) -> Option<usize> {
        let size = self.marks(column).next()?.size;
        self.marks(column)
            .all(|score| score.size == size)
            .then_some(size)
    }

    /// Who on the register may be a pupil who seems to have left it: anyone with no mark where that one has.
    pub fn successors<'a>(&'a self, gone: &'a TermRow) -> impl Iterator<Item = &'a TermRow> {
        self.rows.iter().filter(|row| {
            let mut marks = row.scores.iter().zip(&gone.scores);
            gone.has_left
                && !row.has_left
                && marks.all(|(own, its)| own.is_empty() || its.is_empty())
        })
    }

    /// Everyone's wrong answers.
    pub fn slips(&self) -> Vec<Slip> {
        self.rows.iter().flat_map(|row| row.slips.clone()).collect()
    }

    fn marks(&self, column: usize) -> impl Iterator<Item = &Score> {
        self.rows
            .iter()
            .filter_map(move |row| row.scores[column].first())
    }
}

/// Some scores of one activity as one, unless there are none.
fn sum<'a>(scores: impl Iterator<Item = &'a Score>) -> Option<Score> {
    let add = |sum: Score, score: Score| Score {
        points: sum.points + score.points,
        played: sum.played + score.played,
        size: sum.size + score.size,
        misses: sum.misses + score.misses,
        ..sum
    };
    scores.copied().reduce(add)
}
