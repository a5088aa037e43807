//! A reply in a duel as a link: `#d=1.` and packed lines. Its pairs are in docs/links.md.
//!
//! Cells have tabs between them. The first line has the pairs and the two sides' names. Each word that
//! was played then has a line: the word, its language's code, the given letters and the guesses, with
//! each whole word between two tabs. The last line has the word to play, its code and its clue.
//! Points come from playing the guesses again, so a link with impossible moves is damaged.

use hangman::limits;
use hangman::text::tidy_prose;

use super::LinkError;
use super::envelope::{self, cells};
use super::written::Pairs;
use crate::{Duel, DuelWord, Effort};

/// The letter that a duel's fragment starts with.
const KIND: char = 'd';

/// The fragment that carries a duel to the side that is to play its last word.
pub fn write(duel: &Duel) -> Option<String> {
    envelope::pack(KIND, contents(duel).as_bytes())
}

/// Whether a fragment, with or without its `#`, is meant as a duel.
pub fn is_duel(fragment: &str) -> bool {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    fragment == "d=" || fragment == "d=1" || envelope::version(KIND, fragment).is_some()
}

/// The duel in a fragment, with or without its `#`.
pub fn read(fragment: &str) -> Result<Duel, LinkError> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    if fragment.len() >= limits::LINK {
        return Err(LinkError::TooLong);
    }
    from_contents(&envelope::unpack(KIND, fragment)?).ok_or(LinkError::Damaged)
}

/// What a duel has to say, before it is packed.
pub fn contents(duel: &Duel) -> String {
    let (id, earlier, [first, second]) = (&duel.id, duel.earlier, duel.carried);
    let mut text = format!("id={id}&earlier={earlier}&first={first}&second={second}");
    text.extend(duel.lives.map(|lives| format!("&lives={lives}")));
    text.extend(["\t", &duel.names[0], "\t", &duel.names[1]]);
    for word in &duel.words {
        text.extend(["\n", &word.word, "\t", &word.language, "\t"]);
        match &word.effort {
            Some(effort) => text.extend([&effort.given, "\t", &effort.moves]),
            None => text += &word.clue,
        }
    }
    text
}

/// The duel that [`contents`] describe, if it could have been played.
pub fn from_contents(contents: &str) -> Option<Duel> {
    let mut lines = contents.lines();
    let [pairs, first, second, _] = cells(lines.next()?);
    let [word, language, clue, _] = cells(lines.next_back()?);
    let pairs = Pairs(pairs);
    let count = |key| pairs.encoded(key)?.parse::<u32>().ok();
    let to_play = DuelWord {
        word: word.into(),
        language: language.into(),
        clue: clue.into(),
        effort: None,
    };
    let duel = Duel {
        id: pairs.encoded("id")?.into(),
        names: [first, second].map(tidy_prose),
        lives: pairs.number("lives", limits::LIVES).ok()?,
        earlier: count("earlier")? as usize,
        carried: [count("first")?, count("second")?],
        words: lines
            .take(limits::ENTRIES)
            .map(played)
            .chain([to_play])
            .collect(),
    };
    duel.is_sound().then_some(duel)
}

/// The line of a word that has been played.
fn played(line: &str) -> DuelWord {
    let [word, language, given, moves] = cells(line);
    DuelWord {
        word: word.into(),
        language: language.into(),
        clue: String::new(),
        effort: Some(Effort {
            given: given.into(),
            moves: moves.into(),
            ..Effort::default()
        }),
    }
}
