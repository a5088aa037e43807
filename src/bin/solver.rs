//! The worker that holds the solver, so that thinking never freezes the page.
//! `assets/worker.js` calls it.

use std::cell::RefCell;

use hangman::errand::parse;
use hangman::solver::Service;

thread_local! {
    /// Keeps the index of each language between questions.
    static SERVICE: RefCell<Service> = RefCell::default();
}

/// Answers a request, given the dictionary or pack of its language. It has only this one job.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(_job: &str, request: &str, words: &[u8]) -> Result<String, String> {
    let request = parse(request)?;
    let response = SERVICE.with_borrow_mut(|service| service.answer(&request, words));
    Ok(miniserde::json::to_string(&response))
}

/// A worker only answers.
fn main() {}
