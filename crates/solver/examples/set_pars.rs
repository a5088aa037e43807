//! Has the solver play each daily set, and writes its par at the end of its line.
//!
//! `cargo run --release --example set_pars`

mod assets;

use std::error::Error;
use std::fs;

use hangman::{Alphabet, Rules, Word};
use solver::Solver;

fn main() -> Result<(), Box<dyn Error>> {
    let solver = Solver::load(Alphabet::english(), &assets::dictionary("en")?);
    let solver = solver.ok_or("the dictionary is damaged")?;
    let sets = assets::path("sets/en.txt");
    let (mut text, mut lost) = (String::new(), Vec::new());
    for line in fs::read_to_string(&sets)?.lines() {
        let fields: Vec<&str> = line.split('\t').take(5).collect();
        let words = fields[1..].iter().map(|word| Word::new(word));
        match solver.par(
            &words.collect::<Result<Vec<_>, _>>()?,
            Rules::with_lives(Rules::DEFAULT_LIVES),
        ) {
            Some(par) => text += &format!("{}\t{par}\n", fields.join("\t")),
            None => lost.push(fields.join(" ")),
        }
    }
    if !lost.is_empty() {
        return Err(format!("nothing was written, since the solver loses {lost:?}").into());
    }
    Ok(fs::write(&sets, text)?)
}
