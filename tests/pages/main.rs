//! The pages' models, run by their own loops against a stand-in for the browser.

// These use the Fluent crate, which a browser build does not have.
#![cfg(not(target_arch = "wasm32"))]

mod assignments;
mod backups;
mod browser;
mod characters;
mod choices;
mod classes;
mod courses;
mod daily;
mod daily_set;
mod dealing;
mod drafts;
mod duel;
mod exports;
mod frozen;
mod frozen_v3;
mod frozen_v4;
mod gentle;
mod histories;
mod homework;
mod input;
mod languages;
mod late;
mod learn;
mod lessons;
mod library;
mod lists_tab;
mod marks;
mod paper;
mod party;
mod pictures;
mod preview;
mod properties;
mod pupils;
mod pupils_page;
mod restoring;
mod results;
mod review;
mod safekeeping;
mod saving;
mod sharing;
mod side_by_side;
mod speech;
mod statistics;
#[path = "../support/mod.rs"]
mod support;
mod tab;
mod term;
mod tests;
mod transcripts;
mod trash;
mod undo;
mod upgrade;
