//! The solver in every language.

use codec::json;
use hangman::{Accents, Alphabet, LANGUAGES, Language, Move, Outcome, Round, Rules, Word};
use solver::message::{Request, Strength, Task};
use solver::{Service, Sight, Solver, asset, is_cleared};

use super::{STRENGTHS, advice, ask, asset_of, played_out, round};

fn solver(language: &'static Language) -> Solver {
    Solver::load(Alphabet::of(language), &asset_of(language.code)).unwrap()
}

/// A language's picture words, if it has any.
fn picture_words(code: &str) -> Vec<String> {
    let root = env!("CARGO_MANIFEST_DIR");
    let text = std::fs::read_to_string(format!("{root}/../../assets/picture-words/{code}.txt"));
    let word = |line: &str| Some(line.split_once(' ')?.1.into());
    text.unwrap_or_default().lines().filter_map(word).collect()
}

/// How many known words are spelled just as this one is.
fn times_known(solver: &Solver, code: &str, word: &str) -> u32 {
    let mut end = round(code, word, Rules::unlimited(), "");
    end.play(Move::Solve(end.boards()[0].secret())).unwrap();
    let sight = Sight::of(&end, 0).drawn_from(solver::Origin::Known);
    solver.review(&[sight], Strength::Easy).unwrap()[0].after
}

#[test]
fn every_language_has_a_dictionary_that_each_strength_plays_and_that_shows_only_if_cleared() {
    for language in LANGUAGES.iter() {
        let (code, solver) = (language.code, solver(language));
        assert!(asset_of(code).len() <= asset::SIZE, "{code}");
        let keys = Alphabet::of(language).keys().to_vec();
        let secret = String::from_iter([keys[0], keys[keys.len() - 1], keys[0], keys[1]]);
        let start = round(code, &secret, Rules::unlimited().with_hints(true), "");
        let sight = Sight::of(&start, 0);
        let shown = [solver.pool(&sight), solver.fitting(&sight)];
        assert_eq!(
            shown.map(|words| words.unwrap().is_empty()),
            [!is_cleared(code); 2]
        );
        for strength in STRENGTHS {
            let advise = |round: &Round| solver.advise(&Sight::of(round, 0), strength);
            let end = played_out(start.clone(), |round| advise(round).unwrap().unwrap());
            assert_eq!(end.outcome(), Some(Outcome::Won), "{code}");
        }
        // The dictionary lays words out by itself, and must do so as boards do.
        let mut words = picture_words(code);
        words.retain(|word| !word.contains([' ', '-', '’']));
        let sample = Vec::from_iter(words.iter().step_by(words.len() / 12 + 1));
        let known = sample
            .iter()
            .filter(|word| times_known(&solver, code, word) > 0);
        assert!(known.count() * 3 >= sample.len() * 2, "{code}: {sample:?}");
    }
}

#[test]
fn each_strength_misses_less_than_the_one_below() {
    for (code, words) in [
        (
            "pl",
            "kreda piórnik temperówka gałąź czajnik poduszka sąsiad wiadro grzebień kałuża",
        ),
        (
            "ru",
            "мел пенал тетрадь ветка чайник подушка сосед ведро расчёска лужа",
        ),
        (
            "tr",
            "tebeşir kalemlik defter yastık komşu kova tarak çaydanlık merdiven yokuş",
        ),
        (
            "ko",
            "분필 필통 공책 베개 이웃 양동이 주전자 웅덩이 사다리 나뭇가지",
        ),
    ] {
        let solver = solver(Language::find(code).unwrap());
        let [easy, medium, hard] = STRENGTHS.map(|strength| {
            let advise = |round: &Round| solver.advise(&Sight::of(round, 0), strength);
            let misses = |word| {
                let start = round(code, word, Rules::unlimited(), "");
                played_out(start, |round| advise(round).unwrap().unwrap()).misses()
            };
            words.split(' ').map(misses).sum::<usize>()
        });
        assert!(
            easy > medium && medium > hard,
            "{code}: {easy}, {medium}, {hard}"
        );
    }
}

#[test]
fn a_word_is_known_with_its_ligatures_seams_and_signs() {
    for (code, word) in [
        ("de", "Straße"),
        ("fr", "cœur"),
        ("tr", "ışık"),
        ("el", "κήπος"),
        ("he", "שָׁלוֹם"),
        ("ko", "닭고기"),
        ("ja", "ケーキ"),
        ("sr", "љубав"),
        ("hi", "लड़की"),
        ("ml", "അണ്ണാന്\u{200D}"),
        ("th", "น้ำ"),
        ("zh", "熊[xióng]猫[māo]"),
    ] {
        let solver = solver(Language::find(code).unwrap());
        assert!(times_known(&solver, code, word) > 0, "{word}");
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
        let start = round(code, &secret.repeat(20), Rules::unlimited(), "");
        let letter = advice(Strength::Easy, &start).letter;
        assert!(commonest.contains(&letter), "{code}: {letter}");
    }
}

#[test]
fn spelling_completes_a_made_up_word_in_each_script() {
    let cases = [
        ("it", "stostazione", "s t a i o n e", "Z"),
        ("uk", "видшвидкість", "ш в и д к і с т", "Ь"),
        ("el", "σαλοθάλασσα", "α λ σ ο", "Θ"),
        ("ar", "سدالمدرسة", "ا م د ر س ه", "ل"),
        ("ja", "とりありがとう", "あ り か と", "う"),
        ("ko", "나디합니다", "ㅎ ㅏ ㄴ ㅣ ㄷ", "ㅂ"),
    ];
    for (code, secret, guesses, letter) in cases {
        let round = round(code, secret, Rules::unlimited(), guesses);
        let advice = advice(Strength::Hard, &round);
        assert_eq!(
            (&*advice.letter, advice.fitting, advice.by_word),
            (letter, 0, false)
        );
    }
}

#[test]
fn accents_may_have_keys_of_their_own_or_none() {
    let (mut service, asset) = (Service::default(), asset_of("es"));
    for (accents, guesses, letter) in [
        (Accents::Usual, "pinguo", None),
        (Accents::Strict, "pingo", Some("Ü")),
        (Accents::Loose, "pingo", Some("U")),
    ] {
        let alphabet = Alphabet::of(Language::find("es").unwrap()).with_accents(accents);
        let words = [Word::new("pingüino").unwrap()];
        let mut round = Round::new(&words, alphabet, Rules::unlimited()).unwrap();
        for guess in guesses.chars() {
            round.play(Move::Letter(guess)).ok();
        }
        let request = Request {
            task: Task::Advise,
            strength: Strength::Hard,
            sight: Sight::of(&round, 0),
            others: Vec::new(),
        };
        let sent = json::decode(&json::encode(&request).unwrap()).unwrap();
        let advice = service.answer(&sent, &asset).unwrap().advice;
        assert_eq!(advice.map(|advice| advice.letter).as_deref(), letter);
    }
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
fn signs_narrow_the_words_and_steer_the_spelling_model_before_any_guess() {
    let first = |word: &str| advice(Strength::Hard, &round("hi", word, Rules::unlimited(), ""));
    let (girl, lotus) = (first("लड़की"), first("कमल"));
    assert!(girl.fitting > 0 && girl.fitting * 4 < lotus.fitting && !girl.by_word);
    // No word is like these, but only a few letters take a dot below.
    let [dotted, plain] = ["ज़ा", "जा"].map(|syllable| first(&syllable.repeat(9)));
    assert_eq!((dotted.fitting, plain.fitting), (0, 0));
    let takes_dot = |letter: &str| "डढजफ".contains(letter);
    assert!(
        takes_dot(&dotted.letter) && !takes_dot(&plain.letter),
        "{dotted:?} {plain:?}"
    );
}

#[test]
fn a_word_typed_in_characters_has_the_chance_of_its_pinyin() {
    let chance = |typed: &str| {
        let guesses = format!("x i o n m a {typed}");
        let end = round("zh", "熊[xióng]猫[māo]", Rules::unlimited(), &guesses);
        ask(Task::Review, Strength::Hard, &end).review[6].chance
    };
    assert!(chance("熊猫") > 50 && chance("熊猫") == chance("xiongmao"));
}
