//! The model as the host of a dialog script.

use super::dealing::Deal;
use super::{Action, Answer, Effect, Model, Notice};
use crate::dialog::{Intent, Line, Script};
use crate::setup::{Setup, View};
use crate::text::{labels, notices};

/// A script, and how it is being shown.
#[derive(Debug)]
pub(super) struct Conversation {
    script: Script,
    /// Whether it is in the browser's own dialogs.
    native: bool,
    /// Whether any of its lines has been answered, which shows that dialogs work.
    answered: bool,
}

impl Model {
    /// The line that is waiting for an answer, and whether the browser's own dialogs show it.
    pub fn line(&self) -> Option<(Line, bool)> {
        let conversation = self.conversation.as_ref()?;
        let ready = conversation.script.pending_setup().is_some() || !self.is_busy();
        (ready && self.panel.is_none())
            .then(|| (conversation.script.line(self.game()), conversation.native))
    }

    /// Begins a setup's opening questions, and says whether it has any.
    pub(super) fn ask_opening_questions(&mut self, setup: &Setup) -> bool {
        self.conversation = Script::opening(setup).map(|script| Conversation::new(script, setup));
        self.conversation.is_some()
    }

    /// Begins the conversation of the game on screen, if it is open and played that way.
    pub(super) fn converse(&mut self, welcome: bool) {
        let game = self.game();
        let talks = game.setup.view != View::Board && !game.has_stopped();
        self.conversation =
            talks.then(|| Conversation::new(Script::playing(game, welcome), &game.setup));
    }

    /// Plays on in a view: this round if it is open, else the next.
    pub(super) fn switch(&mut self, view: View) {
        self.game_mut().setup.view = view;
        self.notices.retain(|notice| notice.lasting);
        self.converse(false);
        self.next();
    }

    /// Takes the answer to a line.
    pub(super) fn answer(&mut self, answer: Answer) {
        let Some(mut conversation) = self.conversation.take() else {
            return;
        };
        // A resumed round must not be lost to dialogs that nobody saw.
        let unseen = !conversation.answered && self.game().is_under_way();
        let text = match answer {
            Answer::Ok(text) => Some(text),
            Answer::Cancel => None,
            Answer::CancelAtOnce if !unseen => None,
            Answer::CancelAtOnce | Answer::Blocked => {
                return self.notify(Notice::new(notices::DIALOGS_BLOCKED));
            }
            Answer::Pause => return self.leave(&conversation),
        };
        conversation.answered = true;
        match conversation.script.answer(text.as_deref(), self.game()) {
            Intent::Continue => {}
            Intent::Play(played) => {
                let result = self.play(played);
                conversation.script.hear(&result, self.game());
            }
            Intent::EndPlay => {
                if self.has_been_played() {
                    self.end_play();
                }
                conversation.script.close(self.game());
            }
            Intent::Start(setup) => {
                return self.deal(Deal {
                    setup,
                    follows: false,
                    welcome: false,
                });
            }
            Intent::Again if self.game().lesson_is_over() => return self.next(),
            Intent::Again => {
                let setup = self.game().setup.clone();
                return self.deal(Deal {
                    setup,
                    follows: true,
                    welcome: false,
                });
            }
            Intent::Leave => return self.leave(&conversation),
        }
        self.conversation = Some(conversation);
    }

    /// Leaves a conversation. A lesson that never began is offered again, since its link is gone.
    fn leave(&mut self, conversation: &Conversation) {
        self.effects.push(Effect::ClearLink);
        if let Some(setup) = conversation.script.pending_setup()
            && setup.lesson().is_some()
        {
            let again = Action::Start(setup.clone());
            self.notify(Notice::new(notices::LESSON_NOT_STARTED).offering(labels::START, again));
        }
    }

    /// Whether anyone has guessed or scored. Until then, Cancel may be a blocked dialog, and
    /// leaves the round open.
    fn has_been_played(&self) -> bool {
        let game = self.game();
        game.round().guesses() > 0 || game.has_scores()
    }
}

impl Conversation {
    /// A script that has not been answered yet.
    fn new(script: Script, setup: &Setup) -> Self {
        Self {
            script,
            native: setup.view == View::Native,
            answered: false,
        }
    }
}
