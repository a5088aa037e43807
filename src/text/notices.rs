//! Notices, and the questions that are asked before something is lost.

use super::count;
use crate::save::Trouble;

/// A download failed.
pub const OFFLINE: &str = "it did not download. Check the connection";
/// A worker did not start, or stopped.
pub const WORKER_FAILED: &str =
    "Part of the game did not load or stopped. Check the connection, then try again or reload.";
/// The page and a worker do not understand each other.
pub const MIXED_VERSIONS: &str = "The game has been updated. Reload the page to go on.";
/// `prompt` or `alert` did not show.
pub const DIALOGS_BLOCKED: &str =
    "The browser’s dialogs seem to be blocked. The round is still open, in any view.";
/// A new build is waiting.
pub const UPDATE_READY: &str = "A new version is ready. Your game will be kept.";
/// Text went to the clipboard.
pub const COPIED: &str = "Copied.";
/// A backup was imported.
pub const RESTORED: &str = "The backup was imported.";
/// A file is too big to read.
pub const FILE_TOO_BIG: &str = "That file is bigger than the limit of 10 MB. Nothing was changed.";
/// The browser could not read a file.
pub const FILE_UNREADABLE: &str = "The browser could not read that file. Nothing was changed.";
/// The own lists are not in storage.
pub const LISTS_UNSAVED: &str = "These lists could not be stored, so they will go when this tab closes. Export them to keep them.";
/// Asks before a round is left.
pub const LEAVE_ROUND: &str =
    "The round in play has guesses in it. Starting another gives it up, as a loss.";
/// Asks before a round that is not on screen is left.
pub const LEAVE_OTHER_ROUND: &str =
    "Your other game’s round has guesses in it. Starting this one gives it up, as a loss.";
/// Asks before an archive word replaces a party or a lesson.
pub const LEAVE_PROGRESS: &str =
    "An archive word takes the place of your other game, with its scores and progress.";
/// The opening questions of a lesson were cancelled.
pub const LESSON_NOT_STARTED: &str = "The game with that word list was not started.";
/// The list of the lesson in play was edited.
pub const LESSON_KEEPS_WORDS: &str =
    "The list is saved. The lesson in play keeps its old words until you play the list again.";
/// Asks before an earlier day's unfinished word is left.
pub const LEAVE_DAILY: &str =
    "An earlier day’s word is unfinished. Starting today’s gives it up, as a loss.";
/// Asks before the statistics are reset.
pub const RESET_STATS: &str =
    "This erases every result and streak on this device. Your word lists stay.";

/// Words did not arrive whole.
pub fn words_failed(cause: &str) -> String {
    format!("The word pack could not be loaded: {cause}.")
}

/// A game could not start.
pub fn cannot_start(cause: &dyn std::fmt::Display) -> String {
    format!("That cannot be played: {cause}.")
}

/// Something is wrong with the storage.
pub fn trouble(trouble: Trouble) -> String {
    match trouble {
        Trouble::Unwritable => "This browser’s storage is blocked or full. You can play, but progress will not be saved.".into(),
        Trouble::Newer => "Some saved data is from a newer version of the game. It is left alone, so changes to it will not be saved.".into(),
        Trouble::Damaged(name) => format!("The saved “{name}” record was damaged and has been reset. A copy was kept."),
    }
}

/// A list was saved.
pub fn list_saved(name: &str) -> String {
    format!("“{name}” is in your word lists.")
}

/// A list was deleted.
pub fn list_deleted(name: &str) -> String {
    format!("“{name}” was deleted.")
}

/// Asks before a backup of this size replaces everything.
pub fn replace_all((results, lists): (usize, usize)) -> String {
    format!(
        "The backup has {} and {}. It will replace the games, statistics, lists and settings on this device.",
        count(results, "result", "results"),
        count(lists, "list", "lists"),
    )
}

/// A list could not be saved.
pub fn cannot_save(cause: &dyn std::fmt::Display) -> String {
    format!("The list cannot be saved: {cause}.")
}
