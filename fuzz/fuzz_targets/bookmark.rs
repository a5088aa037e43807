//! Whatever a learning system keeps of a pupil's place is refused, or can be marked and gone on with.

#![no_main]

use learn::{Learner, Reply, Unit, Wanted};
use play::link::envelope;
use play::{GameId, Setup, bookmark};
use words::daily::Day;
use words::{Entry, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let entries = ["cat", "dog", "hen"].map(|word| Entry::new(word, "", "").expect("a word"));
    let list = WordList::new("Pets", Some("en"), entries.into()).expect("a list");
    let setup = Setup::default();
    // No fuzzer guesses a checksum, so the bytes are a bookmark's contents.
    let packed = |kind| envelope::pack(kind, bytes).unwrap_or_default();
    if let Some(game) = bookmark::read(&packed('b'), GameId::default(), &setup, &list) {
        assert!(game.score().percent() <= 100);
        bookmark::write(&game, &list);
    }
    if let Some(test) = bookmark::test::read(&packed('t'), &setup, &list) {
        assert!(test.score().percent() <= 100);
        test.to_come(&list);
    }
    let unit = Unit::new(setup, &list);
    if let Some(log) = learn::bookmark::read(&unit, &packed('l')) {
        assert!(unit.tally(&log, Day::FIRST).known <= 3);
        let mut learner = Learner::new(unit, log, false, 1);
        learner.resume(Day(11), 1);
        learner.reply(Reply::Answer("cat".into()), 1);
        learner.begin(Wanted::Due, Day::FIRST, 1);
        learner.reply(Reply::Next, 1);
        learn::bookmark::write(&learner.unit, learner.log());
    }
});
