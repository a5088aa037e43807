//! The questions before a game: how many boards, how many players, and their names.

use std::num::IntErrorKind;

use crate::game::limits;
use crate::setup::{Seat, Setup, View};
use crate::text::dialogs;

/// What is asked next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Question {
    /// How many boards.
    Boards,
    /// How many players.
    Players,
    /// The next name, of this many.
    Name(usize),
    /// Nothing more.
    Done,
}

/// A setup that is being filled in.
#[derive(Clone, Debug)]
pub(super) struct Opening {
    /// The answers so far.
    pub setup: Setup,
    next: Question,
}

impl Opening {
    /// The questions that a setup leaves open, if there are any.
    pub fn of(setup: &Setup) -> Option<Self> {
        let traits = setup.traits();
        let next = if traits.roster && setup.seats.is_empty() {
            Question::Players
        } else if traits.boards
            && setup.boards.is_none()
            && setup.view != View::Board
            && !setup.evil
        {
            Question::Boards
        } else {
            return None;
        };
        Some(Self {
            setup: setup.clone(),
            next,
        })
    }

    /// Whether everything has been answered.
    pub fn is_done(&self) -> bool {
        self.next == Question::Done
    }

    /// The next question.
    pub fn question(&self) -> String {
        match self.next {
            Question::Boards => dialogs::HOW_MANY_BOARDS.into(),
            Question::Players => dialogs::HOW_MANY_PLAYERS.into(),
            Question::Name(_) | Question::Done => dialogs::ask_name(self.setup.seats.len() + 1),
        }
    }

    /// Takes an answer, or gives the warning to ask again under.
    pub fn answer(&mut self, answer: &str) -> Result<(), &'static str> {
        self.next = match self.next {
            Question::Boards => {
                let boards = answer
                    .trim()
                    .parse()
                    .ok()
                    .filter(|n| (1..=limits::BOARDS).contains(n));
                self.setup.boards = Some(boards.ok_or(dialogs::BAD_BOARDS)?);
                Question::Done
            }
            Question::Players => {
                Question::Name(player_count(answer).ok_or(dialogs::TOO_MANY_PLAYERS)?)
            }
            Question::Name(count) => {
                let seats = &mut self.setup.seats;
                seats.push(Seat::person(answer, seats.len() + 1).ok_or(dialogs::LONG_NAME)?);
                if seats.len() < count {
                    self.next
                } else {
                    Question::Done
                }
            }
            Question::Done => Question::Done,
        };
        Ok(())
    }
}

/// The players that an answer means: one unless it is a whole number, and `None` above the limit.
fn player_count(answer: &str) -> Option<usize> {
    match answer.trim().parse::<usize>() {
        Ok(count) => (count <= limits::PLAYERS).then_some(count.max(1)),
        Err(error) => (*error.kind() != IntErrorKind::PosOverflow).then_some(1),
    }
}
