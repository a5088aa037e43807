//! Any file is refused, or gives a valid list whose export reads back the same.

#![no_main]

use hangman::import::message::Choices;
use hangman::import::{read, write_csv, write_lines};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(preview) = read(bytes, &Choices::default()) else {
        return;
    };
    if preview.list.entries.is_empty() {
        return;
    }
    let list = preview
        .list
        .check()
        .expect("a preview's list is valid")
        .record();
    let choices = Choices {
        language: Some(list.language.clone()),
        ..Choices::default()
    };
    for written in [write_csv(&list), write_lines(&list)] {
        let again = read(written.as_bytes(), &choices).map(|again| again.list.entries);
        assert_eq!(again.as_ref(), Ok(&list.entries));
    }
});
