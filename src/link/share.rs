//! Links that the game makes: `#s=1.` and then, in base64url, a CRC-32 and deflated text.
//! The format is in docs/links.md.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::written::{Pairs, Switch};
use super::{LinkError, Linked};
use crate::checksum;
use crate::play::{Kind, Setup};
use crate::words::{EntryRecord, WordList};

/// What a share link of this version starts with.
const PREFIX: &str = "s=1.";

/// The most bytes that a link may unpack to.
const UNPACKED: usize = 2 * 1024 * 1024;

/// What a link to a game on this list has to say, before it is packed.
pub fn contents(setup: &Setup, list: &WordList) -> String {
    let switch = |on: bool| <&str>::from(if on { Switch::On } else { Switch::Off });
    let mut text = format!(
        "for={}&rules={}&lives={}&boards={}&hints={}&evil={}&clues={}",
        <&str>::from(setup.kind),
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
    text.extend(["\t", list.alphabet().code(), "\t", list.name()]);
    for entry in list.entries() {
        let line = [entry.word.as_str(), &entry.clue, &entry.note].join("\t");
        text.extend(["\n", line.trim_end_matches('\t')]);
    }
    text
}

/// The fragment that carries these [`contents`], unless they are more than a link may unpack to.
pub fn pack(contents: &[u8]) -> Option<String> {
    if contents.len() > UNPACKED {
        return None;
    }
    let deflated = miniz_oxide::deflate::compress_to_vec(contents, 9);
    let bytes = [&checksum::of(&deflated).to_be_bytes(), deflated.as_slice()].concat();
    Some(format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes)))
}

/// Whether a fragment is a share link, or what is left of one.
pub(super) fn is_shared(fragment: &str) -> bool {
    let matching = fragment
        .bytes()
        .zip(PREFIX.bytes())
        .filter(|(a, b)| a == b)
        .count();
    let cut_short = !fragment.is_empty() && PREFIX.starts_with(fragment);
    cut_short || matching + 1 >= PREFIX.len() || version(fragment).is_some()
}

/// The game in a share link.
pub(super) fn read(fragment: &str) -> Result<Linked, LinkError> {
    let packed = match version(fragment) {
        Some((1, packed)) => packed,
        Some((2.., _)) => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    };
    let contents = String::from_utf8(unpack(packed)?).map_err(|_| LinkError::Damaged)?;
    game(&contents).ok_or(LinkError::Damaged)
}

/// The version that a share link names, and what follows it.
fn version(fragment: &str) -> Option<(usize, &str)> {
    let (version, packed) = fragment
        .strip_prefix(['s', 'S'])?
        .strip_prefix('=')?
        .split_once('.')?;
    Some((version.parse().ok()?, packed))
}

/// Checks and inflates a link's contents, ignoring whatever a chat put after them.
fn unpack(packed: &str) -> Result<Vec<u8>, LinkError> {
    let mut pieces = packed.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_');
    let bytes = URL_SAFE_NO_PAD.decode(pieces.next().unwrap_or_default());
    let bytes = bytes.map_err(|_| LinkError::Damaged)?;
    let (check, deflated) = bytes.split_first_chunk().ok_or(LinkError::Damaged)?;
    if u32::from_be_bytes(*check) != checksum::of(deflated) {
        return Err(LinkError::Damaged);
    }
    decompress_to_vec_with_limit(deflated, UNPACKED).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::Inflates,
        _ => LinkError::Damaged,
    })
}

/// The game that [`contents`] describe.
fn game(contents: &str) -> Option<Linked> {
    let mut lines = contents.lines().map(cells);
    let [settings, code, name] = lines.next()?;
    let entry = |[word, clue, note]: [&str; 3]| EntryRecord {
        word: word.into(),
        clue: clue.into(),
        note: note.into(),
    };
    let entries: Vec<_> = lines
        .take(crate::game::limits::ENTRIES + 1)
        .map(entry)
        .collect();
    let list = WordList::from_text(name, Some(code), &entries).ok()?;
    let pairs = Pairs(settings);
    let kind = pairs.choice("for").ok()??;
    let setup = Setup {
        clues_shown: pairs.switch("clues").ok()??,
        ..pairs.setup().ok()?
    };
    matches!(kind, Kind::Lesson | Kind::Challenge)
        .then(|| Linked::on_list(setup, kind, Rc::new(list)))
}

/// A line's three cells. Those left off its end are empty.
fn cells(line: &str) -> [&str; 3] {
    let mut cells = line.split('\t');
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}
