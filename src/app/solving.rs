//! Questions to the solver: computer players, the coach, the review, and an evil board's words.

use super::action::Want;
use super::{Action, Effect, Model, Notice, Panel, Ticket};
use crate::game::{Move, Word};
use crate::setup::Source;
use crate::solver::View;
use crate::solver::message::{Advice, Request, Response, Strength, Task};
use crate::text::labels;
use crate::text::moves::{self, Announcement};
use crate::words::Level;

impl Model {
    /// Whether the coach can be asked now.
    pub fn offers_coach(&self) -> bool {
        let setup = &self.game().setup;
        setup.has_solver() && setup.day().is_none() && !self.game().round().is_over()
    }

    /// Asks the coach about the first unsolved board.
    pub(super) fn coach(&mut self) {
        let board = self
            .game()
            .round()
            .boards()
            .iter()
            .position(|board| !board.is_solved());
        if let Some(board) = board.filter(|_| self.offers_coach()) {
            self.announce(Announcement::plain(moves::THINKING));
            self.ask(Want::Advice(board), Task::Advise, Strength::Hard);
        }
    }

    /// Opens the review of a finished round's board, and asks for it.
    pub(super) fn review(&mut self, board: usize) {
        if self.game().round().is_over() && board < self.game().entries.len() {
            self.open(Panel::Review(board, None));
            self.ask(Want::Review(board), Task::Review, Strength::Hard);
        }
    }

    /// Asks for the computer's move, if it is its turn and the board is in view.
    pub(super) fn prompt_computer(&mut self) {
        let strength = match self.game().computer_to_move() {
            _ if self.stalled || self.panel.is_some() || self.is_busy() => return,
            None => return,
            Some(Level::Easy) => Strength::Easy,
            Some(Level::Medium) => Strength::Medium,
            Some(Level::Hard) => Strength::Hard,
        };
        self.ask(Want::Move, Task::Advise, strength);
    }

    /// Gives a new or reloaded evil board its words: its own list's, or else the solver's.
    pub(super) fn refill_pool(&mut self) {
        if !self.game().lacks_pool() || self.stalled {
            return;
        }
        if let Source::List(_, list) = &self.game().setup.source {
            let words = self.game().alternatives(list);
            self.game_mut().session.make_evil(&words);
        } else {
            self.ask(Want::Pool, Task::Pool, Strength::Hard);
        }
    }

    /// Takes the solver's answer, unless the game has moved on since the question.
    pub(super) fn solved(&mut self, ticket: Ticket, response: Response) {
        self.asked.retain(|asked| *asked != ticket);
        if ticket != self.ticket(ticket.want) {
            return;
        }
        if let Some(error) = response.error {
            return self.solver_failed(ticket.want, error);
        }
        match (ticket.want, response.advice) {
            (Want::Move, advice) => self.play_computer(advice),
            (Want::Advice(board), Some(advice)) => {
                self.game_mut().coach_used = true;
                self.announce(Announcement::plain(moves::advice(
                    &advice,
                    board,
                    self.game(),
                )));
            }
            (Want::Advice(_), None) => {}
            (Want::Review(board), _) => {
                if matches!(self.panel, Some(Panel::Review(shown, _)) if shown == board) {
                    self.panel = Some(Panel::Review(board, Some(response.review)));
                }
            }
            (Want::Pool, _) => {
                let words: Vec<Word> = response
                    .pool
                    .iter()
                    .filter_map(|word| Word::new(word).ok())
                    .collect();
                self.game_mut().session.make_evil(&words);
            }
        }
    }

    /// Plays the computer's letter. Behind a panel nobody could follow it, so it is asked for again later.
    fn play_computer(&mut self, advice: Option<Advice>) {
        if self.panel.is_none() && self.game().computer_to_move().is_some() {
            let letter = advice.and_then(|advice| Move::letter(&advice.letter).ok());
            self.stalled = letter.is_none_or(|letter| self.play(letter).is_err());
        }
    }

    /// Says that the solver failed, and offers to ask again.
    fn solver_failed(&mut self, want: Want, error: String) {
        self.stalled = true;
        self.queued.clear();
        self.announce(moves::arrival(self.game()));
        let retry = match want {
            Want::Advice(_) => Action::Coach,
            Want::Review(board) => Action::Review(board),
            Want::Move | Want::Pool => Action::RetrySolver,
        };
        self.notify(Notice::new(error).offering(labels::RETRY, retry));
    }

    /// Sends a question, unless the same one is on its way.
    fn ask(&mut self, want: Want, task: Task, strength: Strength) {
        let ticket = self.ticket(want);
        if self.asked.contains(&ticket) {
            return;
        }
        let board = match want {
            Want::Advice(board) | Want::Review(board) => board,
            Want::Move | Want::Pool => 0,
        };
        let view = View::of(self.game().round(), board);
        self.asked.push(ticket);
        self.effects.push(Effect::Solve(
            ticket,
            Request {
                task,
                strength,
                view,
            },
        ));
    }

    /// The ticket for a question asked now.
    fn ticket(&self, want: Want) -> Ticket {
        Ticket {
            want,
            moment: self.moment(),
        }
    }
}
