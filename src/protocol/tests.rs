mod helpers;

use super::messages::{
    NetworkFault, PageMessage, RequestId, WireAnswer, WireKind, WireProgress, WireQuestion, WireTurn,
    WorkerMessage, to_json,
};
use super::supervisor::{
    MAIN_WORKER, SLOW_LOADING_TICKS, Supervisor, TIMEOUT_TICKS, WorkerBuild, WorkerCommand,
};
use super::{Answer, EngineReply, Question, QuestionKind, Stall};
use crate::game::{Analysis, AnalysisLine, Level};
use crate::rules::tests::{all_setups, played, random_game, setup};
use crate::rules::{Game, Setup};

#[test]
fn questions_and_answers_survive_a_round_trip() {
    for (setup, seed) in all_setups().zip(0..) {
        let mut game = random_game(setup, seed.into(), 12);
        let turn = game.take_back().unwrap();
        let set_up =
            Game::with_presets(Setup { first: turn.colour, ..setup }, &game.moves().collect::<Vec<_>>());
        for game in [game, set_up.unwrap()] {
            for kind in [
                QuestionKind::Move(Level::TOP),
                QuestionKind::Move("3.4".parse().unwrap()),
                QuestionKind::Coach(turn),
                QuestionKind::Review(turn),
                QuestionKind::DeepReview(turn),
                QuestionKind::Study,
            ] {
                let question = Question { game: game.clone(), kind, seed, time_limit: None };
                let answer = Answer {
                    placement: turn.placement,
                    loss: 7,
                    leads: [-12, 0, 3, 9],
                    continuation: Vec::new(),
                    replies: Vec::new(),
                    gain: 31,
                };
                let lines =
                    vec![AnalysisLine { moves: vec![turn.placement], leads: answer.leads, visits: 5 }];
                let analysis = Analysis { lines, ownership: vec![[1, 2, 3, 94]], is_exact: true };
                assert_eq!(
                    question.analysis_from_wire(question.analysis_to_wire(analysis.clone())),
                    Some(analysis)
                );
                assert_eq!(question.answer_from_wire(&question.answer_to_wire(answer.clone())), Some(answer));
                let wire: WireQuestion = serde_json::from_str(&to_json(&question.to_wire())).unwrap();
                assert_eq!(wire.read(), Some(question));
            }
        }
    }
}

#[test]
fn a_reviews_replies_must_be_legal_after_the_reviewed_move() {
    let game = played(setup("Blokus Duo"), &["e10", "j5"]);
    let [played, reply] = [0, 1].map(|moves| game.turns()[moves]);
    let question = Question { game: game.after(0), kind: QuestionKind::Review(played), ..question() };
    for (replies, is_legal) in [(vec![reply.placement], true), (vec![played.placement], false)] {
        let answer = Answer { replies, ..reply.placement.into() };
        let received = question.answer_from_wire(&question.answer_to_wire(answer.clone()));
        assert_eq!(received, is_legal.then_some(answer));
    }
}

fn question() -> Question {
    Question {
        game: played(setup("Blokus Duo"), &["e10"]),
        kind: QuestionKind::Move(Level::MASTER),
        seed: 7,
        time_limit: None,
    }
}

fn answer(id: u32, cells: &str) -> String {
    to_json(&WorkerMessage::Answer(
        RequestId(id),
        WireAnswer { cells: cells.to_owned(), ..WireAnswer::default() },
    ))
}

fn progress(id: u32) -> String {
    to_json(&WorkerMessage::Progress(
        RequestId(id),
        WireProgress { nodes: 64, ms: 200, ..WireProgress::default() },
    ))
}

fn loading(id: u32) -> String {
    to_json(&WorkerMessage::Progress(
        RequestId(id),
        WireProgress { loading: true, ..WireProgress::default() },
    ))
}

fn no_network(id: u32) -> String {
    to_json(&WorkerMessage::NoNetwork(RequestId(id), NetworkFault::Damaged))
}

/// The other side may be from another release, so the JSON must not change by accident.
#[test]
fn the_messages_keep_their_text() {
    assert_eq!(
        to_json(&PageMessage::Go(RequestId(1), Box::new(question().to_wire()))),
        concat!(
            r#"{"go":[1,{"variant":"Blokus Duo","seating":"colour-each","scoring":"standard","free_start":true,"#,
            r#""first":1,"presets":[],"turns":[[1,"e10"]],"ask":{"move":6},"seed":7}]}"#
        )
    );
    assert_eq!(to_json(&PageMessage::Stop), r#""stop""#);
    assert_eq!(progress(1), r#"{"progress":[1,{"nodes":64,"ms":200}]}"#);
    assert!(serde_json::from_str::<WorkerMessage>(r#"{"progress":[1,{"nodes":64}]}"#).is_ok());
    assert_eq!(loading(1), r#"{"progress":[1,{"nodes":0,"ms":0,"loading":true}]}"#);
    assert_eq!(no_network(1), r#"{"no_network":[1,"damaged"]}"#);
    assert_eq!(answer(1, "j5"), r#"{"answer":[1,{"cells":"j5","loss":0,"leads":[0,0,0,0]}]}"#);
}

#[test]
fn a_question_that_breaks_the_rules_is_not_read() {
    let spoilers: [fn(&mut WireQuestion); 7] = [
        |wire| wire.variant = "Blokus Nexos".to_owned(),
        |wire| wire.seating = "teams".to_owned(),
        |wire| wire.first = 3,
        |wire| wire.presets = vec![WireTurn(2, "e10".to_owned())],
        |wire| wire.turns.push(WireTurn(2, "a1".to_owned())),
        |wire| wire.ask = WireKind::Move(0),
        |wire| wire.ask = WireKind::Judge(WireTurn(2, "a1".to_owned())),
    ];
    for spoil in spoilers {
        let mut wire = question().to_wire();
        spoil(&mut wire);
        assert_eq!(wire.read(), None, "{wire:?}");
    }
}

/// Describes the commands in a few words, for comparing.
fn described(commands: impl IntoIterator<Item = WorkerCommand>) -> String {
    let words = commands.into_iter().map(|command| match command {
        WorkerCommand::Spawn(MAIN_WORKER, build) => format!("spawn {build:?}"),
        WorkerCommand::Spawn(helper, _) => format!("spawn #{helper}"),
        WorkerCommand::Terminate(MAIN_WORKER) => "dismiss".to_owned(),
        WorkerCommand::Terminate(helper) => format!("dismiss #{helper}"),
        WorkerCommand::Send(MAIN_WORKER, PageMessage::Go(RequestId(id), _)) => format!("go {id}"),
        WorkerCommand::Send(helper, PageMessage::Go(_, wire)) => {
            format!("#{helper} helps with seed {:x}", wire.seed)
        }
        WorkerCommand::Send(MAIN_WORKER, PageMessage::Stop) => "stop".to_owned(),
        WorkerCommand::Send(helper, PageMessage::Stop) => format!("stop #{helper}"),
        WorkerCommand::Deliver(reply) => match *reply {
            EngineReply::Answered(asked, answer) => asked.answer_to_wire(answer).cells,
            EngineReply::Analysed(_, analysis) => format!("{} lines", analysis.lines.len()),
            EngineReply::Stalled(asked, Stall::NoAnswer) => format!("give up {}", asked.seed),
            EngineReply::Stalled(_, stall) => format!("{stall:?}"),
            EngineReply::Resumed(_) => "resumed".to_owned(),
        },
    });
    words.collect::<Vec<_>>().join(", ")
}

fn ticks(supervisor: &mut Supervisor, count: u32) -> String {
    described((0..count).flat_map(|_| supervisor.tick()))
}

/// A supervisor that has sent its first question.
fn waiting() -> Supervisor {
    let mut supervisor = Supervisor::new(WorkerBuild::Simd, 4);
    assert_eq!(described(supervisor.submit(question())), "spawn Simd, go 1");
    supervisor
}

#[test]
fn only_the_latest_question_is_answered_and_only_once() {
    let mut supervisor = waiting();
    assert_eq!(described(supervisor.submit(question())), "go 2");
    assert_eq!(described(supervisor.on_message(MAIN_WORKER, &answer(1, "j5"))), "");
    assert_eq!(
        described(supervisor.on_message(MAIN_WORKER, &to_json(&WorkerMessage::Refused(RequestId(1))))),
        ""
    );
    assert_eq!(described(supervisor.on_message(MAIN_WORKER, &answer(2, "j5,j6"))), "j5,j6");
    assert_eq!(described(supervisor.on_message(MAIN_WORKER, &answer(2, "j5,j6"))), "");
    assert!(!supervisor.is_waiting());
}

#[test]
fn after_a_stop_nothing_is_delivered_or_awaited() {
    let mut supervisor = waiting();
    assert_eq!(described(supervisor.stop()), "stop");
    assert_eq!(described(supervisor.stop()), "");
    assert_eq!(described(supervisor.on_message(MAIN_WORKER, &answer(1, "j5"))), "");
    assert_eq!(ticks(&mut supervisor, 3 * TIMEOUT_TICKS), "");
}

#[test]
fn a_silent_worker_is_replaced_once_and_a_new_question_tries_afresh() {
    let mut supervisor = waiting();
    assert_eq!(ticks(&mut supervisor, 1), "Loading");
    assert_eq!(ticks(&mut supervisor, TIMEOUT_TICKS - 2), "SlowLoading");
    assert_eq!(ticks(&mut supervisor, 1), "spawn Plain, go 2");
    assert_eq!(ticks(&mut supervisor, TIMEOUT_TICKS), "dismiss, give up 7");
    assert_eq!(ticks(&mut supervisor, TIMEOUT_TICKS), "");
    assert_eq!(described(supervisor.submit(question())), "spawn Simd, go 3");
}

#[test]
fn new_questions_do_not_hide_that_a_worker_is_dead() {
    let mut supervisor = waiting();
    ticks(&mut supervisor, TIMEOUT_TICKS - 1);
    supervisor.submit(Question { seed: 8, ..question() });
    assert_eq!(ticks(&mut supervisor, 1), "spawn Plain, go 3");
}

#[test]
fn a_worker_that_reports_progress_may_take_any_time() {
    let mut supervisor = waiting();
    for _ in 0..10 * TIMEOUT_TICKS {
        assert_eq!(described(supervisor.on_message(MAIN_WORKER, &progress(1))), "");
        assert_eq!(ticks(&mut supervisor, 1), "");
    }
    assert_eq!(described(supervisor.on_message(MAIN_WORKER, &answer(1, "j5"))), "j5");
}

#[test]
fn a_fast_worker_that_is_lost_in_a_search_is_replaced_by_a_fast_one() {
    let mut supervisor = waiting();
    supervisor.on_message(MAIN_WORKER, &progress(1));
    assert_eq!(ticks(&mut supervisor, TIMEOUT_TICKS), "Loading, SlowLoading, spawn Simd, go 2");
    assert_eq!(described(supervisor.on_message(MAIN_WORKER, &progress(2))), "resumed");
}

/// Lets ticks pass in which the worker reports that it waits for its network.
fn loading_ticks(supervisor: &mut Supervisor, id: u32, count: u32) -> String {
    let mut commands = Vec::new();
    for _ in 0..count {
        commands.extend(supervisor.on_message(MAIN_WORKER, &loading(id)));
        commands.extend(supervisor.tick());
    }
    described(commands)
}

#[test]
fn a_slow_download_is_reported_and_never_given_up() {
    let mut supervisor = waiting();
    assert_eq!(loading_ticks(&mut supervisor, 1, SLOW_LOADING_TICKS - 1), "Loading");
    assert_eq!(loading_ticks(&mut supervisor, 1, 1000), "SlowLoading");
    assert_eq!(described(supervisor.on_message(MAIN_WORKER, &progress(1))), "resumed");
    assert_eq!(described(supervisor.on_message(MAIN_WORKER, &answer(1, "j5"))), "j5");
}

#[test]
fn asking_again_restarts_a_slow_download_but_another_question_does_not() {
    let mut supervisor = waiting();
    loading_ticks(&mut supervisor, 1, SLOW_LOADING_TICKS);
    assert_eq!(described(supervisor.submit(question())), "spawn Simd, go 2");
    assert_eq!(loading_ticks(&mut supervisor, 2, SLOW_LOADING_TICKS), "Loading, SlowLoading");
    assert_eq!(described(supervisor.submit(Question { seed: 8, ..question() })), "go 3");
}

#[test]
fn a_worker_without_its_network_is_kept_for_the_next_question() {
    let mut supervisor = waiting();
    assert_eq!(described(supervisor.on_message(MAIN_WORKER, &no_network(0))), "");
    assert_eq!(described(supervisor.on_message(MAIN_WORKER, &no_network(1))), "NoNetwork(Damaged)");
    assert_eq!(ticks(&mut supervisor, 3 * TIMEOUT_TICKS), "");
    assert_eq!(described(supervisor.submit(question())), "go 2");
}

#[test]
fn an_illegal_answer_or_a_worker_of_another_build_fails_cleanly() {
    for (first, second) in [
        (answer(1, "a1"), answer(2, "e10")),
        (to_json(&WorkerMessage::Refused(RequestId(1))), to_json(&WorkerMessage::Refused(RequestId(2)))),
        (to_json(&WorkerMessage::Unreadable), to_json(&WorkerMessage::Unreadable)),
        (String::new(), "j5;0;0;0;0;0".to_owned()),
    ] {
        let mut supervisor = waiting();
        assert!(described(supervisor.on_message(MAIN_WORKER, &first)).ends_with("go 2"), "{first}");
        assert_eq!(described(supervisor.on_message(MAIN_WORKER, &second)), "dismiss, give up 7");
    }
}
