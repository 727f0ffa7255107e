//! Runs the search for the page's latest question in short slices, so that a new message can interrupt it.

use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::Rc;
use std::task::Poll;

use super::network_cache::{Fetch, NetworkCache};
use crate::engine::pausing::{SearchProgress, resume};
use crate::engine::{Computer, TimeSource};
use crate::protocol::messages::{
    NetworkFault, PageMessage, RequestId, WireAnswer, WireProgress, WorkerMessage,
};
use crate::protocol::{Answer, Question};

/// How long a slice runs, and so the longest that a message from the page waits.
const SLICE_MS: f64 = 25.0;
const PROGRESS_EVERY_MS: f64 = 200.0;

/// How a job ends: with an answer if the question has one, or else without the network to search with.
type JobResult = Result<Option<Answer>, NetworkFault>;

/// The search for one question. Dropping the job cancels the search.
struct Job {
    id: RequestId,
    question: Rc<Question>,
    /// The paused search.
    search: Pin<Box<dyn Future<Output = JobResult>>>,
    /// The job's final message, which is held back until its last analysis has been sent.
    final_message: Option<WorkerMessage>,
    started_at: f64,
    /// When progress was last sent.
    reported_at: f64,
    /// Whether that progress said that the network is loading.
    reported_loading: bool,
}

/// The state that outlives each job, so that the search tree and the network are reused.
struct EngineState {
    computer: Computer,
    network_cache: NetworkCache,
}

/// Handles the page's messages and runs one job at a time. It makes no browser calls, so it is tested natively.
pub(super) struct JobRunner {
    engine: Rc<RefCell<EngineState>>,
    progress: Rc<SearchProgress>,
    /// Set by the network cache while the job waits for a file.
    is_waiting: Rc<Cell<bool>>,
    now: TimeSource,
    job: Option<Job>,
}

/// Loads the network, and searches.
#[expect(clippy::await_holding_refcell_ref, reason = "the runner has one job at a time")]
async fn answer_question(engine: Rc<RefCell<EngineState>>, question: Rc<Question>) -> JobResult {
    let EngineState { computer, network_cache } = &mut *engine.borrow_mut();
    let network = network_cache.network(question.game.tables().kit, &computer.progress).await?;
    Ok(computer.find_answer(&question, &network).await)
}

impl JobRunner {
    pub fn new(now: TimeSource, fetch: Fetch) -> Self {
        let computer = Computer::new(0, now);
        let network_cache = NetworkCache::new(fetch);
        let progress = Rc::clone(&computer.progress);
        let is_waiting = Rc::clone(&network_cache.is_waiting);
        Self {
            engine: Rc::new(EngineState { computer, network_cache }.into()),
            is_waiting,
            progress,
            now,
            job: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the last slice could only wait for a network file.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting.get()
    }

    /// Handles the text of a message from the page, and returns the immediate replies.
    pub fn on_message(&mut self, text: &str) -> Vec<WorkerMessage> {
        let Ok(parsed) = serde_json::from_str(text) else { return vec![WorkerMessage::Unreadable] };
        let mut messages = Vec::new();
        if let Some(job) = self.job.take() {
            messages.push(WorkerMessage::Stopped(job.id));
        }
        if let PageMessage::Go(id, wire) = parsed {
            match wire.read() {
                Some(question) => self.start_job(id, question),
                None => messages.push(WorkerMessage::Refused(id)),
            }
        }
        messages
    }

    /// Starts a job for this question.
    fn start_job(&mut self, id: RequestId, question: Question) {
        self.progress.nodes.set(0);
        self.progress.votes.take();
        self.progress.analysis.take();
        let question = Rc::new(question);
        let search = Box::pin(answer_question(Rc::clone(&self.engine), Rc::clone(&question)));
        let started_at = (self.now)();
        self.job = Some(Job {
            id,
            question,
            search,
            final_message: None,
            started_at,
            reported_at: started_at,
            reported_loading: false,
        });
    }

    /// Runs the job for one slice, and returns the message for the page if one is due.
    pub fn run_slice(&mut self) -> Option<WorkerMessage> {
        let Job { id, question, search, final_message, started_at, reported_at, reported_loading } =
            self.job.as_mut()?;
        let votes = || question.votes_to_wire(&self.progress.votes.borrow());
        let began = (self.now)();
        self.is_waiting.set(false);
        // Elapsed times are taken as absolute values, because the device's clock may be set back.
        while final_message.is_none() && !self.is_waiting.get() && ((self.now)() - began).abs() < SLICE_MS {
            if let Poll::Ready(result) = resume(search.as_mut()) {
                *final_message = Some(match result {
                    Ok(Some(answer)) => WorkerMessage::Answer(
                        *id,
                        WireAnswer { votes: votes(), ..question.answer_to_wire(answer) },
                    ),
                    Ok(None) => WorkerMessage::Refused(*id),
                    Err(fault) => WorkerMessage::NoNetwork(*id, fault),
                });
            }
        }
        if let Some(analysis) = self.progress.analysis.take() {
            return Some(WorkerMessage::Analysis(*id, question.analysis_to_wire(analysis)));
        }
        if final_message.is_some() {
            return self.job.take()?.final_message;
        }
        // The page stops a computer's clock while the network loads, so a change in that is reported at once.
        let loading = self.is_waiting.get();
        let now = (self.now)();
        if loading == *reported_loading && (now - *reported_at).abs() < PROGRESS_EVERY_MS {
            return None;
        }
        *reported_at = now;
        *reported_loading = loading;
        let ms = (now - *started_at) as u32;
        Some(WorkerMessage::Progress(
            *id,
            WireProgress { nodes: self.progress.nodes.get(), ms, loading, votes: votes() },
        ))
    }
}
