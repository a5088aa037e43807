//! Any file is refused, or gives a valid list whose export reads back the same.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hangman_fuzz::check(bytes));
