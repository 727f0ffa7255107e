//! The page's state machine for its workers: which question is open, which build runs, and when to retry or give up.
//! It returns commands instead of calling the browser, so it can be tested natively.

mod commands;
mod helpers;
mod speed_trial;

pub(crate) use commands::{MAIN_WORKER, WorkerBuild, WorkerCommand};
use helpers::Helpers;

use super::messages::{PageMessage, RequestId, WorkerMessage};
use super::{EngineReply, Question, Stall};

/// How often the page must call [`Supervisor::tick`] while a question is open.
pub(crate) const TICK_MS: u32 = 1000;
/// How many ticks a worker may be silent for, including while it loads. Counting ticks instead of reading a clock
/// means that a device that sleeps for an hour loses only one.
pub(super) const TIMEOUT_TICKS: u32 = 8000 / TICK_MS;
/// How many ticks of loading count as slow.
pub(super) const SLOW_LOADING_TICKS: u32 = 4000 / TICK_MS;

/// A question that has not been answered yet.
struct OpenQuestion {
    question: Question,
    is_second_try: bool,
    /// For how many ticks the search has waited for the worker or its network. It is `None` while the search runs.
    loading_ticks: Option<u32>,
}

impl OpenQuestion {
    /// Records whether the search is waiting, and returns the command that tells the app if that has changed.
    fn set_loading(&mut self, is_loading: bool) -> Option<WorkerCommand> {
        if is_loading == self.loading_ticks.is_some() {
            return None;
        }
        self.loading_ticks = is_loading.then_some(0);
        let question = self.question.clone();
        let reply = if is_loading {
            EngineReply::Stalled(question, Stall::Loading)
        } else {
            EngineReply::Resumed(question)
        };
        Some(WorkerCommand::Deliver(Box::new(reply)))
    }

    /// Counts a tick of any wait, and returns the command that tells the app when the wait has become slow.
    fn count_loading_tick(&mut self) -> Option<WorkerCommand> {
        let ticks = self.loading_ticks.as_mut()?;
        *ticks += 1;
        let reply = || EngineReply::Stalled(self.question.clone(), Stall::SlowLoading);
        (*ticks == SLOW_LOADING_TICKS).then(|| WorkerCommand::Deliver(Box::new(reply())))
    }

    fn is_loading_slowly(&self) -> bool {
        self.loading_ticks.is_some_and(|ticks| ticks >= SLOW_LOADING_TICKS)
    }
}

/// What is known of the main worker.
struct WorkerStatus {
    build: WorkerBuild,
    /// Whether the worker has ever sent a readable message.
    has_responded: bool,
    silent_ticks: u32,
}

/// Sends questions to the workers, checks their answers, and replaces a worker that fails.
pub(crate) struct Supervisor {
    /// The fastest build that the browser can run.
    best_build: WorkerBuild,
    worker: Option<WorkerStatus>,
    /// The id of the latest question.
    id: RequestId,
    open: Option<OpenQuestion>,
    helpers: Helpers,
}

impl Supervisor {
    pub fn new(best_build: WorkerBuild, cores: usize) -> Self {
        Self { best_build, worker: None, id: RequestId::default(), open: None, helpers: Helpers::new(cores) }
    }

    /// Whether a question is waiting for its answer.
    pub fn is_waiting(&self) -> bool {
        self.open.is_some()
    }

    /// Submits a question, which replaces any open one. The main worker is spawned if there is none. If the question
    /// is one whose loading is slow, the worker is replaced, which starts its downloads afresh.
    pub fn submit(&mut self, question: Question) -> Vec<WorkerCommand> {
        let mut commands = Vec::new();
        let is_stuck =
            self.open.as_ref().is_some_and(|open| open.is_loading_slowly() && open.question == question);
        if self.worker.is_none() || is_stuck {
            commands.push(self.spawn(self.best_build));
        }
        commands.extend(self.send_question(OpenQuestion {
            question,
            is_second_try: false,
            loading_ticks: None,
        }));
        commands
    }

    /// Cancels the open question.
    pub fn stop(&mut self) -> Vec<WorkerCommand> {
        let mut commands = Vec::new();
        if self.open.take().is_some() {
            commands.push(WorkerCommand::Send(MAIN_WORKER, PageMessage::Stop));
        }
        commands.extend(self.helpers.stop());
        commands
    }

    /// Counts one tick of silence or of loading, and fails the main worker when it has been silent for too long.
    pub fn tick(&mut self) -> Vec<WorkerCommand> {
        let (Some(worker), Some(open)) = (&mut self.worker, &mut self.open) else { return Vec::new() };
        worker.silent_ticks += 1;
        if worker.silent_ticks >= TIMEOUT_TICKS {
            return self.fail();
        }
        let mut commands = Vec::from_iter(open.count_loading_tick());
        // A worker that searches reports several times between two ticks.
        if !worker.has_responded || worker.silent_ticks > 1 {
            commands.extend(open.set_loading(true));
        }
        commands
    }

    /// Handles the text of a message from the worker with this index.
    pub fn on_message(&mut self, worker: usize, text: &str) -> Vec<WorkerCommand> {
        let message = serde_json::from_str(text).unwrap_or(WorkerMessage::Unreadable);
        if worker != MAIN_WORKER {
            return self.helpers.on_message(worker, message);
        }
        if message != WorkerMessage::Unreadable
            && let Some(worker) = &mut self.worker
        {
            worker.has_responded = true;
            worker.silent_ticks = 0;
        }
        match message {
            WorkerMessage::Answer(id, mut wire) if id == self.id => {
                self.helpers.apply_votes(&mut wire);
                let answer = self.open.as_ref().and_then(|open| open.question.answer_from_wire(&wire));
                if let Some(answer) = answer
                    && let Some(open) = self.open.take()
                {
                    self.deliver(EngineReply::Answered(open.question, answer))
                } else {
                    self.fail()
                }
            }
            WorkerMessage::Analysis(id, wire) if id == self.id => {
                if let Some(open) = &self.open
                    && let Some(analysis) = open.question.analysis_from_wire(wire)
                {
                    vec![WorkerCommand::Deliver(Box::new(EngineReply::Analysed(
                        open.question.clone(),
                        analysis,
                    )))]
                } else {
                    self.fail()
                }
            }
            WorkerMessage::Progress(id, progress) if id == self.id => {
                let mut commands = self.helpers.measure(MAIN_WORKER, &progress);
                commands.extend(self.open.as_mut().and_then(|open| open.set_loading(progress.loading)));
                commands
            }
            // The worker itself is sound, and fetches the network again for the next question.
            WorkerMessage::NoNetwork(id, fault) if id == self.id => match self.open.take() {
                Some(open) => self.deliver(EngineReply::Stalled(open.question, Stall::NoNetwork(fault))),
                None => Vec::new(),
            },
            WorkerMessage::Refused(id) if id == self.id => self.fail(),
            WorkerMessage::Unreadable => self.fail(),
            WorkerMessage::Progress(..)
            | WorkerMessage::Analysis(..)
            | WorkerMessage::Stopped(_)
            | WorkerMessage::Answer(..)
            | WorkerMessage::NoNetwork(..)
            | WorkerMessage::Refused(_) => Vec::new(),
        }
    }

    fn spawn(&mut self, build: WorkerBuild) -> WorkerCommand {
        self.worker = Some(WorkerStatus { build, has_responded: false, silent_ticks: 0 });
        WorkerCommand::Spawn(MAIN_WORKER, build)
    }

    /// Stops the helpers and then delivers the reply. The order matters, because the page may ask its next question
    /// at once.
    fn deliver(&mut self, reply: EngineReply) -> Vec<WorkerCommand> {
        let mut commands = self.helpers.stop();
        commands.push(WorkerCommand::Deliver(Box::new(reply)));
        commands
    }

    /// Gives the question a new id, and sends it to the main worker and any helpers.
    fn send_question(&mut self, open: OpenQuestion) -> Vec<WorkerCommand> {
        self.id = RequestId(self.id.0.wrapping_add(1));
        let wire = open.question.to_wire();
        let build = self.worker.as_ref().map_or(self.best_build, |worker| worker.build);
        let helping = if open.question.uses_helpers() {
            self.helpers.start(build, self.id, &wire)
        } else {
            self.helpers.stop()
        };
        self.open = Some(open);
        let mut commands = vec![WorkerCommand::Send(MAIN_WORKER, PageMessage::Go(self.id, Box::new(wire)))];
        commands.extend(helping);
        commands
    }

    /// Handles a failure of the main worker: retries the question once with a new worker, and then gives up.
    fn fail(&mut self) -> Vec<WorkerCommand> {
        let Some(open) = self.open.take() else { return Vec::new() };
        let failed = self.worker.take();
        if open.is_second_try {
            let mut commands = vec![WorkerCommand::Terminate(MAIN_WORKER)];
            commands.extend(self.deliver(EngineReply::Stalled(open.question, Stall::NoAnswer)));
            return commands;
        }
        // A worker that has sent a message shows that its build runs in this browser, so that build is kept.
        let build =
            failed.filter(|worker| worker.has_responded).map_or(WorkerBuild::Plain, |worker| worker.build);
        let mut commands = vec![self.spawn(build)];
        commands.extend(self.send_question(OpenQuestion { is_second_try: true, ..open }));
        commands
    }
}
