//! A pupil's result as a link to the teacher's page: `#r=1.` and packed lines. The format is in docs/links.md.

use super::LinkError;
use super::envelope::{self, cells};
use super::written::Pairs;
use crate::game::limits;
use crate::game::text::tidy_prose;
use crate::play::{Effort, Homework, Pupil};

/// The letter that a result's fragment starts with.
pub const KIND: char = 'r';

/// The last second of the year 9999.
const LATEST: u64 = 253_402_300_799;

/// The fragment that carries some homework, unless it is more than a link may unpack to.
pub fn write(homework: &Homework) -> Option<String> {
    envelope::pack(KIND, contents(homework).as_bytes())
}

/// The homework in a fragment, without its `#`. Its moves have been played again, and are possible.
pub fn read(fragment: &str) -> Result<Homework, LinkError> {
    let homework = from_contents(&envelope::unpack(KIND, fragment)?);
    homework
        .filter(|homework| homework.marks().is_some())
        .ok_or(LinkError::Damaged)
}

/// What a result has to say, before it is packed.
pub fn contents(homework: &Homework) -> String {
    let Homework {
        lesson,
        size,
        attempt,
        time,
        pupil,
        ..
    } = homework;
    let accents = <&str>::from(homework.accents);
    let mut text = format!(
        "id={lesson}&of={size}&by={}&try={attempt}&at={time}&accents={accents}",
        pupil.device
    );
    text.extend(homework.lives.map(|lives| format!("&lives={lives}")));
    text.extend(homework.articles.then_some("&given=article"));
    for cell in [
        &homework.language,
        &homework.extra_keys,
        &homework.list_name,
        &pupil.name,
    ] {
        text.extend(["\t", cell]);
    }
    for (word, effort) in &homework.words {
        let help = [(effort.clue, "c"), (effort.coach, "h")]
            .map(|(had, sign)| if had { sign } else { "" });
        text.extend([
            "\n",
            &[
                word.as_str(),
                &help.concat(),
                &effort.given,
                &effort.tried,
                &effort.moves,
            ]
            .join("\t"),
        ]);
    }
    text
}

/// The homework that [`contents`] describe, if it is within the limits.
pub fn from_contents(contents: &str) -> Option<Homework> {
    let mut lines = contents.lines();
    let [pairs, language, extra_keys, list_name, name] = cells(lines.next()?);
    let pairs = Pairs(pairs);
    let short =
        |text: &str| Some(tidy_prose(text)).filter(|text| text.chars().count() <= limits::NAME);
    let homework = Homework {
        lesson: pairs.id("id").ok()??,
        list_name: short(list_name)?,
        size: pairs.number("of", limits::ENTRIES).ok()??,
        pupil: Pupil {
            device: pairs.id("by").ok()??,
            name: short(name).filter(|name| !name.is_empty())?,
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
        words: lines
            .take(limits::ENTRIES + 1)
            .map(word)
            .collect::<Option<_>>()?,
    };
    (homework.words.len() <= homework.size).then_some(homework)
}

/// One word's line.
fn word(line: &str) -> Option<(String, Effort)> {
    let [word, help, given, tried, moves] = cells(line);
    let effort = Effort {
        given: given.into(),
        tried: tried.into(),
        moves: moves.into(),
        clue: help.contains('c'),
        coach: help.contains('h'),
    };
    (tried.chars().count() <= limits::WORD).then(|| (word.into(), effort))
}
