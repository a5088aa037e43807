//! One result as lines of text: as it is sealed, and as the teacher's page keeps it.
//!
//! Cells have tabs between them. The first line has the pairs of docs/links.md, the language's code, the
//! list's extra keys, the assignment's name and the pupil's. Each other line has a word and its sense,
//! which is empty unless the word comes twice with different clues. Then come these cells:
//!
//! | Activity | Cells |
//! |---|---|
//! | Practice | The help (`c` for the clue, `h` for the coach), the given letters, and the guesses in order, with each whole word between two tabs |
//! | Test | How it was asked (`v` by voice, `s` by sight), the answer, the word's note, and each synonym with its note |
//! | Learn | The tries, each as its day, how it was asked, `=` if it was the word as listed, and a comma. Then each try that was not, the note and the synonyms |

use hangman::limits;
use hangman::text::tidy_prose;
use words::Entry;
use words::daily::Day;

use crate::link::envelope::cells;
use crate::link::written::Pairs;
use crate::marks::Activity;
use crate::{Answer, Asked, Effort, Homework, Learnt, Played, Pupil, Question, Try, Work};

/// The last second of the year 9999.
const LATEST: u64 = 253_402_300_799;

/// The sign of each way that a question is put.
const WAYS: [(Asked, &str); 3] = [(Asked::Clue, ""), (Asked::Voice, "v"), (Asked::Sight, "s")];

/// Follows the day of a try that was the word as listed, which is then not written again.
const AS_LISTED: char = '=';

/// The most days that a result of Learn has.
const MOST_DAYS: usize = 4000;

/// A result's lines.
pub fn write(homework: &Homework) -> String {
    let Homework {
        assignment,
        size,
        attempt,
        time,
        pupil,
        ..
    } = homework;
    let (activity, accents) = (
        <&str>::from(homework.activity),
        <&str>::from(homework.accents),
    );
    let mut text = format!(
        "for={activity}&id={assignment}&of={size}&by={}&try={attempt}&at={time}&accents={accents}",
        pupil.id
    );
    text.extend(homework.lives.map(|lives| format!("&lives={lives}")));
    text.extend(homework.articles.then_some("&given=article"));
    for (place, day) in homework.days.iter().enumerate() {
        text.extend([if place == 0 { "&days=" } else { "," }, &day.0.to_string()]);
    }
    for cell in [
        &homework.language,
        &homework.extra_keys,
        &homework.name,
        &pupil.name,
    ] {
        text.extend(["\t", cell]);
    }
    for Played { word, sense, work } in &homework.words {
        text.extend(["\n", word, "\t", sense, "\t"]);
        match work {
            Work::Letters(effort) => write_letters(effort, &mut text),
            Work::Typed(answer) => write_typed(answer, &mut text),
            Work::Learnt(learnt) => write_learnt(learnt, &mut text),
        }
    }
    text
}

/// The result that some lines describe, if it is within the limits.
pub fn read(text: &str) -> Option<Homework> {
    let mut lines = text.lines();
    let mut homework = head(lines.next()?)?;
    let played = |line| {
        let [word, sense, rest] = cells(line);
        let work = match homework.activity {
            Activity::Practice => Work::Letters(read_letters(rest)),
            Activity::Test => Work::Typed(read_typed(word, rest)?),
            Activity::Learn => Work::Learnt(read_learnt(word, rest, &homework.days)?),
        };
        Some(Played {
            word: word.into(),
            sense: sense.into(),
            work,
        })
    };
    homework.words = lines
        .take(homework.size + 1)
        .map(played)
        .collect::<Option<_>>()?;
    (homework.words.len() <= homework.size).then_some(homework)
}

/// A result with no words yet, from its first line.
pub(super) fn head(line: &str) -> Option<Homework> {
    let [pairs, language, extra_keys, name, pupil] = cells(line);
    let pairs = Pairs(pairs);
    let short =
        |text: &str| Some(tidy_prose(text)).filter(|text| text.chars().count() <= limits::NAME);
    Some(Homework {
        assignment: pairs.id("id").ok()??.into(),
        name: short(name)?,
        activity: pairs.choice("for").ok()?.unwrap_or_default(),
        size: pairs.number("of", limits::ENTRIES).ok()??,
        pupil: Pupil {
            id: pairs.id("by").ok()??.into(),
            name: short(pupil).filter(|name| !name.is_empty())?,
        },
        attempt: pairs
            .encoded("try")?
            .parse()
            .ok()
            .filter(|&attempt| attempt > 0)?,
        time: pairs
            .encoded("at")?
            .parse()
            .ok()
            .filter(|&time| time <= LATEST)?,
        language: language.into(),
        extra_keys: Some(extra_keys)
            .filter(|keys| keys.chars().count() <= limits::KEYS)?
            .into(),
        lives: pairs.number("lives", limits::LIVES).ok()?,
        accents: pairs.choice("accents").ok()??,
        articles: pairs.given().ok()?.article,
        days: pairs.encoded("days").map_or(Some(Vec::new()), days)?,
        ..Homework::default()
    })
}

/// The moves on a word, with the signs of the help that was had.
pub(super) fn effort(help: &str, given: &str, moves: &str) -> Effort {
    Effort {
        given: given.into(),
        moves: moves.into(),
        clue: help.contains('c'),
        coach: help.contains('h'),
        ..Effort::default()
    }
}

fn write_letters(effort: &Effort, text: &mut String) {
    text.extend(effort.clue.then_some('c'));
    text.extend(effort.coach.then_some('h'));
    text.extend(["\t", &effort.given, "\t", &effort.moves]);
}

fn read_letters(line: &str) -> Effort {
    let [help, given, moves] = cells(line);
    effort(help, given, moves)
}

fn write_typed(answer: &Answer, text: &mut String) {
    text.extend([sign(answer.asked), "\t", &answer.typed]);
    write_entries(answer.right(), text);
}

fn read_typed(word: &str, line: &str) -> Option<Answer> {
    let [way, typed, rest] = cells(line);
    Some(Answer {
        question: read_entries(word, rest)?,
        asked: way_of(way)?,
        typed: answer(typed)?,
        time: 0,
    })
}

/// A cell with the day and the way of each try, and then one for each try that was not the word as listed.
fn write_learnt(Learnt { question, tries }: &Learnt, text: &mut String) {
    let is_listed = |tried: &Try| tried.typed == question.entry().word.as_str();
    for tried in tries {
        text.extend([&tried.day.0.to_string(), sign(tried.asked)]);
        text.extend(is_listed(tried).then_some(AS_LISTED));
        text.push(',');
    }
    text.extend(
        tries
            .iter()
            .filter(|tried| !is_listed(tried))
            .flat_map(|tried| ["\t", &tried.typed]),
    );
    write_entries(question.answers(Asked::Clue), text);
}

/// A word has at most one try on each of the days that were practised.
fn read_learnt(word: &str, line: &str, days: &[Day]) -> Option<Learnt> {
    let ([heads, mut rest], mut tries) = (cells(line), Vec::<Try>::new());
    let listed = hangman::Word::new(word).ok()?;
    for head in heads.split_terminator(',') {
        let (head, typed) = match head.strip_suffix(AS_LISTED) {
            Some(head) => (head, listed.as_str()),
            None => {
                let [typed, others] = cells(rest);
                rest = others;
                (head, typed)
            }
        };
        let (day, way) = head.split_at(head.find(char::is_alphabetic).unwrap_or(head.len()));
        let day = Some(Day(day.parse().ok()?)).filter(|day| {
            days.binary_search(day).is_ok() && tries.iter().all(|tried| tried.day != *day)
        })?;
        tries.push(Try {
            day,
            asked: way_of(way)?,
            typed: answer(typed)?,
        });
    }
    Some(Learnt {
        question: read_entries(word, rest)?,
        tries,
    })
}

fn days(text: &str) -> Option<Vec<Day>> {
    let days: Vec<_> = text
        .split(',')
        .map(|day| Some(Day(day.parse().ok()?)).filter(|day| day.is_on_the_clock()))
        .collect::<Option<_>>()?;
    (days.len() <= MOST_DAYS && days.is_sorted_by(|one, next| one < next)).then_some(days)
}

/// The first entry's word is the line's own.
fn write_entries(entries: &[Entry], text: &mut String) {
    text.extend(["\t", &entries[0].note]);
    for entry in &entries[1..] {
        text.extend(["\t", entry.word.notation(), "\t", &entry.note]);
    }
}

fn read_entries(word: &str, cells: &str) -> Option<Question> {
    let texts: Vec<_> = [word].into_iter().chain(cells.split('\t')).collect();
    let entries = texts
        .as_chunks()
        .0
        .iter()
        .map(|[word, note]| Entry::new(word, "", note).ok());
    entries.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn sign(way: Asked) -> &'static str {
    WAYS.iter()
        .find(|(asked, _)| *asked == way)
        .map_or("", |(_, sign)| sign)
}

fn way_of(text: &str) -> Option<Asked> {
    WAYS.iter()
        .find(|(_, sign)| *sign == text)
        .map(|(asked, _)| *asked)
}

fn answer(typed: &str) -> Option<String> {
    (typed.chars().count() <= limits::ANSWER).then(|| typed.into())
}
