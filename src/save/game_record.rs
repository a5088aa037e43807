//! A saved game: a setup, literal words and moves, which are replayed to restore it.

use std::rc::Rc;

use miniserde::{Deserialize, Serialize};

use super::seal::Stored;
use crate::game::{Alphabet, Move, Player, Session, limits};
use crate::named::Named;
use crate::play::{Game, Hand, Progress};
use crate::setup::{PackChoice, Seat, Setup, Source};
use crate::words::daily::Day;
use crate::words::{Entry, EntryRecord, ListRecord, pack};

/// The days that a browser's clock can show lie within this many of 1970.
const FURTHEST_DAY: u32 = 100_000_001;

/// A [`Game`].
#[derive(Serialize, Deserialize)]
pub struct GameRecord {
    id: u32,
    setup: SetupRecord,
    /// For an evil board, a word that fits every answer so far; else the word dealt.
    secrets: Vec<String>,
    entries: Vec<EntryRecord>,
    categories: Vec<String>,
    starter: u32,
    /// Each player's score when the round began.
    scores: Vec<u32>,
    /// `T` for a letter, `=WORD` for a whole word, `give up` or `reveal`.
    moves: Vec<String>,
    dealt: Vec<String>,
    missed: Vec<String>,
    clue_used: bool,
    coach_used: bool,
    ended: bool,
}

/// A [`Setup`]. Choices are held by name, and an empty name is no choice.
#[derive(Serialize, Deserialize)]
pub struct SetupRecord {
    rules: String,
    view: String,
    lives: u32,
    /// 0 if it was not said.
    boards: u32,
    hints: bool,
    evil: bool,
    players: Vec<String>,
    computers: Vec<String>,
    picture: String,
    clues_shown: bool,
    /// `pack`, `daily`, `archive`, or the purpose of a list.
    source: String,
    language: String,
    category: String,
    level: String,
    day: i32,
    list: Option<ListRecord>,
}

/// The daily word's slot, which may be empty.
#[derive(Serialize, Deserialize)]
pub struct DailyRecord {
    game: Option<GameRecord>,
}

impl Stored for Game {
    type Record = GameRecord;

    fn record(&self) -> GameRecord {
        let (starter, players) = self.session.opening();
        let round = self.round();
        GameRecord {
            id: self.id,
            setup: self.setup.record(),
            secrets: self.words().into_iter().map(String::from).collect(),
            entries: self.entries.iter().map(Entry::record).collect(),
            categories: self
                .entries
                .iter()
                .map(|entry| entry.category.clone())
                .collect(),
            starter: starter as u32,
            scores: players.iter().map(Player::score).collect(),
            moves: round
                .reports()
                .iter()
                .map(|report| write_move(report.played()))
                .collect(),
            dealt: self.progress.dealt.words().to_vec(),
            missed: self.progress.missed.clone(),
            clue_used: self.clue_used,
            coach_used: self.coach_used,
            ended: self.ended,
        }
    }

    fn restore(record: GameRecord) -> Option<Self> {
        let setup = Setup::restore(record.setup)?;
        let mut hand = Hand {
            id: record.id,
            entries: Vec::new(),
            alphabet: alphabet(&setup)?,
        };
        for secret in &record.secrets {
            hand.entries.push(Entry::new(secret, "", "").ok()?);
        }
        let players = players(&setup, &record.scores)?;
        let round = hand.round(&setup).ok()?;
        let mut session = Session::started_by(record.starter as usize, players, round).ok()?;
        for played in &record.moves {
            session.play(read_move(played)?).ok()?;
        }
        hand.entries.clear();
        for (entry, category) in record.entries.iter().zip(record.categories) {
            hand.entries.push(Entry {
                category,
                ..entry.check().ok()?
            });
        }
        (hand.entries.len() == record.secrets.len()).then(|| Self {
            progress: Progress {
                dealt: record.dealt.as_slice().into(),
                missed: record.missed,
            },
            clue_used: record.clue_used,
            coach_used: record.coach_used,
            ended: record.ended,
            ..Self::from_session(setup, session, hand)
        })
    }
}

impl Stored for Option<Game> {
    type Record = DailyRecord;

    fn record(&self) -> DailyRecord {
        DailyRecord {
            game: self.as_ref().map(Game::record),
        }
    }

    fn restore(record: DailyRecord) -> Option<Self> {
        let Some(game) = record.game else {
            return Some(None);
        };
        let game = Game::restore(game)?;
        game.setup.is_daily().then_some(Some(game))
    }
}

impl Stored for Setup {
    type Record = SetupRecord;

    fn record(&self) -> SetupRecord {
        let (source, choice, list) = match &self.source {
            Source::Pack(choice) => ("pack", Some(choice), None),
            Source::List(purpose, list) => (purpose.name(), None, Some(list.record())),
            Source::Daily(_) => ("daily", None, None),
            Source::Archive(_) => ("archive", None, None),
        };
        SetupRecord {
            rules: self.rule_set.name().into(),
            view: self.view.name().into(),
            lives: self.lives as u32,
            boards: self.boards.unwrap_or_default() as u32,
            hints: self.hints,
            evil: self.evil,
            players: self.seats.iter().map(|seat| seat.name.clone()).collect(),
            computers: self
                .seats
                .iter()
                .map(|seat| name_of(seat.computer))
                .collect(),
            picture: name_of(self.picture),
            clues_shown: self.clues_shown,
            source: source.into(),
            language: self.language().into(),
            category: choice
                .map(|choice| choice.category.clone())
                .unwrap_or_default(),
            level: name_of(choice.and_then(|choice| choice.level)),
            day: self.day().map_or(0, |day| day.0),
            list,
        }
    }

    fn restore(record: SetupRecord) -> Option<Self> {
        let mut seats = Vec::new();
        for (name, computer) in record.players.iter().zip(&record.computers) {
            seats.push(Seat {
                computer: Named::named(computer),
                ..Seat::person(name, seats.len() + 1)?
            });
        }
        let (lives, boards) = (record.lives as usize, record.boards as usize);
        let in_range = (1..=limits::LIVES).contains(&lives) && boards <= limits::BOARDS;
        in_range.then_some(Self {
            rule_set: Named::named(&record.rules)?,
            view: Named::named(&record.view)?,
            lives,
            boards: (boards > 0).then_some(boards),
            hints: record.hints,
            evil: record.evil,
            seats,
            picture: Named::named(&record.picture),
            clues_shown: record.clues_shown,
            source: record.source()?,
        })
    }
}

impl SetupRecord {
    /// Where the words come from.
    fn source(&self) -> Option<Source> {
        let day = (self.day.unsigned_abs() <= FURTHEST_DAY).then_some(Day(self.day))?;
        Some(match self.source.as_str() {
            "pack" => Source::Pack(PackChoice {
                code: pack::CODES
                    .into_iter()
                    .find(|code| *code == self.language)?,
                category: self.category.clone(),
                level: Named::named(&self.level),
            }),
            "daily" => Source::Daily(day),
            "archive" => Source::Archive(day),
            purpose => Source::List(
                Named::named(purpose)?,
                Rc::new(self.list.as_ref()?.check().ok()?),
            ),
        })
    }
}

/// The name of a choice, or nothing.
fn name_of(choice: Option<impl Named>) -> String {
    choice.map_or("", Named::name).into()
}

/// The keys of a setup's words. A pack needs no extra ones.
fn alphabet(setup: &Setup) -> Option<Alphabet> {
    match &setup.source {
        Source::List(_, list) => Some(list.alphabet().clone()),
        _ => Alphabet::for_words(Some(setup.language()), []).ok(),
    }
}

/// A player for each seat, or one without a name, with these scores.
fn players(setup: &Setup, scores: &[u32]) -> Option<Vec<Player>> {
    let name = |place: usize| {
        setup
            .seats
            .get(place)
            .map(|seat| seat.name.clone())
            .unwrap_or_default()
    };
    let players = scores
        .iter()
        .enumerate()
        .map(|(place, &score)| Player::with_score(name(place), score));
    (scores.len() == setup.seats.len().max(1)).then(|| players.collect())
}

/// A move as [`GameRecord::moves`] holds it.
fn write_move(played: &Move) -> String {
    match played {
        Move::Letter(letter) => letter.to_string(),
        Move::Solve(word) => format!("={word}"),
        Move::GiveUp => "give up".into(),
        Move::Reveal => "reveal".into(),
    }
}

/// The reverse of [`write_move`].
fn read_move(text: &str) -> Option<Move> {
    match (text, text.strip_prefix('=')) {
        (_, Some(word)) => Some(Move::Solve(word.into())),
        ("give up", _) => Some(Move::GiveUp),
        ("reveal", _) => Some(Move::Reveal),
        _ => Move::letter(text).ok(),
    }
}
