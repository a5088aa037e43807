//! A web page is refused, or gives a sound list.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    hangman_fuzz::check_between("<table><tr><td>", bytes, "");
});
