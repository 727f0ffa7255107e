//! Measures how much faster several workers search than one. They first search a position together, and then the main
//! worker goes on alone. That order keeps a worker's slow start, while the browser still optimises its code, from
//! looking like a gain.

use super::commands::MAIN_WORKER;
use crate::protocol::messages::WireProgress;

/// The shortest time over which a worker's speed is measured.
const WINDOW_MS: u32 = 400;

/// A worker's node count at a moment of its own clock.
#[derive(Clone, Copy)]
struct Sample {
    nodes: u32,
    ms: u32,
}

/// Measures one worker's speed, from its first report to its latest.
#[derive(Clone, Default)]
struct Speedometer {
    first: Option<Sample>,
    /// Nodes a millisecond, once the reports span the window.
    speed: Option<f32>,
}

impl Speedometer {
    fn add(&mut self, sample: Sample) {
        let first = *self.first.get_or_insert(sample);
        let elapsed = sample.ms.saturating_sub(first.ms);
        if elapsed >= WINDOW_MS {
            self.speed = Some(sample.nodes.saturating_sub(first.nodes) as f32 / elapsed as f32);
        }
    }
}

/// A trial that is running. Each list has an entry for each worker, by its index.
pub(super) struct SpeedTrial(Phase);

enum Phase {
    /// The trial waits until every worker has reported that it searches.
    Starting {
        has_reported: Vec<bool>,
    },
    Together {
        meters: Vec<Speedometer>,
    },
    /// The helpers have been stopped.
    Alone {
        meter: Speedometer,
        speeds_together: Vec<f32>,
    },
}

/// What a report has led to.
pub(super) enum TrialStep {
    /// The workers have been measured together, and the helpers must stop.
    StopHelpers,
    /// Together, the workers were this many times as fast as one alone.
    Finished { speed_up: f32 },
}

impl SpeedTrial {
    pub fn new(workers: usize) -> Self {
        Self(Phase::Starting { has_reported: vec![false; workers] })
    }

    /// Whether the main worker has been seen to search. A move from the book or the solver never gets that far.
    pub fn has_begun(&self) -> bool {
        !matches!(&self.0, Phase::Starting { has_reported } if !has_reported[MAIN_WORKER])
    }

    /// Takes in a worker's report.
    pub fn record(&mut self, worker: usize, progress: &WireProgress) -> Option<TrialStep> {
        // Only the tree search has votes. The solver's nodes are much cheaper, and would spoil the comparison.
        if progress.votes.is_empty() {
            return None;
        }
        let sample = Sample { nodes: progress.nodes, ms: progress.ms };
        match &mut self.0 {
            Phase::Starting { has_reported } => {
                *has_reported.get_mut(worker)? = true;
                if !has_reported.contains(&false) {
                    self.0 = Phase::Together { meters: vec![Speedometer::default(); has_reported.len()] };
                }
                None
            }
            Phase::Together { meters } => {
                meters.get_mut(worker)?.add(sample);
                let speeds_together = meters.iter().map(|meter| meter.speed).collect::<Option<_>>()?;
                self.0 = Phase::Alone { meter: Speedometer::default(), speeds_together };
                Some(TrialStep::StopHelpers)
            }
            Phase::Alone { meter, speeds_together } if worker == MAIN_WORKER => {
                meter.add(sample);
                // A worker that was faster in company shows that something else has slowed the main worker since.
                let alone = speeds_together.iter().copied().fold(meter.speed?, f32::max);
                Some(TrialStep::Finished { speed_up: speeds_together.iter().sum::<f32>() / alone })
            }
            Phase::Alone { .. } => None,
        }
    }

    /// Whether the trial still counts on the helpers' searching.
    pub fn needs_helpers(&self) -> bool {
        !matches!(self.0, Phase::Alone { .. })
    }
}
