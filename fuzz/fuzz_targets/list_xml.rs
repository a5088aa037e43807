//! A Hot Potatoes exercise or other XML is refused, or gives a sound list.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (opening, ending) in [
        ("<?xml version='1.0'?><words>", "</words>"),
        ("<hotpot-jmatch-file><data>", "</data></hotpot-jmatch-file>"),
        ("<hotpot-jquiz-file><data>", "</data></hotpot-jquiz-file>"),
    ] {
        hangman_fuzz::check_between(opening, bytes, ending);
    }
});
