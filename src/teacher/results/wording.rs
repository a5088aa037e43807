//! Results in words.

use play::marks::Activity;

use super::{
    Cell, Column, Fault, Habit, Help, Intake, Listed, Refused, Remark, ResultsNotice, Row,
};
use crate::page::Notice;
use crate::t;
use crate::wording::{self, Worded};

/// The most refusals that a notice names. More are listed under it.
pub const NAMED: usize = 2;

impl Notice for ResultsNotice {
    fn is_good_news(&self) -> bool {
        matches!(self, Self::Taken(intake) if intake.refused.is_empty() && intake.with_deleted.is_empty() && !intake.is_unsaved)
    }

    fn offer(&self) -> Option<String> {
        match self {
            Self::Deleted(_) | Self::PaperTestDeleted(..) => Some(t!("undo")),
            Self::Taken(intake) => (intake.deleted > 0).then(|| t!("bring-back")),
        }
    }
}

impl Worded for ResultsNotice {
    fn worded(&self) -> String {
        match self {
            Self::Taken(intake) => intake.worded(),
            Self::PaperTestDeleted(_, name) => t!("list-deleted", list = paper_test(name)),
            Self::Deleted(gone) if gone.count == 0 => {
                t!("assignment-deleted", name = name(&gone.name))
            }
            Self::Deleted(gone) => t!(
                "results-deleted",
                count = gone.count,
                list = name(&gone.name)
            ),
        }
    }
}

impl Worded for Intake {
    fn worded(&self) -> String {
        let if_any = |count: usize, sentence: String| (count > 0).then_some(sentence);
        let mut sentences: Vec<_> = if self.is_unsaved {
            vec![t!("results-not-saved")]
        } else {
            let counts = [
                if_any(self.added, t!("results-added", count = self.added)),
                if_any(self.fuller, t!("results-fuller", count = self.fuller)),
                if_any(self.renamed, t!("results-renamed", count = self.renamed)),
                if_any(
                    self.deleted,
                    t!("results-stay-deleted", count = self.deleted),
                ),
                if_any(self.known, t!("results-known", count = self.known)),
            ];
            counts.into_iter().flatten().collect()
        };
        if self.refused.len() > NAMED {
            sentences.push(t!("results-refused", count = self.refused.len()));
        } else {
            sentences.extend(self.refused.iter().map(Worded::worded));
        }
        wording::sentences(&sentences)
    }
}

impl Worded for Refused {
    fn worded(&self) -> String {
        let line = self.line.map(|line| t!("result-line", line = line));
        let sender = Some(&self.sender).filter(|sender| !sender.is_empty());
        let sender = sender.map(|sender| t!("result-sender", sender = sender));
        let source = wording::list([self.file.clone(), line, sender].into_iter().flatten());
        if source.is_empty() {
            t!("result-refused", cause = self.fault.worded())
        } else {
            t!(
                "result-refused-at",
                source = source,
                cause = self.fault.worded()
            )
        }
    }
}

impl Worded for Fault {
    fn worded(&self) -> String {
        match self {
            Self::Cut => t!("fault-cut"),
            Self::Altered => t!("fault-altered"),
            Self::NotForHere => t!("fault-sealed"),
            Self::Newer => t!("fault-newer"),
            Self::Impossible => t!("fault-impossible"),
            Self::TooLong => t!("fault-too-long"),
            Self::NoLink => t!("fault-no-link"),
            Self::LessonLink => t!("fault-lesson-link"),
            Self::Zipped => t!("fault-zipped"),
            Self::TooBig => t!("fault-too-big"),
            Self::Unreadable => t!("fault-unreadable"),
            Self::TooMany => t!("fault-too-many"),
        }
    }
}

impl Cell {
    /// Its grade, its misses and its help.
    pub fn outcome(&self) -> String {
        let misses = (self.mark.misses > 0).then(|| t!("cell-misses", count = self.mark.misses));
        let help = self.help().into_iter().flatten().map(|help| help.worded());
        wording::list(
            [self.mark.grade.worded()]
                .into_iter()
                .chain(misses)
                .chain(help),
        )
    }
}

impl Worded for Cell {
    fn worded(&self) -> String {
        match self.wrong_answer() {
            Some(typed) => t!("labelled", label = self.outcome(), text = typed),
            None => self.outcome(),
        }
    }
}

impl Worded for Remark {
    fn worded(&self) -> String {
        match *self {
            Self::Retaken(number) => t!("attempt-number", number = number),
            Self::SeenFirst => Help::Sight.worded(),
        }
    }
}

impl Worded for Help {
    fn worded(&self) -> String {
        match self {
            Self::Clue => t!("cell-clue"),
            Self::Coach => t!("cell-coach"),
            Self::Sight => t!("cell-seen"),
        }
    }
}

impl Worded for Row {
    fn worded(&self) -> String {
        pupil(&self.name, self.namesakes)
    }
}

impl Worded for Listed {
    fn worded(&self) -> String {
        t!(
            "pupil-of-class",
            name = &self.alias.name,
            class = &self.class_name
        )
    }
}

/// A pupil's name, numbered if so many others of that name come first.
pub fn pupil(name: &str, namesakes: usize) -> String {
    match namesakes {
        0 => name.into(),
        _ => t!("pupil-namesake", name = name, number = namesakes + 1),
    }
}

/// What the points of an activity are called, above a column of them.
pub fn points(activity: Activity) -> String {
    match activity {
        Activity::Practice => t!("grade-found"),
        Activity::Test => t!("grade-right"),
        Activity::Learn => t!("grade-known"),
    }
}

/// What an assignment is called, even if it has no name.
pub fn name(name: &str) -> String {
    match name.trim() {
        "" => t!("unnamed-list"),
        _ => name.into(),
    }
}

/// What a paper test is called, even if it has no name.
pub fn paper_test(name: &str) -> String {
    match name.trim() {
        "" => t!("paper-test"),
        _ => name.into(),
    }
}

impl Column {
    /// What kind of work it was.
    pub fn kind(&self) -> String {
        if self.is_on_paper() {
            t!("paper-test")
        } else {
            self.activity.worded()
        }
    }
}

impl Worded for Column {
    fn worded(&self) -> String {
        if self.is_on_paper() {
            paper_test(&self.name)
        } else {
            name(&self.name)
        }
    }
}

impl Worded for Habit {
    fn worded(&self) -> String {
        match self {
            Self::Replaces { wrote, right } => t!("habit-replaces", wrote = wrote, right = right),
            Self::LeavesOut(letters) => t!("habit-leaves-out", letters = letters),
            Self::Adds(letters) => t!("habit-adds", letters = letters),
            Self::Singles => t!("habit-singles"),
            Self::Doubles => t!("habit-doubles"),
            Self::Any(mistake) => mistake.worded(),
        }
    }
}

impl Worded for Activity {
    fn worded(&self) -> String {
        match self {
            Self::Practice => t!("preset-practice"),
            Self::Learn => t!("preset-learn"),
            Self::Test => t!("preset-test"),
        }
    }
}

/// The name of a class's mark book.
pub fn mark_book(class: &str) -> String {
    t!("labelled", label = t!("mark-book"), text = class)
}
