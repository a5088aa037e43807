//! One step on one word, while it is on screen.

use fastrand::Rng;
use hangman::text::tidy;
use hangman::{Move, Refusal, limits};
use play::marks::Mistake;
use play::{Asked, Game, GameId, Hand, Question, Setup};

use crate::{Build, Choice, Review, Step, Unit, Went};

/// What a pupil does about a task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Goes on.
    Next,
    /// Taps the option or the piece in this place.
    Pick(usize),
    /// Presses a key.
    Key(char),
    /// Hides the word that they were to look at.
    Cover,
    /// Types the word, or else nothing.
    Answer(String),
}

/// What there is to do.
#[derive(Clone, Debug)]
pub enum Exercise {
    /// Nothing but look and listen.
    Meet,
    /// Choose.
    Choice(Choice),
    /// Guess letters.
    Find {
        /// The round.
        game: Box<Game>,
        /// Why the last key was not taken, if it was not.
        refusal: Option<Refusal>,
    },
    /// Place pieces.
    Build(Build),
    /// Type from memory.
    Spell {
        /// How the word is asked for.
        asked: Asked,
        /// Whether it is on show, to be looked at first.
        is_shown: bool,
    },
    /// Type what is shown.
    Copy {
        /// The miss that led to it.
        miss: Review,
        /// What was last typed here, if that was wrong too.
        retyped: Option<String>,
    },
}

/// One step on one word.
#[derive(Clone, Debug)]
pub struct Task {
    /// The word.
    pub question: Question,
    /// The step.
    pub step: Step,
    /// What there is to do.
    pub exercise: Exercise,
    /// Whether it has been done, so that only the way on is left.
    pub is_done: bool,
    /// The word's place in the sitting.
    pub(crate) word: usize,
}

impl Unit {
    /// A round of hangman on a question's word.
    pub(crate) fn round(&self, question: &Question, rng: &mut Rng) -> Option<Game> {
        let setup = Setup {
            clues_shown: true,
            hints: false,
            evil: false,
            ..self.setup.clone()
        };
        let hand = Hand::new(
            rng.u32(..),
            vec![question.gapped(self.language(), words::gap::GAP)],
            &self.alphabet,
        );
        Game::new(GameId::default(), setup, hand).filter(|game| !game.round().is_over())
    }
}

impl Task {
    /// Takes a reply, and gives the review if that ends the step.
    pub(crate) fn take(&mut self, reply: Reply, unit: &Unit) -> Option<Review> {
        let review = Review {
            word: self.word,
            step: self.step,
            ..Review::default()
        };
        let went = match (&mut self.exercise, reply) {
            (Exercise::Meet, Reply::Next) => Went::Right,
            (Exercise::Choice(choice), Reply::Pick(place)) => return chosen(choice, place, review),
            (Exercise::Choice(choice), Reply::Key(key)) => {
                return chosen(choice, (key.to_digit(10)? as usize).checked_sub(1)?, review);
            }
            (Exercise::Find { game, refusal }, Reply::Key(key)) => {
                *refusal = Move::letter(key.encode_utf8(&mut [0; 4]))
                    .and_then(|guess| game.session.play(guess))
                    .err();
                found(game)?
            }
            (Exercise::Build(build), reply) => built(build, reply)?,
            (Exercise::Spell { is_shown, .. }, Reply::Cover | Reply::Next) => {
                *is_shown = false;
                return None;
            }
            (
                &mut Exercise::Spell {
                    asked,
                    is_shown: false,
                },
                Reply::Answer(typed),
            ) => {
                let answer = kept(&typed);
                let mistake = unit
                    .marker
                    .judge(&answer, self.question.answers(asked))
                    .mistake;
                return Some(Review {
                    went: mistake.map_or(Went::Right, Went::Missed),
                    answer,
                    asked,
                    ..review
                });
            }
            (Exercise::Copy { miss, retyped }, Reply::Answer(typed)) => match unit
                .marker
                .judge(&typed, self.question.answers(miss.asked))
                .mistake
            {
                None => Went::Right,
                // A keyboard may lack the word's letters, and that must be no dead end.
                Some(Mistake::Blank) if retyped.is_some() => Went::Missed(Mistake::Blank),
                Some(_) => {
                    *retyped = Some(kept(&typed));
                    return None;
                }
            },
            _ => return None,
        };
        Some(Review { went, ..review })
    }
}

fn chosen(choice: &Choice, place: usize, review: Review) -> Option<Review> {
    let answer = choice.options.get(place)?.word.to_string();
    let mistake = if review.step == Step::Article {
        Mistake::Article
    } else {
        Mistake::OtherWord
    };
    Some(if place == choice.right {
        review
    } else {
        Review {
            went: Went::Missed(mistake),
            answer,
            ..review
        }
    })
}

/// How a round went, once it is over.
fn found(game: &Game) -> Option<Went> {
    let round = game.round();
    if !game.is_won() {
        return round.is_over().then_some(Went::Missed(Mistake::Blank));
    }
    let (alphabet, word) = (
        round.alphabet(),
        round.without_article(round.boards()[0].word().letters()),
    );
    let (keys, guessed) = (
        alphabet.spell(word).unwrap_or_default(),
        alphabet.spell(&round.letters_guessed()).unwrap_or_default(),
    );
    let is_in_order = guessed
        .iter()
        .map(|guess| keys.iter().position(|key| key == guess))
        .is_sorted();
    Some(if is_in_order && round.misses() == 0 {
        Went::Right
    } else {
        Went::Slowly
    })
}

/// How building went, once the word is whole.
fn built(build: &mut Build, reply: Reply) -> Option<Went> {
    match reply {
        Reply::Pick(place) => build.pick(place),
        Reply::Key(key) => build.type_in(key),
        _ => {}
    }
    build.is_whole().then_some(if build.slips == 0 {
        Went::Right
    } else {
        Went::Slowly
    })
}

/// An answer as it is kept. What is cut is still longer than any word, and so still wrong.
fn kept(typed: &str) -> String {
    tidy(typed).chars().take(limits::ANSWER).collect()
}
