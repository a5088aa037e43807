//! Version 1's records, field for field. Its checksum is of these as they serialise, so they never change.

// Each field is read in `v1/mod.rs`, `game.rs` or `stats.rs`, which show what it means.
#![allow(missing_docs)]

use codec::checksum;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The record in an envelope, if its checksum holds.
pub fn open<T: Serialize + DeserializeOwned>(envelope: &Value) -> Option<T> {
    let record = T::deserialize(envelope).ok()?;
    let check = checksum::of(serde_json::to_string(&record).ok()?.as_bytes());
    (envelope["version"] == 1 && envelope["check"] == check).then_some(record)
}

/// A backup file.
#[derive(Serialize, Deserialize)]
pub struct OldBackup {
    pub settings: OldSettings,
    pub stats: OldStats,
    pub dealt: OldDealt,
    pub lists: OldLists,
    pub daily: OldDaily,
    pub game: OldGame,
}

/// `hangman:settings`.
#[derive(Serialize, Deserialize)]
pub struct OldSettings {
    pub theme: String,
    pub layout: String,
    pub picture: String,
    pub shortcuts: bool,
    pub daily_open: bool,
    pub last: OldSetup,
}

/// `hangman:stats`.
#[derive(Serialize, Deserialize)]
pub struct OldStats {
    pub classic: OldTally,
    pub unlimited: OldTally,
    pub daily: OldTally,
    pub days_won: Vec<i32>,
    pub days_lost: Vec<i32>,
    pub days_revisited: Vec<i32>,
    pub counted: Vec<u32>,
}

/// The totals of one kind of game.
#[derive(Serialize, Deserialize)]
pub struct OldTally {
    pub lost: u32,
    pub wins: Vec<u32>,
    pub streak: u32,
    pub best: u32,
}

/// `hangman:dealt`.
#[derive(Serialize, Deserialize)]
pub struct OldDealt {
    pub en: Vec<String>,
    pub es: Vec<String>,
    pub fr: Vec<String>,
    pub de: Vec<String>,
}

/// `hangman:lists`.
#[derive(Serialize, Deserialize)]
pub struct OldLists {
    pub ids: Vec<u32>,
    pub lists: Vec<OldList>,
}

/// A list.
#[derive(Serialize, Deserialize)]
pub struct OldList {
    pub name: String,
    pub language: String,
    pub entries: Vec<OldEntry>,
}

/// A word with its clue.
#[derive(Serialize, Deserialize)]
pub struct OldEntry {
    pub word: String,
    pub clue: String,
    pub note: String,
}

/// `hangman:daily`.
#[derive(Serialize, Deserialize)]
pub struct OldDaily {
    pub game: Option<OldGame>,
}

/// `hangman:game`.
#[derive(Serialize, Deserialize)]
pub struct OldGame {
    pub id: u32,
    pub setup: OldSetup,
    pub secrets: Vec<String>,
    pub entries: Vec<OldEntry>,
    pub categories: Vec<String>,
    pub starter: u32,
    pub scores: Vec<u32>,
    pub moves: Vec<String>,
    pub dealt: Vec<String>,
    pub missed: Vec<String>,
    pub clue_used: bool,
    pub coach_used: bool,
    pub ended: bool,
}

/// What was chosen for a game.
#[derive(Serialize, Deserialize)]
pub struct OldSetup {
    pub rules: String,
    pub view: String,
    pub lives: u32,
    pub boards: u32,
    pub hints: bool,
    pub evil: bool,
    pub players: Vec<String>,
    pub computers: Vec<String>,
    pub picture: String,
    pub clues_shown: bool,
    pub source: String,
    pub language: String,
    pub category: String,
    pub level: String,
    pub day: i32,
    pub list: Option<OldList>,
}
