//! Runs the engine's web workers from the page. The [`Supervisor`] decides what to start and send, and this module
//! executes its commands.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::callback::Interval;
use gloo::utils::window;
use gloo_worker::{HandlerId, Spawnable, Worker, WorkerBridge, WorkerScope};
use js_sys::{Uint8Array, WebAssembly};
use yew::Callback;

use crate::protocol::messages::to_json;
use crate::protocol::supervisor::{Supervisor, TICK_MS, WorkerBuild, WorkerCommand};
use crate::protocol::{EngineReply, Question};

/// A tiny wasm module that is valid only if the browser supports SIMD: its one function type returns a 128-bit
/// vector.
const SIMD_PROBE: [u8; 15] = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/// A stub that tells `gloo_worker` that messages are strings in both directions. The real worker is a separate
/// binary.
struct WorkerStub;

impl Worker for WorkerStub {
    type Message = ();
    type Input = String;
    type Output = String;

    fn create(_: &WorkerScope<Self>) -> Self {
        Self
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn received(&mut self, _: &WorkerScope<Self>, _: String, _: HandlerId) {}
}

/// The state that [`EngineWorkers`] shares with its timer and message callbacks.
struct WorkerPool {
    supervisor: RefCell<Supervisor>,
    /// The connection to each running worker, by worker index.
    bridges: RefCell<Vec<Option<WorkerBridge<WorkerStub>>>>,
    /// The timer by which the supervisor detects an unresponsive worker. It runs only while an answer is awaited.
    ticker: RefCell<Option<Interval>>,
    on_reply: Callback<EngineReply>,
}

impl WorkerPool {
    /// Stores the connection to a worker, and drops any earlier one at that index.
    fn set_bridge(&self, worker: usize, bridge: Option<WorkerBridge<WorkerStub>>) {
        let mut bridges = self.bridges.borrow_mut();
        let count = bridges.len().max(worker + 1);
        bridges.resize_with(count, || None);
        bridges[worker] = bridge;
    }
}

/// The page's handle to the engine, which runs in web workers.
pub(crate) struct EngineWorkers(Rc<WorkerPool>);

impl EngineWorkers {
    /// Creates the handle without starting a worker. `on_reply` gets the replies to the latest question, and is never
    /// called from within `go` or `stop`.
    pub fn new(on_reply: Callback<EngineReply>) -> Self {
        let has_simd = WebAssembly::validate(&Uint8Array::from(&SIMD_PROBE[..])).unwrap_or(false);
        let cores = window().navigator().hardware_concurrency() as usize;
        let supervisor =
            Supervisor::new(if has_simd { WorkerBuild::Simd } else { WorkerBuild::Plain }, cores).into();
        Self(Rc::new(WorkerPool { supervisor, bridges: Vec::new().into(), ticker: None.into(), on_reply }))
    }

    /// Asks the engine a question, which supersedes any earlier one.
    pub fn ask(&self, question: Question) {
        drive_supervisor(&Rc::downgrade(&self.0), |supervisor| supervisor.submit(question));
    }

    pub fn stop(&self) {
        drive_supervisor(&Rc::downgrade(&self.0), Supervisor::stop);
    }
}

/// Passes an event to the supervisor, starts or stops its timer, and executes the commands that it returns.
fn drive_supervisor(handle: &Weak<WorkerPool>, event: impl FnOnce(&mut Supervisor) -> Vec<WorkerCommand>) {
    let Some(pool) = handle.upgrade() else { return };
    let commands = event(&mut pool.supervisor.borrow_mut());
    let ticker = pool.ticker.take();
    if pool.supervisor.borrow().is_waiting() {
        pool.ticker.replace(ticker.or_else(|| Some(start_ticking(handle.clone()))));
    }
    for command in commands {
        match command {
            WorkerCommand::Spawn(worker, build) => {
                pool.set_bridge(worker, Some(spawn(worker, build, handle.clone())));
            }
            WorkerCommand::Terminate(worker) => pool.set_bridge(worker, None),
            WorkerCommand::Send(worker, order) => {
                if let Some(Some(bridge)) = pool.bridges.borrow().get(worker) {
                    bridge.send(to_json(&order));
                }
            }
            WorkerCommand::Deliver(reply) => pool.on_reply.emit(*reply),
        }
    }
}

fn start_ticking(handle: Weak<WorkerPool>) -> Interval {
    Interval::new(TICK_MS, move || drive_supervisor(&handle, Supervisor::tick))
}

fn spawn(worker: usize, build: WorkerBuild, handle: Weak<WorkerPool>) -> WorkerBridge<WorkerStub> {
    WorkerStub::spawner()
        .callback(move |text| drive_supervisor(&handle, |supervisor| supervisor.on_message(worker, &text)))
        .as_module(false)
        .with_loader(true)
        .spawn(match build {
            WorkerBuild::Simd => "hjorne-worker-simd_loader.js",
            WorkerBuild::Plain => "hjorne-worker_loader.js",
        })
}
