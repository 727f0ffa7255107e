//! The commands that the supervisor returns, for the page to carry out on its Web Workers.

use crate::protocol::EngineReply;
use crate::protocol::messages::PageMessage;

/// Which of the worker's two wasm files to load.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WorkerBuild {
    /// The faster build, which needs WebAssembly SIMD.
    Simd,
    /// The fallback, without SIMD.
    Plain,
}

/// The index of the worker that answers questions. Helper workers have the indices after it.
pub(crate) const MAIN_WORKER: usize = 0;

/// One action for the page to take. A list of commands must be carried out in order.
#[derive(Debug)]
pub(crate) enum WorkerCommand {
    /// Starts the worker with this index, replacing any that is running there.
    Spawn(usize, WorkerBuild),
    /// Terminates the worker with this index.
    Terminate(usize),
    /// Posts a message to the worker with this index.
    Send(usize, PageMessage),
    /// Passes a reply to the app.
    Deliver(Box<EngineReply>),
}
