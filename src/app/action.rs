//! What can happen to the model, what it can show on top of the game, and what it can ask for.

use std::rc::Rc;

use crate::game::Move;
use crate::save::{Backup, OwnList};
use crate::settings::Settings;
use crate::setup::{Purpose, Setup, View};
use crate::solver::message::{Request, Response, Step};
use crate::words::WordList;
use crate::words::daily::Day;

/// Something the player did, or the browser reports.
#[derive(Clone, Debug)]
pub enum Action {
    /// Take up the game that was loaded.
    Resume,
    /// Nothing but to look again at the clock and the storage.
    Refresh,
    /// Guess this text as a letter.
    Type(String),
    /// Play a move.
    Play(Move),
    /// Go on from a finished round.
    Next,
    /// Pass over a lesson's word.
    Skip,
    /// Stop the roster's play, and show the final standings.
    EndPlay,
    /// Show the clue.
    ShowClue,
    /// Announce the state again.
    Repeat,
    /// Ask the coach for a letter.
    Coach,
    /// Review this board of a finished round.
    Review(usize),
    /// The solver answered.
    Solved(Ticket, Response),
    /// Ask the solver again after it failed.
    RetrySolver,
    /// Remember and start what was chosen under "New game".
    Choose(Setup),
    /// Start a game, asking first if a round with guesses would be lost.
    Start(Setup),
    /// Start a game without asking.
    Replace(Setup),
    /// Start the game in this fragment of an address.
    OpenLink(String),
    /// Play a day's word.
    OpenDay(Day),
    /// Show the daily word's slot, or the other one.
    ShowDaily(bool),
    /// Download some words, again.
    Fetch(Asset),
    /// Some words arrived, or did not.
    Fetched(Asset, Option<String>),
    /// Play on in this view.
    Switch(View),
    /// Answer the conversation.
    Answer(Answer),
    /// Open a panel, or change what it holds.
    Open(Panel),
    /// Close the panel.
    Close,
    /// Show a notice.
    Notify(Notice),
    /// Take down the notice in this place, having accepted its offer or not.
    Dismiss(usize, bool),
    /// Keep a list: a new one, or in place of the one with this id.
    SaveList(Option<u32>, Rc<WordList>),
    /// Have the desk change what is stored.
    Desk(Chore),
    /// Have the browser do something that changes nothing here.
    Run(Effect),
}

/// What only the desk does. Keeping it apart keeps its code out of the table's module.
#[derive(Clone, Debug)]
pub enum Chore {
    /// Change the settings.
    Adjust(Settings),
    /// Delete the list with this id.
    DeleteList(u32),
    /// Erase the statistics.
    ResetStats,
    /// Download a backup.
    ExportBackup,
    /// Check a backup file, and ask whether to restore it.
    ReadBackup(Vec<u8>),
    /// Replace everything with a backup.
    Restore(Rc<Backup>),
}

/// How a line of the conversation was answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// OK, with what was typed.
    Ok(String),
    /// Cancel.
    Cancel,
    /// Cancel, sooner than a person could press it.
    CancelAtOnce,
    /// Escape in a modal, or a switch of tab: back to the board, with the round still open.
    Pause,
    /// The browser refused to show the dialog.
    Blocked,
}

/// Something for the browser to do.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Download some words, and send [`Action::Fetched`].
    Fetch(Asset),
    /// Ask the solver, and send [`Action::Solved`].
    Solve(Ticket, Request),
    /// Take the link out of the address, if the game is safely stored.
    ClearLink,
    /// Say this text in the language with this code.
    Speak(String, &'static str),
    /// Offer this text to the share sheet, or else copy it.
    Share(String),
    /// Copy this text.
    Copy(String),
    /// Download a file with this name and text.
    Download(String, String),
    /// Download a list as a spreadsheet file.
    Export(Rc<WordList>),
    /// Enter or leave full screen.
    FullScreen,
    /// Switch to the new build.
    Update,
}

/// Words that are downloaded when they are needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    /// The pack of the language with this code.
    Pack(&'static str),
    /// The daily schedule.
    Schedule,
}

/// What the solver was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// A computer player's move.
    Move,
    /// The coach's advice on this board.
    Advice(usize),
    /// A review of this board.
    Review(usize),
    /// An evil board's words.
    Pool,
}

/// A question to the solver, and the moment it was asked at, so that a late answer is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub(super) want: Want,
    pub(super) moment: super::Moment,
}

impl Ticket {
    /// Whether it is for a computer player, who pauses so that people can follow.
    pub fn is_for_a_move(self) -> bool {
        self.want == Want::Move
    }
}

/// A modal over the game.
#[derive(Clone, Debug)]
pub enum Panel {
    /// The choices for a new game, as they stand.
    NewGame(Setup),
    /// How to play.
    Help,
    /// The settings, with backup and reset.
    Settings,
    /// The statistics.
    Stats,
    /// The daily word and this page of its archive.
    Daily(usize),
    /// The player's own lists.
    Lists,
    /// Bringing a list in, or editing this one.
    EditList(Option<OwnList>),
    /// The link to this game.
    Share(Setup),
    /// Typing a secret word for a friend or the computer.
    Secret(Purpose),
    /// Typing the whole word, with the warning that the last try got.
    Solve(String),
    /// The review of this board, once the solver has made it.
    Review(usize, Option<Vec<Step>>),
    /// How the evil board dodged.
    Dodges,
    /// How a lesson went.
    Recap,
    /// Text to copy by hand, where there is no clipboard.
    Copy(String),
    /// A question before something is lost.
    Confirm(Confirmation),
}

/// A question before something is lost.
#[derive(Clone, Debug)]
pub struct Confirmation {
    /// What would be lost.
    pub warning: String,
    /// The label of the button that goes ahead.
    pub label: &'static str,
    /// What that button does.
    pub action: Box<Action>,
}

/// A message beside the game.
#[derive(Clone, Debug)]
pub struct Notice {
    /// What it says.
    pub text: String,
    /// A button's label and action.
    pub offer: Option<(&'static str, Box<Action>)>,
    /// Whether it stays until it is dismissed. Others pass with the next notice, panel or game.
    pub lasting: bool,
}

impl Notice {
    /// A passing notice.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            offer: None,
            lasting: false,
        }
    }

    /// The notice with a button.
    #[must_use]
    pub fn offering(self, label: &'static str, action: Action) -> Self {
        Self {
            offer: Some((label, Box::new(action))),
            ..self
        }
    }

    /// The notice, staying until it is dismissed.
    #[must_use]
    pub fn lasting(self) -> Self {
        Self {
            lasting: true,
            ..self
        }
    }
}

impl Panel {
    /// Asks before an action that loses something.
    pub fn confirm(warning: impl Into<String>, label: &'static str, action: Action) -> Self {
        Self::Confirm(Confirmation {
            warning: warning.into(),
            label,
            action: Box::new(action),
        })
    }
}
