//! The solver in languages that have statistics in place of a dictionary.

use hangman::{Alphabet, LANGUAGES, Language, Move, Outcome, Round, Rules, Word};
use solver::message::{Strength, Task};
use solver::{Sight, Solver, asset, training};

use super::{STRENGTHS, advice, ask, asset_of, played_out, round};

/// The solver for a teacher's words, which is given none of them.
fn solver(code: &str) -> Solver {
    Solver::load(Language::find(code).unwrap(), &asset_of(code), Vec::new()).unwrap()
}

#[test]
fn every_language_has_a_small_file_and_every_strength_plays_it() {
    for language in LANGUAGES[1..]
        .iter()
        .take_while(|language| language.code != "hi")
    {
        let code = language.code;
        assert!(asset_of(code).len() <= 22_000, "{code}");
        let keys = Alphabet::of(language).keys().to_vec();
        let secret = String::from_iter([keys[0], keys[keys.len() - 1]]);
        let solver = solver(code);
        for strength in STRENGTHS {
            let start = round(code, &secret, Rules::unlimited().with_hints(true), "");
            let advise = |round: &Round| {
                solver
                    .advise(&Sight::of(round, 0), strength)
                    .unwrap()
                    .unwrap()
            };
            let end = played_out(start, advise);
            let review = solver.review(&[Sight::of(&end, 0)], strength).unwrap();
            assert_eq!(
                (end.outcome(), review.len()),
                (Some(Outcome::Won), end.guesses())
            );
        }
    }
}

#[test]
fn the_easy_player_opens_with_its_own_languages_commonest_letters() {
    for (code, secret, commonest) in [
        ("de", "ob", "E"),
        ("tr", "ok", "AE"),
        ("id", "es", "A"),
        ("ru", "юг", "ОАЕ"),
        ("he", "גג", "יו"),
        ("ar", "أخ", "ا"),
    ] {
        let letter = advice(
            Strength::Easy,
            &round(code, &secret.repeat(9), Rules::unlimited(), ""),
        )
        .letter;
        assert!(commonest.contains(&letter), "{code}: {letter}");
    }
}

#[test]
fn spelling_completes_a_word_in_each_script() {
    let cases = [
        ("it", "stazione", "s t a i o n e", "Z"),
        ("uk", "швидкість", "ш в и д к і с т", "Ь"),
        ("el", "θάλασσα", "α λ σ", "Θ"),
        ("he", "תלמידים", "ת ל מ ד", "י"),
        ("ar", "المدرسة", "ا م د ر س ه", "ل"),
        ("ja", "ありがとう", "あ り か と", "う"),
        ("ko", "합니다", "ㅎ ㅏ ㄴ ㅣ ㄷ", "ㅂ"),
    ];
    for (code, secret, guesses, letter) in cases {
        let advice = advice(
            Strength::Hard,
            &round(code, secret, Rules::unlimited(), guesses),
        );
        assert_eq!(
            (&*advice.letter, advice.fitting, advice.by_word),
            (letter, 0, false)
        );
    }
}

#[test]
fn a_pack_word_is_known_only_in_a_round_from_the_pack() {
    let start = round("es", "elefante", Rules::unlimited(), "e");
    assert!(advice(Strength::Hard, &start).fitting > 0);
    assert_eq!(solver("es").fitting(&Sight::of(&start, 0)), Ok(Vec::new()));
}

#[test]
fn a_korean_word_can_be_solved_whole_and_reviewed() {
    let mut round = round("ko", "사과 나무", Rules::unlimited(), "ㅅ ㅏ ㄱ ㅗ ㄴ ㅁ");
    assert!(advice(Strength::Hard, &round).by_word);
    round.play(Move::Solve("사과 나무".into())).unwrap();
    assert!(ask(Task::Review, Strength::Hard, &round).review[6].chance > 0);
}

#[test]
fn a_stored_round_on_borrowed_keys_is_played_in_their_language() {
    let words = [Word::new("їжак").unwrap()];
    let alphabet = Alphabet::as_released("uk", &words).unwrap();
    let start = Round::new(&words, alphabet, Rules::unlimited()).unwrap();
    let end = played_out(start, |round| advice(Strength::Hard, round));
    assert_eq!(end.outcome(), Some(Outcome::Won));
}

#[test]
fn statistics_learn_what_follows_what_and_skip_held_out_words() {
    let italian = Language::find("it").unwrap();
    let alphabet = Alphabet::of(italian);
    let pairs = ('a'..='p').flat_map(|a| ('a'..='p').map(move |b| format!("{a}{b}qx")));
    let all: Vec<String> = pairs.collect();
    let build = |words: &[&String]| {
        let words: Vec<_> = words.iter().map(|word| (word.as_str(), 1.0)).collect();
        training::build(&words, &alphabet, 2_000)
    };
    let mut words = Vec::from_iter(&all);
    let file = build(&words);
    words.retain(|word| !training::is_held_out(word, &alphabet));
    assert!(words.len() < all.len() && build(&words) == file);
    assert!(asset::read_statistics(&Alphabet::english(), &file).is_none());

    let solver = Solver::load(italian, &file, Vec::new()).unwrap();
    let sight = Sight::of(&round("it", "abqx", Rules::unlimited(), "a b q"), 0);
    let advice = solver.advise(&sight, Strength::Hard).unwrap().unwrap();
    assert!(advice.letter == "X" && advice.chance > 90, "{advice:?}");
}
