//! The questions that the solver has yet to answer.

use codec::json;
use play::{Game, Moment, Source};
use solver::message::{Request, Response, SolverError, Strength, Task};
use solver::{Origin, Sight, asset};
use words::daily::Edition;

use crate::table::{Context, Effect, Question};

/// Milliseconds that a computer player waits, so that people can follow it.
const COMPUTER_PAUSE: u32 = 1600;

/// What the solver is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// A computer player's move.
    Move,
    /// The coach's advice on the first unsolved board.
    Advice,
    /// A review of the board in this place, or else of them all as one.
    Review(Option<usize>),
    /// An evil board's words.
    Pool,
}

/// An answer, or else why there is none, unless the worker itself failed.
type Answer = Result<Response, Option<SolverError>>;

#[derive(Debug)]
struct Asked {
    number: u32,
    want: Want,
    /// Where the game stood, so that a late answer can be dropped.
    moment: Moment,
}

/// The questions under way.
#[derive(Debug, Default)]
pub(super) struct Asking {
    asked: Vec<Asked>,
    count: u32,
    has_failed: bool,
}

impl Asking {
    pub fn has(&self, want: Want) -> bool {
        self.asked.iter().any(|asked| asked.want == want)
    }

    /// What the question with this number is for, while it is unanswered.
    pub fn want(&self, number: u32) -> Option<Want> {
        self.asked
            .iter()
            .find(|asked| asked.number == number)
            .map(|asked| asked.want)
    }

    /// Sends a question, unless the same one is on its way.
    pub fn ask(&mut self, want: Want, strength: Strength, cx: &mut Context) {
        let (game, moment) = (cx.table.game(), cx.table.game().moment());
        if self
            .asked
            .iter()
            .any(|asked| (asked.want, asked.moment) == (want, moment))
        {
            return;
        }
        let (task, board) = match want {
            Want::Move | Want::Advice => (Task::Advise, Some(first_unsolved(game))),
            Want::Pool => (Task::Pool, Some(first_unsolved(game))),
            Want::Review(board) => (Task::Review, board),
        };
        let others = (1..game.entries().len()).filter(|_| board.is_none());
        let request = Request {
            task,
            strength,
            sight: sight(game, board.unwrap_or_default()),
            others: others.map(|board| sight(game, board)).collect(),
        };
        self.count = self.count.wrapping_add(1);
        self.asked.push(Asked {
            number: self.count,
            want,
            moment,
        });
        cx.run(Effect::Solve(Question {
            number: self.count,
            request: json::encode(&request).unwrap_or_default(),
            words: asset::path(&request.sight.language),
            is_afresh: std::mem::take(&mut self.has_failed),
            pause: if want == Want::Move {
                COMPUTER_PAUSE
            } else {
                0
            },
        }));
    }

    /// What an answer was for, where the game stood then, and what it says, unless its question was dropped.
    pub fn answered(
        &mut self,
        number: u32,
        answer: Option<&str>,
    ) -> Option<(Want, Moment, Answer)> {
        let place = self.asked.iter().position(|asked| asked.number == number)?;
        let Asked { want, moment, .. } = self.asked.remove(place);
        let answer: Option<Result<Response, SolverError>> = answer.and_then(json::decode);
        let answer = answer.map_or(Err(None), |answer| answer.map_err(Some));
        self.has_failed |= answer.is_err();
        Some((want, moment, answer))
    }

    /// Gives up on every question.
    pub fn stop(&mut self, cx: &mut Context) {
        cx.run(Effect::StopSolver);
        self.asked.clear();
        self.has_failed = true;
    }
}

pub(super) fn first_unsolved(game: &Game) -> usize {
    game.round()
        .boards()
        .iter()
        .position(|board| !board.is_solved())
        .unwrap_or_default()
}

/// What the player has seen of a board.
fn sight(game: &Game, board: usize) -> Sight {
    let origin = match &game.setup.source {
        Source::Pack(choice) if !choice.pictures => Origin::Known,
        Source::Day(edition, _) if *edition != Edition::Set => Origin::Known,
        _ => Origin::Anywhere,
    };
    let given = game.round().given().chars().count();
    Sight {
        origin,
        informed_from: game
            .clues()
            .guesses_unaided()
            .map(|guesses| given + guesses),
        ..Sight::of(game.round(), board)
    }
}
