//! A game as a conversation: a state machine that asks or tells, and says what an answer means.
//! In-page modals, the browser's `prompt` and `alert`, and the transcript tests are its hosts.

mod answer;
mod opening;

pub use answer::Answer;
use hangman::{Move, Refusal, text};
use opening::Opening;

use crate::{Game, RuleSet, Setup};

/// Chromium cuts a message at about 24 lines.
pub const SCORES_PER_MESSAGE: usize = 16;

/// What the host is to show. `message::dialogs` words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A question under a heading, with OK and Cancel.
    Ask(Option<Preface>, Question),
    /// A message, with OK only.
    Tell(Farewell),
}

/// What heads a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preface {
    /// A rule set's welcome.
    Welcome(RuleSet),
    /// The number of boards was no good.
    BadBoards,
    /// There were too many players.
    TooManyPlayers,
    /// The name was too long.
    LongName,
    /// The guess was refused.
    Refused(Refusal),
    /// What came of the last guess.
    Reply,
    /// How the round ended.
    Ending,
}

/// What is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// How many boards.
    Boards,
    /// How many players.
    Players,
    /// The name of the player with this number.
    Name(usize),
    /// A guess.
    Guess,
    /// Whether to play again.
    Again,
}

/// A last message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Farewell {
    /// The round stays open, since nothing was guessed.
    NoGuesses,
    /// How the round ended.
    Ending,
    /// This page of the scores, from 0.
    Scores(usize),
}

/// What the player wants, going by an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Nothing yet: the dialogue has another line.
    Continue,
    /// To start this game, now that the opening questions are answered.
    Start(Box<Setup>),
    /// To play this move. The dialogue must then [`hear`](Dialogue::hear) what came of it.
    Play(Move),
    /// To play another round.
    Again,
    /// To stop the roster's play. The dialogue must then [`close`](Dialogue::close).
    EndPlay,
    /// To leave the conversation.
    Leave,
}

/// Where a conversation stands.
#[derive(Clone, Debug)]
pub struct Dialogue {
    /// What to show now.
    pub line: Line,
    /// The setup that is being filled in, until the game starts.
    opening: Option<Opening>,
}

impl Dialogue {
    /// The questions that a setup leaves open, if there are any.
    pub fn opening(setup: &Setup) -> Option<Self> {
        let opening = Opening::of(setup);
        let line = Line::Ask(Some(Preface::Welcome(setup.rule_set)), opening.question()?);
        Some(Self {
            line,
            opening: Some(opening),
        })
    }

    /// The conversation of a game, with or without a welcome, unless it has nothing left to ask.
    pub fn playing(game: &Game, welcome: bool) -> Option<Self> {
        let line = if !game.has_stopped() {
            Line::Ask(
                welcome.then_some(Preface::Welcome(game.setup.rule_set)),
                Question::Guess,
            )
        } else if game.setup.has().roster && !game.ended {
            Line::Ask(Some(Preface::Ending), Question::Again)
        } else {
            return None;
        };
        Some(Self {
            line,
            opening: None,
        })
    }

    /// The setup that the opening questions are about, while they last.
    pub fn pending_setup(&self) -> Option<&Setup> {
        self.opening.as_ref().map(|opening| &opening.setup)
    }

    /// Takes an answer, which is `None` for Cancel. `own_no` has the interface's words for no.
    pub fn answer(&mut self, answer: Option<&str>, game: &Game, own_no: &str) -> Intent {
        match (self.line, answer) {
            (Line::Ask(_, Question::Guess), None) if game.setup.has().roster => Intent::EndPlay,
            (Line::Ask(_, Question::Guess), None) => Intent::Play(Move::GiveUp),
            (Line::Ask(_, Question::Guess), Some(answer)) => Move::letter(answer)
                .map(Intent::Play)
                .unwrap_or_else(|refusal| {
                    self.hear(Err(refusal), game);
                    Intent::Continue
                }),
            (Line::Ask(_, Question::Again), Some(answer)) if !means_no(answer, own_no) => {
                Intent::Again
            }
            (Line::Ask(_, Question::Again), _) => Intent::EndPlay,
            (Line::Ask(_, question), Some(answer)) => self.fill_in(question, answer),
            (Line::Tell(Farewell::Scores(page)), _)
                if (page + 1) * SCORES_PER_MESSAGE < game.session.players().len() =>
            {
                self.line = Line::Tell(Farewell::Scores(page + 1));
                Intent::Continue
            }
            _ => Intent::Leave,
        }
    }

    /// Moves on from what came of a move.
    pub fn hear(&mut self, result: Result<(), Refusal>, game: &Game) {
        self.line = match result {
            Err(Refusal::NothingGuessed) => Line::Tell(Farewell::NoGuesses),
            Err(Refusal::RoundOver) => return self.close(game),
            Err(refusal) => Line::Ask(Some(Preface::Refused(refusal)), Question::Guess),
            Ok(()) if !game.round().is_over() => Line::Ask(Some(Preface::Reply), Question::Guess),
            Ok(()) if game.can_be_ended() => Line::Ask(Some(Preface::Ending), Question::Again),
            Ok(()) => return self.close(game),
        };
    }

    /// Moves on to the last messages.
    pub fn close(&mut self, game: &Game) {
        self.line = Line::Tell(if game.setup.has().roster {
            Farewell::Scores(0)
        } else {
            Farewell::Ending
        });
    }

    /// Takes the answer to an opening question.
    fn fill_in(&mut self, question: Question, answer: &str) -> Intent {
        let Some(opening) = &mut self.opening else {
            return Intent::Leave;
        };
        let warning = opening.answer(question, answer).err();
        let Some(next) = opening.question() else {
            return Intent::Start(opening.setup.clone().into());
        };
        self.line = Line::Ask(warning, next);
        Intent::Continue
    }
}

/// Whether an answer to "play again?" stops play: its first word is `no` or `n`, or the interface's own.
fn means_no(answer: &str, own_no: &str) -> bool {
    let plain = |text: &str| -> String {
        let letters = text::tidy(text).replace('ı', "i");
        letters
            .chars()
            .filter(|&c| !text::is_mark(c))
            .map(|c| text::unaccented(text::capital(c)))
            .collect()
    };
    let (answer, own) = (plain(answer), plain(own_no));
    let first = answer
        .split(|c| !text::is_spelling(c))
        .find(|word| !word.is_empty());
    first.is_some_and(|word| own.split(' ').chain(["NO", "N"]).any(|no| no == word))
}
