//! Learn's rules, by example and with made-up pupils.

mod logs;
#[path = "../simulation/mod.rs"]
mod simulation;

use fastrand::Rng;
use learn::{Build, Exercise, Learner, Log, Reply, Step, Tally, Unit, Wanted};
use play::{Pupil, Setup};
use simulation::{DAY, GUESSER, STRONG, WEAK, right_reply, term, unit};
use words::daily::Day;

const PETS: &str = "der Hund=dog,die Katze=cat,das Pferd=horse,laufen=to run";

fn learner(code: &str, words: &str) -> Learner {
    let mut setup = Setup::default();
    setup.teaching.in_order = true;
    Learner::new(unit(code, setup, words), Log::default(), false, 1)
}

/// Plays a sitting, and gives each word's steps. Each spelling that is given is typed in turn, and then the right ones.
fn sit(learner: &mut Learner, day: i32, wanted: Wanted, spellings: &[&str]) -> Vec<(String, Step)> {
    let (mut steps, mut spellings, now) = (Vec::new(), spellings.iter(), day as u64 * DAY);
    learner.begin(wanted, Day(day), now);
    let mut serial = 0;
    while let Some(task) = learner.task() {
        if std::mem::replace(&mut serial, learner.serial()) != serial {
            steps.push((task.question.entry().word.to_string(), task.step));
        }
        let typed = match right_reply(task) {
            Reply::Answer(_) if task.step == Step::Spell => spellings.next(),
            _ => None,
        };
        learner.reply(
            typed.map_or(right_reply(task), |typed| Reply::Answer((*typed).into())),
            now,
        );
    }
    steps
}

fn steps_of(steps: &[(String, Step)], word: &str) -> Vec<Step> {
    steps
        .iter()
        .filter(|(own, _)| own == word)
        .map(|(_, step)| *step)
        .collect()
}

fn tally(learner: &Learner, day: i32) -> Tally {
    learner.unit.tally(learner.log(), Day(day))
}

#[test]
fn a_word_climbs_the_steps_that_it_needs_and_can_have() {
    use Step::*;
    let steps = sit(&mut learner("de", PETS), 0, Wanted::Due, &[]);
    assert_eq!(
        steps_of(&steps, "der Hund"),
        [Meet, Choose, Match, Find, Build, Article, Spell]
    );
    assert_eq!(
        steps_of(&steps, "laufen"),
        [Meet, Choose, Match, Find, Spell]
    );
    assert_eq!(
        steps_of(
            &sit(&mut learner("en", "the cat,a"), 0, Wanted::Due, &[]),
            "a"
        ),
        [Meet, Find, Spell]
    );
}

#[test]
fn words_with_signs_or_characters_climb_the_same_steps() {
    use Step::*;
    for (code, words, word, pieces) in [
        ("hi", "विद्यालय=school,पानी=water", "विद्यालय", "वि द्या ल य"),
        ("th", "น้ำแข็ง=ice,แมว=cat", "น้ำแข็ง", "น้ำ แ ข็ ง"),
        ("zh", "猫[māo]=cat,狗[gǒu]=dog", "猫", "m ā o"),
        ("ja", "食[た]べる=eat,猫[ねこ]=cat", "食べる", "た べ る"),
    ] {
        let mut learner = learner(code, words);
        let build = learn::Build::new(
            &learner.unit,
            &learner.unit.questions[0],
            &mut Rng::with_seed(1),
        )
        .unwrap();
        assert_eq!(
            Vec::from_iter(build.word.iter().map(|piece| &*piece.text)).join(" "),
            pieces
        );
        let steps = sit(&mut learner, 0, Wanted::Due, &[]);
        assert_eq!(
            steps_of(&steps, word),
            [Meet, Choose, Match, Find, Build, Spell]
        );
        sit(&mut learner, 1, Wanted::Due, &[]);
        assert_eq!(tally(&learner, 1).known, 2, "{code}");
    }
}

#[test]
fn a_wrong_vowel_sign_or_tone_is_a_miss_that_is_built_again() {
    for (code, words, word, typed) in [
        ("hi", "दिन=day,पानी=water", "दिन", "दीन"),
        ("th", "ม้า=horse,แมว=cat", "ม้า", "มา"),
        ("zh", "猫[māo]=cat,狗[gǒu]=dog", "猫", "mao2"),
    ] {
        let mut learner = learner(code, words);
        sit(&mut learner, 0, Wanted::Due, &[]);
        let steps = sit(&mut learner, 1, Wanted::Due, &[typed]);
        assert_eq!(
            steps_of(&steps, word),
            [Step::Spell, Step::Copy, Step::Build, Step::Spell]
        );
        assert_eq!(tally(&learner, 1).known, 1, "{code}");
    }
}

#[test]
fn a_miss_is_copied_mended_by_its_kind_and_asked_again_after_other_words() {
    for (typed, remedy) in [
        ("die Hund", Step::Article),
        ("der Hunt", Step::Build),
        ("", Step::Find),
    ] {
        let mut learner = learner("de", PETS);
        sit(&mut learner, 0, Wanted::Due, &[]);
        let steps = sit(&mut learner, 1, Wanted::Due, &[typed]);
        assert_eq!(
            steps_of(&steps, "der Hund"),
            [Step::Spell, Step::Copy, remedy, Step::Spell]
        );
        assert_eq!(steps[2].0, "die Katze");
        assert_eq!(
            (
                tally(&learner, 1).known,
                tally(&learner, 1).due,
                tally(&learner, 2).due
            ),
            (3, 0, 1)
        );
    }
}

#[test]
fn a_word_is_known_after_right_first_tries_on_two_days_until_it_is_missed() {
    let mut learner = learner("en", "cat=it purrs");
    let mut known_after = |day, spellings: &[&str]| {
        sit(&mut learner, day, Wanted::Early, spellings);
        let sent = learner.unit.homework(learner.log(), Pupil::default(), 0);
        assert_eq!(sent.score().unwrap().points, tally(&learner, day).known);
        (
            tally(&learner, day).known,
            tally(&learner, day).next.unwrap().0,
        )
    };
    assert_eq!(known_after(0, &[]), (0, 1));
    assert_eq!(known_after(0, &[]), (0, 1));
    assert_eq!(known_after(1, &["kat"]), (0, 2));
    assert_eq!(known_after(1, &[]), (0, 2));
    assert_eq!(known_after(2, &[]).0, 1);
    assert!(known_after(9, &[]).1 > 15);
    assert_eq!(known_after(9, &["kat"]), (1, 10));
    for day in 30..35 {
        assert_eq!(known_after(day, &["kat"]), (0, day + 1));
    }
}

#[test]
fn a_word_is_due_each_day_until_it_is_known() {
    let mut learner = learner("en", "cat=it purrs");
    sit(&mut learner, 0, Wanted::Due, &["kat"]);
    sit(&mut learner, 1, Wanted::Due, &[]);
    assert_eq!((tally(&learner, 2).nearly, tally(&learner, 2).due), (1, 1));
}

#[test]
fn what_is_due_comes_before_new_words_and_a_sitting_has_at_most_ten() {
    let words: Vec<_> = ('a'..='z')
        .map(|letter| format!("w{letter}=clue {letter}"))
        .collect();
    let mut learner = learner("en", &words.join(","));
    for _ in 0..3 {
        sit(&mut learner, 0, Wanted::Due, &[]);
    }
    assert_eq!((tally(&learner, 0).new, tally(&learner, 1).due), (11, 15));
    assert_eq!(sit(&mut learner, 1, Wanted::Due, &[]).len(), 10);
    sit(&mut learner, 1, Wanted::Due, &[]);
    assert_eq!(
        learner.sitting().unwrap().words,
        ["wk", "wl", "wm", "wn", "wo", "wp", "wq", "wr"]
    );
}

#[test]
fn each_meaning_of_a_word_is_learnt_by_itself() {
    let mut learner = learner("es", "banco=bank,banco=bench,mesa=table");
    assert_eq!(options(&learner.unit, Step::Choose, 0), ["banco", "mesa"]);
    sit(&mut learner, 0, Wanted::Due, &[]);
    sit(&mut learner, 1, Wanted::Due, &["banco", "vanco"]);
    assert_eq!((tally(&learner, 1).known, tally(&learner, 1).size), (2, 3));
}

#[test]
fn a_clock_that_was_far_ahead_holds_no_word_back() {
    let mut learner = learner("en", "cat=it purrs");
    sit(&mut learner, 40_000, Wanted::Due, &[]);
    assert_eq!(sit(&mut learner, 5, Wanted::Due, &[]).len(), 1);
    assert_eq!(tally(&learner, 5).due, 0);
}

fn options(unit: &Unit, step: Step, seed: u64) -> Vec<String> {
    let choice = unit.choice(&unit.questions[0], step, &mut Rng::with_seed(seed));
    let mut words: Vec<_> = choice
        .iter()
        .flat_map(|choice| &choice.options)
        .map(|option| option.word.to_string())
        .collect();
    words.sort();
    words
}

#[test]
fn no_wrong_choice_is_a_right_answer() {
    let words = "grande=big; large,enorme=Large,gran=big; large,vasto=the big,chico=small,rojo=red,azul=blue,mudo";
    for seed in 0..20 {
        assert_eq!(
            options(&unit("es", Setup::default(), words), Step::Choose, seed),
            ["azul", "chico", "grande", "rojo"]
        );
    }
    for (code, words, step, expected) in [
        (
            "en",
            "cat=🐈 pet,kitten=🐈 young,dog=🐕",
            Step::Match,
            &["cat", "dog"][..],
        ),
        ("en", "hotel=hotel,dog=chien", Step::Choose, &[]),
        (
            "de",
            "der Hund=dog",
            Step::Article,
            &["das Hund", "der Hund", "die Hund"],
        ),
        (
            "de",
            "der See,die See",
            Step::Article,
            &["das See", "der See"],
        ),
        ("es", "el mar=sea,la mar=sea", Step::Article, &[]),
        (
            "it",
            "il barista=barman,la barista=barman",
            Step::Article,
            &["il barista", "l'barista", "lo barista"],
        ),
        ("fr", "L’eau=water", Step::Article, &[]),
        ("nb", "ei bok=book", Step::Article, &["ei bok", "et bok"]),
        ("en", "a cat=chat", Step::Article, &[]),
    ] {
        assert_eq!(
            options(&unit(code, Setup::default(), words), step, 0),
            expected,
            "{words}"
        );
    }
}

#[test]
fn every_alphabet_is_built_by_tap_or_by_key() {
    for (code, word, pieces, keys) in [
        ("fr", "l'été", 4, "lete"),
        ("en", "how are you?", 3, "how are you"),
        ("de", "die Geschwindigkeit", 18, "die geschwindigkeit"),
        ("ko", "한글", 2, "ㅎㅏㄴ글"),
        ("ja", "かがみ", 3, "かがみ"),
        ("ar", "أسد", 3, "اسد"),
        ("tr", "ılık", 4, "ILIK"),
    ] {
        let mut learner = learner(code, word);
        assert_eq!(
            Build::new(
                &learner.unit,
                &learner.unit.questions[0],
                &mut Rng::with_seed(0)
            )
            .unwrap()
            .tray
            .len(),
            pieces,
            "{word}"
        );
        learner.begin(Wanted::Due, Day(0), 0);
        while let Some(task) = learner.task().filter(|task| task.step != Step::Build) {
            learner.reply(right_reply(task), 0);
        }
        "q".chars()
            .chain(keys.chars())
            .for_each(|key| learner.reply(Reply::Key(key), 0));
        let task = learner.task().unwrap();
        assert!(
            matches!(&task.exercise, Exercise::Build(build) if task.is_done && build.slips == 1),
            "{task:?}"
        );
        sit(&mut learner, 0, Wanted::Due, &[]);
        sit(&mut learner, 1, Wanted::Due, &[]);
        assert_eq!(tally(&learner, 1).known, 1, "{word}");
    }
}

#[test]
fn whoever_learns_comes_to_know_every_word_and_a_guesser_none() {
    for seed in 0..2 {
        let [strong, weak, guesser] = [STRONG, WEAK, GUESSER].map(|pupil| term(pupil, 140, seed));
        assert_eq!([strong.known, weak.known, guesser.known], [40, 40, 0]);
        assert!(strong.seconds.len() < weak.seconds.len());
    }
}
