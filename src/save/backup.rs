//! Every record in one file, to carry to another device.

use miniserde::{Deserialize, Serialize};

use super::game_record::{DailyRecord, GameRecord};
use super::records::{DealtRecord, ListsRecord, SettingsRecord, StatsRecord};
use super::seal::{RecordError, Stored};
use super::{DealtPacks, OwnList, Saved};
use crate::game::limits;
use crate::play::Game;
use crate::settings::Settings;
use crate::stats::Stats;

/// A copy of everything that is [`Saved`], all of it valid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    settings: Settings,
    stats: Stats,
    dealt: DealtPacks,
    lists: Vec<OwnList>,
    daily: Option<Game>,
    game: Game,
}

/// A [`Backup`].
#[derive(Serialize, Deserialize)]
pub struct BackupRecord {
    settings: SettingsRecord,
    stats: StatsRecord,
    dealt: DealtRecord,
    lists: ListsRecord,
    daily: DailyRecord,
    game: GameRecord,
}

/// Why a file was not imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    /// It is too big.
    #[error("That file is bigger than the limit of 10 MB. Nothing was changed.")]
    TooBig,
    /// It is something else, or cut or altered.
    #[error("That file is damaged, or is not a Hangman backup. Nothing was changed.")]
    Damaged,
    /// A later release wrote it.
    #[error(
        "That backup is from a newer version of the game. Reload to update. Nothing was changed."
    )]
    Newer,
}

impl Backup {
    /// A copy of the records.
    pub fn of(saved: &Saved) -> Self {
        Self {
            settings: saved.settings.clone(),
            stats: saved.stats.clone(),
            dealt: saved.dealt.clone(),
            lists: saved.lists.clone(),
            daily: saved.daily.clone(),
            game: saved.game.clone(),
        }
    }

    /// Reads a file, which an editor may have given a byte order mark.
    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > limits::FILE {
            return Err(BackupError::TooBig);
        }
        let text = str::from_utf8(bytes).map_err(|_| BackupError::Damaged)?;
        Self::unseal(text.trim_start_matches('\u{FEFF}')).map_err(|error| match error {
            RecordError::Damaged => BackupError::Damaged,
            RecordError::Newer => BackupError::Newer,
        })
    }

    /// How many results and how many lists it holds.
    pub fn size(&self) -> (usize, usize) {
        let tallies = [
            &self.stats.classic,
            &self.stats.unlimited,
            &self.stats.daily,
        ];
        let played = tallies
            .iter()
            .fold(0, |sum, tally| tally.played().saturating_add(sum));
        (played as usize, self.lists.len())
    }

    /// Replaces every record.
    pub fn replace(self, saved: &mut Saved) {
        *saved.settings.edit() = self.settings;
        *saved.stats.edit() = self.stats;
        *saved.dealt.edit() = self.dealt;
        *saved.lists.edit() = self.lists;
        *saved.daily.edit() = self.daily;
        *saved.game.edit() = self.game;
    }
}

impl Stored for Backup {
    type Record = BackupRecord;

    fn record(&self) -> BackupRecord {
        BackupRecord {
            settings: self.settings.record(),
            stats: self.stats.record(),
            dealt: self.dealt.record(),
            lists: self.lists.record(),
            daily: self.daily.record(),
            game: self.game.record(),
        }
    }

    fn restore(record: BackupRecord) -> Option<Self> {
        Some(Self {
            settings: Stored::restore(record.settings)?,
            stats: Stored::restore(record.stats)?,
            dealt: Stored::restore(record.dealt)?,
            lists: Stored::restore(record.lists)?,
            daily: Stored::restore(record.daily)?,
            game: Stored::restore(record.game)?,
        })
    }
}
