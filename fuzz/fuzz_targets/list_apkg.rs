//! An Anki package is refused, or gives a sound list. `tests/fixtures/lists` has a seed.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    hangman_fuzz::check_zipped(&[("collection.anki2", bytes)]);
    hangman_fuzz::check_zipped(&[("collection.anki21b", bytes)]);
});
