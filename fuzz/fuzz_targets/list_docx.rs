//! A Word document is refused, or gives a sound list.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let document = [
        b"<w:document><w:p><w:t>",
        bytes,
        b"</w:t></w:p></w:document>",
    ]
    .concat();
    hangman_fuzz::check_zipped(&[("word/document.xml", &document)]);
});
