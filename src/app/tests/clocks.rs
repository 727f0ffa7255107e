//! Tests of timed games. Each event that a tab sends takes a second, so a move takes three.

use super::Tab;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::{Dialog, Effect, Event, Route, Sound, Timer};
use crate::game::{Level, LineupChoice, TimeControl};
use crate::input::Action;
use crate::rules::{Colour, Edition};
use crate::session::Command;
use crate::session::News;

fn timed(seconds: u32, increment: Option<u32>, level: Option<Level>) -> Tab {
    let mut tab = Tab::new();
    for choice in [
        LineupChoice::Edition(Edition::Duo),
        LineupChoice::Timing(TimeControl::new(seconds, increment)),
        LineupChoice::Level(1, level),
    ] {
        tab.send(Event::from(NewGameEvent::Choose(choice)));
    }
    tab.send(Event::from(NewGameEvent::Start));
    tab
}

impl Tab {
    /// Both sides' remaining seconds, as of the last move or the last time the clocks stopped.
    fn clocks(&self) -> [u32; 2] {
        [0, 1].map(|colour| self.record().time_left(Colour::ALL[colour]).unwrap() / 10)
    }

    fn wait_out_the_time(&mut self) {
        self.seconds = self.app.game.as_ref().unwrap().deadline.unwrap().as_secs() as i64 - 1;
        self.send(Event::TimerElapsed(Timer::Clock));
    }

    fn news(&self) -> Option<News> {
        self.app.play_view.as_ref().unwrap().news.clone()
    }
}

#[test]
fn a_move_costs_its_time_and_gains_the_increment_and_undo_gives_it_back() {
    let mut tab = timed(60, Some(2), None);
    assert!(tab.effects.contains(&Effect::StartTimer(Timer::Clock, 60_010)));
    tab.seconds += 7;
    tab.play();
    tab.play();
    assert_eq!(tab.clocks(), [52, 59]);
    tab.seconds += 20;
    tab.act(Command::Undo);
    assert_eq!(tab.clocks(), [52, 60]);
    tab.act(Command::Redo);
    assert_eq!(tab.clocks(), [52, 59]);
}

#[test]
fn the_clocks_stand_while_the_game_is_hidden_paused_or_left_and_outlast_a_reload() {
    for [stop, go_on] in [
        [Event::Hidden(true), Event::Hidden(false)],
        [Event::ShowDialog(Dialog::Pause), Event::CloseDialog],
        [Event::Go(Route::Games), Event::Back],
    ] {
        let mut tab = timed(60, Some(0), None);
        tab.seconds += 9;
        tab.send(stop);
        tab.seconds += 1000;
        tab.send(Event::TimerElapsed(Timer::Clock));
        tab.send(go_on);
        assert_eq!(tab.clocks(), [50, 60]);
        tab.seconds += 4;
        tab.reload();
        tab.seconds += 1000;
        tab.send(Event::CloseDialog);
        assert_eq!(tab.clocks(), [45, 60]);
        tab.play();
        assert_eq!(tab.clocks(), [42, 60]);
    }
}

#[test]
fn a_side_that_runs_out_places_no_more_until_that_is_undone() {
    let mut tab = timed(60, Some(0), None);
    tab.play();
    tab.wait_out_the_time();
    assert_eq!(tab.news(), Some(News::TimedOut(Colour::ALL[1])));
    for _ in 0..2 {
        tab.play();
    }
    tab.reload();
    assert!(tab.record().game().turns().iter().all(|turn| turn.colour == Colour::FIRST));
    for _ in 0..2 {
        tab.act(Command::Undo);
    }
    assert_eq!((tab.clocks(), tab.record().to_move()), ([57, 0], Some(Colour::FIRST)));
    tab.act(Command::Undo);
    assert_eq!((tab.clocks(), tab.record().to_move()), ([57, 60], Some(Colour::ALL[1])));
}

#[test]
fn a_move_that_comes_too_late_is_not_made_though_the_timer_is_later_still() {
    let mut tab = timed(60, Some(0), None);
    let piece = tab.app.controller().unwrap().situation().fitting[0];
    for action in [Action::Take(piece), Action::NextSpot(1)] {
        tab.act(action);
    }
    tab.seconds += 60;
    tab.act(Action::Confirm);
    assert_eq!((tab.record().moves_played(), tab.clocks()), (0, [0, 60]));
}

#[test]
fn a_game_that_is_left_to_run_out_counts_for_nobody() {
    let mut tab = timed(60, Some(0), None);
    for _ in 0..2 {
        tab.wait_out_the_time();
    }
    tab.reload();
    assert!(tab.record().is_over() && !tab.record().counts_in_stats());
}

#[test]
fn the_hourglass_only_nudges_and_is_turned_for_the_next() {
    let mut tab = timed(30, None, None);
    tab.wait_out_the_time();
    assert!(tab.effects.contains(&Effect::Sound {
        sound: Sound::Nudge,
        delay_ms: 0,
        vibration_ms: Some(20)
    }));
    assert_eq!((tab.news(), tab.app.game.as_ref().unwrap().deadline), (Some(News::HourglassEmpty), None));
    tab.seconds += 500;
    tab.play();
    assert!(tab.effects.contains(&Effect::StartTimer(Timer::Clock, 30_010)));
    assert_eq!(tab.record().game().turns()[0].colour, Colour::FIRST);
}

#[test]
fn a_computer_that_is_short_of_time_hurries_and_waits_while_the_game_is_paused() {
    let mut tab = timed(12, Some(0), Some(Level::TOP));
    tab.play();
    assert_eq!(tab.question.as_ref().unwrap().time_limit, Some(500));
    assert!(tab.effects.contains(&Effect::StartTimer(Timer::AnswerDelay, 500)));
    tab.send(Event::ShowDialog(Dialog::Pause));
    assert_eq!(tab.question, None);
    tab.send(Event::CloseDialog);
    tab.answer();
    tab.wait_out_the_time();
    assert_eq!(tab.question.as_ref().unwrap().to_wire().read().unwrap().colour(), Some(Colour::ALL[1]));
}

#[test]
fn setting_the_devices_time_neither_ends_nor_stops_a_clock() {
    for error in [7200, -7200] {
        let mut tab = timed(60, Some(0), None);
        tab.date_error = error;
        tab.seconds += 6;
        tab.send(Event::TimerElapsed(Timer::Clock));
        tab.play();
        assert_eq!(tab.clocks(), [50, 60]);
    }
}
