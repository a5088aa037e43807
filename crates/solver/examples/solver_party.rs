//! Plays each strength against the one below in Party rules, on every word of each pack.
//!
//! `cargo run --release --example solver_party`

mod assets;

use std::error::Error;
use std::fs;

use hangman::{Move, Player, Round, Rules, Session};
use solver::message::Strength;
use solver::{Origin, Sight, Solver};
use words::{WordList, pack};

/// The stronger and the weaker player of each match.
const MATCHES: [[Strength; 2]; 2] = [
    [Strength::Medium, Strength::Easy],
    [Strength::Hard, Strength::Medium],
];

fn main() -> Result<(), Box<dyn Error>> {
    for code in pack::CODES {
        let text = fs::read_to_string(assets::path(&format!("packs/{code}.txt")))?;
        let list = pack::read(code, &text)?;
        let solver = Solver::load(list.alphabet().clone(), &assets::dictionary(code)?);
        let solver = solver.ok_or("the solver's file is damaged")?;
        for strengths @ [stronger, weaker] in MATCHES {
            let [won, lost] = play_match(&solver, &list, strengths)?;
            let share = 100.0 * f64::from(won) / f64::from(won + lost);
            println!("{code}: {stronger:?} {won}, {weaker:?} {lost} ({share:.1}%)");
        }
    }
    Ok(())
}

/// Each player's points, after every word was played once with each of them starting.
fn play_match(
    solver: &Solver,
    list: &WordList,
    strengths: [Strength; 2],
) -> Result<[u32; 2], Box<dyn Error>> {
    let mut points = [0; 2];
    for entry in list.entries() {
        for starter in 0..2 {
            let words = std::slice::from_ref(&entry.word);
            let round = Round::new(words, list.alphabet().clone(), Rules::unlimited())?;
            let players = vec![Player::new("Stronger"), Player::new("Weaker")];
            let session = Session::started_by(starter, players, round)?;
            points[play_round(solver, session, strengths)?] += 1;
        }
    }
    Ok(points)
}

/// The seat of the player who completes the word.
fn play_round(
    solver: &Solver,
    mut session: Session,
    strengths: [Strength; 2],
) -> Result<usize, Box<dyn Error>> {
    loop {
        if let Some(winner) = session.winner() {
            return Ok(winner);
        }
        let sight = Sight::of(session.round(), 0).drawn_from(Origin::Known);
        let advice = solver.advise(&sight, strengths[session.turn()])?;
        session.play(Move::letter(&advice.ok_or("no key is left")?.letter)?)?;
    }
}
