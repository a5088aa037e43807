//! Two friends setting each other words, turn about. Each link holds the duel as its sender knows it,
//! and the score is worked out by playing the moves again, so both sides see the same.

use std::rc::Rc;

use hangman::{Outcome, Round, Rules, limits};
use serde::{Deserialize, Serialize};
use words::{Entry, WordList};

use super::{DuelId, Effort, Game, GameId, Kind, RuleSet, Setup, WordsId};

/// The most words that a duel keeps, so that its link stays short. Older ones leave only their points.
const KEPT: usize = 20;

/// The most words that a duel can have had.
const LONGEST: usize = 1_000_000;

/// What the id of a game in a duel starts with.
const GAME: &str = "duel-";

/// One word that was set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DuelWord {
    /// The word.
    pub word: String,
    /// Its clue, until the next word is set.
    pub clue: String,
    /// The code of its language.
    pub language: String,
    /// What was done about it, once it has been played.
    pub effort: Option<Effort>,
}

/// A duel as a link carries it. Side 0 set the first word, and side 1 played it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Duel {
    /// The id of the game in which its first word was played.
    pub id: DuelId,
    /// Each side's name, which may be empty.
    pub names: [String; 2],
    /// The lives for each word, if they are limited.
    pub lives: Option<usize>,
    /// How many words came before those that are kept.
    pub earlier: usize,
    /// Each side's points from those.
    pub carried: [u32; 2],
    /// The latest words, in order. Only the last can be unplayed.
    pub words: Vec<DuelWord>,
}

/// A duel as this browser keeps it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnDuel {
    /// The duel.
    pub duel: Duel,
    /// Which side plays here.
    pub side: usize,
    /// Whether a word has been set from here, so that there is no doubt about the side.
    pub has_replied: bool,
    /// The id of the words of the challenge that it began as, if that was played here.
    pub challenge: WordsId,
    /// When it last changed, in milliseconds since 1970.
    pub played: u64,
    /// Whether the player has taken it off the list under Continue.
    pub removed: bool,
}

/// What the player here is to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelTurn {
    /// Play the friend's word.
    Play,
    /// Set the friend a word.
    Reply,
    /// Send the link, and wait for the answer.
    Wait,
}

/// Why a link does not simply carry a duel on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stray {
    /// Its word has been played.
    Old,
    /// It was made for the other side.
    Own,
    /// It is a second answer to a word that has had one.
    Crossed,
    /// It is further on, from a version that differs from the one here, and takes its place.
    Differs,
}

impl DuelWord {
    /// The word of a one-word list, yet to be played.
    fn of(entry: &Entry, language: &str) -> Self {
        Self {
            word: entry.word.notation().into(),
            clue: entry.clue.clone(),
            language: language.into(),
            effort: None,
        }
    }

    /// The list of just this word, if it can be played.
    pub fn list(&self) -> Option<Rc<WordList>> {
        let entry = Entry::new(&self.word, &self.clue, "").ok()?;
        let list = WordList::new("", Some(&self.language), vec![entry]);
        list.ok().map(Rc::new)
    }

    /// Whether two copies can both be true: they have one word, and the same moves if both have any.
    fn agrees_with(&self, other: &Self) -> bool {
        let efforts = self.effort.as_ref().zip(other.effort.as_ref());
        self.word == other.word && efforts.is_none_or(|(own, other)| own.moves == other.moves)
    }
}

impl Duel {
    /// The side that plays the word with this number, from 0.
    pub fn player_of(number: usize) -> usize {
        1 - number % 2
    }

    /// The number of its last word, from 0.
    pub fn last_number(&self) -> usize {
        (self.earlier + self.words.len()).saturating_sub(1)
    }

    /// The id of the game on its last word, which is the same in every tab. Its fingerprint tells
    /// the words of two crossed links apart.
    pub fn game_id(&self) -> GameId {
        let word = self.words.last().map(|last| last.word.as_str());
        let word = codec::checksum::fingerprint(word);
        format!("{GAME}{}-{}-{word}", self.id, self.last_number()).into()
    }

    /// The choices that its words are played with.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::new(match self.lives {
            Some(_) => RuleSet::Classic,
            None => RuleSet::Unlimited,
        });
        (setup.lives, setup.clues_shown) = (self.lives.unwrap_or(setup.lives), true);
        setup
    }

    /// The round on one of its words, as it was left. `None` until that has been played by the rules.
    pub fn round(&self, word: &DuelWord) -> Option<Round> {
        let (effort, list) = (word.effort.as_ref()?, word.list()?);
        let rules = self.lives.map_or(Rules::unlimited(), Rules::with_lives);
        let words = [list.entries().first()?.word.clone()];
        effort.replay(Round::new(&words, list.alphabet().clone(), rules).ok()?)
    }

    /// The words that have been played, in order: each with its player's side and its round.
    pub fn played(&self) -> Vec<(usize, &DuelWord, Round)> {
        let played = |(word, number)| Some((Self::player_of(number), word, self.round(word)?));
        let numbered = self.words.iter().zip(self.earlier..);
        numbered.filter_map(played).collect()
    }

    /// Each side's points: one for each word that it found.
    pub fn score(&self) -> [u32; 2] {
        let mut score = self.carried;
        for (side, _, round) in self.played() {
            score[side] += u32::from(round.outcome() == Some(Outcome::Won));
        }
        score
    }

    /// Whether it could have been played.
    pub fn is_sound(&self) -> bool {
        let Some((last, before)) = self.words.split_last() else {
            return false;
        };
        let is_name = |name: &String| name.chars().count() <= limits::NAME;
        let is_played = |word| self.round(word).is_some();
        (1..=32).contains(&self.id.len())
            && self.id.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && self.names.iter().all(is_name)
            && (1..=limits::LIVES).contains(&self.lives.unwrap_or(1))
            && self.earlier <= LONGEST
            && self
                .carried
                .iter()
                .all(|&points| points as usize <= self.earlier.div_ceil(2))
            && self.words.len() <= KEPT
            && before.iter().all(is_played)
            && (is_played(last) || (last.effort.is_none() && last.list().is_some()))
    }

    /// Whether its last word has been played.
    fn is_answered(&self) -> bool {
        self.words.last().is_some_and(|last| last.effort.is_some())
    }

    /// Whether two copies tell one story, as far as they overlap.
    fn agrees_with(&self, other: &Self) -> bool {
        let from = self.earlier.max(other.earlier);
        let own = self.words.iter().skip(from - self.earlier);
        let mut both = own.zip(other.words.iter().skip(from - other.earlier));
        both.all(|(own, other)| own.agrees_with(other))
    }

    /// Drops the first of its words if there are too many, and carries its point.
    fn forget_oldest(&mut self) {
        if self.words.len() > KEPT {
            let oldest = self.words.remove(0);
            let outcome = self.round(&oldest).and_then(|round| round.outcome());
            self.carried[Self::player_of(self.earlier)] += u32::from(outcome == Some(Outcome::Won));
            self.earlier += 1;
        }
    }
}

impl OwnDuel {
    /// The duel that a finished challenge begins, unless it was played by rules that a duel lacks.
    pub fn begun_by(game: &Game) -> Option<Self> {
        let setup = &game.setup;
        let is_lone_challenge = setup.kind == Kind::Challenge && !setup.has().roster;
        let ([entry], true) = (game.entries(), is_lone_challenge && game.round().is_over()) else {
            return None;
        };
        let duel = Duel {
            id: game.id.as_str().into(),
            lives: game.round().rules().lives(),
            words: vec![DuelWord {
                effort: Some(game.effort(0)),
                ..DuelWord::of(entry, &game.hand.language)
            }],
            ..Duel::default()
        };
        (duel.is_sound() && duel.score()[1] == u32::from(game.is_won())).then_some(Self {
            duel,
            side: 1,
            challenge: setup.list()?.words.clone(),
            ..Self::default()
        })
    }

    /// What the player here is to do next.
    pub fn turn(&self) -> DuelTurn {
        if self.duel.is_answered() {
            DuelTurn::Reply
        } else if Duel::player_of(self.duel.last_number()) == self.side {
            DuelTurn::Play
        } else {
            DuelTurn::Wait
        }
    }

    /// The name of the player here, and then the friend's.
    pub fn names(&self) -> [&str; 2] {
        [self.side, 1 - self.side].map(|side| self.duel.names[side].as_str())
    }

    /// The points of the player here, and then the friend's.
    pub fn score(&self) -> [u32; 2] {
        let score = self.duel.score();
        [score[self.side], score[1 - self.side]]
    }

    /// Whether it could have been kept.
    pub fn is_sound(&self) -> bool {
        self.side < 2 && self.duel.is_sound()
    }

    /// How far it has come, to choose between two copies.
    pub fn advance(&self) -> (usize, bool, u64) {
        let duel = &self.duel;
        (duel.last_number(), duel.is_answered(), self.played)
    }

    /// Notes how the friend's word went, and says whether this game was that word's first to end.
    pub fn note(&mut self, game: &Game) -> bool {
        let is_due = self.turn() == DuelTurn::Play
            && game.id == self.duel.game_id()
            && game.round().is_over();
        if let Some(last) = self.duel.words.last_mut().filter(|_| is_due) {
            last.effort = Some(game.effort(0));
        }
        is_due
    }

    /// Sets the friend the word of a list, under this name, if it is the turn for that. It takes the
    /// place of one that has yet to be answered.
    pub fn reply(&mut self, name: &str, list: &WordList) {
        match self.turn() {
            DuelTurn::Play => return,
            DuelTurn::Wait => drop(self.duel.words.pop()),
            DuelTurn::Reply => {}
        }
        let duel = &mut self.duel;
        duel.words.iter_mut().for_each(|word| word.clue.clear());
        let set = |entry| DuelWord::of(entry, list.alphabet().code());
        duel.words.extend(list.entries().first().map(set));
        duel.forget_oldest();
        (duel.names[self.side], self.has_replied) = (name.into(), true);
    }

    /// Takes a link's copy of the duel if that is further on, and says what was amiss with it.
    pub fn receive(&mut self, linked: Duel) -> Option<Stray> {
        let player = Duel::player_of(linked.last_number());
        let is_new = self.duel.words.is_empty() || linked.last_number() > self.duel.last_number();
        let agrees = self.duel.agrees_with(&linked);
        let is_awaited =
            linked.last_number() == self.duel.last_number() && !self.duel.is_answered();
        if is_new {
            // A browser that has only ever opened links may have opened its owner's own.
            self.side = if self.has_replied { self.side } else { player };
            self.duel = linked;
        }
        if player != self.side {
            Some(Stray::Own)
        } else if !agrees {
            Some(if is_new {
                Stray::Differs
            } else {
                Stray::Crossed
            })
        } else {
            (!is_new && !is_awaited).then_some(Stray::Old)
        }
    }
}

impl Game {
    /// The id of the duel that it is a word of, or would begin.
    pub fn duel_id(&self) -> Option<DuelId> {
        match self.setup.kind {
            Kind::Challenge => Some(self.id.as_str().into()),
            Kind::Duel => self
                .id
                .strip_prefix(GAME)?
                .split('-')
                .next()
                .map(DuelId::from),
            _ => None,
        }
    }
}
