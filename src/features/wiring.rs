//! The features that load late on both playing pages, as one group.

use play::dialog::Answer;

use super::coach::{Coach, Want};
use super::dialogs::Dialogs;
use super::party::{self, Party};
use super::recap::{self, Recap};
use super::save_word::SaveWord;
use super::solve::Solve;
use crate::table::{Context, Event};
#[cfg(target_arch = "wasm32")]
use crate::{table, table::Panel, table::view::Slots, ui::Sender};

/// A message for one of them.
#[derive(Clone, Debug)]
pub enum Msg {
    /// Ask the solver.
    Coach(Want),
    /// Answer the conversation.
    Dialogs(Answer),
    /// Something in a Party.
    Party(party::Msg),
    /// Something in a lesson's recap.
    Recap(recap::Msg),
}

/// The group.
#[derive(Debug, Default)]
pub struct Shared {
    /// The solver's part.
    pub coach: Coach,
    /// The conversation.
    pub dialogs: Dialogs,
    /// A Party's timer.
    pub party: Party,
    /// The Solve panel.
    pub solve: Solve,
    recap: Recap,
    save_word: SaveWord,
}

impl Shared {
    /// Hands a message to the feature that it is for.
    pub fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Coach(want) => self.coach.update(want, cx),
            Msg::Dialogs(answer) => self.dialogs.update(answer, cx),
            Msg::Party(msg) => self.party.update(msg, cx),
            Msg::Recap(msg) => self.recap.update(msg, cx),
        }
    }

    /// Hands an event to each.
    pub fn hear(&mut self, event: &Event, cx: &mut Context) {
        self.solve.hear(event, cx);
        self.dialogs.hear(event, cx);
        self.coach.hear(event, cx);
        self.party.hear(event, cx);
        self.recap.hear(event, cx);
        self.save_word.hear(event, cx);
    }

    /// Draws their parts of the page. The recap offers to hand the lesson in, if the page `hands_in`.
    #[cfg(target_arch = "wasm32")]
    pub fn draw(
        &self,
        slots: &mut Slots,
        hands_in: bool,
        cx: &Context,
        table: &Sender<table::Msg>,
        send: &Sender<Msg>,
    ) {
        use super::{coach, dialogs, solve};
        use crate::t;
        use crate::ui::{CopyByHand, Sheet};

        let game = cx.table.game();
        party::view::draw(slots, &self.party, cx, table, &send.of(Msg::Party));
        if let Some(line) = self.dialogs.line(cx) {
            dialogs::view::draw(
                slots,
                line,
                self.dialogs.is_native(),
                &cx.table,
                &send.of(Msg::Dialogs),
            );
        }
        let sheet = |title, body| Sheet::new(title, body, table.sends(table::Msg::Close));
        slots.sheet = Some(match cx.panel() {
            Some(Panel::Solve) => solve::view::sheet(&self.solve, game, cx.table.status(), table),
            Some(Panel::Recap) => {
                recap::view::sheet(game, &cx.store, hands_in, table, &send.of(Msg::Recap))
            }
            Some(Panel::Review) => sheet(
                t!("review"),
                coach::view::review(&self.coach, game, &send.of(Msg::Coach)),
            ),
            Some(Panel::Dodges) => sheet(t!("dodges"), coach::view::dodges(game)),
            Some(Panel::Copy(text)) => sheet(
                t!("copy"),
                yew::html! { <CopyByHand text={text.clone()} /> },
            ),
            _ => return,
        });
    }
}
