use std::cell::Cell;

use super::network_cache::{Fetch, FetchCallback};
use super::runner::JobRunner;
use crate::engine::Computer;
use crate::game::Level;
use crate::protocol::messages::{NetworkFault, PageMessage, RequestId, WireAnswer, WorkerMessage, to_json};
use crate::protocol::{Question, QuestionKind};
use crate::rules::tests::{random_game, setup};

/// A fake clock that advances 10 ms each time it is read.
fn ticking() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 10.0)
}

fn go(id: u32, question: &Question) -> String {
    to_json(&PageMessage::Go(RequestId(id), Box::new(question.to_wire())))
}

/// Runs slices until the job ends, and returns all its messages.
fn finish(runner: &mut JobRunner) -> Vec<WorkerMessage> {
    std::iter::from_fn(|| runner.is_busy().then(|| runner.run_slice())).flatten().collect()
}

fn opening(kind: QuestionKind) -> Question {
    Question { game: random_game(setup("Blokus Duo"), 1, 4), kind, seed: 3, time_limit: None }
}

#[test]
fn slices_and_a_search_that_was_cut_short_change_no_answer() {
    let mut runner = JobRunner::new(ticking, served);
    for name in ["Blokus Duo", "Blokus 3D Steps Two-Player"] {
        let mut game = random_game(setup(name), 2, 9);
        let turn = game.take_back().unwrap();
        let moves = (1..=5).filter_map(Level::new).map(QuestionKind::Move);
        for kind in moves.chain([QuestionKind::Coach(turn), QuestionKind::Review(turn)]) {
            let question = Question { game: game.clone(), kind, seed: 5, time_limit: None };
            runner.on_message(&go(1, &opening(QuestionKind::Move(Level::MASTER))));
            runner.run_slice();
            assert_eq!(runner.on_message(&go(2, &question)), [WorkerMessage::Stopped(RequestId(1))]);
            let mut computer = Computer::new(0, || 0.0);
            let whole = question.answer_to_wire(computer.answer(&question).unwrap());
            assert_eq!(finish(&mut runner).pop(), Some(WorkerMessage::Answer(RequestId(2), whole)));
        }
    }
}

#[test]
fn either_search_reports_progress_until_it_is_stopped() {
    for kind in [QuestionKind::Move(Level::TOP), QuestionKind::Study] {
        let mut runner = JobRunner::new(ticking, served);
        runner.on_message(&go(1, &Question { time_limit: Some(3000), ..opening(kind) }));
        let messages: Vec<WorkerMessage> = (0..20)
            .filter_map(|_| runner.run_slice())
            .filter(|message| !matches!(message, WorkerMessage::Analysis(..)))
            .collect();
        let [WorkerMessage::Progress(RequestId(1), first), WorkerMessage::Progress(RequestId(1), second), ..] =
            &messages[..]
        else {
            panic!("{messages:?}")
        };
        assert!(0 < first.nodes && first.nodes < second.nodes);
        assert_eq!(runner.on_message(&to_json(&PageMessage::Stop)), [WorkerMessage::Stopped(RequestId(1))]);
        assert_eq!(finish(&mut runner), []);
    }
}

#[test]
fn what_cannot_be_answered_is_refused() {
    let mut runner = JobRunner::new(ticking, served);
    assert_eq!(runner.on_message("7;AAAA;move;3"), [WorkerMessage::Unreadable]);
    let of_another_build = go(1, &opening(QuestionKind::Solve)).replace("Duo", "Nexos");
    assert_eq!(runner.on_message(&of_another_build), [WorkerMessage::Refused(RequestId(1))]);
    let finished = random_game(setup("Blokus Duo"), 1, usize::MAX);
    runner.on_message(&go(2, &Question { game: finished, ..opening(QuestionKind::Move(Level::MASTER)) }));
    assert_eq!(finish(&mut runner), [WorkerMessage::Refused(RequestId(2))]);
}

/// A fetch that reads the file from `static`.
fn served(path: &str, deliver: FetchCallback) {
    deliver(std::fs::read(format!("{}/static/{path}", env!("CARGO_MANIFEST_DIR"))).ok());
}

/// An opening question with a short time limit.
fn hurried(kind: QuestionKind) -> Question {
    Question { time_limit: Some(400), ..opening(kind) }
}

fn answer_at_the_top(runner: &mut JobRunner) -> WireAnswer {
    runner.on_message(&go(1, &hurried(QuestionKind::Move(Level::TOP))));
    let Some(WorkerMessage::Answer(_, answer)) = finish(runner).pop() else { panic!() };
    answer
}

#[test]
fn without_its_network_the_top_level_moves_and_says_why() {
    let cut_short = |path: &str, deliver: FetchCallback| {
        served(path, Box::new(|bytes| deliver(Some(bytes.unwrap()[..9000].into()))));
    };
    let fetches: [(Fetch, _); 5] = [
        (served, None),
        (|_, deliver| deliver(None), Some(NetworkFault::Missing)),
        (|_, _never_called| {}, Some(NetworkFault::Missing)),
        (|_, deliver| deliver(Some(b"<!doctype html>".into())), Some(NetworkFault::Damaged)),
        (cut_short, Some(NetworkFault::Damaged)),
    ];
    for (fetch, fault) in fetches {
        let answer = answer_at_the_top(&mut JobRunner::new(ticking, fetch));
        assert_eq!(answer.network_fault, fault);
        assert!(answer.votes.iter().any(|(cells, _)| *cells == answer.cells));
    }
}

#[test]
fn a_network_is_asked_for_until_it_has_come_and_then_kept() {
    thread_local!(static FETCHES: Cell<u32> = const { Cell::new(0) });
    let mut runner = JobRunner::new(ticking, |path, deliver| match FETCHES.replace(FETCHES.get() + 1) {
        0 => deliver(None),
        _ => served(path, deliver),
    });
    assert_eq!(
        [(); 3].map(|()| answer_at_the_top(&mut runner).network_fault),
        [Some(NetworkFault::Missing), None, None]
    );
    assert_eq!(FETCHES.get(), 2);
}

#[test]
fn the_runner_says_when_it_only_waits_for_a_file() {
    for (fetch, is_waiting) in [((|_, _| {}) as Fetch, true), (served, false)] {
        let mut runner = JobRunner::new(ticking, fetch);
        runner.on_message(&go(1, &opening(QuestionKind::Move(Level::TOP))));
        runner.run_slice();
        assert_eq!(runner.is_waiting(), is_waiting);
    }
}

#[test]
fn a_study_reports_its_analysis_as_it_runs_and_before_its_answer() {
    let mut runner = JobRunner::new(ticking, served);
    runner.on_message(&go(1, &Question { time_limit: Some(1000), ..opening(QuestionKind::Study) }));
    let mut messages = finish(&mut runner);
    messages.retain(|message| !matches!(message, WorkerMessage::Progress(..)));
    let [
        WorkerMessage::Analysis(_, first),
        ..,
        WorkerMessage::Analysis(_, last),
        WorkerMessage::Answer(_, answer),
    ] = &messages[..]
    else {
        panic!("{messages:?}")
    };
    assert_eq!((first.lines.len(), last.owners.len()), (5, 14 * 14));
    assert_eq!(last.lines[0].0[0], answer.cells);
    assert!(last.lines[0].0.len() > 1);
}
