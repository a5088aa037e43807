//! Questions to the solver: the coach, the review, computer players, and an evil board's words.

mod asking;
mod evil;
#[cfg(target_arch = "wasm32")]
pub mod view;
pub mod wording;

use hangman::{Move, Word};
use play::Act;
use solver::message::{Advice, Judgement, Response, Strength};
use words::Level;

pub use self::asking::Want;
use self::asking::{Asking, first_unsolved};
pub use self::wording::SolverNotice;
use crate::table::moves::{self, announce};
use crate::table::{Announcement, Context, Event, Panel, Tool};

/// The questions under way, and the review.
#[derive(Debug, Default)]
pub struct Coach {
    asking: Asking,
    /// Whether the solver failed, so that it is not asked again until the player acts.
    is_stalled: bool,
    /// The place of the board that is being reviewed, unless they all are.
    pub board: Option<usize>,
    /// What the solver made of each of its guesses, once it has.
    pub review: Option<Vec<Judgement>>,
}

impl Coach {
    /// Asks for something that the player wants now. A solver that hangs is started afresh.
    pub fn update(&mut self, want: Want, cx: &mut Context) {
        if self.asking.has(want) {
            self.stop(cx);
        }
        self.is_stalled = false;
        let game = cx.table.game();
        match want {
            Want::Advice if !game.has_stopped() => {
                announce(cx, Announcement::Thinking);
                self.asking.ask(want, Strength::Hard, cx);
            }
            Want::Review(board) if game.round().is_over() && board < Some(game.entries().len()) => {
                (self.board, self.review) = (board, None);
                cx.open(Panel::Review);
                self.asking.ask(want, Strength::Hard, cx);
            }
            _ => self.prompt(cx),
        }
    }

    /// Reacts to an event.
    pub fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Used(Tool::Coach) => self.update(Want::Advice, cx),
            Event::Used(Tool::Review) => self.update(Want::Review(None), cx),
            Event::Arrived { .. } | Event::Tried => {
                self.is_stalled = false;
                self.prompt(cx);
            }
            Event::Stepped { .. }
            | Event::RecordsChanged
            | Event::RecordsLoaded
            | Event::WordsArrived
            | Event::Closed
            | Event::StartCancelled
            | Event::StartFailed => self.prompt(cx),
            Event::Solved { number, answer } => self.take_answer(*number, answer.as_deref(), cx),
            Event::SolverIsSlow(number) => {
                if let Some(want) = self.asking.want(*number) {
                    cx.notices.show(SolverNotice::Slow(want));
                }
            }
            Event::Dismissed(dismissal) => match (dismissal.accepted(), dismissal.declined()) {
                (Some(&(SolverNotice::Slow(want) | SolverNotice::Failed(want, _))), _) => {
                    self.update(want, cx)
                }
                (_, Some(SolverNotice::Slow(_))) => self.stop(cx),
                _ => {}
            },
            _ => {}
        }
    }

    /// Asks for what the game on screen cannot go on without: an evil board's words, or the computer's move.
    fn prompt(&mut self, cx: &mut Context) {
        if self.is_stalled {
            return;
        }
        if cx.table.game().lacks_pool() && !evil::fill_from_words(cx) {
            self.asking.ask(Want::Pool, Strength::Hard, cx);
        }
        let strength = match cx.table.game().computer_to_move() {
            _ if cx.panel().is_some() || cx.table.is_busy() => return,
            None => return,
            Some(Level::Easy) => Strength::Easy,
            Some(Level::Medium) => Strength::Medium,
            Some(Level::Hard) => Strength::Hard,
        };
        self.asking.ask(Want::Move, strength, cx);
    }

    /// Takes the solver's answer, unless the game has moved on since the question.
    fn take_answer(&mut self, number: u32, answer: Option<&str>, cx: &mut Context) {
        let Some((want, moment, answer)) = self.asking.answered(number, answer) else {
            return;
        };
        cx.notices
            .withdraw(|notice: &SolverNotice| *notice == SolverNotice::Slow(want));
        match answer {
            _ if moment != cx.table.game().moment() => {}
            Ok(response) => self.take_response(want, response, cx),
            Err(cause) => {
                self.stall(cx);
                cx.notices.show(SolverNotice::Failed(want, cause));
            }
        }
        self.prompt(cx);
    }

    fn take_response(&mut self, want: Want, response: Response, cx: &mut Context) {
        match (want, response.advice) {
            (Want::Move, advice) => self.play_computer(advice, cx),
            (Want::Advice, Some(advice)) => {
                moves::step(cx, Act::Coach).ok();
                announce(
                    cx,
                    Announcement::Advice {
                        advice,
                        board: first_unsolved(cx.table.game()),
                    },
                );
            }
            (Want::Review(board), _) if board == self.board => {
                let given = cx.table.game().round().given().chars().count();
                self.review = Some(response.review.into_iter().skip(given).collect());
            }
            (Want::Pool, _) => {
                let words: Vec<Word> = response
                    .pool
                    .iter()
                    .filter_map(|word| Word::new(word.as_str()).ok())
                    .collect();
                moves::make_evil(cx, &words);
            }
            (Want::Advice | Want::Review(_), _) => {}
        }
    }

    /// Plays the computer's letter. Behind a panel nobody could follow it, so it is asked for again later.
    fn play_computer(&mut self, advice: Option<Advice>, cx: &mut Context) {
        if cx.panel().is_none()
            && !cx.table.is_dealing()
            && cx.table.game().computer_to_move().is_some()
        {
            let letter = advice.and_then(|advice| Move::letter(&advice.letter).ok());
            self.is_stalled = letter.is_none_or(|letter| moves::play(cx, letter).is_err());
        }
    }

    fn stop(&mut self, cx: &mut Context) {
        self.asking.stop(cx);
        self.stall(cx);
    }

    fn stall(&mut self, cx: &mut Context) {
        self.is_stalled = true;
        moves::drop_queued(cx);
        announce(cx, Announcement::Round);
    }
}
