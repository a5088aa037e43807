//! Clues in words. A screen reader says an emoji's name, which is the answer, so a picture is
//! described instead.

use std::cell::OnceCell;

use super::join;
use crate::t;
use crate::words::picture_words::Descriptions;
use crate::words::{Clue, Entry};

thread_local! {
    /// The part of the wording that loads only when a picture is first shown.
    static DESCRIPTIONS: OnceCell<Descriptions> = const { OnceCell::new() };
}

/// Adds the pictures' descriptions to the wording.
pub fn learn(descriptions: Descriptions) {
    DESCRIPTIONS.with(|known| drop(known.set(descriptions)));
}

/// The accessible name of the picture in an entry's clue.
pub fn picture(entry: &Entry) -> String {
    described(entry).unwrap_or_else(|| t!("clue-picture-undescribed"))
}

/// An entry's clue as it is announced.
pub fn spoken(entry: &Entry) -> String {
    match Clue::split(&entry.clue) {
        Clue { picture: "", text } => text.into(),
        Clue { text, .. } => join(&[&picture(entry), text], " "),
    }
}

/// An entry's clue in a dialog, where one text is both seen and heard. A picture with no
/// description has to stay.
pub fn written(entry: &Entry) -> String {
    described(entry).map_or_else(|| entry.clue.clone(), |_| spoken(entry))
}

/// A sentence about the picture in an entry's clue, if there is one to give.
fn described(entry: &Entry) -> Option<String> {
    let picture = Clue::split(&entry.clue).picture;
    DESCRIPTIONS.with(|known| {
        let description = known.get()?.of(picture, entry.word.as_str())?;
        Some(t!("clue-picture", description = description))
    })
}
