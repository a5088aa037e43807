//! A lesson or a challenge as a link: `#s=1.` and packed lines. The format is in docs/links.md.

use std::rc::Rc;

use words::{EntryRecord, WordList};

use super::envelope::{self, cells};
use super::written::{Pairs, Switch};
use super::{LinkError, Linked};
use crate::{Kind, Seat, Setup, Teaching};

/// What a share link of this version starts with.
const PREFIX: &str = "s=1.";

/// The letter that a share link of any version starts with.
const KIND: char = 's';

/// What a link to Learn is `for`. A release without Learn refuses it, and does not play it as a Practice.
const LEARN: &str = "learn";

/// What a link to a game on this list has to say, before it is packed.
pub fn contents(setup: &Setup, list: &WordList) -> String {
    let switch = |on: bool| <&str>::from(if on { Switch::On } else { Switch::Off });
    let mut text = format!(
        "for={}&rules={}&lives={}&boards={}&hints={}&evil={}&clues={}",
        if setup.is_learn() {
            LEARN
        } else {
            setup.kind.into()
        },
        <&str>::from(setup.rule_set),
        setup.lives,
        setup.board_count(),
        switch(setup.hints),
        switch(setup.evil),
        switch(setup.clues_shown),
    );
    if let Some(picture) = setup.picture {
        text.extend(["&picture=", picture.into()]);
    }
    text += &super::teaching::write(&setup.teaching);
    text += &super::party::write(setup.party_rules());
    if setup.has().roster && !setup.seats.is_empty() {
        text += &format!("&teams={}", setup.seats.len());
    }
    text.extend(["\t", list.alphabet().code(), "\t", list.name()]);
    text += ["", list.clue_language(), list.pattern().0]
        .join("\t")
        .trim_end_matches('\t');
    for entry in list.entries() {
        let line = [entry.word.notation(), &entry.clue, &entry.note].join("\t");
        text.extend(["\n", line.trim_end_matches('\t')]);
    }
    text
}

/// The fragment that carries these [`contents`], unless they are more than a link may unpack to.
pub fn pack(contents: &[u8]) -> Option<String> {
    envelope::pack(KIND, contents)
}

/// Whether a fragment is a share link, or what is left of one.
pub(super) fn is_shared(fragment: &str) -> bool {
    let matching = fragment
        .bytes()
        .zip(PREFIX.bytes())
        .filter(|(a, b)| a == b)
        .count();
    let cut_short = !fragment.is_empty() && PREFIX.starts_with(fragment);
    cut_short || matching + 1 >= PREFIX.len() || envelope::version(KIND, fragment).is_some()
}

/// The game in a share link.
pub fn read(fragment: &str) -> Result<Linked, LinkError> {
    let mut linked = game(&envelope::unpack_on_page(KIND, fragment)?).ok_or(LinkError::Damaged)?;
    linked.setup.interface = Pairs(fragment).interface()?;
    Ok(linked)
}

/// The game that [`contents`] describe.
fn game(contents: &str) -> Option<Linked> {
    let mut lines = contents.lines();
    let [settings, code, name, clue_language, pattern] = cells(lines.next()?);
    let entry = |[word, clue, note, _]: [&str; 4]| EntryRecord {
        word: word.into(),
        clue: clue.into(),
        note: note.into(),
    };
    let entries: Vec<_> = lines
        .take(hangman::limits::ENTRIES + 1)
        .map(cells)
        .map(entry)
        .collect();
    let list = WordList::from_text(name, Some(code), &entries).ok()?;
    let list = list.with_clues_in(clue_language).with_pattern(pattern);
    let pairs = Pairs(settings);
    let learn = pairs.encoded("for") == Some(LEARN);
    let kind = if learn {
        Kind::Lesson
    } else {
        pairs.choice("for").ok()??
    };
    let teams = pairs.number("teams", hangman::limits::PLAYERS).ok()?;
    let mut setup = Setup {
        clues_shown: pairs.switch("clues").ok()??,
        teaching: Teaching {
            learn,
            ..pairs.shared_teaching().ok()?
        },
        ..pairs.setup().ok()?
    };
    if let Some(teams) = teams.filter(|_| setup.has().roster) {
        setup.seats = vec![Seat::default(); teams];
    }
    matches!(kind, Kind::Lesson | Kind::Challenge)
        .then(|| Linked::on_list(setup, kind, Rc::new(list)))
}
