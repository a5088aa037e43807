//! An assignment's table: a row for each pupil, and a column for each word.

use std::collections::HashMap;

use play::link::result::sheet;
use play::marks::{Activity, Mark, Mistake, Score};
use play::{Played, Pupil, Question, Work};
use records::{ClassId, Submission};
use words::daily::Day;
use words::{Entry, EntryRecord, WordList};

use super::attendance::{Absent, Attendance, Doubt, Person};
use super::hardest::{self, HardWord};
use super::register::{Listed, Registers};
use super::slips::Group;
use super::term::Assigned;

/// How one word went for one pupil.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The word's place among the table's.
    pub column: usize,
    /// How it ended.
    pub mark: Mark,
    /// What was typed or guessed.
    pub work: Work,
    /// In Learn, what was wrong with each try, if anything.
    pub mistakes: Vec<Option<Mistake>>,
}

/// Help that a pupil had with a word, which its grade does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Help {
    /// They asked for its clue.
    Clue,
    /// They asked the coach, and still did not find it.
    Coach,
    /// They saw it before they typed it.
    Sight,
}

/// One attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The id of its result, and then of any copies under other spellings of the name.
    pub ids: Vec<String>,
    /// Its number on the pupil's device.
    pub number: u32,
    /// When it was handed in, in seconds since 1970.
    pub time: u64,
    /// How it went.
    pub score: Score,
    /// In Learn, the days that were practised.
    pub days: Vec<Day>,
    /// The words that were played, in the order of the columns.
    pub cells: Vec<Cell>,
}

/// One pupil.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The name on the register, or else as it was typed.
    pub name: String,
    /// How many others of that name come first.
    pub namesakes: usize,
    /// Who it is on a register.
    pub listed: Option<Listed>,
    /// Who they are on each device that they used. There is at least one.
    pub senders: Vec<Pupil>,
    /// The attempts, the first first.
    pub attempts: Vec<Attempt>,
}

/// All that is shown of an assignment.
#[derive(Debug)]
pub struct Table {
    /// Which assignment.
    pub assigned: Assigned,
    /// The code of its language.
    pub language: String,
    /// The code of its clues' language, or nothing.
    pub clue_language: &'static str,
    /// The words, each with its clue if that is known here.
    pub words: Vec<EntryRecord>,
    /// Whether any clues are.
    pub has_list: bool,
    /// The pupils.
    pub rows: Vec<Row>,
    /// The hardest words, the hardest first.
    pub hardest: Vec<HardWord>,
    /// The wrong answers, by kind of mistake.
    pub mistakes: Vec<Group>,
    /// For each class that it was set for, who has handed nothing in.
    pub absent: Vec<Absent>,
    /// The id of the one class on show.
    pub class: Option<ClassId>,
    /// The senders to ask the teacher about.
    pub doubts: Vec<Doubt>,
    /// The pupils of every class, to answer with.
    pub register: Vec<Listed>,
}

impl Cell {
    /// The help that was had.
    pub fn help(&self) -> [Option<Help>; 2] {
        match &self.work {
            Work::Typed(_) | Work::Learnt(_) => {
                [self.work.was_seen_first().then_some(Help::Sight), None]
            }
            Work::Letters(effort) => {
                let is_untold = effort.coach && self.mark.grade != play::marks::Grade::Coached;
                [
                    effort.clue.then_some(Help::Clue),
                    is_untold.then_some(Help::Coach),
                ]
            }
        }
    }

    /// What was typed, if it was a wrong answer. In Learn it is the last such.
    pub fn wrong_answer(&self) -> Option<&str> {
        match &self.work {
            Work::Typed(answer) if !self.mark.grade.counts() && !answer.typed.is_empty() => {
                Some(&answer.typed)
            }
            Work::Learnt(learnt) => {
                let mut tries = learnt.tries.iter().zip(&self.mistakes);
                tries
                    .rfind(|(tried, mistake)| mistake.is_some() && !tried.typed.is_empty())
                    .map(|(tried, _)| tried.typed.as_str())
            }
            _ => None,
        }
    }
}

/// The words that have been met so far.
#[derive(Default)]
struct Columns {
    words: Vec<String>,
    /// The place of each, by its small letters and its sense.
    places: HashMap<(String, String), usize>,
    /// The code of their language.
    language: String,
}

impl Columns {
    /// The place of a word, which is added if it is new.
    fn place(&mut self, word: String, sense: String) -> usize {
        let place = *self
            .places
            .entry((hangman::Word::unread(&word).to_lowercase(), sense))
            .or_insert(self.words.len());
        if place == self.words.len() {
            self.words.push(word);
        }
        place
    }

    /// The attempt of one of someone's results, whose words are added.
    fn attempt(&mut self, person: &Person, result: &Submission) -> Attempt {
        let homework = sheet::read(&result.sheet).unwrap_or_default();
        let marker = (homework.activity == Activity::Learn)
            .then(|| homework.marker())
            .flatten();
        self.language = homework.language;
        let cell = |(Played { word, sense, work }, mark)| Cell {
            column: self.place(word, sense),
            mistakes: match (&work, &marker) {
                (Work::Learnt(learnt), Some(marker)) => learnt.mistakes(marker).collect(),
                _ => Vec::new(),
            },
            mark,
            work,
        };
        Attempt {
            ids: person.ids(result),
            number: result.attempt,
            time: result.time,
            score: result.score(),
            days: homework.days,
            cells: homework
                .words
                .into_iter()
                .zip(result.marks())
                .map(cell)
                .collect(),
        }
    }

    /// Someone's row, whose words are added.
    fn row(&mut self, person: &Person, registers: &Registers) -> Row {
        Row {
            name: person.name.clone(),
            namesakes: person.namesakes,
            listed: person.listed.map(|place| registers.pupils[place].clone()),
            senders: person.senders.clone(),
            attempts: person
                .results
                .iter()
                .map(|result| self.attempt(person, result))
                .collect(),
        }
    }

    /// Adds the words that nobody reached, if these entries are the lesson's: as many as it has, with every word
    /// that was played among them. A list may have been edited since, or each pupil have had a sample of it.
    fn add_unreached(&mut self, asked: &[&Entry], size: usize) {
        let is_met = |entry: &&Entry| {
            let word = entry.word.as_str().to_lowercase();
            let has = |sense| self.places.contains_key(&(word.clone(), sense));
            has(Played::sense(entry)) || has(String::new())
        };
        let unreached: Vec<_> = asked
            .iter()
            .copied()
            .filter(|entry| !is_met(entry))
            .collect();
        if asked.len() == size && self.words.len() + unreached.len() <= size {
            for entry in unreached {
                self.place(entry.word.to_string(), Played::sense(entry));
            }
        }
    }

    /// The words in the order of a list and then those that it lacks, with the rows' cells moved to match.
    fn arranged(self, list: &[Entry], rows: &mut [Row]) -> Vec<EntryRecord> {
        let places = |entry: &Entry| {
            let place = |sense| {
                self.places
                    .get(&(entry.word.as_str().to_lowercase(), sense))
            };
            [Played::sense(entry), String::new()]
                .map(|sense| place(sense).map(|place| (*place, entry.record())))
        };
        let bare = |word: &String| EntryRecord {
            word: word.clone(),
            ..EntryRecord::default()
        };
        let (mut words, mut moved) = (Vec::new(), vec![None; self.words.len()]);
        for (place, entry) in list
            .iter()
            .flat_map(places)
            .flatten()
            .chain(self.words.iter().map(bare).enumerate())
        {
            if moved[place].is_none() {
                moved[place] = Some(words.len());
                words.push(entry);
            }
        }
        for attempt in rows.iter_mut().flat_map(|row| &mut row.attempts) {
            for cell in &mut attempt.cells {
                cell.column = moved[cell.column].unwrap_or_default();
            }
            attempt.cells.sort_by_key(|cell| cell.column);
            attempt.cells.dedup_by_key(|cell| cell.column);
        }
        words
    }
}

impl Table {
    /// The table of an assignment with these words, for everyone or for the class with an id.
    pub(super) fn new(
        assigned: Assigned,
        list: Option<&WordList>,
        attendance: &Attendance,
        registers: &Registers,
        class: Option<ClassId>,
    ) -> Self {
        let clue_language = list.map_or("", WordList::clue_language);
        let list = list.map_or(&[][..], WordList::entries);
        let absent = attendance.absent(registers);
        let class =
            class.filter(|id| absent.len() > 1 && absent.iter().any(|known| known.class == *id));
        let is_shown = |person: &&Person| {
            class.is_none() || person.listed.map(|place| registers.class(place)) == class.as_ref()
        };
        let (people, mut columns) = (
            attendance.people.iter().filter(is_shown),
            Columns::default(),
        );
        let mut rows: Vec<_> = people
            .map(|person| columns.row(person, registers))
            .collect();
        let attempts = rows.iter().flat_map(|row| &row.attempts);
        if let Some(size) = attempts.map(|attempt| attempt.score.size).max() {
            // Entries that share a clue are one question, unless the lesson has a word for each.
            let questions = Question::all(list, list.len() == size);
            columns.add_unreached(&Vec::from_iter(questions.iter().map(Question::entry)), size);
        }
        let language = std::mem::take(&mut columns.language);
        let words = columns.arranged(list, &mut rows);
        let (hardest, mistakes) = hardest::of(&rows, words.len(), &language);
        Self {
            hardest,
            mistakes,
            doubts: attendance.doubts(registers),
            register: registers.pupils.clone(),
            has_list: !list.is_empty(),
            assigned,
            language,
            clue_language,
            words,
            rows,
            absent,
            class,
        }
    }

    /// For each class on show, who has handed nothing in.
    pub fn absent_on_show(&self) -> impl Iterator<Item = &Absent> {
        let is_shown = |absent: &&Absent| self.class.as_ref().is_none_or(|id| *id == absent.class);
        self.absent.iter().filter(is_shown)
    }

    /// The ids of the results on show.
    pub fn ids(&self) -> Vec<String> {
        let attempts = self.rows.iter().flat_map(|row| &row.attempts);
        attempts.flat_map(|attempt| attempt.ids.clone()).collect()
    }
}
