//! What Learn says. Nothing here tells anyone that they lost.

use hangman::Language;
use learn::{Build, Exercise, Learner, Review, Step, Tally, Task};
use play::marks::Mistake;
use play::{Asked, Game};
use words::Entry;
use words::daily::Day;

use crate::t;
use crate::table::aloud::spoken_mask;
use crate::wording::letters::{self, spelt_out};
use crate::wording::{clues, join, list, moves, names, sentences};

/// What a task asks for, or what came of it.
pub fn heading(task: &Task) -> String {
    match (&task.exercise, task.step) {
        (Exercise::Copy { .. }, _) if task.is_done => t!("retyped-right"),
        (_, Step::Find | Step::Build | Step::Spell) if task.is_done => t!("learn-well-done"),
        _ if task.is_done => t!("learn-yes"),
        (Exercise::Copy { miss, .. }, _) => kind_of(miss),
        (Exercise::Spell { is_shown: true, .. }, _) => t!("learn-look"),
        (Exercise::Meet, _) => t!("learn-meet"),
        (_, Step::Choose) => t!("learn-choose"),
        (_, Step::Match) => t!("learn-match"),
        (_, Step::Article) => t!("learn-article"),
        (_, Step::Find) => t!("learn-find"),
        (_, Step::Build) => t!("learn-build"),
        _ => t!("learn-spell"),
    }
}

/// What came of the last key or tap, while a task goes on.
pub fn remark(task: &Task) -> String {
    match &task.exercise {
        _ if task.is_done => String::new(),
        Exercise::Find {
            game,
            refusal: Some(refusal),
        } => moves::refusal_in(*refusal, game),
        Exercise::Find { game, .. } => last_guess(game),
        Exercise::Build(build) if build.has_slipped => t!("learn-slip"),
        Exercise::Copy {
            retyped: Some(_), ..
        } => t!("retyped-wrong"),
        _ => String::new(),
    }
}

/// All that a task shows, for someone who cannot see it. It has the heading too, where the focus passes that by.
pub fn heard(task: &Task, learner: &Learner) -> String {
    let (entry, language) = (task.question.entry(), learner.unit.language());
    let gapped = task
        .question
        .gapped(language, &t!("word-note", note = t!("blank")));
    let clue = learner
        .unit
        .clue(&task.question)
        .map(|_| clues::spoken(&gapped))
        .unwrap_or_default();
    let word = words(task.question.answers(Asked::Clue));
    let spelt = || join(&[word.clone(), spelt_out(entry.word.letters())], ". ");
    let parts = match &task.exercise {
        _ if task.is_done => vec![heading(task), word.clone()],
        Exercise::Meet => vec![
            heading(task),
            spelt(),
            names::note(&entry.note),
            clues::spoken(entry),
        ],
        Exercise::Choice(_) if task.step == Step::Match => vec![entry.word.to_string()],
        Exercise::Choice(_) if task.step == Step::Article => {
            vec![language.split_article(entry.word.as_str()).1.into(), clue]
        }
        Exercise::Find { game, .. } => {
            let lives = game
                .round()
                .lives_left()
                .map(|count| t!("lives-count", count = count));
            vec![
                if game.round().guesses() == 0 {
                    clue
                } else {
                    String::new()
                },
                spoken_mask(&game.round().boards()[0]),
                lives.unwrap_or_default(),
            ]
        }
        Exercise::Build(build) => vec![
            if build.tray.iter().any(|piece| piece.is_placed) {
                String::new()
            } else {
                clue
            },
            built(build),
        ],
        Exercise::Spell { is_shown: true, .. } => vec![heading(task), spelt()],
        Exercise::Choice(_) | Exercise::Spell { .. } => vec![clue, given(task, learner)],
        Exercise::Copy { miss, retyped } => {
            let typed = retyped.as_ref().unwrap_or(&miss.answer);
            let wrote = (!typed.is_empty() && miss.step == Step::Spell)
                .then(|| t!("labelled", label = t!("you-wrote"), text = spelt_out(typed)));
            vec![
                heading(task),
                wrote.unwrap_or_default(),
                t!("labelled", label = t!("right-spelling"), text = spelt()),
                if miss.step == Step::Match {
                    clues::spoken(entry)
                } else {
                    String::new()
                },
                t!("learn-copy"),
            ]
        }
    };
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    sentences(
        &parts
            .map(|text| {
                if text.ends_with(['.', '!', '?', '؟', '।', '。', '！', '？']) {
                    text
                } else {
                    t!("sentence", text = text)
                }
            })
            .collect::<Vec<_>>(),
    )
}

/// The words that answer one question.
pub fn words(entries: &[Entry]) -> String {
    join(
        &entries
            .iter()
            .map(|entry| entry.word.with_reading())
            .collect::<Vec<_>>(),
        " / ",
    )
}

/// Beside a word that is to be typed: its article if that is given, and its note.
pub fn given(task: &Task, learner: &Learner) -> String {
    let (entry, unit) = (task.question.entry(), &learner.unit);
    if task.step == Step::Spell {
        names::given(entry, unit.language(), unit.setup.teaching.given.article)
    } else {
        String::new()
    }
}

/// The article that an option stands for.
pub fn article(option: &Entry, language: &Language) -> String {
    language
        .split_article(option.word.as_str())
        .0
        .trim_end()
        .into()
}

/// A word as far as it has been built.
pub fn built(build: &Build) -> String {
    list(build.word.iter().map(|piece| {
        if piece.is_placed || piece.text == " " {
            letters::spoken(&piece.text)
        } else {
            t!("blank")
        }
    }))
}

/// When to come back, once there is nothing more for today. `date` words a day.
pub fn outlook(tally: &Tally, today: Day, date: fn(Day) -> String) -> String {
    match tally.next.filter(|_| tally.due + tally.new == 0) {
        _ if tally.known == tally.size => t!("learn-all-known"),
        Some(day) if day == today.next() => t!("learn-back-tomorrow"),
        Some(day) => t!("learn-back-on", date = date(day)),
        None => String::new(),
    }
}

fn kind_of(miss: &Review) -> String {
    match miss.mistake() {
        Some(Mistake::Accent) => t!("learn-miss-accent"),
        Some(Mistake::Article) => t!("learn-miss-article"),
        Some(Mistake::Misspelling) => t!("learn-miss-spelling"),
        Some(Mistake::OtherWord) if miss.step != Step::Match => t!("learn-miss-other"),
        _ => t!("learn-miss-blank"),
    }
}

fn last_guess(game: &Game) -> String {
    match game.round().reports().last() {
        None => String::new(),
        Some(report) if report.is_miss() => t!("played-miss", guess = moves::shown(report, game)),
        Some(report) => t!(
            "played-hit",
            guess = moves::shown(report, game),
            count = report.uncovered()
        ),
    }
}
