//! Today: what is waiting for the player.

#[cfg(target_arch = "wasm32")]
pub mod view;

use play::link::start;
use play::{DuelId, GameId};
use records::{duels, games, learning, lists};
use words::daily::Edition;

use crate::table::{Context, Event};

/// How one of today's puzzles stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    /// It is not finished.
    #[default]
    Waiting,
    /// It was won.
    Won,
    /// It was lost.
    Lost,
}

/// What is waiting.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Today {
    /// How the daily word stands, in the language that the player usually has it in.
    pub word: Standing,
    /// How the daily set does.
    pub set: Standing,
    /// A duel in which it is the player's turn.
    pub duel: Option<DuelId>,
    /// See [`Event::WordsDue`].
    pub due: Option<(usize, String)>,
}

impl Today {
    /// Looks again, whenever that may have changed.
    pub fn hear(&mut self, event: &Event, cx: &Context) {
        if let Event::WordsDue(due) = event {
            self.due.clone_from(due);
        }
        let may_have_changed = match event {
            Event::RoundEnded(game) => game.setup.day().is_some(),
            Event::Arrived { .. } => cx.table.game().history().start.number == 0,
            Event::Ready(_) | Event::RecordsChanged | Event::GamesChanged | Event::Refreshed => {
                true
            }
            _ => false,
        };
        if !may_have_changed {
            return;
        }
        let standing =
            |edition| match games::get(&cx.store, &GameId::daily(edition, cx.clock.today)) {
                Some(game) if game.is_won() => Standing::Won,
                Some(game) if game.has_stopped() => Standing::Lost,
                _ => Standing::Waiting,
            };
        *self = Self {
            word: standing(games::usual_daily_word(&cx.store, &cx.settings.last)),
            set: standing(Edition::Set),
            duel: duels::awaiting_player(&cx.store),
            due: self.due.take(),
        };
    }
}

/// Asks for the part of the page that counts due words, if there may be any.
pub fn ask_for_count(event: &Event, cx: &mut Context) {
    if matches!(event, Event::Ready(_)) && learning::is_in_use(&cx.store) {
        cx.tell(Event::RestWanted);
    }
}

/// Counts the words that are due, whenever that may have changed. It loads late, with the schedule.
pub fn count_due(event: &Event, cx: &mut Context) {
    let is_time = match event {
        Event::Arrived { .. } | Event::RecordsChanged | Event::RecordsLoaded | Event::Refreshed => {
            true
        }
        // A word may have been saved.
        Event::Written => cx.table.game().has_stopped(),
        _ => false,
    };
    if is_time {
        let due = learning::due(&mut cx.store, cx.clock.today)
            .into_iter()
            .find_map(|due| {
                let setup = learning::on_own_list(&due.id, lists::get(&cx.store, &due.id)?.list);
                Some((due.count, start::write(&setup.into())?))
            });
        cx.tell(Event::WordsDue(due));
    }
}
