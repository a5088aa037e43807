//! A game in progress: a setup, the engine's session, and what was dealt for it.

use crate::game::{
    Alphabet, Hint, Outcome, Player, Reply, Report, Round, Session, SetupError, Word,
};
use crate::setup::{Purpose, Setup, Source};
use crate::words::{Dealt, Entry, Level, WordList};

/// How far a list has been played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The words that have come up.
    pub dealt: Dealt,
    /// Those of earlier rounds that were not solved.
    pub missed: Vec<String>,
}

/// The words for one round.
#[derive(Clone, Debug)]
pub struct Hand {
    /// Tells this round from every other, so that its result counts once.
    pub id: u32,
    /// An entry for each board.
    pub entries: Vec<Entry>,
    /// The keys of the list that they came from.
    pub alphabet: Alphabet,
}

/// One setup being played, round after round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// See [`Hand::id`].
    pub id: u32,
    /// What was chosen.
    pub setup: Setup,
    /// The players and the round.
    pub session: Session,
    /// What was dealt for each board. An evil board's word may since have changed.
    pub entries: Vec<Entry>,
    /// How far its list has been played, if the words are a list.
    pub progress: Progress,
    /// Whether the clue was asked for in this round.
    pub clue_used: bool,
    /// Whether the coach gave advice in this round.
    pub coach_used: bool,
    /// Whether the roster has stopped playing, so that its standings are final.
    pub ended: bool,
}

impl Game {
    /// Starts the first round.
    pub fn new(setup: Setup, hand: Hand) -> Result<Self, SetupError> {
        let mut players: Vec<_> = setup
            .seats
            .iter()
            .map(|seat| Player::new(&seat.name))
            .collect();
        if players.is_empty() {
            players.push(Player::new(""));
        }
        let session = Session::new(players, hand.round(&setup)?)?;
        Ok(Self::from_session(setup, session, hand))
    }

    /// A game at this session's round, with no help used.
    pub fn from_session(setup: Setup, session: Session, mut hand: Hand) -> Self {
        if setup.evil {
            for entry in &mut hand.entries {
                *entry = Entry::bare(entry.word.clone());
            }
        }
        Self {
            id: hand.id,
            setup,
            session,
            entries: hand.entries,
            progress: Progress::default(),
            clue_used: false,
            coach_used: false,
            ended: false,
        }
    }

    /// The same players at their next round.
    pub fn next(&self, hand: Hand) -> Result<Self, SetupError> {
        let mut session = self.session.clone();
        session.next_round(hand.round(&self.setup)?);
        Ok(Self::from_session(self.setup.clone(), session, hand))
    }

    /// The round in play.
    pub fn round(&self) -> &Round {
        self.session.round()
    }

    /// Each board's word, as it is spelled.
    pub fn words(&self) -> Vec<&str> {
        let boards = self.round().boards().iter();
        boards.map(|board| board.word().as_str()).collect()
    }

    /// Whether the round was won.
    pub fn is_won(&self) -> bool {
        self.round().outcome() == Some(Outcome::Won)
    }

    /// Whether it takes no more moves: its round is over, or its roster has stopped playing.
    pub fn has_stopped(&self) -> bool {
        self.round().is_over() || self.ended
    }

    /// The guesses that one board lacked, in order, each with its hint.
    pub fn misses_on(&self, place: usize) -> impl Iterator<Item = (&Report, Option<Hint>)> {
        let reports = self.round().reports().iter();
        reports.filter_map(move |report| match report.replies()[place] {
            Reply::Miss(hint) => Some((report, hint)),
            _ => None,
        })
    }

    /// Whether leaving now would lose a round with guesses in it.
    pub fn is_under_way(&self) -> bool {
        !self.round().is_over() && self.round().guesses() > 0
    }

    /// Whether anyone has a point.
    pub fn has_scores(&self) -> bool {
        self.session
            .players()
            .iter()
            .any(|player| player.score() > 0)
    }

    /// Whether it is still going, with scores or a lesson's progress from earlier rounds.
    pub fn has_history(&self) -> bool {
        let is_part_way = self.lesson_progress().is_some_and(|(done, _)| done > 1);
        (self.has_scores() || is_part_way) && !self.ended && !self.lesson_is_over()
    }

    /// The name of the player whose turn it is.
    pub fn player(&self) -> &str {
        self.session.players()[self.session.turn()].name()
    }

    /// The strength of the computer, if it is to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        let seat = self.setup.seats.get(self.session.turn())?;
        seat.computer.filter(|_| !self.has_stopped())
    }

    /// Whether the board is evil, and still waits for the words that it may turn into.
    pub fn lacks_pool(&self) -> bool {
        self.setup.evil && self.round().boards()[0].dodges().is_none()
    }

    /// Whether there is a clue that could still be asked for.
    pub fn has_hidden_clue(&self) -> bool {
        !self.shows_clues() && self.entries.iter().any(|entry| !entry.clue.is_empty())
    }

    /// Whether the clues are on screen.
    pub fn shows_clues(&self) -> bool {
        self.clue_used || self.setup.clues_shown || self.round().is_over()
    }

    /// In a lesson, how many words have come up, and of how many.
    pub fn lesson_progress(&self) -> Option<(usize, usize)> {
        let list = self.setup.lesson()?;
        Some((self.progress.dealt.words().len(), list.entries().len()))
    }

    /// Whether a lesson's last word has been played.
    pub fn lesson_is_over(&self) -> bool {
        self.round().is_over()
            && self
                .lesson_progress()
                .is_some_and(|(done, all)| done >= all)
    }

    /// The list's words that have come up. An evil board counts as the word that it has become.
    pub fn played(&self) -> Dealt {
        let mut played = self.progress.dealt.clone();
        if self.setup.evil && self.setup.lesson().is_some() {
            played.remove(self.entries[0].word.as_str());
            played.insert(self.words()[0]);
        }
        played
    }

    /// The words of its list that an evil board may turn into: in a lesson, none that was played before.
    pub fn alternatives(&self, list: &WordList) -> Vec<Word> {
        let is_spent = |word: &Word| {
            self.setup.lesson().is_some()
                && self.progress.dealt.contains(word.as_str())
                && *word != self.entries[0].word
        };
        let words = list.entries().iter().map(|entry| &entry.word);
        words.filter(|word| !is_spent(word)).cloned().collect()
    }

    /// The words that came up and were not solved, this round's included.
    pub fn missed(&self) -> Vec<String> {
        let unsolved = self
            .round()
            .boards()
            .iter()
            .filter(|board| !board.is_solved());
        let mut missed = self.progress.missed.clone();
        missed.extend(unsolved.map(|board| board.word().to_string()));
        missed
    }

    /// The entries of a lesson that have come up: those that were missed, and the rest.
    pub fn recap(&self) -> (Vec<Entry>, Vec<Entry>) {
        let (played, missed) = (self.played(), Dealt::from(self.missed().as_slice()));
        let entries = self.setup.lesson().map(|list| list.entries());
        entries
            .unwrap_or_default()
            .iter()
            .filter(|entry| played.contains(entry.word.as_str()))
            .cloned()
            .partition(|entry| missed.contains(entry.word.as_str()))
    }

    /// The same lesson on just the words that were missed, if any were.
    pub fn practice(&self) -> Option<Setup> {
        let list = WordList::new(
            self.setup.lesson()?.name(),
            Some(self.setup.language()),
            self.recap().0,
        )
        .ok()?;
        Some(Setup {
            source: Source::List(Purpose::Practice, list.into()),
            ..self.setup.clone()
        })
    }

    /// The players from the highest score down, each with a rank that equal scores share.
    pub fn standings(&self) -> Vec<(usize, &Player)> {
        let players = self.session.players();
        let mut standings: Vec<(usize, &Player)> = Vec::new();
        for player in players {
            let rank = 1 + players
                .iter()
                .filter(|other| other.score() > player.score())
                .count();
            let place = standings.partition_point(|(other, _)| *other <= rank);
            standings.insert(place, (rank, player));
        }
        standings
    }
}

impl Hand {
    /// A round on these words.
    pub fn round(&self, setup: &Setup) -> Result<Round, SetupError> {
        let words: Vec<Word> = self
            .entries
            .iter()
            .map(|entry| entry.word.clone())
            .collect();
        Round::new(&words, self.alphabet.clone(), setup.rules())
    }
}
