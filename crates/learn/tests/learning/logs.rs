//! A pupil's log: merged with another device's, and cut down to a learning system's bookmark.

use fastrand::Rng;
use learn::{Learner, Log, Reply, Review, Sitting, Wanted, Went, bookmark};
use play::Setup;
use play::marks::Mistake;
use words::daily::Day;

use crate::simulation::{DAY, unit};
use crate::sit;

#[test]
fn logs_merge_alike_in_any_order_and_an_undone_slip_stays_undone() {
    let setup = Setup {
        own_list: Some("own".into()),
        ..Setup::default()
    };
    let mut here = Learner::new(
        unit("en", setup.clone(), "cat=it purrs"),
        Log::default(),
        false,
        1,
    );
    sit(&mut here, 0, Wanted::Due, &[]);
    here.begin(Wanted::Due, Day(1), DAY);
    here.reply(Reply::Answer("cta".into()), DAY);
    let slipped = here.log().clone();
    here.undo();
    here.reply(Reply::Answer("cat".into()), DAY);
    let mut there = Learner::new(unit("en", setup, "cat=it purrs"), slipped.clone(), false, 2);
    sit(&mut there, 2, Wanted::Due, &[]);
    let (ours, theirs) = (here.log().clone(), there.log().clone());
    let merged = ours.clone().merge(theirs.clone());
    assert_eq!(
        merged,
        theirs
            .merge(slipped.clone())
            .merge(ours.clone())
            .merge(merged.clone())
    );
    assert_eq!(ours.clone().merge(slipped), ours);
    assert_eq!(
        learn::Standings::of(&merged)
            .get("cat")
            .unwrap()
            .right_days(),
        3
    );
}

#[test]
fn the_bookmark_of_the_longest_list_fits_after_a_year_and_keeps_what_is_known() {
    let words: Vec<String> = (0..bookmark::LONGEST_LIST)
        .map(|number| {
            format!("{number:04}")
                .bytes()
                .map(|digit| char::from(digit + 49))
                .collect()
        })
        .collect();
    let (unit, mut rng, mut log) = (
        unit("en", Setup::default(), &words.join(",")),
        Rng::with_seed(1),
        Log::default(),
    );
    for day in 0..365 {
        let now = (20_000 + day) * DAY;
        let mut sitting = Sitting::new(
            now,
            Day(20_000 + day as i32),
            (0..10)
                .map(|_| words[rng.usize(..words.len())].clone())
                .collect(),
        );
        for place in 0..60 {
            let went = if rng.bool() {
                Went::Right
            } else {
                Went::Missed(Mistake::Misspelling)
            };
            sitting.add(
                Review {
                    word: place % 10,
                    went,
                    answer: (0..6).map(|_| rng.lowercase()).collect(),
                    ..Review::default()
                },
                now + place as u64 * 5000 + rng.u64(..4000),
            );
        }
        log.add(sitting);
        if day % 91 == 0 {
            let read = bookmark::read(&unit, &bookmark::write(&unit, &log).unwrap()).unwrap();
            let known = |log| unit.tally(log, Day(21_000)).known;
            assert_eq!(
                (known(&read), read.sittings().last()),
                (known(&log), log.sittings().last())
            );
        }
    }
}
