//! What the game keeps between visits. The formats are in docs/storage.md.

mod backup;
mod game_record;
mod kept;
mod records;
mod seal;

use std::rc::Rc;

pub use backup::{Backup, BackupError};
pub use kept::{Kept, Storage, Trouble};
pub use seal::{RecordError, Stored};

use crate::play::Game;
use crate::settings::Settings;
use crate::stats::Stats;
use crate::words::{Dealt, WordList, pack};

/// One of the player's own lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnList {
    /// Stays the same when the list is edited or renamed.
    pub id: u32,
    /// The words.
    pub list: Rc<WordList>,
}

/// The words dealt from each pack, in the order of [`pack::CODES`].
pub type DealtPacks = [Dealt; pack::CODES.len()];

/// Every record. Each is stored apart, so that a damaged one costs only itself.
#[derive(Debug)]
pub struct Saved {
    /// The player's preferences.
    pub settings: Kept<Settings>,
    /// The results.
    pub stats: Kept<Stats>,
    /// The built-in words that have come up.
    pub dealt: Kept<DealtPacks>,
    /// The player's own lists.
    pub lists: Kept<Vec<OwnList>>,
    /// The daily word last begun.
    pub daily: Kept<Option<Game>>,
    /// Any other game.
    pub game: Kept<Game>,
}

impl Saved {
    /// A first visit's records, around its first game.
    pub fn new(game: Game, dealt: DealtPacks) -> Self {
        Self {
            settings: Kept::new("settings", Settings::default()),
            stats: Kept::new("stats", Stats::default()),
            dealt: Kept::new("dealt", dealt),
            lists: Kept::new("lists", Vec::new()),
            daily: Kept::new("daily", None),
            game: Kept::new("game", game),
        }
    }

    /// Takes up what is stored, when the page opens. On a first visit, the first game is to be stored.
    pub fn load(&mut self, storage: &dyn Storage) -> Vec<Trouble> {
        self.game.edit();
        self.dealt.edit();
        let mut troubles = self.refresh(storage);
        troubles.extend(self.game.read(storage));
        troubles
    }

    /// Takes up what other tabs have written. Tabs do not lock, so this comes before every change.
    /// Each tab keeps its own game.
    pub fn refresh(&mut self, storage: &dyn Storage) -> Vec<Trouble> {
        let troubles = [
            self.settings.read(storage),
            self.stats.read(storage),
            self.dealt.read(storage),
            self.lists.read(storage),
            self.daily.read(storage),
        ];
        troubles.into_iter().flatten().collect()
    }

    /// Writes the records that have changed. A result goes before its game: if the tab closes
    /// between them, the round is finished again but still counts once.
    pub fn store(&mut self, storage: &dyn Storage) -> Vec<Trouble> {
        let troubles = [
            self.stats.write(storage),
            self.lists.write(storage),
            self.daily.write(storage),
            self.game.write(storage),
            self.settings.write(storage),
            self.dealt.write(storage),
        ];
        troubles.into_iter().flatten().collect()
    }
}
