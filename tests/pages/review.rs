//! What the review says of the solver's own choice.

use pages::features::coach::wording::judgement;
use solver::message::{Advice, Judgement, Verdict};

#[test]
fn a_move_is_corrected_only_with_a_likelier_one() {
    let said = |chance| {
        let best = Advice {
            letter: "A".into(),
            fitting: 4,
            chance,
            ..Advice::default()
        };
        let step = Judgement {
            guess: "T".into(),
            before: 4,
            after: 2,
            chance: 50,
            verdict: Verdict::Skill,
            best,
        };
        judgement(&step, None)
    };
    assert!(said(75).ends_with("The coach would play A (75%)."));
    for chance in [50, 25] {
        assert!(said(chance).ends_with("The coach has nothing better."));
    }
}

#[test]
fn a_lack_of_known_words_is_explained_once() {
    let step = Judgement {
        guess: "T".into(),
        before: 0,
        after: 0,
        chance: 50,
        verdict: Verdict::Skill,
        best: Advice::default(),
    };
    let explains = |before| judgement(&step, before).contains("knew no word");
    assert_eq!([explains(None), explains(Some(&step))], [true, false]);
}
