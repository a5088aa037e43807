//! The stated odds, and the verdicts that rest on them.

use hangman::{Alphabet, Move, Round, Rules, Word};
use solver::message::{Judgement, Strength, Verdict};
use solver::{Origin, Sight};

use super::{ENGLISH, played_out, round};

fn review(sights: &[Sight]) -> Vec<Judgement> {
    ENGLISH.review(sights, Strength::Hard).unwrap()
}

fn verdicts(sight: Sight) -> Vec<Verdict> {
    review(&[sight]).iter().map(|step| step.verdict).collect()
}

#[test]
fn no_hit_had_no_chance_and_no_miss_was_certain() {
    let secrets = [
        "school bus",
        "well done",
        "pikachu",
        "zzyzx",
        "smørrebrød",
        "R2-D2",
        "cat",
    ];
    for (game, secret) in secrets.into_iter().enumerate() {
        for origin in [Origin::Known, Origin::Anywhere] {
            let mut round = round(
                "en",
                secret,
                Rules::unlimited().with_hints(game % 2 == 1),
                "",
            );
            for letter in "eaoszø".chars() {
                round.play(Move::Letter(letter)).ok();
            }
            round.play(Move::Solve(secret.into())).unwrap();
            let steps = review(&[Sight::of(&round, 0).drawn_from(origin)]);
            for (step, report) in steps.iter().zip(round.reports()) {
                assert!(
                    step.chance < 100 && (step.chance > 0 || report.is_miss()),
                    "{secret}: {step:?}"
                );
            }
        }
    }
}

#[test]
fn only_what_the_board_has_ruled_out_has_no_chance() {
    let round = round("en", "cat", Rules::unlimited(), "a dog qaz cat");
    let steps = review(&[Sight::of(&round, 0)]);
    assert_eq!([steps[1].chance, steps[2].chance], [0, 1]);
}

#[test]
fn a_known_phrase_of_the_same_shape_is_no_reason_to_be_sure() {
    let sight = Sight::of(&round("en", "school bus", Rules::unlimited(), ""), 0);
    let advice = ENGLISH.advise(&sight, Strength::Hard).unwrap().unwrap();
    assert!(
        advice.fitting > 0 && advice.by_word && advice.chance < 90,
        "{advice:?}"
    );
}

#[test]
fn the_last_known_word_is_trusted_by_where_the_secret_came_from() {
    let sight = Sight::of(&round("en", "shrek", Rules::unlimited(), "s h r e d"), 0);
    let chance = |origin| {
        let advice = ENGLISH.advise(&sight.clone().drawn_from(origin), Strength::Hard);
        let advice = advice.unwrap().unwrap();
        assert_eq!(
            (&*advice.letter, advice.fitting, advice.share),
            ("W", 1, 100)
        );
        advice.chance
    };
    assert_eq!(chance(Origin::Known), 99);
    assert!(chance(Origin::Anywhere) < 95);
}

#[test]
fn a_word_that_solved_one_board_is_no_long_shot_on_another() {
    let words = ["rhythm", "planet"].map(|word| Word::new(word).unwrap());
    let mut round = Round::new(&words, Alphabet::english(), Rules::unlimited()).unwrap();
    for guess in ["h", "y", "r", "rhythm", "z", "planet"] {
        round
            .play(Move::letter(guess).unwrap_or(Move::Solve(guess.into())))
            .unwrap();
    }
    let sights = [0, 1].map(|board| Sight::of(&round, board).drawn_from(Origin::Known));
    assert_eq!(
        verdicts(sights[1].clone())[3..5],
        [Verdict::Elsewhere, Verdict::LongShot]
    );
    let together = review(&sights);
    assert_eq!(
        (together.len(), together[3].verdict, together[3].chance),
        (6, Verdict::Skill, 99)
    );
}

#[test]
fn a_dodge_is_no_bad_luck_and_a_clue_is_no_luck() {
    let sight = Sight::of(&round("en", "quiz", Rules::with_lives(6), "e z q"), 0);
    assert_eq!(
        verdicts(sight.clone())[..2],
        [Verdict::BadLuck, Verdict::Luck]
    );
    let evil = Sight {
        is_evil: true,
        ..sight.clone()
    };
    assert_eq!(verdicts(evil)[0], Verdict::Dodged);
    let informed = |from| {
        verdicts(Sight {
            informed_from: Some(from),
            ..sight.clone()
        })[1]
    };
    assert_eq!(
        [informed(1), informed(2)],
        [Verdict::Informed, Verdict::Luck]
    );
}

#[test]
fn an_unknown_phrase_is_unknown_throughout_its_review() {
    let mut round = round("en", "well done", Rules::unlimited(), "e");
    round.play(Move::Solve("well done".into())).unwrap();
    let steps = review(&[Sight::of(&round, 0)]);
    assert!(steps.iter().all(|step| step.best.by_word), "{steps:?}");
}

#[test]
fn high_odds_come_true_about_as_often_as_stated_once_no_known_word_fits() {
    let secrets = "pikachu tiktok nairobi gandalf sudoku emoji hogwarts minecraft beyonce quinoa
        zumba ikea shakira kimchi mowgli bitcoin okinawa gruffalo haribo jedi narnia lego wombles
        spotify tenerife ronaldo moana sriracha fortnite aladdin picasso tsingtao godzilla helsinki";
    let (mut stated, mut hits) = (0, 0);
    for secret in secrets.split_whitespace() {
        let advise = |round: &Round| ENGLISH.advise(&Sight::of(round, 0), Strength::Hard);
        let start = round("en", secret, Rules::unlimited(), "");
        let end = played_out(start, |round| advise(round).unwrap().unwrap());
        for (step, report) in review(&[Sight::of(&end, 0)]).iter().zip(end.reports()) {
            if step.before == 0 && step.chance >= 50 {
                stated += step.chance;
                hits += 100 * u32::from(!report.is_miss());
            }
        }
    }
    assert!(
        stated > 500 && stated.abs_diff(hits) < stated / 4,
        "{stated} for {hits}"
    );
}
