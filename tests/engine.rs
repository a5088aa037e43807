//! The rules, through the public interface.

use hangman::{
    Alphabet, Hangman, Hint, Move, Outcome, Player, Refusal, Reply, Round, Rules, Session,
    SetupError, Word, WordError,
};

fn words(texts: &[&str]) -> Vec<Word> {
    texts.iter().map(|text| Word::new(text).unwrap()).collect()
}

fn round(code: &str, texts: &[&str]) -> Round {
    let words = words(texts);
    let alphabet = Alphabet::for_words(Some(code), &words).unwrap();
    Round::new(&words, alphabet, Rules::unlimited().with_hints(true)).unwrap()
}

fn replies(round: &mut Round, letter: char) -> Vec<Reply> {
    round.play(Move::Letter(letter)).unwrap().replies().to_vec()
}

#[test]
fn a_classic_game_can_be_read_as_it_goes() {
    let mut game = Hangman::with_word("SpongeBob", 2).unwrap();
    assert_eq!((game.letters_remaining(), game.guesses_remaining()), (9, 2));
    assert_eq!(
        [game.guess(" b "), game.guess("x"), game.guess("")],
        [Ok(2), Ok(0), Err(Refusal::NotALetter)]
    );
    assert_eq!(
        (game.mask().as_str(), game.letters_guessed().as_str()),
        ("_ _ _ _ _ _ B _ B", "BX")
    );
    assert_eq!(
        (game.guess("z"), game.is_over(), game.is_won()),
        (Ok(0), true, false)
    );
    assert_eq!(
        (game.guess("s"), game.secret_word().as_str()),
        (Err(Refusal::RoundOver), "SPONGEBOB")
    );
}

#[test]
fn a_new_game_picks_any_word_of_its_list() {
    let mut secrets: Vec<_> = (0..100)
        .map(|_| Hangman::new(["cat", "dog"]).unwrap().secret_word())
        .collect();
    secrets.sort();
    secrets.dedup();
    assert_eq!(secrets, ["CAT", "DOG"]);
}

#[test]
fn what_cannot_be_played_is_refused_with_its_reason() {
    for text in ["", "123", "---", "🙂", "🅰"] {
        assert_eq!(Word::new(text), Err(WordError::NoLetters), "{text}");
    }
    assert_eq!(Word::new("猫"), Err(WordError::NoReading('猫')));
    assert_eq!(Word::new(&"a".repeat(61)), Err(WordError::TooLong));
    assert_eq!(Hangman::new([""; 0]), Err(SetupError::NoWords));
    assert_eq!(
        [0, 21].map(|lives| Hangman::with_word("a", lives).unwrap_err()),
        [SetupError::Lives; 2]
    );
    let too_many = Round::new(&words(&["a"; 17]), Alphabet::english(), Rules::unlimited());
    assert_eq!(too_many, Err(SetupError::Boards));
    assert_eq!(
        Session::new(Vec::new(), round("en", &["a"])),
        Err(SetupError::Players)
    );
}

#[test]
fn the_same_text_is_the_same_word() {
    assert_eq!(
        words(&[" Ka\u{308}\u{AD}se\u{200B}\u{A0} ﬁx"]),
        words(&["Käse fix"])
    );
    assert_eq!(Move::letter("n\u{303}"), Ok(Move::Letter('ñ')));
}

#[test]
fn hints_point_to_the_nearest_letter() {
    let cases = [
        ("test", 'a', Hint::Later),
        ("test", 'z', Hint::Earlier),
        ("test", 'f', Hint::Earlier),
        ("cat", 'b', Hint::BothSides),
    ];
    for (word, letter, hint) in cases {
        assert_eq!(
            replies(&mut round("en", &[word]), letter),
            [Reply::Miss(Some(hint))]
        );
    }
    assert_eq!(
        replies(&mut round("es", &["no"]), 'ñ'),
        [Reply::Miss(Some(Hint::BothSides))]
    );
}

#[test]
fn boards_share_guesses_and_miss_only_together() {
    let mut round = round("en", &["a", "ox"]);
    assert_eq!(
        replies(&mut round, 'a'),
        [Reply::Hit(1), Reply::Miss(Some(Hint::Later))]
    );
    assert_eq!(
        replies(&mut round, 'z'),
        [Reply::Idle, Reply::Miss(Some(Hint::Earlier))]
    );
    assert_eq!((round.misses(), round.outcome()), (1, None));
    round.play(Move::Solve("OX".into())).unwrap();
    assert_eq!((round.guesses(), round.outcome()), (3, Some(Outcome::Won)));
}

#[test]
fn solving_ignores_spelling_details_and_is_free_when_invalid() {
    let mut round = round("fr", &["crème brûlée"]);
    let mut solve = |text: &str| {
        round
            .play(Move::Solve(text.into()))
            .map(|report| report.uncovered())
    };
    assert_eq!([solve("creme"), solve("")], [Err(Refusal::WrongLength); 2]);
    assert_eq!(
        [solve("creme brulez"), solve("CRÈME-BRULEZ")],
        [Ok(0), Err(Refusal::AlreadyTried)]
    );
    assert_eq!(solve("Creme, brulee!"), Ok(11));
    assert_eq!((round.guesses(), round.misses()), (2, 1));
}

#[test]
fn giving_up_needs_a_guess() {
    let mut round = round("en", &["cat"]);
    assert_eq!(
        (round.play(Move::GiveUp), round.outcome()),
        (Err(Refusal::NothingGuessed), None)
    );
    round.play(Move::Letter('c')).unwrap();
    round.play(Move::GiveUp).unwrap();
    assert_eq!(
        (round.outcome(), round.guesses()),
        (Some(Outcome::GivenUp), 1)
    );
}

#[test]
fn the_next_round_starts_after_the_winner_or_else_the_starter() {
    let mut party = Session::new(
        ["A", "B", "C"].map(Player::new).to_vec(),
        round("en", &["o"]),
    )
    .unwrap();
    for played in [Move::Letter('x'), Move::Letter('o')] {
        party.play(played).unwrap();
    }
    party.next_round(round("en", &["o"]));
    assert_eq!((party.turn(), party.players()[1].score()), (2, 1));
    for played in [Move::Letter('x'), Move::Letter('y'), Move::GiveUp] {
        party.play(played).unwrap();
    }
    party.next_round(round("en", &["o"]));
    assert_eq!(party.turn(), 0);
}

/// The mask and word of an evil board after some moves, whichever word it was dealt.
fn evil(pool: &[&str], hints: bool, moves: &[Move]) -> (String, String) {
    let pool = words(pool);
    let play = |dealt: &Word| {
        let rules = Rules::unlimited().with_hints(hints);
        let mut round =
            Round::new(std::slice::from_ref(dealt), Alphabet::english(), rules).unwrap();
        round.make_evil(&pool);
        moves
            .iter()
            .for_each(|played| drop(round.play(played.clone()).unwrap()));
        (round.boards()[0].mask(), round.boards()[0].secret())
    };
    let mask = play(&pool[0]).0;
    assert!(pool.iter().all(|dealt| play(dealt).0 == mask));
    play(&pool[0])
}

#[test]
fn evil_keeps_the_largest_family_and_breaks_ties_in_order() {
    let a = [Move::Letter('a')];
    assert_eq!(evil(&["dog", "cat", "bat"], false, &a).0, "_ A _");
    assert_eq!(evil(&["aha", "cat"], false, &a).0, "_ A _");
    assert_eq!(evil(&["cat", "dog"], false, &a).0, "_ _ _");
    assert_eq!(evil(&["ant", "tea", "cat"], false, &a).0, "_ _ A");
    assert_eq!(evil(&["pop", "lab"], true, &[Move::Letter('m')]).1, "LAB");
}

#[test]
fn an_evil_solve_misses_while_another_word_fits() {
    let solve = |word: &str| Move::Solve(word.into());
    assert_eq!(
        evil(&["cat", "dog"], false, &[solve("cat")]),
        ("_ _ _".into(), "DOG".into())
    );
    assert_eq!(
        evil(&["cat", "dog"], false, &[solve("cat"), solve("dog")]).0,
        "D O G"
    );
}
