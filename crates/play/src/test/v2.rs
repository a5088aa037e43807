//! A Test as the second release played it: a game with a try at each word before its letters.

use words::Entry;

use super::Test;
use crate::{Act, Answer, Asked, Game, PastWord};

impl Test {
    /// Such a game as far as it had come. Only its tries count.
    pub fn of_game(game: &Game) -> Self {
        let history = game.history();
        let answer = |entry: Entry, typed| Answer {
            question: entry.into(),
            asked: Asked::Clue,
            typed,
            time: history.played,
        };
        let past = |PastWord {
                        entry,
                        solved,
                        effort,
                        ..
                    }: PastWord| {
            // A long lesson's bookmark kept no more than how each word ended.
            let known = if solved {
                entry.word.to_string()
            } else {
                String::new()
            };
            answer(entry, effort.map_or(known, |effort| effort.tried))
        };
        let tried = history.steps.iter().find_map(|step| match &step.act {
            Act::Try(typed) => Some(typed.clone()),
            _ => None,
        });
        let has_begun = tried.is_some() || !game.round().reports().is_empty();
        let present =
            has_begun.then(|| answer(game.entries()[0].clone(), tried.unwrap_or_default()));
        Self {
            is_put_away: false,
            setup: history.setup.clone(),
            seed: history.start.hand.id,
            size: game.score().size,
            attempt: history.attempt,
            answers: history
                .start
                .past
                .iter()
                .cloned()
                .map(past)
                .chain(present)
                .collect(),
            played: history.played,
        }
    }
}
