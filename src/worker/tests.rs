use std::cell::{Cell, RefCell};

use super::network_cache::{Fetch, FetchCallback, Source};
use super::runner::JobRunner;
use crate::engine::Computer;
use crate::game::Level;
use crate::protocol::messages::{NetworkFault, PageMessage, RequestId, WorkerMessage, to_json};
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
            runner.on_message(&go(1, &opening(QuestionKind::Move(Level::TOP))));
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
        assert!(0 < first.nodes && first.nodes < second.nodes && first.ms + 200 <= second.ms);
        assert_eq!(runner.on_message(&to_json(&PageMessage::Stop)), [WorkerMessage::Stopped(RequestId(1))]);
        assert_eq!(finish(&mut runner), []);
    }
}

#[test]
fn what_cannot_be_answered_is_refused() {
    let mut runner = JobRunner::new(ticking, served);
    assert_eq!(runner.on_message("7;AAAA;move;3"), [WorkerMessage::Unreadable]);
    let of_another_build = go(1, &opening(QuestionKind::Study)).replace("Duo", "Nexos");
    assert_eq!(runner.on_message(&of_another_build), [WorkerMessage::Refused(RequestId(1))]);
    let finished = random_game(setup("Blokus Duo"), 1, usize::MAX);
    runner.on_message(&go(2, &Question { game: finished, ..opening(QuestionKind::Move(Level::MASTER)) }));
    assert_eq!(finish(&mut runner), [WorkerMessage::Refused(RequestId(2))]);
}

/// A fetch that reads the file from `static`.
fn served(path: &str, _: Source, deliver: FetchCallback) {
    deliver(std::fs::read(format!("{}/static/{path}", env!("CARGO_MANIFEST_DIR"))).ok());
}

/// Asks for a move, and returns the fault that stopped the answer, if any.
fn fault_of_a_move(runner: &mut JobRunner) -> Option<NetworkFault> {
    runner.on_message(&go(1, &opening(QuestionKind::Move(Level::QUICK))));
    match finish(runner).pop() {
        Some(WorkerMessage::Answer(..)) => None,
        Some(WorkerMessage::NoNetwork(RequestId(1), fault)) => Some(fault),
        other => panic!("{other:?}"),
    }
}

fn web_page() -> Option<Vec<u8>> {
    Some(b"<!doctype html>".into())
}

#[test]
fn a_network_that_cannot_be_had_is_reported_as_missing_or_damaged() {
    let cut_short = |path: &str, source, deliver: FetchCallback| {
        served(path, source, Box::new(|bytes| deliver(Some(bytes.unwrap()[..9000].into()))));
    };
    let offline_with_a_bad_copy = |_: &str, source, deliver: FetchCallback| {
        deliver(web_page().filter(|_| source == Source::CacheFirst));
    };
    let fetches: [(Fetch, _); 4] = [
        (|_, _, deliver| deliver(None), NetworkFault::Missing),
        (|_, _, deliver| deliver(web_page()), NetworkFault::Damaged),
        (cut_short, NetworkFault::Damaged),
        (offline_with_a_bad_copy, NetworkFault::Damaged),
    ];
    for (fetch, fault) in fetches {
        assert_eq!(fault_of_a_move(&mut JobRunner::new(ticking, fetch)), Some(fault));
    }
}

#[test]
fn a_network_for_too_few_colours_is_damaged() {
    let mut runner =
        JobRunner::new(ticking, |_, source, deliver| served("networks/duo.bin", source, deliver));
    let game = random_game(setup("Blokus"), 1, 4);
    runner.on_message(&go(1, &Question { game, ..opening(QuestionKind::Move(Level::QUICK)) }));
    assert_eq!(finish(&mut runner), [WorkerMessage::NoNetwork(RequestId(1), NetworkFault::Damaged)]);
}

#[test]
fn a_damaged_copy_in_a_cache_is_replaced_from_the_server() {
    let mut runner = JobRunner::new(ticking, |path, source, deliver| match source {
        Source::CacheFirst => deliver(web_page()),
        Source::Server => served(path, source, deliver),
    });
    assert_eq!(fault_of_a_move(&mut runner), None);
}

#[test]
fn a_network_is_asked_for_until_it_has_come_and_then_kept() {
    thread_local!(static FETCHES: Cell<u32> = const { Cell::new(0) });
    let mut runner =
        JobRunner::new(ticking, |path, source, deliver| match FETCHES.replace(FETCHES.get() + 1) {
            0 | 1 => deliver(None),
            _ => served(path, source, deliver),
        });
    assert_eq!([(); 3].map(|()| fault_of_a_move(&mut runner)), [Some(NetworkFault::Missing), None, None]);
    assert_eq!(FETCHES.get(), 3);
}

#[test]
fn a_slow_download_is_reported_at_once_and_awaited_however_long_it_takes() {
    thread_local!(static DOWNLOADS: RefCell<Vec<FetchCallback>> = RefCell::default());
    let mut runner =
        JobRunner::new(ticking, |_, _, deliver| DOWNLOADS.with_borrow_mut(|all| all.push(deliver)));
    let loading = |message| match message {
        Some(WorkerMessage::Progress(_, progress)) => Some(progress.loading),
        None => None,
        other => panic!("{other:?}"),
    };
    // The second question waits for the first one's download.
    for id in [1, 2] {
        runner.on_message(&go(id, &opening(QuestionKind::Move(Level::TOP))));
        assert_eq!(loading(runner.run_slice()), Some(true));
    }
    let reports: Vec<bool> = (0..2000).filter_map(|_| loading(runner.run_slice())).collect();
    assert!(reports.len() > 100 && !reports.contains(&false));
    let [deliver] = DOWNLOADS.take().try_into().ok().unwrap();
    served("networks/duo.bin", Source::CacheFirst, deliver);
    assert_eq!(loading(runner.run_slice()), Some(false));
    assert!(matches!(finish(&mut runner).pop(), Some(WorkerMessage::Answer(RequestId(2), _))));
}

#[test]
fn the_runner_says_when_it_only_waits_for_a_file() {
    for (fetch, is_waiting) in [((|_, _, _| {}) as Fetch, true), (served, false)] {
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
