//! The statistics. Nothing is stored but how each round ended: totals and streaks follow from that.

mod facts;
mod ledger;
mod opening;

pub use facts::{Days, Ending, Rounds};
pub use ledger::{Ledger, daily};
pub use opening::{Balance, Balances};
use play::GameResult;
use store::{Safety, Store};

use crate::{Games, browser};

/// Keeps a round's result, if this tab is about to write the game that it ended. One whose end came
/// from another tab or from a backup has been counted there.
pub fn count(store: &mut Store, result: &GameResult) {
    if store.safety::<Games>(&result.game) == Safety::Saved {
        return;
    }
    let ending = Ending::from(result);
    let id = ending.place(result.edition, &browser::id(store));
    if ending.has_day() {
        store.add::<Days>(&id, &vec![ending]);
    } else {
        store.add::<Rounds>(&id, &vec![ending]);
    }
}

/// Whether all that [`read`] needs is at hand. If not, it is asked for.
pub fn load(store: &mut Store) -> bool {
    store.load_all::<Rounds>()
}

/// Erases every result.
pub fn reset(store: &mut Store) {
    store.remove_all::<Rounds>();
    store.remove_all::<Days>();
    store.remove_all::<Balances>();
}
