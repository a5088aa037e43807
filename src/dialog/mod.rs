//! A game as a conversation: a state machine that asks or tells, and says what an answer means.
//! In-page modals, the browser's `prompt` and `alert`, and the transcript tests are its hosts.

mod opening;

use crate::game::{Move, Refusal, Report};
use crate::play::Game;
use crate::setup::Setup;
use crate::text::dialogs::{self, Wording};
use crate::text::moves;
use opening::Opening;

/// What the host is to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// A question, with OK and Cancel.
    Ask(String),
    /// A message, with OK only.
    Tell(String),
}

/// What the player wants, going by an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Nothing yet: the script has another line.
    Continue,
    /// To start this game, now that the opening questions are answered.
    Start(Setup),
    /// To play this move. The script must then [`hear`](Script::hear) what came of it.
    Play(Move),
    /// To play another round.
    Again,
    /// To stop the roster's play. The script must then [`close`](Script::close).
    EndPlay,
    /// To leave the conversation.
    Leave,
}

/// What the script is waiting for.
#[derive(Clone, Debug)]
enum Stage {
    /// An answer to an opening question.
    Opening(Opening),
    /// A guess.
    Guess,
    /// Whether to play again.
    Again,
    /// An OK for each of the last messages.
    Closing(Vec<String>),
}

/// Where a conversation stands.
#[derive(Clone, Debug)]
pub struct Script {
    stage: Stage,
    /// The reply to the last answer, which heads the next question.
    heading: String,
}

impl Script {
    /// The questions that a setup leaves open, if there are any.
    pub fn opening(setup: &Setup) -> Option<Self> {
        Some(Self {
            stage: Stage::Opening(Opening::of(setup)?),
            heading: dialogs::wording(setup).welcome().into(),
        })
    }

    /// The conversation of an open round, with or without a welcome.
    pub fn playing(game: &Game, welcome: bool) -> Self {
        let heading = if welcome { wording(game).welcome() } else { "" };
        Self {
            stage: Stage::Guess,
            heading: heading.into(),
        }
    }

    /// The setup that the opening questions are about, while they last.
    pub fn pending_setup(&self) -> Option<&Setup> {
        match &self.stage {
            Stage::Opening(opening) => Some(&opening.setup),
            _ => None,
        }
    }

    /// What to show now.
    pub fn line(&self, game: &Game) -> Line {
        let question = match &self.stage {
            Stage::Opening(opening) => opening.question(),
            Stage::Guess => wording(game).question(game),
            Stage::Again => dialogs::PLAY_AGAIN.into(),
            Stage::Closing(messages) => return Line::Tell(messages[0].clone()),
        };
        Line::Ask(dialogs::lines(&[&self.heading, &question]))
    }

    /// Takes an answer, which is `None` for Cancel.
    pub fn answer(&mut self, answer: Option<&str>, game: &Game) -> Intent {
        match (&mut self.stage, answer) {
            (Stage::Opening(_), None) => Intent::Leave,
            (Stage::Opening(opening), Some(answer)) => {
                self.heading = opening.answer(answer).err().unwrap_or_default().into();
                if opening.is_done() {
                    Intent::Start(opening.setup.clone())
                } else {
                    Intent::Continue
                }
            }
            (Stage::Guess, None) if game.setup.traits().roster => Intent::EndPlay,
            (Stage::Guess, None) => Intent::Play(Move::GiveUp),
            (Stage::Guess, Some(answer)) => match Move::letter(answer) {
                Ok(letter) => Intent::Play(letter),
                Err(refusal) => {
                    self.hear(&Err(refusal), game);
                    Intent::Continue
                }
            },
            (Stage::Again, Some(answer)) if !dialogs::means_no(answer) => Intent::Again,
            (Stage::Again, _) => Intent::EndPlay,
            (Stage::Closing(messages), _) => {
                messages.remove(0);
                if messages.is_empty() {
                    Intent::Leave
                } else {
                    Intent::Continue
                }
            }
        }
    }

    /// Moves on from what came of a move.
    pub fn hear(&mut self, result: &Result<Report, Refusal>, game: &Game) {
        match result {
            Err(Refusal::NothingGuessed) => {
                self.stage = Stage::Closing(vec![dialogs::NO_GUESSES.into()])
            }
            Err(Refusal::RoundOver) => self.close(game),
            Err(refusal) => self.heading = moves::refusal(*refusal, game.round().alphabet()),
            Ok(report) if !game.round().is_over() => {
                self.heading = wording(game).reply(report, game)
            }
            Ok(_) if game.setup.traits().roster => {
                self.heading = wording(game).ending(game);
                self.stage = Stage::Again;
            }
            Ok(_) => self.close(game),
        }
    }

    /// Moves on to the last messages.
    pub fn close(&mut self, game: &Game) {
        self.stage = Stage::Closing(wording(game).farewell(game));
    }
}

/// How a game's rule set speaks.
fn wording(game: &Game) -> &'static dyn Wording {
    dialogs::wording(&game.setup)
}
