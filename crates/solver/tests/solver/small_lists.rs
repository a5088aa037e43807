//! The index and the search, against slow and obvious ways to the same answers.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use fastrand::Rng;
use hangman::{Accents, Alphabet, Language, Round, Rules, Word};
use solver::message::Strength;
use solver::{Basis, Cleared, Commonness, Known, Origin, Sight, Solver};

use super::{STRENGTHS, played_out, round};

/// A solver that knows only these words, all equally well.
fn solver_of(words: &[String]) -> Solver {
    let known = |text: &String| Known {
        text: text.clone(),
        commonness: Commonness::Rare,
    };
    let words: Vec<Known> = words.iter().map(known).collect();
    Solver::new(&words, Basis::Edited, Alphabet::english())
}

/// Up to `count` different words of some letters.
fn random_words(rng: &mut Rng, count: usize, length: usize, letters: &str) -> Vec<String> {
    let letters: Vec<char> = letters.chars().collect();
    let word = |_| {
        (0..length)
            .map(|_| letters[rng.usize(..letters.len())])
            .collect()
    };
    Vec::from_iter((0..count).map(word).collect::<BTreeSet<String>>())
}

/// The least cost of some words, trying every letter at every turn: the words lost, or with no
/// life limit, the misses.
fn brute_force(
    words: &[String],
    lives: Option<usize>,
    memo: &mut HashMap<(Vec<String>, Option<usize>), usize>,
) -> usize {
    if lives == Some(0) {
        return words.len();
    }
    if let Some(&cost) = memo.get(&(words.to_vec(), lives)) {
        return cost;
    }
    let mut costs = Vec::new();
    for letter in 'a'..='z' {
        let mut families = BTreeMap::<Vec<_>, Vec<String>>::new();
        for word in words {
            let places = word.match_indices(letter).map(|(place, _)| place);
            families
                .entry(places.collect())
                .or_default()
                .push(word.clone());
        }
        if families.len() > 1 {
            let cost = |(places, family): (&Vec<_>, &Vec<_>)| match lives {
                _ if !places.is_empty() => brute_force(family, lives, memo),
                Some(lives) => brute_force(family, Some(lives - 1), memo),
                None => family.len() + brute_force(family, None, memo),
            };
            costs.push(families.iter().map(cost).sum());
        }
    }
    let least = costs.into_iter().min().unwrap_or(0);
    memo.insert((words.to_vec(), lives), least);
    least
}

#[test]
fn the_index_and_the_coach_agree_with_replaying_every_word() {
    let mut rng = Rng::with_seed(1);
    let words = random_words(&mut rng, 200, 4, "abeéfhkoz");
    let solver = solver_of(&words);
    for game in 0..30 {
        let rules = Rules::unlimited().with_hints(game % 2 == 0);
        let mut guesses = vec!["a", "b", "d", "e", "g", "h", "m", "o", &words[game]];
        rng.shuffle(&mut guesses);
        let guesses = guesses[..game % 4].join(" ");
        let view_of = |word: &str| Sight::of(&round("en", word, rules, &guesses), 0);
        // A word that the guesses would solve early cannot be replayed to their end.
        let lasts = |word: &&str| {
            word.contains(['f', 'k', 'z'])
                && word.replace('é', "e") != words[game].replace('é', "e")
        };
        let playable: Vec<&str> = words.iter().map(String::as_str).filter(lasts).collect();
        let sight = view_of(playable[rng.usize(..playable.len())]);

        let fitting = solver.fitting(&sight).unwrap();
        let fitting: Vec<&str> = fitting.iter().map(Cleared::as_str).collect();
        let plain = playable
            .iter()
            .copied()
            .filter(|word| view_of(word) == sight);
        assert!(plain.eq(fitting.iter().copied().filter(lasts)), "{sight:?}");

        for strength in STRENGTHS {
            let advice = solver.advise(&sight, strength).unwrap().unwrap();
            let has = |word: &&&str| {
                word.replace('é', "e")
                    .to_uppercase()
                    .contains(&advice.letter)
            };
            let share = 100.0 * fitting.iter().filter(has).count() as f32 / fitting.len() as f32;
            assert_eq!(advice.fitting as usize, fitting.len());
            assert!((advice.share as f32 - share).abs() < 1.0, "{advice:?}");
        }
    }
}

#[test]
fn endgames_agree_with_brute_force() {
    let mut rng = Rng::with_seed(2);
    for game in 0..120 {
        let words = random_words(&mut rng, 5 + game % 7, 2 + game % 3, "abcdefghijkl");
        let solver = solver_of(&words);
        let lives = [None, Some(1), Some(2), Some(3)][game % 4];
        let rules = lives.map_or(Rules::unlimited(), Rules::with_lives);
        let adviser = |round: &Round| {
            solver
                .advise(
                    &Sight::of(round, 0).drawn_from(Origin::Known),
                    Strength::Hard,
                )
                .unwrap()
                .unwrap()
        };
        let cost = |word: &String| {
            let end = played_out(round("en", word, rules, ""), adviser);
            end.lives_left()
                .map_or(end.misses(), |left| usize::from(left == 0))
        };
        let least = brute_force(&words, lives, &mut HashMap::new());
        assert_eq!(
            words.iter().map(cost).sum::<usize>(),
            least,
            "{words:?} with {lives:?}"
        );
    }
}

#[test]
fn the_best_letter_is_not_always_the_likeliest() {
    let solver = solver_of(&["abc", "abd", "aef", "egh"].map(String::from));
    let sight =
        Sight::of(&round("en", "abc", Rules::with_lives(1), ""), 0).drawn_from(Origin::Known);
    let advice = solver.advise(&sight, Strength::Hard).unwrap().unwrap();
    assert_eq!(
        (&*advice.letter, advice.fitting, advice.chance),
        ("E", 4, 50)
    );
}

#[test]
fn the_search_reaches_the_last_keys_of_a_large_alphabet() {
    let alphabet = Alphabet::of(Language::find("vi").unwrap()).with_accents(Accents::Strict);
    let keys = &alphabet.keys()[alphabet.keys().len() - 8..];
    assert!(alphabet.keys().len() > 64 + 8);
    // The words of the test above, in other letters.
    let word = |places: [usize; 3]| Known {
        text: places.iter().map(|&place| keys[place]).collect(),
        commonness: Commonness::Rare,
    };
    let words = [[0, 1, 2], [0, 1, 3], [0, 4, 5], [4, 6, 7]].map(word);
    let solver = Solver::new(&words, Basis::Edited, alphabet.clone());
    let secret = [Word::new(&words[0].text).unwrap()];
    let round = Round::new(&secret, alphabet.clone(), Rules::with_lives(1)).unwrap();
    let sight = Sight::of(&round, 0).drawn_from(Origin::Known);
    let advice = solver.advise(&sight, Strength::Hard).unwrap().unwrap();
    assert_eq!((advice.letter, advice.fitting), (keys[4].into(), 4));
}
