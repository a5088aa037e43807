//! The two pages' models, run by their own loops against a stand-in for the browser.

mod backups;
mod browser;
mod daily;
mod dealing;
mod drafts;
mod duel;
mod frozen;
mod gentle;
mod homework;
mod lessons;
mod pictures;
mod preview;
mod properties;
mod review;
mod saving;
mod side_by_side;
mod speech;
#[path = "../support/mod.rs"]
mod support;
mod tab;
mod transcripts;
mod undo;
mod upgrade;
