//! Any text gives results that can be shown and written again, or a message.

#![no_main]

use pages::page::Clock;
use pages::teacher::results::{self, Delivery, Results, spreadsheet};
use pages::teacher::{Command, Context, Msg, Page, Place, Route};
use play::link::result;
use records::{Snapshot, StoreEvent};

/// Adds the results in some text to a page with none, and words its table.
fn add(text: &str, lesson: &str) {
    let today = words::daily::Day::FIRST;
    let clock = Clock { now: 1, today };
    let mut page = Page::new(Context::new(1, clock, String::new()));
    let empty = Snapshot {
        records: Ok(Vec::new()),
        local: Vec::new(),
    };
    for msg in [
        Msg::Page(Command::Arrive("#results".into())),
        Msg::Page(Command::Store(StoreEvent::Read(empty))),
        Msg::Results(results::Msg::Add(vec![Delivery::of(text)])),
        Msg::Page(Command::Go(Route::Results(Place::Assignment(
            lesson.into(),
        )))),
    ] {
        page.update(msg, clock);
        page.cx
            .notices
            .iter()
            .for_each(|notice| drop(notice.worded()));
    }
    let Some(Results::Assignment(table)) = page.results.shown() else {
        panic!("the lesson did not open")
    };
    assert!(lesson.is_empty() || table.rows.len() == 1);
    spreadsheet::csv(table, |time| time.to_string());
    let save = results::Msg::SaveHardest(String::new());
    page.update(Msg::Results(save), clock);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    add(&String::from_utf8_lossy(bytes), "");
    // No fuzzer guesses a checksum, so the bytes are also tried as a link's contents, whole and after a sound start.
    let starts = [
        "",
        "id=a&of=9&by=b&try=1&at=1&accents=usual",
        "for=test&id=a&of=9&by=b&try=1&at=1&accents=usual",
        "for=learn&id=a&of=9&by=b&try=1&at=1&accents=usual&days=20812,20813",
    ];
    for start in starts {
        let fragment = result::pack(&[start.as_bytes(), bytes].concat(), "").unwrap_or_default();
        if let Ok([homework]) = result::read(&fragment, &[]).as_deref() {
            add(
                &format!("#{fragment}"),
                homework.marks().map_or("", |_| &homework.assignment),
            );
            let again = result::write(std::slice::from_ref(homework), "")
                .and_then(|again| result::read(&again, &[]).ok());
            assert_eq!(again.and_then(|again| again[0].marks()), homework.marks());
        }
    }
});
