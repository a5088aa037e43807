//! Carries out what the model asks of the browser, and reports back with actions.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;

use crate::app::{Action, Asset, Effect, Notice, Panel, Ticket};
use crate::errand::{self, Errand};
use crate::named::Named;
use crate::solver::message::{Request, Response};
use crate::text::{labels, notices};
use crate::words::WordList;
use gloo::timers::callback::Timeout;
use miniserde::json;

use super::Dispatch;
use crate::browser::worker::Worker;
use crate::browser::{location, network, page, sharing, speech};

/// Milliseconds that a computer player waits, so that people can follow it.
const COMPUTER_PAUSE: u32 = 1600;

/// Runs a task in the background. Taking it boxed keeps one copy of the executor in the module.
pub fn spawn(task: Pin<Box<dyn Future<Output = ()>>>) {
    wasm_bindgen_futures::spawn_local(task);
}

/// The browser's side of the model's effects.
#[derive(Clone)]
pub struct Effects {
    send: Dispatch,
    solver: Rc<Worker>,
    /// The language that the solver was last asked in, and the file of its words.
    solver_words: Rc<RefCell<(String, Rc<[u8]>)>>,
}

impl Effects {
    /// Effects that report to this dispatch.
    pub fn new(send: Dispatch) -> Self {
        Self {
            send,
            solver: Worker::new("solver"),
            solver_words: Rc::default(),
        }
    }

    /// Starts an effect.
    pub fn run(&self, effect: Effect) {
        let this = self.clone();
        match effect {
            Effect::Fetch(asset) => spawn(Box::pin(this.fetch(asset))),
            Effect::Solve(ticket, request) => spawn(Box::pin(this.solve(ticket, request))),
            Effect::ClearLink => location::clear_fragment(),
            Effect::Speak(text, code) => speech::say(&text, code).unwrap_or_default(),
            Effect::Share(text) => spawn(Box::pin(
                this.hand_out(format!("{text}\n{}", location::address()), true),
            )),
            Effect::Copy(text) => spawn(Box::pin(this.hand_out(text, false))),
            Effect::Download(name, text) => self.download(&name, text),
            Effect::Export(list) => spawn(Box::pin(this.export(list))),
            Effect::FullScreen => page::toggle_full_screen(),
            Effect::Update => page::signal("hangman-update", ""),
        }
    }

    /// Downloads some words.
    async fn fetch(self, asset: Asset) {
        let path = match asset {
            Asset::Pack(code) => pack_path(code),
            Asset::Schedule => "daily.txt".into(),
        };
        let text = network::fetch(&path)
            .await
            .and_then(|bytes| String::from_utf8(bytes).ok());
        self.send.emit(Action::Fetched(asset, text));
    }

    /// Asks the solver. After a failure its words are fetched afresh, since they may be the cause.
    async fn solve(self, ticket: Ticket, request: Request) {
        let failure = |error| Response {
            error: Some(error),
            ..Response::default()
        };
        let response = self.ask_solver(&request).await.unwrap_or_else(failure);
        if response.error.is_some() {
            self.solver_words.take();
        }
        let answer = move || self.send.emit(Action::Solved(ticket, response));
        if ticket.is_for_a_move() {
            Timeout::new(COMPUTER_PAUSE, answer).forget();
        } else {
            answer();
        }
    }

    /// Sends the solver a request with its language's words.
    async fn ask_solver(&self, request: &Request) -> Result<Response, String> {
        let language = &request.view.language;
        if self.solver_words.borrow().0 != *language {
            let path = if language == "en" {
                "dictionary/en.bin".into()
            } else {
                pack_path(language)
            };
            let words = network::fetch(&path).await.ok_or(notices::WORKER_FAILED)?;
            self.solver_words.replace((language.clone(), words.into()));
        }
        let words = self.solver_words.borrow().1.clone();
        errand::parse(
            &self
                .solver
                .call("solve", &json::to_string(request), &words)
                .await?,
        )
    }

    /// Hands text to the share sheet if it is wanted, else the clipboard, else the player.
    async fn hand_out(self, text: String, by_sheet: bool) {
        if by_sheet && sharing::share(&text).await {
            return;
        }
        self.send.emit(if sharing::copy(&text).await {
            Action::Notify(Notice::new(notices::COPIED))
        } else {
            Action::Open(Panel::Copy(text))
        });
    }

    /// Downloads a list as a CSV file.
    async fn export(self, list: Rc<WordList>) {
        let request = json::to_string(&list.record());
        match Worker::new("importer")
            .call(Errand::Export.name(), &request, &[])
            .await
        {
            Ok(csv) => self.download(&format!("{}.csv", labels::list_name(&list)), csv),
            Err(error) => {
                let retry = Action::Run(Effect::Export(list));
                self.send.emit(Action::Notify(
                    Notice::new(error).offering(labels::RETRY, retry),
                ));
            }
        }
    }

    /// Saves a file, or shows its text if the browser will not.
    fn download(&self, name: &str, text: String) {
        if sharing::download(name, &text).is_err() {
            self.send.emit(Action::Open(Panel::Copy(text)));
        }
    }
}

/// Where a language's pack is.
fn pack_path(code: &str) -> String {
    format!("packs/{code}.txt")
}
