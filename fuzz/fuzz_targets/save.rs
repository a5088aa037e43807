//! Any stored text is set aside, or can be played on: as a record, a backup, or an entry of version 1.

#![no_main]

mod page;

use records::backup;
use records::upgrade::v1;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let under = |keys: &[&str]| keys.iter().map(|&key| (key.into(), text.into())).collect();
    let mut records: Vec<_> = under(&[
        "game:1",
        "setting:last",
        "stats:own",
        "result:1",
        "rounds:1-a",
        "days:en-a",
        "balance:1",
        "list:1",
        "dealt:en",
        "test:1",
        "pupil:1",
    ]);
    records.extend(backup::read(text.as_bytes()).unwrap_or_default());
    records.extend(
        v1::convert(
            &under(&["hangman:game", "hangman:lists", "hangman:stats"]),
            1,
        )
        .0,
    );
    page::play(records, String::new());
});
