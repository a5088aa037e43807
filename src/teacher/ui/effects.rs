//! Carries out what the page asks of the browser, and sends each answer to its feature.

use std::rc::Rc;

use codec::json::{decode, encode};
use import::{Choices, ImportJob};
use records::StoreEffect;
use words::picture_words;
use yew::Callback;

use crate::browser::worker::Worker;
use crate::browser::{backup_file, database, location, network, page, sharing, spawn};
use crate::export::{Export, Kit, Template};
use crate::teacher::{
    Command, Effect, FileJob, Msg, backup, clipboard, editor, library, pictures, share,
};

/// The browser's side of the page's effects.
pub struct Effects {
    send: Callback<Msg>,
    importer: Rc<Worker>,
    unzipper: Rc<Worker>,
}

impl Effects {
    /// Effects that report to this callback, beginning with how safe the browser keeps things.
    pub fn new(send: Callback<Msg>) -> Self {
        let tell = send.reform(Msg::Backup);
        spawn(report_promise(tell.clone()));
        spawn(async move { tell.emit(backup::Msg::FileIs(file_state().await)) });
        Self {
            send,
            importer: Worker::new("importer"),
            unzipper: Worker::new("unzipper"),
        }
    }

    /// Starts an effect.
    pub fn run(&self, effect: Effect) {
        let send = self.send.clone();
        let (importer, unzipper) = (self.importer.clone(), self.unzipper.clone());
        match effect {
            Effect::Store(effect) => {
                if matches!(effect, StoreEffect::Persist) {
                    // It starts once the question below has been put.
                    spawn(report_promise(send.reform(Msg::Backup)));
                }
                database::run(
                    effect,
                    send.reform(|event| Msg::Page(Command::Store(event))),
                );
            }
            Effect::PushAddress(route) => location::set_fragment(&route.fragment(), false),
            Effect::ReplaceAddress(route) => location::set_fragment(&route.fragment(), true),
            Effect::Leave(address) => location::go(&address),
            Effect::Update => page::signal("hangman-update"),
            Effect::BackupFile(job) => spawn(do_file_job(job, send.reform(Msg::Backup))),
            Effect::WarmUpImporter => spawn(async move {
                // The larger download starts once the smaller has answered, so as not to slow it.
                if rehearse(&importer, ImportJob::ReadText).await.is_some() {
                    rehearse(&unzipper, ImportJob::Open).await;
                }
            }),
            Effect::Import { serial, job, bytes } => spawn(async move {
                let worker = if job.is_packed() {
                    &unzipper
                } else {
                    &importer
                };
                let mut answer = ask(worker, &job, &bytes).await;
                if let Some((next, blocks)) = job.next().zip(answer.as_ref()) {
                    answer = ask(&importer, &next, blocks).await;
                }
                send.emit(Msg::Editor(editor::Msg::Answered { serial, answer }));
            }),
            Effect::StopImporter => [importer, unzipper].iter().for_each(|worker| worker.stop()),
            Effect::FetchPictures(code) => spawn(async move {
                let file = fetch_text(&picture_words::path(&code)).await;
                send.emit(Msg::Pictures(pictures::Msg::Fetched { code, file }));
            }),
            Effect::FetchWords(path) => spawn(async move {
                let text = fetch_text(&path).await;
                send.emit(Msg::Library(library::Msg::Fetched { path, text }));
            }),
            Effect::FetchPinyin => spawn(async move {
                let file = fetch_text(words::pinyin::Pinyin::PATH).await;
                send.emit(Msg::Editor(editor::Msg::Pinyin(file)));
            }),
            Effect::FetchKit(export) => spawn(async move {
                let kit = fetch_kit(&export).await;
                send.emit(Msg::Share(share::Msg::KitFetched(export, kit)));
            }),
            Effect::SaveExport(made) => {
                if sharing::download_bytes(&made.name, made.media_type, &made.bytes).is_err() {
                    send.emit(Msg::Share(share::Msg::FileNotSaved));
                }
            }
            Effect::Download { name, text } => {
                if sharing::download(&name, &text).is_err() {
                    send.emit(Msg::Clipboard(clipboard::Msg::Refused(text)));
                }
            }
            Effect::Print(title) => sharing::print_soon(format!("{title}.html")),
            Effect::Copy(text) => spawn(async move {
                send.emit(Msg::Clipboard(if sharing::copy(&text).await {
                    clipboard::Msg::Copied
                } else {
                    clipboard::Msg::Refused(text)
                }));
            }),
        }
    }
}

async fn fetch_text(path: &str) -> Option<String> {
    String::from_utf8(network::fetch(path).await?).ok()
}

async fn report_promise(send: Callback<backup::Msg>) {
    send.emit(backup::Msg::Promised(database::is_promised().await));
}

async fn do_file_job(job: FileJob, send: Callback<backup::Msg>) {
    let has_worked = backup_file::works(match &job {
        FileJob::Choose(name) => backup_file::choose(name),
        FileJob::Allow => backup_file::allow(),
        FileJob::Forget => backup_file::forget(),
        FileJob::Write(text) => backup_file::write(text),
    })
    .await;
    send.emit(match job {
        FileJob::Write(_) => backup::Msg::FileWritten(has_worked),
        FileJob::Choose(_) if has_worked => backup::Msg::FileChosen(file_state().await),
        _ => backup::Msg::FileIs(file_state().await),
    });
}

async fn file_state() -> backup::BackupFile {
    let state = backup_file::state().await;
    state.and_then(|state| decode(&state)).unwrap_or_default()
}

/// Has a worker read a small list, so that its code and tables are ready for a real one.
async fn rehearse(worker: &Worker, job: fn(Choices) -> ImportJob) -> Option<Vec<u8>> {
    let list = "Word,Clue\nowl,a bird\nyak,an ox";
    ask(worker, &job(Choices::default()), list.as_bytes()).await
}

async fn ask(worker: &Worker, job: &ImportJob, bytes: &[u8]) -> Option<Vec<u8>> {
    worker.ask_bytes(&encode(job)?, bytes).await
}

/// The parts of an export, unless the page or its module did not come.
async fn fetch_kit(export: &Export) -> Option<Kit> {
    let mut template: Template = decode(&fetch_text(export.template()).await?)?;
    let mut modules = Vec::new();
    for path in template.modules {
        let bytes = network::fetch(&path).await?;
        modules.push((path, bytes));
    }
    let mut files = Vec::new();
    for path in export.paths() {
        files.extend(network::fetch(&path).await.map(|bytes| (path, bytes)));
    }
    Some(Kit {
        page: template.page,
        no_script: template.notices.remove(&export.language)?,
        modules,
        files,
    })
}
