//! Any stored text is refused, or gives a value that can be used and stored again.

#![no_main]

use hangman::Move;
use hangman::app::{Action, Model};
use hangman::play::Game;
use hangman::save::{Backup, DealtPacks, OwnList, Stored};
use hangman::settings::Settings;
use hangman::stats::Stats;
use hangman::words::daily::Day;

libfuzzer_sys::fuzz_target!(|text: &str| {
    restore::<Settings>(text);
    restore::<DealtPacks>(text);
    restore::<Vec<OwnList>>(text);
    restore::<Option<Game>>(text);
    restore::<Backup>(text).inspect(|backup| _ = backup.size());
    restore::<Stats>(text).inspect(|stats| _ = stats.daily_on(Day::FIRST));
    if let Some(game) = restore(text) {
        play_on(game);
    }
});

/// The value in a record. No fuzzer guesses a checksum, so it is also read without one.
fn restore<T: Stored>(text: &str) -> Option<T> {
    T::unseal(text).ok();
    let value = T::restore(miniserde::json::from_str(text).ok()?)?;
    let saved = value.seal();
    assert_eq!(T::unseal(&saved).map(|value| value.seal()), Ok(saved));
    Some(value)
}

/// Takes a restored game through the rest of its round, and into the next.
fn play_on(game: Game) {
    let word = game.round().boards()[0].secret();
    let mut model = Model::new(1, Day::FIRST);
    *model.saved.game.edit() = game;
    let solve = Action::Play(Move::Solve(word));
    for action in [
        Action::Resume,
        Action::Type("e".into()),
        Action::Coach,
        solve,
        Action::Next,
        Action::EndPlay,
    ] {
        model.update(action);
        model.line();
    }
}
