//! Tests of an engine that is loading, has no network or does not answer.

use super::{Tab, answer_to};
use crate::app::screens::new_game::NewGameEvent;
use crate::app::screens::notices::NoticeEvent;
use crate::app::screens::study::StudyEvent;
use crate::app::{Effect, Event, Notice, Timer};
use crate::game::{Level, LineupChoice, TimeControl};
use crate::input::Action;
use crate::protocol::messages::NetworkFault;
use crate::protocol::{EngineReply, QuestionKind, Stall};
use crate::rules::{Colour, Edition};
use crate::session::Command;

const MISSING: Stall = Stall::NoNetwork(NetworkFault::Missing);
const DAMAGED: Stall = Stall::NoNetwork(NetworkFault::Damaged);

impl Tab {
    fn stall(&mut self, stall: Stall) {
        self.send(Event::EngineReply(Box::new(EngineReply::Stalled(self.question.clone().unwrap(), stall))));
    }

    /// Stalls the engine, and checks that the player is told and that Try again asks the same question.
    fn stall_and_retry(&mut self, stall: Stall) {
        self.stall(stall);
        assert_eq!(self.app.engine_stall(), Some(stall));
        assert!(self.app.play_view.as_ref().unwrap().is_engine_stalled);
        let question = self.question.take();
        self.send(Event::RetryEngine);
        assert_eq!((self.app.engine_stall(), &self.question), (None, &question));
        assert!(!self.app.play_view.as_ref().unwrap().is_engine_stalled);
    }

    fn is_clock_running(&self) -> bool {
        self.game_board().session().running_since().is_some()
    }
}

/// A game of Duo with a minute on each clock, and a computer in this seat.
fn timed_against(computer: usize) -> Tab {
    let mut tab = Tab::new();
    for choice in [
        LineupChoice::Edition(Edition::Duo),
        LineupChoice::Timing(TimeControl::new(60, Some(0))),
        LineupChoice::Level(computer, Some(Level::TOP)),
    ] {
        tab.send(Event::from(NewGameEvent::Choose(choice)));
    }
    tab.send(Event::from(NewGameEvent::Start));
    tab
}

#[test]
fn a_computer_that_has_stalled_moves_after_another_try() {
    for stall in [MISSING, DAMAGED, Stall::SlowLoading, Stall::NoAnswer] {
        let mut tab = Tab::playing(Edition::Duo, &[1]);
        tab.play();
        tab.stall_and_retry(stall);
        tab.answer();
        assert_eq!(tab.record().moves_played(), 2);
    }
}

#[test]
fn the_game_outlasts_a_missing_network_and_a_reload() {
    let mut tab = Tab::playing(Edition::Duo, &[1]);
    tab.play();
    tab.stall(MISSING);
    tab.reload();
    tab.answer();
    assert_eq!(tab.record().moves_played(), 2);
}

#[test]
fn coming_online_leaves_a_search_and_a_fresh_download_alone() {
    let mut tab = Tab::playing(Edition::Duo, &[0]);
    for _ in 0..2 {
        tab.send(Event::RetryEngine);
        assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::AskEngine(_))));
        tab.stall(Stall::Loading);
    }
}

#[test]
fn a_stalled_computer_loses_no_time() {
    for stall in [Stall::Loading, Stall::SlowLoading, MISSING, DAMAGED, Stall::NoAnswer] {
        let mut tab = timed_against(0);
        tab.stall(stall);
        tab.seconds += 600;
        tab.send(Event::TimerElapsed(Timer::Clock));
        assert_eq!(tab.record().time_left(Colour::ALL[0]), Some(590), "{stall:?}");
        tab.send(match stall {
            Stall::Loading | Stall::SlowLoading => {
                Event::EngineReply(Box::new(EngineReply::Resumed(tab.question.clone().unwrap())))
            }
            _ => Event::RetryEngine,
        });
        assert!(tab.is_clock_running() && tab.app.engine_stall().is_none());
        tab.answer();
        assert_eq!((tab.record().moves_played(), tab.record().clocks.timeouts.len()), (1, 0));
    }
}

#[test]
fn a_late_network_needs_no_other_try() {
    let mut tab = timed_against(0);
    tab.stall(Stall::SlowLoading);
    tab.answer();
    assert_eq!((tab.record().moves_played(), tab.app.engine_stall()), (1, None));
    assert!(tab.is_clock_running());
}

#[test]
fn a_person_may_take_a_stalled_computers_seat() {
    let mut tab = timed_against(0);
    tab.stall(MISSING);
    tab.act(Command::SetComputerLevel(0, None));
    assert!(tab.is_clock_running() && tab.app.engine_stall().is_none());
    tab.play();
}

#[test]
fn a_stalled_hint_can_be_asked_for_again_or_done_without() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.act(Command::Hint);
    tab.stall(MISSING);
    tab.play();
    assert_eq!(tab.app.engine_stall(), None);
    assert!(!tab.record().plays().iter().any(|play| play.is_helped));

    tab.act(Command::Hint);
    tab.stall_and_retry(DAMAGED);
    tab.answer();
    assert!(tab.app.controller().unwrap().proposal().is_some());
}

#[test]
fn a_coach_without_a_network_says_so_once_and_holds_nobody_up() {
    let told = Some(Notice::CoachHasNoNetwork(NetworkFault::Missing));
    let mut tab = timed_against(1);
    tab.act(Command::SetCoached(0, true));
    tab.act(Action::Take(*tab.app.controller().unwrap().situation().fitting.last().unwrap()));
    let try_a_move = |tab: &mut Tab| {
        tab.act(Action::NextSpot(1));
        assert!(matches!(tab.question.as_ref().unwrap().kind, QuestionKind::Coach(_)));
        tab.stall(MISSING);
        assert!(tab.is_clock_running() && tab.app.engine_stall().is_none());
    };
    try_a_move(&mut tab);
    assert_eq!(tab.app.context.notice, told);
    tab.send(Event::Notice(NoticeEvent::Close));
    try_a_move(&mut tab);
    assert_eq!(tab.app.context.notice, None);

    tab.send(Event::RetryEngine);
    tab.stall(MISSING);
    assert_eq!(tab.app.context.notice, told);
    tab.act(Action::Confirm);
    tab.stall(MISSING);
    assert_eq!(tab.record().moves_played(), 1);
    assert_eq!((&tab.app.context.notice, tab.app.engine_stall()), (&None, Some(MISSING)));
}

#[test]
fn a_stalled_review_goes_on_from_where_it_was() {
    let mut tab = Tab::studying(Edition::Duo, 2);
    tab.send_study_event(StudyEvent::Review(true));
    for _ in 0..2 {
        tab.stall_and_retry(MISSING);
        tab.send(answer_to(tab.question.clone().unwrap()));
    }
    assert!(tab.study().review().is_complete());
}

#[test]
fn a_closed_notice_comes_back_only_with_another_fault_or_another_try() {
    let mut tab = Tab::studying(Edition::Duo, 2);
    tab.send_study_event(StudyEvent::Review(true));
    for stall in [Stall::SlowLoading, MISSING] {
        tab.stall(stall);
        assert_eq!(tab.app.engine_stall(), Some(stall));
        tab.send(Event::DismissStall);
        assert_eq!(tab.app.engine_stall(), None);
    }
    tab.send(Event::RetryEngine);
    tab.stall_and_retry(MISSING);
}
