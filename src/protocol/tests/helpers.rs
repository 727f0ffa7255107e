//! Tests of the helper workers: their votes, and how many a device gets.

use super::{answer, described, question, waiting};
use crate::game::Level;
use crate::protocol::messages::{PageMessage, RequestId, WireAnswer, WireProgress, WorkerMessage, to_json};
use crate::protocol::supervisor::{MAIN_WORKER, Supervisor, WorkerBuild, WorkerCommand};
use crate::protocol::{Question, QuestionKind};

fn votes(votes: &[(&str, u32)]) -> Vec<(String, u32)> {
    votes.iter().map(|&(cells, visits)| (cells.to_owned(), visits)).collect()
}

fn at_the_top() -> Question {
    Question { kind: QuestionKind::Move(Level::TOP), ..question() }
}

/// A simulated device, whose workers share its cores evenly.
struct Device {
    supervisor: Supervisor,
    /// Each core's speed in nodes a millisecond, the fastest first.
    cores: Vec<f32>,
    /// The milliseconds after a worker is spawned in which it runs at a third of its speed.
    warm_up_ms: u32,
    /// The workers that exist, by index.
    workers: [Option<Worker>; 4],
}

#[derive(Clone, Copy, Default)]
struct Worker {
    age_ms: u32,
    job: Option<RequestId>,
    nodes: u32,
}

const REPORT_MS: u32 = 200;
const FULL_SEARCH_MS: u32 = 2800;

impl Device {
    fn new(reported_cores: usize, cores: &[f32]) -> Self {
        let supervisor = Supervisor::new(WorkerBuild::Simd, reported_cores);
        Self { supervisor, cores: cores.to_vec(), warm_up_ms: 0, workers: [None; 4] }
    }

    fn carry_out(&mut self, commands: Vec<WorkerCommand>) {
        for command in commands {
            match command {
                WorkerCommand::Spawn(index, _) => self.workers[index] = Some(Worker::default()),
                WorkerCommand::Terminate(index) => self.workers[index] = None,
                WorkerCommand::Send(index, message) => {
                    let worker = self.workers[index].as_mut().unwrap();
                    worker.job = if let PageMessage::Go(id, _) = message { Some(id) } else { None };
                    worker.nodes = 0;
                }
                WorkerCommand::Deliver(_) => {}
            }
        }
    }

    fn searching(&self) -> usize {
        self.workers.iter().flatten().filter(|worker| worker.job.is_some()).count()
    }

    /// Runs a search of this length, and returns how many workers began it.
    fn search(&mut self, length_ms: u32) -> usize {
        let commands = self.supervisor.submit(at_the_top());
        self.carry_out(commands);
        let began = self.searching();
        for ms in (REPORT_MS..=length_ms).step_by(REPORT_MS as usize) {
            let speed = self.cores.iter().take(self.searching()).sum::<f32>() / self.searching() as f32;
            for index in 0..self.workers.len() {
                let Some(Worker { age_ms, job: Some(id), nodes }) = &mut self.workers[index] else {
                    continue;
                };
                *age_ms += REPORT_MS;
                let slowing = if *age_ms <= self.warm_up_ms { 3.0 } else { 1.0 };
                *nodes += (speed * REPORT_MS as f32 / slowing) as u32;
                let progress = WireProgress { nodes: *nodes, ms, loading: false, votes: votes(&[("j5", 1)]) };
                let commands =
                    self.supervisor.on_message(index, &to_json(&WorkerMessage::Progress(*id, progress)));
                self.carry_out(commands);
            }
        }
        let RequestId(id) = self.workers[MAIN_WORKER].unwrap().job.unwrap();
        let commands = self.supervisor.on_message(MAIN_WORKER, &answer(id, "j5"));
        self.carry_out(commands);
        began
    }

    /// How many workers begin each of four whole searches. No others may be left afterwards.
    fn workers_in_four_searches(&mut self) -> [usize; 4] {
        let workers = [(); 4].map(|()| self.search(FULL_SEARCH_MS));
        assert_eq!(self.workers.iter().flatten().count(), workers[3]);
        workers
    }
}

#[test]
fn a_helper_is_kept_only_if_it_has_a_core_and_leaves_one_for_the_page() {
    for (reported, cores, workers) in [
        (8, &[20.0][..], [3, 1, 1, 1]),
        (8, &[20.0, 20.0], [3, 1, 1, 1]),
        (4, &[20.0, 20.0, 5.0, 5.0], [3, 1, 1, 1]),
        (8, &[20.0, 20.0, 20.0], [3, 4, 2, 2]),
        (8, &[20.0, 19.0, 18.0, 17.0], [3, 4, 3, 3]),
        (64, &[2.0; 64], [3, 4, 3, 3]),
        (3, &[20.0; 8], [3, 2, 2, 2]),
        (2, &[20.0; 8], [1; 4]),
        (0, &[20.0; 8], [1; 4]),
    ] {
        assert_eq!(Device::new(reported, cores).workers_in_four_searches(), workers, "{reported}: {cores:?}");
    }
}

#[test]
fn a_slow_start_is_not_taken_for_a_gain() {
    for warm_up_ms in [400, 800, 1200, 1600] {
        let mut device = Device { warm_up_ms, ..Device::new(8, &[20.0, 20.0]) };
        assert_eq!(device.workers_in_four_searches(), [3, 1, 1, 1], "{warm_up_ms}");
    }
}

#[test]
fn moves_from_the_book_use_up_no_trials_but_short_searches_do() {
    let mut device = Device::new(8, &[20.0; 8]);
    for _ in 0..20 {
        device.search(0);
    }
    assert_eq!(device.workers_in_four_searches(), [3, 4, 3, 3]);

    let mut device = Device::new(8, &[20.0; 8]);
    assert_eq!([(); 8].map(|()| device.search(600)), [3, 3, 3, 3, 3, 3, 1, 1]);
    assert_eq!(device.workers.iter().flatten().count(), 1);
}

#[test]
fn only_an_unhurried_search_at_the_top_level_makes_a_trial() {
    let mut supervisor = waiting();
    assert_eq!(described(supervisor.submit(Question { time_limit: Some(900), ..at_the_top() })), "go 2");
    assert_eq!(
        described(supervisor.submit(at_the_top())),
        "go 3, spawn #1, spawn #2, #1 helps with seed 10007, #2 helps with seed 20007"
    );
    assert_eq!(described(supervisor.submit(question())), "go 4, stop #1, stop #2");
    assert!(!described(supervisor.submit(at_the_top())).contains("spawn"));
    assert_eq!(described(supervisor.stop()), "stop, stop #1, stop #2");
}

#[test]
fn helpers_can_outvote_the_first_worker_but_neither_delay_nor_fail_it() {
    let close = [("j5", 50), ("j5,j6", 40)];
    for (id, theirs, own, chosen) in [
        (1, ("j5,j6", 30), &close[..], "j5,j6"),
        (1, ("j5,j6", 10), &close, "j5"),
        (0, ("j5,j6", 30), &close, "j5"),
        (1, ("a1", u32::MAX), &close, "j5"),
        (1, ("j5,j6", 30), &[], "j5"),
    ] {
        let mut supervisor = Supervisor::new(WorkerBuild::Simd, 4);
        supervisor.submit(at_the_top());
        let progress = WireProgress { votes: votes(&[theirs]), ..WireProgress::default() };
        assert_eq!(
            described(supervisor.on_message(1, &to_json(&WorkerMessage::Progress(RequestId(id), progress)))),
            ""
        );
        assert_eq!(described(supervisor.on_message(2, "nonsense")), "");
        let answer = WireAnswer { cells: "j5".to_owned(), votes: votes(own), ..WireAnswer::default() };
        let commands =
            supervisor.on_message(MAIN_WORKER, &to_json(&WorkerMessage::Answer(RequestId(1), answer)));
        assert_eq!(described(commands), format!("stop #1, stop #2, {chosen}"));
    }
}
