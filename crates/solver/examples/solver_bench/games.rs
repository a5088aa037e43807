//! Plays many secrets at once. Players are deterministic, so games that look alike share work.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use hangman::Accents;
use solver::{Origin, Sight, Turn};

/// A game is lost on this miss.
pub const LIVES: usize = 6;

/// A way to pick the next letter.
pub type Player<'a> = &'a (dyn Fn(&Sight) -> char + Sync);

/// Games that have looked alike so far, and so share their next decision.
struct Table<'a> {
    /// What they have shown.
    sight: Sight,
    /// Their secrets, in capitals.
    secrets: Vec<&'a str>,
}

/// A finished game.
#[derive(Clone)]
pub struct Game {
    /// The letters, in the order guessed.
    pub guesses: String,
    /// Whether the secret was found.
    pub won: bool,
}

/// What a player made of the secrets.
#[derive(Default)]
pub struct Record<'a> {
    /// The game for each secret.
    pub games: BTreeMap<&'a str, Game>,
    /// How long each different decision took.
    pub times: Vec<Duration>,
}

/// Plays every secret, sharing the tables among the processor's cores.
pub fn play<'a>(secrets: &'a [String], player: Player) -> Record<'a> {
    let starts = by_mask(secrets.iter().map(String::as_str), "");
    let tables = Mutex::new(Vec::from_iter(starts.into_iter().map(Table::new)));
    let record = Mutex::new(Record::default());
    let next = || tables.lock().expect("no thread panics").pop();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(table) = next() {
                    let following = table.play(player, &record);
                    tables.lock().expect("no thread panics").extend(following);
                }
            });
        }
    });
    record.into_inner().expect("no thread panics")
}

/// Groups secrets by what some guesses show of them.
fn by_mask<'a>(
    secrets: impl Iterator<Item = &'a str>,
    guesses: &str,
) -> BTreeMap<String, Vec<&'a str>> {
    let tile = |c: char| {
        if c.is_alphabetic() && !guesses.contains(c) {
            '_'
        } else {
            c
        }
    };
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for secret in secrets {
        groups
            .entry(secret.chars().map(tile).collect())
            .or_default()
            .push(secret);
    }
    groups
}

impl<'a> Table<'a> {
    /// New games on secrets with one starting mask.
    fn new((start, secrets): (String, Vec<&'a str>)) -> Self {
        let sight = Sight {
            language: "en".into(),
            accents: Accents::Usual,
            keys: ('A'..='Z').collect(),
            start,
            turns: Vec::new(),
            lives: Some(LIVES as u32),
            origin: Origin::Known,
            is_evil: false,
            informed_from: None,
        };
        Self { sight, secrets }
    }

    /// Records the games if they are over, or else plays a letter and gives a table per answer.
    fn play(self, player: Player, record: &Mutex<Record<'a>>) -> Vec<Self> {
        let record = || record.lock().expect("no thread panics");
        let Self { sight, secrets } = self;
        let before = sight.turns.last().map_or(&sight.start, |turn| &turn.mask);
        let mut guesses: String = sight.turns.iter().map(|turn| turn.guess.as_str()).collect();
        let won = !before.contains('_');
        if won || sight.turns.iter().filter(|turn| turn.cost_life).count() == LIVES {
            let game = Game { guesses, won };
            record()
                .games
                .extend(secrets.iter().map(|&secret| (secret, game.clone())));
            return Vec::new();
        }
        let started = Instant::now();
        let letter = player(&sight);
        let time = started.elapsed();
        record().times.push(time);
        guesses.push(letter);
        let table = |(mask, secrets): (String, _)| {
            let mut sight = sight.clone();
            sight.turns.push(Turn {
                guess: letter.into(),
                whole_word: false,
                hint: None,
                cost_life: mask == *before,
                mask,
            });
            Self { sight, secrets }
        };
        by_mask(secrets.into_iter(), &guesses)
            .into_iter()
            .map(table)
            .collect()
    }
}
