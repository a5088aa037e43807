//! What several test files need.

// Each test file uses its own part of this.
#![allow(dead_code)]

use proptest::test_runner::{Config, RngSeed};

/// A quick, seeded configuration for a property.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(20_261_225),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A text file of the project.
pub fn file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
