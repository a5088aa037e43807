//! Moves on the game that is on screen.

use super::{Model, Panel};
use crate::game::{Move, Refusal, Report};
use crate::text::moves::{self, Announcement};

impl Model {
    /// Guesses typed text as a letter.
    pub(super) fn type_guess(&mut self, typed: &str) {
        match Move::letter(typed) {
            Ok(letter) => self.play_own(letter),
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// Plays the move of a person at the board, or keeps it until the round is ready for it.
    pub(super) fn play_own(&mut self, played: Move) {
        let is_guess = matches!(played, Move::Letter(_) | Move::Solve(_));
        self.stalled = false;
        if self.is_busy() {
            self.panel = None;
            self.queued.push(played);
            self.announce(Announcement::plain(moves::FETCHING));
        } else if is_guess && self.game().computer_to_move().is_some() {
            self.warn(moves::COMPUTERS_TURN);
        } else {
            let result = self.play(played);
            self.settle_solve_panel(result.err());
        }
    }

    /// Plays the moves that were waiting, once they can be.
    pub(super) fn play_queued(&mut self) {
        if !self.is_busy() {
            for played in std::mem::take(&mut self.queued) {
                self.play_own(played);
            }
        }
    }

    /// The one way that a move is played, whoever makes it: announced, and counted if it is the last.
    pub(super) fn play(&mut self, played: Move) -> Result<Report, Refusal> {
        let game = self.game();
        if game.has_stopped() {
            return Err(Refusal::RoundOver);
        }
        let by_computer = game.computer_to_move().map(|_| game.player().to_owned());
        let result = self.game_mut().session.play(played);
        match &result {
            Ok(report) => {
                self.announce(moves::played(
                    report,
                    self.game(),
                    &by_computer.unwrap_or_default(),
                ));
                if self.game().round().is_over() {
                    let game = self.game().clone();
                    self.saved.stats.edit().record(&game);
                }
            }
            Err(refusal) => self.refuse(*refusal),
        }
        result
    }

    /// Whether moves must wait for a download.
    pub(super) fn is_busy(&self) -> bool {
        self.is_dealing() || (self.game().lacks_pool() && !self.game().round().is_over())
    }

    /// Passes over a lesson's word, which then counts as missed.
    pub(super) fn skip(&mut self) {
        if self.play(Move::Reveal).is_ok() {
            self.next();
        }
    }

    /// Stops the roster's play, giving up a round that has guesses.
    pub(super) fn end_play(&mut self) {
        if self.game().is_under_way() && self.play(Move::GiveUp).is_err() {
            return;
        }
        self.game_mut().ended = true;
        self.announce(moves::state(self.game()));
    }

    /// Shows and announces the clues. The daily word has none until it is over.
    pub(super) fn show_clue(&mut self) {
        if self.game().has_hidden_clue() && self.game().setup.day().is_none() {
            self.game_mut().clue_used = true;
        }
        if self.game().shows_clues() {
            self.announce(moves::clues(self.game()));
        }
    }

    /// Warns of a refused move, but leaves a finished round's result standing.
    fn refuse(&mut self, refusal: Refusal) {
        if !self.game().round().is_over() {
            self.warn(&moves::refusal(refusal, self.game().round().alphabet()));
        }
    }

    /// Closes the Solve panel after a guess, or keeps it open with a warning so that nothing typed is lost.
    fn settle_solve_panel(&mut self, refusal: Option<Refusal>) {
        if let Some(Panel::Solve(_)) = self.panel {
            let warning =
                refusal.map(|refusal| moves::refusal(refusal, self.game().round().alphabet()));
            self.panel = warning.map(Panel::Solve);
        }
    }
}
