//! Helper workers for the top level (root parallelisation). Each searches the same position with its own seed, and
//! its visit counts are added to the main worker's. Nothing waits for a helper, so a slow or lost one only makes the
//! move a little weaker.
//!
//! A browser's count of cores is only an upper limit, since Safari reports 4 or 8 on any device. So a helper is kept
//! only after a [`SpeedTrial`] in which one more worker stands in for the page. If all of them ran at nearly full speed,
//! the device has a core for each.

use super::commands::{WorkerBuild, WorkerCommand};
use super::speed_trial::{SpeedTrial, TrialStep};
use crate::protocol::messages::{
    PageMessage, RequestId, Vote, WireAnswer, WireProgress, WireQuestion, WorkerMessage,
};

/// The most helpers that are kept, so that all the search graphs fit in an old tablet's memory.
const MAX_HELPERS: usize = 2;
/// How many cores helpers may not use: one for the page, and one for the main worker.
const RESERVED_CORES: usize = 2;
/// How much speed the workers of a trial may lose in all, in units of one worker's. A missing core costs a whole one.
const MAX_SPEED_LOST: f32 = 0.5;
/// The shortest time limit that leaves room for a trial.
const TRIAL_MS: u32 = 2000;
/// How many trials may be cut short before no more are made, since each may take the page's core for a while.
const MAX_UNFINISHED_TRIALS: u32 = 6;

/// Tracks the helper workers and their votes, and finds out how many the device has room for.
pub(super) struct Helpers {
    /// How many helpers have passed a trial.
    kept: usize,
    /// How many the device may have room for. Trials go on until this equals `kept`.
    most: usize,
    unfinished_trials: u32,
    /// How many helper workers exist.
    spawned: usize,

    // The current question.
    /// The question's id, if helpers were sent it.
    id: Option<RequestId>,
    /// How many helpers were sent the question, and have not been stopped.
    searching: usize,
    /// The latest votes of each helper that was sent the question.
    votes: Vec<Vec<Vote>>,
    trial: Option<SpeedTrial>,
}

impl Helpers {
    pub fn new(reported_cores: usize) -> Self {
        Self {
            kept: 0,
            most: reported_cores.saturating_sub(RESERVED_CORES).min(MAX_HELPERS),
            unfinished_trials: 0,
            spawned: 0,
            id: None,
            searching: 0,
            votes: Vec::new(),
            trial: None,
        }
    }

    /// How many workers search in a trial: the kept helpers, the one on trial, the main worker and the page's stand-in.
    fn trial_workers(&self) -> usize {
        self.kept + 1 + RESERVED_CORES
    }

    /// Returns the commands that spawn any missing helpers and send the question to each.
    pub fn start(
        &mut self,
        build: WorkerBuild,
        id: RequestId,
        question: &WireQuestion,
    ) -> Vec<WorkerCommand> {
        let mut commands = self.stop();
        let is_trial = self.kept < self.most && question.time_limit.is_none_or(|limit| limit >= TRIAL_MS);
        self.trial = is_trial.then(|| SpeedTrial::new(self.trial_workers()));
        self.searching = if is_trial { self.trial_workers() - 1 } else { self.kept };
        self.votes = vec![Vec::new(); self.searching];
        self.id = Some(id);
        while self.spawned < self.searching {
            self.spawned += 1;
            commands.push(WorkerCommand::Spawn(self.spawned, build));
        }
        for worker in 1..=self.searching {
            let seed = question.seed.wrapping_add((worker as u32) << 16);
            let go = PageMessage::Go(id, Box::new(WireQuestion { seed, ..question.clone() }));
            commands.push(WorkerCommand::Send(worker, go));
        }
        commands
    }

    /// Ends the helpers' part in the current question.
    pub fn stop(&mut self) -> Vec<WorkerCommand> {
        self.id = None;
        self.votes.clear();
        self.abandon_trial();
        let mut commands = self.stop_searching();
        commands.extend(self.terminate_spare());
        commands
    }

    fn stop_searching(&mut self) -> Vec<WorkerCommand> {
        let searching = std::mem::take(&mut self.searching);
        (1..=searching).map(|worker| WorkerCommand::Send(worker, PageMessage::Stop)).collect()
    }

    /// Frees the memory of the helpers that are not kept, once no trial will need them.
    fn terminate_spare(&mut self) -> Vec<WorkerCommand> {
        if self.kept < self.most {
            return Vec::new();
        }
        let spawned = std::mem::replace(&mut self.spawned, self.kept);
        (self.kept + 1..=spawned).map(WorkerCommand::Terminate).collect()
    }

    fn abandon_trial(&mut self) {
        if self.trial.take().is_some_and(|trial| trial.has_begun()) {
            self.unfinished_trials += 1;
            if self.unfinished_trials == MAX_UNFINISHED_TRIALS {
                self.most = self.kept;
            }
        }
    }

    /// Handles a helper's message, if it is about the current question.
    pub fn on_message(&mut self, worker: usize, message: WorkerMessage) -> Vec<WorkerCommand> {
        let (votes, commands) = match message {
            WorkerMessage::Progress(id, progress) if self.id == Some(id) => {
                let commands = self.measure(worker, &progress);
                (progress.votes, commands)
            }
            WorkerMessage::Answer(id, answer) if self.id == Some(id) => {
                if self.trial.as_ref().is_some_and(SpeedTrial::needs_helpers) {
                    self.abandon_trial();
                }
                (answer.votes, Vec::new())
            }
            _ => return Vec::new(),
        };
        if let Some(latest) = self.votes.get_mut(worker - 1) {
            *latest = votes;
        }
        commands
    }

    /// Passes a worker's progress on the current question to the trial, if one is running.
    pub fn measure(&mut self, worker: usize, progress: &WireProgress) -> Vec<WorkerCommand> {
        match self.trial.as_mut().and_then(|trial| trial.record(worker, progress)) {
            None => Vec::new(),
            Some(TrialStep::StopHelpers) => self.stop_searching(),
            Some(TrialStep::Finished { speed_up }) => {
                self.trial = None;
                if speed_up >= self.trial_workers() as f32 - MAX_SPEED_LOST {
                    self.kept += 1;
                } else {
                    self.most = self.kept;
                }
                self.terminate_spare()
            }
        }
    }

    /// Changes the answer to whichever of the main worker's moves has the most visits from all workers. The main
    /// worker's choice wins a tie.
    pub fn apply_votes(&self, answer: &mut WireAnswer) {
        let helper_votes = || self.votes.iter().flatten();
        let total = |(cells, own): &&Vote| {
            let visits = helper_votes()
                .filter(|vote| vote.0 == *cells)
                .fold(*own, |sum, vote| sum.saturating_add(vote.1));
            (visits, *cells == answer.cells)
        };
        if let Some((cells, _)) = answer.votes.iter().max_by_key(total) {
            answer.cells = cells.clone();
        }
    }
}
