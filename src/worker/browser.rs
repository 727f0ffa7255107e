//! Connects the [`JobRunner`] to the browser: messages, scheduling and `fetch`.

use std::sync::Arc;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue, UnwrapThrowExt, wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageChannel, MessagePort, RequestCache, RequestInit, Response, WorkerGlobalScope};

use gloo_worker::{HandlerId, Registrable, Worker, WorkerScope};

use super::network_cache::{FetchCallback, Source};
use super::runner::JobRunner;
use crate::engine::bench::search;
use crate::engine::pattern_net::signature::output_signature;
use crate::engine::pattern_net::{PatternNet, Weights};
use crate::protocol::messages::{WorkerMessage, to_json};
use crate::rules::Variant;

/// How often a job that waits for a network file checks whether it has arrived.
const POLL_MS: i32 = 5;

fn global() -> WorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// The Web Worker's state.
struct EngineWorker {
    runner: JobRunner,
    /// The handle for replying to the page, once it has sent a message.
    page: Option<HandlerId>,
    /// A message on this port schedules the next slice, after any waiting message from the page. A timer would lose 4
    /// ms each time.
    to_itself: MessagePort,
    /// The JavaScript callback that runs the next slice.
    wake: JsValue,
    /// Whether the next slice is already scheduled.
    is_slice_scheduled: bool,
}

impl EngineWorker {
    /// Sends these messages to the page, and schedules another slice if there is still a job.
    fn send_and_schedule(
        &mut self,
        scope: &WorkerScope<Self>,
        messages: impl IntoIterator<Item = WorkerMessage>,
    ) {
        if let Some(page) = self.page {
            for message in messages {
                scope.respond(page, to_json(&message));
            }
        }
        if self.runner.is_busy() && !self.is_slice_scheduled {
            self.is_slice_scheduled = true;
            // A stream of messages to itself would starve the fetch, so the worker polls with a timer while it waits.
            if self.runner.is_waiting() {
                _ = global().set_timeout_with_callback_and_timeout_and_arguments_0(
                    self.wake.unchecked_ref(),
                    POLL_MS,
                );
            } else {
                self.to_itself.post_message(&JsValue::NULL).unwrap_throw();
            }
        }
    }
}

/// The messages are plain strings to `gloo_worker`, because it would panic on a typed message from another release.
impl Worker for EngineWorker {
    type Message = ();
    type Input = String;
    type Output = String;

    fn create(scope: &WorkerScope<Self>) -> Self {
        let channel = MessageChannel::new().unwrap_throw();
        let scope = scope.clone();
        let on_message = Closure::<dyn Fn()>::new(move || scope.send_message(())).into_js_value();
        channel.port1().set_onmessage(Some(on_message.unchecked_ref()));
        Self {
            runner: JobRunner::new(js_sys::Date::now, fetch),
            page: None,
            to_itself: channel.port2(),
            wake: on_message,
            is_slice_scheduled: false,
        }
    }

    fn update(&mut self, scope: &WorkerScope<Self>, (): ()) {
        self.is_slice_scheduled = false;
        let message = self.runner.run_slice();
        self.send_and_schedule(scope, message);
    }

    fn received(&mut self, scope: &WorkerScope<Self>, text: String, page: HandlerId) {
        self.page = Some(page);
        let messages = self.runner.on_message(&text);
        self.send_and_schedule(scope, messages);
    }
}

async fn download(path: &str, source: Source) -> Option<Vec<u8>> {
    let options = RequestInit::new();
    options.set_cache(match source {
        Source::CacheFirst => RequestCache::Default,
        Source::Server => RequestCache::Reload,
    });
    let response: Response =
        JsFuture::from(global().fetch_with_str_and_init(path, &options)).await.ok()?.unchecked_into();
    let buffer = response.array_buffer().ok().filter(|_| response.ok())?;
    Some(Uint8Array::new(&JsFuture::from(buffer).await.ok()?).to_vec())
}

fn fetch(path: &str, source: Source, deliver: FetchCallback) {
    let path = path.to_owned();
    spawn_local(async move { deliver(download(&path, source).await) });
}

/// The worker's entry point, which starts listening for messages.
pub fn run() {
    EngineWorker::registrar().register();
}

/// Parses a network file.
fn parse_network(file: &[u8]) -> Option<Arc<PatternNet>> {
    Some(PatternNet::new(&Weights::from_bytes(file).ok()?))
}

/// Runs the search that `hjorne bench` times, for the browser benchmark. It uses the network in `file`.
/// Returns the number of nodes searched.
#[wasm_bindgen]
pub fn bench(game: &str, file: &[u8]) -> Option<u32> {
    Some(search(Variant::named(game).ok()?, &parse_network(file)?).nodes)
}

/// Hashes the network's outputs, for the browser tests to compare with the native build's.
#[wasm_bindgen]
pub fn signature(game: &str, file: &[u8]) -> Option<u32> {
    Some(output_signature(Variant::named(game).ok()?, parse_network(file)?))
}
