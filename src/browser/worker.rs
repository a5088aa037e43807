//! The web workers. They are called directly, because gloo's bridge cannot stop a busy one.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use codec::json::{decode, encode};
use gloo::events::EventListener;
use js_sys::{Array, Function, Promise, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, WorkerOptions};

use super::{network, property};

/// The calls that wait for an answer, oldest first: a worker answers in order.
type Calls = Rc<RefCell<VecDeque<Function>>>;

/// A worker that starts on first use, and again after it fails. Dropping it stops it.
pub struct Worker {
    name: &'static str,
    running: RefCell<Option<Running>>,
}

/// A worker's thread.
struct Running {
    thread: web_sys::Worker,
    waiting: Calls,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// The worker built from `src/bin/<name>.rs`.
    pub fn new(name: &'static str) -> Rc<Self> {
        Rc::new(Self {
            name,
            running: RefCell::default(),
        })
    }

    /// Has a job done, unless the worker fails.
    pub async fn call<T: DeserializeOwned>(&self, job: &impl Serialize, bytes: &[u8]) -> Option<T> {
        decode(&self.ask(&encode(job)?, bytes).await?)
    }

    /// [`Self::call`], with the job and its answer as they travel.
    pub async fn ask(&self, job: &str, bytes: &[u8]) -> Option<String> {
        self.reply(job, bytes).await?.as_string()
    }

    /// The same, of a worker that answers in bytes.
    pub async fn ask_bytes(&self, job: &str, bytes: &[u8]) -> Option<Vec<u8>> {
        let reply = self.reply(job, bytes).await?;
        reply.dyn_ref().map(Uint8Array::to_vec)
    }

    async fn reply(&self, job: &str, bytes: &[u8]) -> Option<JsValue> {
        let sent = self.send(&Array::of2(&job.into(), &Uint8Array::from(bytes)))?;
        let reply = JsFuture::from(sent).await.unwrap_or_default();
        // A thread that was stopped replies `false` instead: another may be running by now.
        if reply.is_undefined() {
            self.stop();
        }
        Some(reply)
    }

    /// Starts its thread, unless that is running.
    pub fn start(&self) {
        let mut running = self.running.borrow_mut();
        if running.is_none() {
            *running = Running::start(self.name);
        }
    }

    /// Stops whatever it is doing. The calls that wait for it fail.
    pub fn stop(&self) {
        self.running.take();
    }

    /// Posts a message, and promises the reply.
    fn send(&self, message: &JsValue) -> Option<Promise> {
        self.start();
        let running = self.running.borrow();
        let running = running.as_ref()?;
        running.thread.post_message(message).ok()?;
        Some(Promise::new(&mut |resolve, _| {
            running.waiting.borrow_mut().push_back(resolve)
        }))
    }
}

impl Running {
    /// Starts a thread, which loads the module of its name.
    fn start(name: &str) -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_name(name);
        let script = network::worker_script(name)?;
        let thread = web_sys::Worker::new_with_options(&script, &options).ok()?;
        let waiting = Calls::default();
        let listeners = ["message", "error"].map(|kind| {
            let waiting = waiting.clone();
            EventListener::new(&thread, kind, move |event: &Event| {
                settle(&waiting, &property(event, "data").unwrap_or_default());
            })
        });
        Some(Self {
            thread,
            waiting,
            _listeners: listeners,
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.thread.terminate();
        while settle(&self.waiting, &JsValue::FALSE).is_some() {}
    }
}

/// Gives the oldest waiting call its reply, if any call waits.
fn settle(waiting: &Calls, reply: &JsValue) -> Option<JsValue> {
    let resolve = waiting.borrow_mut().pop_front()?;
    resolve.call1(&JsValue::NULL, reply).ok()
}
