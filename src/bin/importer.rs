//! The worker that finds the list in text, HTML or the blocks that the unzipper gives. `assets/worker.js` calls it.

use codec::json::decode;
use import::ImportJob;

/// Does a job.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(job: &str, bytes: &[u8]) -> Option<Vec<u8>> {
    decode::<ImportJob>(job)?.run_text(bytes)
}

/// A worker only answers.
fn main() {}
