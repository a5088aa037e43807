//! What a player sees of one board. It has no secret in it, so the solver cannot cheat.

use hangman::text::is_letter;
use hangman::{Accents, Board, Cluster, Face, Hint, Move, Reply, Round};
use serde::{Deserialize, Serialize};

use super::pattern::SEAM;

/// One board's history, as it was shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sight {
    /// The code of the language whose keys these are.
    pub language: String,
    /// Which accented letters have keys of their own.
    pub accents: Accents,
    /// The keys, in the order that hints follow.
    pub keys: String,
    /// One character per tile before any guess: `_` for a letter, else the character itself.
    /// Vowel signs and the like follow their tile, and a zero-width space parts Korean syllables.
    pub start: String,
    /// The guesses that the board answered, in order.
    pub turns: Vec<Turn>,
    /// The lives that the round began with, if they are limited.
    pub lives: Option<u32>,
    /// Where its word came from.
    pub origin: Origin,
    /// Whether its word can change to dodge a guess.
    pub is_evil: bool,
    /// The first turn, from 0, at which the player had more than the letters to go on, such as a clue.
    pub informed_from: Option<usize>,
}

/// Where a secret came from, which tells how far the dictionary can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// From words that the solver knows, as a pack's are.
    Known,
    /// From a person, who may have chosen a name, a phrase or a word that is in no dictionary.
    #[default]
    Anywhere,
}

/// One guess, and what it showed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// A key, or the capitals of a whole word.
    pub guess: String,
    /// Whether the guess was a whole word.
    pub whole_word: bool,
    /// The tiles afterwards, written like [`Sight::start`], with letters as spelled (É for E).
    pub mask: String,
    /// The direction hint, if one was given.
    pub hint: Option<Direction>,
    /// Whether it cost a life: it missed on every board.
    pub cost_life: bool,
}

/// A [`Hint`], as it travels to the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    /// See [`Hint::Earlier`].
    Earlier,
    /// See [`Hint::Later`].
    Later,
    /// See [`Hint::BothSides`].
    BothSides,
}

impl From<Hint> for Direction {
    fn from(hint: Hint) -> Self {
        match hint {
            Hint::Earlier => Self::Earlier,
            Hint::Later => Self::Later,
            Hint::BothSides => Self::BothSides,
        }
    }
}

impl Sight {
    /// What has been shown of one of a round's boards, found by replaying its moves. Each given
    /// letter is a turn that cost nothing.
    pub fn of(round: &Round, board: usize) -> Self {
        let mut replay = round.restarted();
        let start = tiles(&replay.boards()[board]);
        let mut turns = Vec::new();
        for (place, letter) in round.given().char_indices() {
            replay.give(&round.given()[..place + letter.len_utf8()]);
            turns.push(Turn {
                guess: letter.into(),
                whole_word: false,
                mask: tiles(&replay.boards()[board]),
                hint: None,
                cost_life: false,
            });
        }
        for report in round.reports() {
            let hint = match report.replies()[board] {
                Reply::Idle => break,
                Reply::Miss(hint) => hint.map(Direction::from),
                Reply::Hit(_) => None,
            };
            let (guess, whole_word) = match report.played() {
                Move::Letter(letter) => (letter.to_string(), false),
                Move::Solve(word) => (round.without_article(word).into(), true),
                Move::GiveUp | Move::Reveal => break,
            };
            if replay.play(report.played().clone()).is_err() {
                break;
            }
            turns.push(Turn {
                guess,
                whole_word,
                mask: tiles(&replay.boards()[board]),
                hint,
                cost_life: report.is_miss(),
            });
        }
        Self {
            language: round.alphabet().language().code.into(),
            accents: round.alphabet().accents(),
            keys: round.alphabet().keys().iter().collect(),
            start,
            turns,
            lives: round.rules().lives().map(|lives| lives as u32),
            origin: Origin::default(),
            is_evil: round.boards()[board].dodges().is_some(),
            informed_from: None,
        }
    }

    /// The same sight, of a word with this origin.
    #[must_use]
    pub fn drawn_from(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }
}

/// A board's tiles after any article that shows, with `_` for the hidden ones only.
fn tiles(board: &Board) -> String {
    let character = |face| match face {
        Face::Blank => '_',
        Face::Given('_') => '-',
        Face::Letter(c) | Face::Given(c) => c,
    };
    let mut tiles = String::new();
    let clusters = board.clusters();
    let is_article = |cluster: &Cluster| matches!(cluster.faces[0], Face::Given(c) if is_letter(c));
    let has_article = clusters.first().is_some_and(is_article);
    for cluster in clusters
        .into_iter()
        .skip_while(|cluster| has_article && cluster.tiles[0].key.is_none())
    {
        if !tiles.is_empty() && cluster.faces.len() > 1 {
            tiles.push(SEAM);
        }
        tiles.extend(cluster.faces.into_iter().map(character));
        tiles += &cluster.signs;
    }
    tiles
}
