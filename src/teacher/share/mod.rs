//! Share: setting an assignment by link, QR code or file, and the link to a friend's secret word.

mod caution;
pub mod embed;
mod files;
mod notice;
mod plan;
#[cfg(target_arch = "wasm32")]
pub(super) mod view;

use std::rc::Rc;

pub use caution::Caution;
pub use notice::ShareNotice;
pub use plan::Plan;
use play::link::Linked;
use play::{AssignmentId, Kind, ListId, Setup};
use records::assignments::{self, Shown};
use records::{Assignment, settings};
use words::{Secret, WordList};

use super::context::shared_game::SharedGame;
use super::context::{Context, Effect, Event, ListProblem, Paper, Route, class_choices, own_lists};
use crate::export::{Export, ExportError, Format, Kit};

/// Milliseconds that a code must have been on screen before anyone can have scanned it.
const GLANCE: u64 = 5000;

/// Something about sharing.
#[derive(Clone, Debug)]
pub enum Msg {
    /// The choices that the link carries are these now.
    Change(Box<Setup>),
    /// The assignment's name, class, due date, part and choices for its files are these now.
    Describe(Box<Assignment>),
    /// Copy this link or embed code, and so set the assignment.
    Copy(String),
    /// The link has been copied by hand.
    Copied,
    /// Download the lesson's list as a spreadsheet file.
    DownloadList,
    /// Make this file of the lesson, in place of any that is being made.
    MakeFile(Format),
    /// Give up on it.
    StopFile,
    /// The game's parts came for this export, or did not.
    KitFetched(Rc<Export>, Option<Kit>),
    /// The browser would not save the file.
    FileNotSaved,
    /// Set a friend this word on this device.
    PlayChallenge(Secret),
    /// Make a link to it.
    SendChallenge(Secret),
}

/// What is being shared.
#[derive(Debug, Default)]
pub struct State {
    game: Option<Rc<SharedGame>>,
    /// The choices that it was made from, unless it is a challenge or was set before.
    plan: Option<Plan>,
    /// The assignment that is on screen for the first time, and since when.
    new: Option<(AssignmentId, u64)>,
    /// The export whose parts are being fetched.
    export: Option<Rc<Export>>,
}

impl State {
    /// The lesson or challenge that is being shared.
    pub fn game(&self) -> Option<&SharedGame> {
        self.game.as_deref()
    }

    /// The choices for an assignment that is being made.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// The name, class, due date and pass mark of the assignment on screen.
    pub fn details(&self, store: &records::Store) -> Option<Assignment> {
        let set = || assignments::get(store, &self.game()?.setup.teaching.assignment);
        self.plan
            .as_ref()
            .map(|plan| plan.details.clone())
            .or_else(set)
    }

    /// The kind of file whose parts are being fetched.
    pub fn file_being_made(&self) -> Option<Format> {
        self.export.as_ref().map(|export| export.format)
    }

    pub(super) fn update(&mut self, msg: Msg, cx: &mut Context) {
        match (msg, self.game.clone()) {
            (Msg::Change(setup), Some(game)) => self.change(*setup, &game, cx),
            (Msg::Describe(details), Some(game)) => self.describe(*details, &game, cx),
            (Msg::Copy(text), _) => {
                self.set(cx);
                cx.run(Effect::Copy(text));
            }
            (Msg::Copied, _) => self.set(cx),
            (Msg::DownloadList, Some(game)) => own_lists::download(&game.list, cx),
            (Msg::MakeFile(format), Some(game)) => {
                let details = self.details(&cx.store).unwrap_or_default();
                self.export = Some(files::begin(format, &game, &details, cx));
                match format {
                    Format::File => self.set(cx),
                    // Its marks go to the learning system.
                    Format::Package => self.new = None,
                }
            }
            (Msg::Change(_) | Msg::Describe(_) | Msg::DownloadList | Msg::MakeFile(_), None) => {}
            (Msg::StopFile, _) => self.export = None,
            (Msg::KitFetched(export, kit), _) => {
                if let Some(export) = self.export.take_if(|wanted| Rc::ptr_eq(wanted, &export)) {
                    files::finish(&export, kit, cx);
                }
            }
            (Msg::FileNotSaved, _) => cx
                .notices
                .show(ShareNotice::NotExported(ExportError::NotSaved)),
            (Msg::PlayChallenge(secret), _) => {
                if let Some((game, _)) = challenge(&secret, cx) {
                    cx.announce(Event::Leaving(Some(game.into())));
                }
            }
            (Msg::SendChallenge(secret), _) => {
                if let Some((mut game, list)) = challenge(&secret, cx) {
                    cx.go(Route::Send);
                    game.setup.picture = Some(settings::read(&cx.store).picture_for(&game.setup));
                    self.share(game.setup, list, cx);
                }
            }
        }
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Arrived => {
                if !self.is_at(cx.route()) {
                    (self.game, self.plan) = (None, None);
                }
                self.new = None;
                self.open(cx);
            }
            Event::Loaded if self.game.is_none() => self.open(cx),
            _ => {}
        }
    }

    /// Whether a route shows what is being shared. Choices go along between Share and its worksheet.
    fn is_at(&self, route: &Route) -> bool {
        match route {
            Route::Share(id) | Route::Worksheet(Paper { list: id, .. }) => self
                .plan
                .as_ref()
                .is_some_and(|plan| plan.details.list.as_ref() == Some(id)),
            Route::Send => self
                .game()
                .is_some_and(|game| game.setup.kind == Kind::Challenge),
            _ => false,
        }
    }

    /// Opens what the address names, once its words have been read.
    fn open(&mut self, cx: &mut Context) {
        let opened = match (cx.route().clone(), &self.game) {
            (Route::Share(id), None) => self.open_list(&id, cx),
            (Route::Assignment(id), _) => self.open_assignment(&id, cx),
            _ => Ok(()),
        };
        opened.unwrap_or_else(|problem| cx.turn_back(problem));
    }

    fn open_list(&mut self, id: &ListId, cx: &mut Context) -> Result<(), ListProblem> {
        if let Some(list) = own_lists::words(&mut cx.store, id)? {
            self.plan = Some(Plan::usual(id, list, cx));
            self.show_plan(cx);
        }
        Ok(())
    }

    fn open_assignment(&mut self, id: &AssignmentId, cx: &mut Context) -> Result<(), ListProblem> {
        self.game = SharedGame::of_assignment(assignments::get(&cx.store, id), cx)?.map(Rc::new);
        Ok(())
    }

    fn change(&mut self, setup: Setup, game: &SharedGame, cx: &mut Context) {
        match &mut self.plan {
            Some(plan) => {
                plan.choose(setup, &cx.store);
                if let Some(class) = &plan.details.class {
                    class_choices::remember_for(class, &plan.setup, |class| &mut class.sharing, cx);
                }
                self.show_plan(cx);
            }
            None if game.setup.kind == Kind::Challenge => self.share(setup, game.list.clone(), cx),
            None => {}
        }
    }

    /// Changes the details of what is being planned. Those of an assignment that is set are no part of its link.
    fn describe(&mut self, details: Assignment, game: &SharedGame, cx: &mut Context) {
        let id = &game.setup.teaching.assignment;
        if let Some(plan) = &mut self.plan {
            plan.details = details;
            self.show_plan(cx);
        } else if let Some(set) = assignments::get(&cx.store, id) {
            let Assignment {
                name,
                class,
                due,
                pass_mark,
                file_language,
                ..
            } = details;
            let name = name.chars().take(hangman::limits::NAME).collect();
            assignments::keep(
                &mut cx.store,
                id,
                Assignment {
                    name,
                    class,
                    due,
                    pass_mark,
                    file_language,
                    ..set
                },
                cx.clock.now,
            );
        }
    }

    /// Shows the link that the plan comes to, and notes it in case a result comes for it.
    fn show_plan(&mut self, cx: &mut Context) {
        let Some((id, assignment, copy)) = self.plan.as_ref().and_then(|plan| plan.assignment(cx))
        else {
            return;
        };
        if let Some((passing, since)) = self.new.take_if(|(new, _)| *new != id)
            && cx.clock.now.abs_diff(since) < GLANCE
        {
            cx.store.remove::<Shown>(&passing);
        }
        if !cx.store.has::<Shown>(&id) {
            self.new = Some((id.clone(), cx.clock.now));
        }
        let setup = assignment.setup.clone().unwrap_or_default();
        assignments::show(&mut cx.store, &id, assignment, cx.clock.now);
        self.game = SharedGame::of_copy(&cx.game_address, setup, &copy).map(Rc::new);
    }

    /// Lists the assignment on screen under Results. A class game is no homework.
    fn set(&mut self, cx: &mut Context) {
        if let Some(game) = self
            .game()
            .filter(|game| !game.setup.teaching.key.is_empty())
        {
            assignments::set(&mut cx.store, &game.setup.teaching.assignment, cx.clock.now);
        }
        self.new = None;
    }

    fn share(&mut self, setup: Setup, list: Rc<WordList>, cx: &Context) {
        self.game = Some(Rc::new(SharedGame::new(&cx.game_address, setup, list)));
    }
}

/// The game of a secret word and its list, or else a notice of why it cannot be played.
fn challenge(secret: &Secret, cx: &mut Context) -> Option<(Linked, Rc<WordList>)> {
    let list = secret
        .list()
        .map_err(|error| cx.notices.show(ShareNotice::BadWord(error)));
    let list = Rc::new(list.ok()?);
    let setup = Setup {
        clues_shown: true,
        ..Setup::default()
    };
    Some((Linked::on_list(setup, Kind::Challenge, list.clone()), list))
}
