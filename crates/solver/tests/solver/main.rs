//! The solver on real rounds, through the service that its worker calls.

mod assets;
mod languages;
mod odds;
mod sets;
mod small_lists;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use fastrand::Rng;
use hangman::{Alphabet, Move, Player, Round, Rules, Session, Word};
use solver::message::{Advice, Request, Response, SolverError, Strength, Task, Verdict};
use solver::{Direction, Origin, Service, Sight, Solver, asset};
use words::pack;

/// The English dictionary.
const DICTIONARY: &[u8] = include_bytes!("../../../../assets/dictionary/en.bin");

/// Each language's pack.
const PACKS: [(&str, &str); 4] = [
    ("en", include_str!("../../../../assets/packs/en.txt")),
    ("es", include_str!("../../../../assets/packs/es.txt")),
    ("fr", include_str!("../../../../assets/packs/fr.txt")),
    ("de", include_str!("../../../../assets/packs/de.txt")),
];

/// Every strength, the weakest first.
const STRENGTHS: [Strength; 3] = [Strength::Easy, Strength::Medium, Strength::Hard];

/// A service for each language, shared by all tests, so that its dictionary is loaded once.
static SERVICES: LazyLock<Mutex<HashMap<String, Service>>> = LazyLock::new(Mutex::default);

/// The solver for English.
static ENGLISH: LazyLock<Solver> =
    LazyLock::new(|| Solver::load(Alphabet::english(), DICTIONARY).unwrap());

/// The asset of a language.
fn asset_of(code: &str) -> Vec<u8> {
    let root = env!("CARGO_MANIFEST_DIR");
    std::fs::read(format!("{root}/../../assets/{}", asset::path(code))).unwrap()
}

/// The answer to a request made with some asset.
fn ask_with(
    task: Task,
    strength: Strength,
    sight: Sight,
    asset: &[u8],
) -> Result<Response, SolverError> {
    let request = Request {
        task,
        strength,
        sight,
        others: Vec::new(),
    };
    let mut services = SERVICES.lock().unwrap();
    let service = services.entry(request.sight.language.clone()).or_default();
    service.answer(&request, asset)
}

/// The answer about a round's first board, which must not be an error.
fn ask(task: Task, strength: Strength, round: &Round) -> Response {
    let sight = Sight::of(round, 0).drawn_from(Origin::Known);
    let asset = asset_of(&sight.language);
    ask_with(task, strength, sight, &asset).unwrap()
}

/// The advice for a round's first board.
fn advice(strength: Strength, round: &Round) -> Advice {
    ask(Task::Advise, strength, round).advice.unwrap()
}

/// A round after some guesses, which are parted by spaces. A longer one is a whole word.
fn round(code: &str, secret: &str, rules: Rules, guesses: &str) -> Round {
    let words = [Word::new(secret).unwrap()];
    let alphabet = Alphabet::for_words(Some(code), &words).unwrap();
    let mut round = Round::new(&words, alphabet, rules).unwrap();
    for guess in guesses.split_whitespace() {
        round
            .play(Move::letter(guess).unwrap_or(Move::Solve(guess.into())))
            .unwrap();
    }
    round
}

/// A round that some adviser has played to its end.
fn played_out(mut round: Round, adviser: impl Fn(&Round) -> Advice) -> Round {
    while !round.is_over() {
        round
            .play(Move::letter(&adviser(&round).letter).unwrap())
            .unwrap();
    }
    round
}

#[test]
fn every_strength_finishes_any_word() {
    let longest = "qz".repeat(30);
    let secrets = [
        ("en", "zzyzx"),
        ("en", "café"),
        ("en", "smørrebrød"),
        ("en", "R2-D2 isn't here!"),
        ("en", "x"),
        ("en", &longest),
        ("es", "barça"),
        ("es", "ñandú"),
        ("fr", "œil-de-bœuf"),
        ("de", "Maßkrüge"),
    ];
    for (game, (code, secret)) in secrets.into_iter().enumerate() {
        for strength in STRENGTHS {
            let start = round(
                code,
                secret,
                Rules::unlimited().with_hints(game % 2 == 0),
                "",
            );
            let end = played_out(start, |round| advice(strength, round));
            assert!(end.boards()[0].is_solved());
            assert_eq!(ask(Task::Advise, strength, &end).advice, None);
        }
    }
}

#[test]
fn a_lost_round_gets_a_review_but_no_advice() {
    let end = round("en", "cat", Rules::with_lives(1), "z");
    assert_eq!(ask(Task::Advise, Strength::Hard, &end).advice, None);
    assert_eq!(ask(Task::Review, Strength::Hard, &end).review.len(), 1);
}

#[test]
fn an_unknown_word_is_guessed_from_its_spelling() {
    let start = round("en", "unfrobbing", Rules::with_lives(6), "u n f r o b i");
    let advice = advice(Strength::Hard, &start);
    assert_eq!((&*advice.letter, advice.fitting), ("G", 0));
    assert!((80..95).contains(&advice.chance), "{advice:?}");
}

#[test]
fn a_phrase_is_looked_up_word_by_word() {
    let start = round("en", "my rhythm, 2 go", Rules::unlimited(), "m y r t g o");
    let advice = advice(Strength::Hard, &start);
    assert_eq!(
        (&*advice.letter, advice.fitting, advice.chance),
        ("H", 0, 99)
    );
    assert!(advice.by_word);
}

/// A round in English after some letters, then a whole word or phrase.
fn solved_with(secret: &str, letters: &str, phrase: &str) -> Round {
    let mut round = round("en", secret, Rules::unlimited(), letters);
    round.play(Move::Solve(phrase.into())).unwrap();
    round
}

#[test]
fn a_whole_phrase_counts_the_same_however_it_is_spaced() {
    let chance = |phrase| {
        let end = solved_with("polar bear", "a r l", phrase);
        ask(Task::Review, Strength::Hard, &end).review[3].chance
    };
    assert!(chance("polarbear") > 0);
    assert_eq!(
        ["polar bear", "Polar-Bear!"].map(chance),
        [chance("polarbear"); 2]
    );

    let after = |phrase| {
        advice(
            Strength::Hard,
            &solved_with("solar year", "o l a r e", phrase),
        )
    };
    let before = advice(
        Strength::Hard,
        &round("en", "solar year", Rules::unlimited(), "o l a r e"),
    );
    assert_eq!((before.fitting, before.by_word), (1, false));
    assert_eq!(after("polar bear"), after("polarbear"));
    assert_eq!(
        (after("polar bear").fitting, after("polar bear").by_word),
        (0, true)
    );
}

#[test]
fn a_wrong_phrase_is_not_advised_word_by_word() {
    let (secret, letters) = ("rhythz oxygek", "r h y t o x g e");
    let before = advice(
        Strength::Hard,
        &round("en", secret, Rules::unlimited(), letters),
    );
    let after = advice(
        Strength::Hard,
        &solved_with(secret, letters, "rhythm oxygen"),
    );
    assert!(before.chance > 90, "{before:?}");
    assert!(after.chance < 90, "{after:?}");
}

#[test]
fn hints_and_wrong_words_steer_the_spelling_model() {
    let letter =
        |rules, guesses| advice(Strength::Hard, &round("en", "frobbinz", rules, guesses)).letter;
    assert_eq!(letter(Rules::unlimited(), "f r o b i n h"), "G");
    assert_ne!(
        letter(Rules::unlimited().with_hints(true), "f r o b i n h"),
        "G"
    );
    assert_ne!(letter(Rules::unlimited(), "f r o b i n frobbing"), "G");
}

#[test]
fn each_strength_beats_the_one_below_at_a_party() {
    let list = pack::read("es", PACKS[1].1).unwrap();
    for seats in STRENGTHS.windows(2) {
        let mut points = [0; 2];
        for (game, entry) in list.entries().iter().step_by(3).enumerate() {
            let start = round("es", entry.word.as_str(), Rules::unlimited(), "");
            let players = vec![Player::new("Weaker"), Player::new("Stronger")];
            let mut party = Session::started_by(game % 2, players, start).unwrap();
            while party.winner().is_none() {
                let letter = advice(seats[party.turn()], party.round()).letter;
                party.play(Move::letter(&letter).unwrap()).unwrap();
            }
            points[party.turn()] += 1;
        }
        assert!(points[1] > points[0], "{seats:?}: {points:?}");
    }
}

#[test]
fn a_review_tells_skill_from_luck() {
    let end = round("en", "quiz", Rules::with_lives(6), "e j z quip i u quiz");
    let steps = ask(Task::Review, Strength::Hard, &end).review;
    let verdicts: Vec<_> = steps.iter().map(|step| step.verdict).collect();
    use Verdict::{BadLuck, LongShot, Luck, Skill};
    assert_eq!(
        verdicts,
        [BadLuck, LongShot, Luck, LongShot, Skill, Skill, Skill]
    );
    assert_eq!(
        steps[0].before as usize,
        ask(Task::Pool, Strength::Hard, &end).pool.len()
    );
    assert!(steps.windows(2).all(|pair| pair[0].after == pair[1].before));
    assert_eq!((steps[3].chance, steps[6].after), (0, 1));
}

#[test]
fn a_sight_that_no_game_could_show_is_an_error() {
    let faults: [fn(&mut Sight); 15] = [
        |sight| sight.language = "tlh".into(),
        |sight| sight.keys.clear(),
        |sight| sight.keys.push('A'),
        |sight| sight.start.clear(),
        |sight| sight.start = "_".repeat(481),
        |sight| sight.start = "C__".into(),
        |sight| sight.lives = Some(0),
        |sight| sight.lives = Some(1),
        |sight| sight.turns[0].guess = "?".into(),
        |sight| sight.turns[0].mask.push('_'),
        |sight| sight.turns[0].guess = "E".into(),
        |sight| sight.turns[0].cost_life = true,
        |sight| sight.turns[1].guess = "A".into(),
        |sight| sight.turns[1].mask = "___".into(),
        |sight| sight.turns[0].whole_word = true,
    ];
    for (number, fault) in faults.into_iter().enumerate() {
        let mut sight = Sight::of(&round("en", "cat", Rules::with_lives(5), "a z q"), 0);
        fault(&mut sight);
        for task in [Task::Advise, Task::Review, Task::Pool] {
            let response = ask_with(task, Strength::Hard, sight.clone(), DICTIONARY);
            assert!(response.is_err(), "fault {number}, {task:?}");
        }
    }
}

#[test]
fn random_rounds_are_answered_and_garbled_ones_cause_no_panic() {
    let mut rng = Rng::with_seed(3);
    let characters: Vec<char> = "aeéinñrstøßœ -7_".chars().collect();
    let character = |rng: &mut Rng| characters[rng.usize(..characters.len())];
    for game in 0..120 {
        let (code, strength) = (PACKS[game % 4].0, STRENGTHS[game % 3]);
        let secret: String = (0..rng.usize(..9)).map(|_| character(&mut rng)).collect();
        let rules = Rules::with_lives(rng.usize(1..8)).with_hints(rng.bool());
        let mut round = round(code, &format!("{secret}a"), rules, "");
        for _ in 0..rng.usize(..8) {
            let word = Move::Solve(format!("{secret}{}", character(&mut rng)));
            let letter = Move::Letter(character(&mut rng));
            // A refused move changes nothing.
            round
                .play(if rng.u8(..4) == 0 { word } else { letter })
                .ok();
        }
        let advice = ask(Task::Advise, strength, &round).advice;
        assert_eq!(advice.is_none(), round.is_over());
        assert_eq!(
            ask(Task::Review, strength, &round).review.len(),
            round.guesses()
        );

        let mut sight = Sight::of(&round, 0);
        if let Some(turn) = sight.turns.last_mut() {
            let garbage = character(&mut rng).to_uppercase().to_string();
            turn.mask = turn.mask.replacen('_', &garbage, rng.usize(..2));
            turn.hint = rng.choice([Direction::Earlier, Direction::Later, Direction::BothSides]);
        }
        ask_with(Task::Advise, strength, sight.clone(), &asset_of(code)).ok();
        ask_with(Task::Review, strength, sight, &asset_of(code)).ok();
    }
}
