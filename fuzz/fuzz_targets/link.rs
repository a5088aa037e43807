//! Any link gives a game that can be played and saved, or a message.

#![no_main]

use hangman::app::{Action, Model};
use hangman::link::share;
use hangman::play::Game;
use hangman::save::Stored;
use hangman::words::daily::Day;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    open(String::from_utf8_lossy(bytes).into());
    // No fuzzer guesses a checksum, so the bytes are also tried as a share link's contents.
    open(share::pack(bytes).unwrap_or_default());
});

/// Opens a link, guesses, and checks that the save reads back.
fn open(link: String) {
    let mut model = Model::new(1, Day::FIRST);
    model.update(Action::OpenLink(link));
    for letter in ["e", "ñ", "о"] {
        model.update(Action::Type(letter.into()));
    }
    let saved = model.game().seal();
    assert_eq!(Game::unseal(&saved).map(|game| game.seal()), Ok(saved));
}
