//! A game in progress: its history, and the state that the history leads to.

use hangman::{Move, Player, Refusal, Round, Session, Word};
use words::daily::Day;

use super::hand::Hand;
use super::history::{Act, History, Start, Step};
use super::lesson::PastWord;
use super::party::Referee;
use super::{Contest, GameId, Setup, Source};

/// A point in a game: the id of its hand, and of the last step that moved it on.
pub type Moment = (u32, Option<u32>);

/// One setup being played, round after round. Only a [`Step`] changes it.
#[derive(Clone, Debug)]
pub struct Game {
    /// The id of its record.
    pub id: GameId,
    /// What was chosen, as it now stands.
    pub setup: Setup,
    /// The players and the round.
    pub session: Session,
    /// What was dealt for the round.
    pub hand: Hand,
    /// Whether the clue was asked for in this round.
    pub clue_used: bool,
    /// Whether the coach gave advice in this round.
    pub coach_used: bool,
    /// Whether its words are to be spoken, and this device cannot. The page sets it, and it is not stored.
    pub lacks_voice: bool,
    /// Whether the roster has stopped playing, so that its standings are final.
    pub ended: bool,
    /// What a Party has come to, beyond its scores.
    pub contest: Contest,
    /// The words of its list that came up in earlier rounds.
    pub(super) past: Vec<PastWord>,
    /// The steps that can be taken back, each with whether the computer made it.
    undoable: Vec<(u32, bool)>,
    history: History,
}

impl Game {
    /// Starts the first round, if the setup and the hand can be played.
    pub fn new(id: GameId, setup: Setup, hand: Hand) -> Option<Self> {
        let start = Start {
            hand,
            scores: vec![0; setup.seats.len().max(1)],
            ..Start::default()
        };
        Self::replay(
            id,
            History {
                setup,
                start,
                ..History::default()
            },
        )
    }

    /// The game that a history leads to, unless its start is impossible. A step that cannot be
    /// taken, as after another tab's undo, is passed over.
    pub fn replay(id: GameId, history: History) -> Option<Self> {
        let History { setup, start, .. } = &history;
        if !setup.is_in_range() || start.scores.len() != setup.seats.len().max(1) {
            return None;
        }
        let name = |place: usize| setup.seats.get(place).map(|seat| seat.name.clone());
        let player = |(place, &score)| Player::with_score(name(place).unwrap_or_default(), score);
        let players = start.scores.iter().enumerate().map(player).collect();
        let round = start.hand.round(setup).ok()?;
        let mut game = Self {
            id,
            setup: setup.clone(),
            session: Session::started_by(start.starter, players, round).ok()?,
            hand: start.hand.clone(),
            clue_used: false,
            coach_used: false,
            lacks_voice: false,
            ended: false,
            contest: Contest::default(),
            past: start.past.clone(),
            undoable: Vec::new(),
            history: History::default(),
        };
        for step in history.standing_steps() {
            game.apply(step).ok();
        }
        Some(Self { history, ..game })
    }

    /// Its record.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The point that it has reached.
    pub fn moment(&self) -> Moment {
        (self.hand.id, self.undoable.last().map(|(id, _)| *id))
    }

    /// Whether nothing has been done in it.
    pub fn is_untouched(&self) -> bool {
        self.history.start.number == 0
            && self.history.steps.is_empty()
            && !self.has_scores()
            && self.past.is_empty()
    }

    /// Whether a link with this setup could have started it, given the answers to its opening questions,
    /// and that the player may since have chosen their own picture or language.
    pub fn came_from(&self, linked: &Setup) -> bool {
        let own = &self.history.setup;
        let mut linked = linked.clone();
        if !self.is_untouched() {
            if linked.seats.is_empty() {
                linked.seats.clone_from(&own.seats);
            }
            linked.picture = own.picture.and(linked.picture);
            if own.interface.is_empty() {
                linked.interface.clear();
            }
        }
        *own == linked
    }

    /// Does something now, as the step with this id.
    ///
    /// # Errors
    /// A [`Refusal`], which changes nothing.
    pub fn act(&mut self, id: u32, act: Act, today: Day) -> Result<(), Refusal> {
        let is_next = matches!(act, Act::Next(_));
        let number = self.round().reports().len();
        self.take(Step {
            id,
            hand: self.hand.id,
            act,
            evil_word: None,
        })?;
        self.note_move(number);
        if self.setup.day().is_some() && self.round().reports().len() > number {
            self.history.last_move = Some(today);
        }
        if is_next && !self.setup.allows_undo() {
            self.forget_earlier_rounds();
        }
        Ok(())
    }

    /// Notes that it was played or opened at this time, and whether it is off the list.
    pub fn touch(&mut self, now: u64, removed: bool) {
        (self.history.played, self.history.removed) = (now, removed);
    }

    /// Notes that its last step was taken in the browser with this id.
    pub fn sign_step(&mut self, browser: &str) {
        self.history.count_step(browser);
    }

    /// Notes which attempt at its lesson it is.
    pub fn number_attempt(&mut self, attempt: u32) {
        self.history.attempt = attempt;
    }

    /// The steps that Undo would take back: a person's last one, and the computer's moves since.
    pub fn steps_to_undo(&self) -> Vec<u32> {
        let last = self
            .undoable
            .iter()
            .rposition(|(_, by_computer)| !by_computer);
        let last = last.filter(|_| self.setup.allows_undo());
        let steps = last.map(|last| &self.undoable[last..]).unwrap_or_default();
        steps.iter().rev().map(|(id, _)| *id).collect()
    }

    /// Adds a step to the history, if it can be taken.
    pub(super) fn take(&mut self, step: Step) -> Result<(), Refusal> {
        let Act::Undo(undone) = step.act else {
            self.apply(&step)?;
            self.history.steps.push(step);
            return Ok(());
        };
        if self.undoable.iter().all(|(id, _)| *id != undone) {
            return Err(Refusal::RoundOver);
        }
        let mut history = self.history.clone();
        history.steps.push(step);
        *self = Self::replay(self.id.clone(), history).ok_or(Refusal::RoundOver)?;
        Ok(())
    }

    /// Changes the state by one step.
    fn apply(&mut self, step: &Step) -> Result<(), Refusal> {
        match &step.act {
            Act::View(view) => self.setup.view = *view,
            Act::OwnInterface => self.setup.interface.clear(),
            Act::OwnPicture => self.setup.picture = None,
            Act::Words(list) => self.setup.source = Source::List(list.clone()),
            _ if step.hand != self.hand.id || self.ended => return Err(Refusal::RoundOver),
            Act::Clue => self.clue_used = true,
            Act::Coach => self.coach_used = true,
            _ => self.advance(step)?,
        }
        Ok(())
    }

    /// Takes one of the steps that Undo can take back.
    fn advance(&mut self, step: &Step) -> Result<(), Refusal> {
        let is_guess = matches!(step.act, Act::Letter(_) | Act::Solve(_));
        let by_computer = is_guess && self.computer_to_move().is_some();
        let evil_word = step
            .evil_word
            .as_ref()
            .filter(|_| self.entries().len() == 1);
        if let Some(round) = evil_word.and_then(|word| self.round_on(word)) {
            self.session.swap_round(round);
        }
        match (&step.act, step.act.as_move()) {
            (_, Some(played)) => Referee { game: self }.play_for_points(played)?,
            (Act::Rule(ruling), _) => Referee { game: self }.rule(ruling)?,
            (Act::Next(hand), _) => self.deal(hand)?,
            (Act::Try(typed), _) if self.round().is_solved_by(typed) => {
                Referee { game: self }.play_for_points(Move::Solve(typed.clone()))?
            }
            (Act::Try(_), _) => {}
            _ => {
                self.session.play(Move::GiveUp).ok();
                self.ended = true;
            }
        }
        self.undoable.push((step.id, by_computer));
        Ok(())
    }

    /// Moves on to the next round.
    fn deal(&mut self, hand: &Hand) -> Result<(), Refusal> {
        let round = hand.round(&self.setup).map_err(|_| Refusal::ForeignWord)?;
        if hand.reshuffled {
            self.past.clear();
        } else if self.setup.list().is_some() {
            self.past.extend(self.present());
        }
        self.contest = self.party().next_contest();
        self.session.next_round(round);
        (self.hand, self.clue_used, self.coach_used) = (hand.clone(), false, false);
        Ok(())
    }

    /// The round so far, on the word that an evil board turned into.
    fn round_on(&self, word: &str) -> Option<Round> {
        let (words, alphabet) = ([Word::new(word).ok()?], self.round().alphabet().clone());
        let mut round = Round::new(&words, alphabet, self.round().rules()).ok()?;
        round.give(self.round().given());
        for report in self.round().reports() {
            round.play(report.played().clone()).ok()?;
        }
        Some(round)
    }

    /// Writes the last step as the engine took it, as the move with this number, which is short
    /// whatever was typed.
    fn note_move(&mut self, number: usize) {
        let round = self.session.round();
        if let (Some(step), Some(report)) =
            (self.history.steps.last_mut(), round.reports().get(number))
            && step.act.as_move().is_some()
        {
            step.act = report.played().clone().into();
            step.evil_word = self
                .setup
                .evil
                .then(|| round.boards()[0].word().notation().into());
        }
    }

    /// Makes the round just dealt the start of the history.
    fn forget_earlier_rounds(&mut self) {
        let (starter, players) = self.session.opening();
        self.history.start = Start {
            number: self.history.start.number.saturating_add(1),
            hand: self.hand.clone(),
            starter,
            scores: players.iter().map(Player::score).collect(),
            past: self.past.clone(),
        };
        self.history.setup = self.setup.clone();
        self.history.steps.clear();
        self.undoable.clear();
    }
}
