//! Splits the English dictionary for tuning: the rare words are held out, to stand for unknown ones.
//!
//! `cargo run --release --example solver_split -- KNOWN_FILE HELD_OUT_FILE`

mod assets;

use std::error::Error;
use std::{env, fs};

use solver::{Commonness, asset};

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = env::args_os().skip(1).collect();
    let [known, held_out] = &paths[..] else {
        return Err("usage: solver_split KNOWN_FILE HELD_OUT_FILE".into());
    };
    let words = asset::cleared_words("en", &assets::dictionary("en")?);
    let mut words = words.ok_or("the dictionary is damaged")?;
    words.retain(|word| word.text.bytes().all(|byte| byte.is_ascii_lowercase()));
    for (path, rare) in [(known, false), (held_out, true)] {
        let part = words
            .iter()
            .filter(|word| (word.commonness == Commonness::Rare) == rare);
        fs::write(
            path,
            part.map(|word| word.text.clone() + "\n")
                .collect::<String>(),
        )?;
    }
    Ok(())
}
