//! Keeping the keyboard's focus somewhere useful.

use play::Game;

use crate::browser::focus;

/// What is known of the focus from before the last update.
#[derive(Default)]
pub struct Focus {
    /// Whether anything had it.
    was_held: bool,
    /// Whether the last guess came through the text field.
    types_guesses: bool,
    /// The hand that was last drawn with no modal over it, and whether its round had stopped.
    seen: Option<(u32, bool)>,
}

impl Focus {
    /// Notes where it is, before an update that may be a guess.
    pub fn note(&mut self, is_guess: bool) {
        self.was_held |= !focus::is_on("body");
        // Someone who types a whole word may still be at it when the focus has gone on to Next.
        if is_guess && !focus::is_on("#next") {
            self.types_guesses = focus::is_on("#guess");
        }
    }

    /// Puts it on the way forward when a round ends, and at the words when a panel starts one or the focused element goes.
    pub fn keep(&mut self, game: &Game, is_waiting: bool) {
        if self.seen.is_none() && !is_waiting {
            self.seen = Some((game.hand.id, false));
            // Nothing could be focused while the shell stood in for the page.
            focus::give(&[".asking #next", ".asking input", ".asking h2"]);
            focus::enter_modal();
        }
        let is_lost =
            std::mem::take(&mut self.was_held) && focus::is_on("body, dialog:not([open]) *");
        if focus::modal_is_open() {
            return is_lost.then(focus::enter_modal).unwrap_or_default();
        }
        let now = (game.hand.id, game.has_stopped());
        let before = if is_waiting {
            now
        } else {
            self.seen.replace(now).unwrap_or(now)
        };
        // Undo may be pressed again and again, and so keeps the focus.
        let just_ended = now.1 && now != before && !focus::is_on("#undo");
        let just_begun = now.0 != before.0 && focus::is_on("header *, main, #continue");
        if just_ended || just_begun || is_lost {
            let words = if self.types_guesses {
                "#guess"
            } else {
                ".boards"
            };
            focus::give(&["#next", ".asking input", words, ".asking h2", "main"]);
        } else if self.types_guesses && focus::is_on("h2") {
            // Learn enters each step at its heading.
            focus::give(&["#guess"]);
        }
    }
}
