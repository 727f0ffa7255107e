use super::Tab;
use crate::app::screens::notices::NoticeEvent;
use crate::app::screens::settings::SettingsEvent;
use crate::app::{Dialog, Effect, Event, Focus, Route, Timer};
use crate::formats::Tempo;
use crate::game::Level;
use crate::geometry::Vec2;
use crate::input::{Action, EndingStep, Pointer, PointerTarget};
use crate::rules::Edition;
use crate::session::Command;

#[test]
fn a_drag_redraws_the_held_piece_alone() {
    for edition in Edition::ALL {
        let mut tab = Tab::playing(edition, &[]);
        for _ in 0..4 {
            tab.play();
        }
        let layout = tab.app.play_view.as_ref().unwrap().layout.clone();
        let finger = |step: u8| {
            let at = layout.to_plane(
                layout.board.top_left() + Vec2::new(60.0 * f32::from(step % 10), 15.0 * f32::from(step)),
            );
            Pointer { id: 1, is_mouse: false, at, viewport: layout.viewport(), time: f64::from(step) }
        };
        let piece = tab.app.controller().unwrap().situation().fitting[0];
        tab.act(Action::Press(finger(0), PointerTarget::Hand(piece)));
        tab.act(Action::Move(finger(5)));
        let mut seen = Vec::new();
        for step in 6..50 {
            tab.act(Action::Move(finger(step)));
            assert_eq!(tab.effects, [], "{edition:?}");
            seen.push(tab.app.controller().unwrap().drag_overlay().piece.unwrap().held.location);
        }
        seen.dedup();
        assert!(seen.len() > 3, "{edition:?}");
    }
}

#[test]
fn a_hint_takes_the_focus_to_the_board() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.act(Command::Hint);
    tab.send(super::answer_to(tab.question.clone().unwrap()));
    assert!(tab.effects.contains(&Effect::Focus(Focus::Board)));
    tab.act(Action::Confirm);
    assert_eq!(tab.record().moves_played(), 1);
}

#[test]
fn changing_a_seat_does_not_rewrite_a_finished_game() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    for _ in 0..3 {
        tab.play();
    }
    tab.act(Command::EndEarly);
    let before = tab.record().participants.clone();
    tab.act(Command::SetComputerLevel(0, Some(Level::TOP)));
    tab.reload();
    assert_eq!(tab.record().participants, before);
}

#[test]
fn an_update_asks_before_it_drops_an_unsaved_move() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.send(Event::Update);
    assert!(tab.effects.contains(&Effect::Update));
    tab.store.full.set(true);
    tab.play();
    tab.send(Event::Update);
    assert!(tab.app.dialog == Some(Dialog::ConfirmUpdate) && !tab.effects.contains(&Effect::Update));
    tab.send(Event::UpdateAnyway);
    assert!(tab.effects.contains(&Effect::Update));
}

#[test]
fn a_warning_that_was_put_away_returns_with_the_next_trouble() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    for _ in 0..2 {
        tab.store.full.set(true);
        tab.play();
        assert!(tab.app.context.library.warns_of_unsaved());
        tab.send(Event::Notice(NoticeEvent::HideWarning));
        tab.play();
        assert!(tab.app.has_unsaved() && !tab.app.context.library.warns_of_unsaved());
        tab.store.full.set(false);
        tab.play();
        assert!(!tab.app.has_unsaved());
    }
}

fn waited(tab: &Tab, timer: Timer) -> Option<u32> {
    tab.effects.iter().find_map(|effect| match *effect {
        Effect::StartTimer(kind, milliseconds) if kind == timer => Some(milliseconds),
        _ => None,
    })
}

#[test]
fn the_ending_runs_by_itself_in_a_few_seconds_and_is_saved_before_it_begins() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    while !tab.record().is_over() {
        tab.play();
    }
    assert!(Tab::open(&tab.store, 2, "#/play").record().is_over());
    let mut total = 0;
    while let Some(wait) = waited(&tab, Timer::Ending) {
        total += wait;
        tab.send(Event::TimerElapsed(Timer::Ending));
    }
    assert!((3000..6500).contains(&total), "{total}");
    tab.reload();
    assert_eq!(tab.app.play_view.as_ref().map(|it| (it.ending, it.shows_result)), Some((None, true)));
}

#[test]
fn an_ending_that_is_left_is_over_on_return() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.play();
    tab.act(Command::EndEarly);
    tab.send(Event::Go(Route::Games));
    tab.send(Event::TimerElapsed(Timer::Ending));
    tab.send(Event::Back);
    assert_eq!(tab.app.play_view.as_ref().unwrap().ending, Some(EndingStep::Celebrating));
}

#[test]
fn a_setting_chooses_the_computers_pace() {
    let waits = [Some(Tempo::Slow), None, Some(Tempo::Quick)].map(|tempo| {
        let mut tab = Tab::playing(Edition::Duo, &[1]);
        tab.send(Event::Settings(SettingsEvent::Set(tab.app.context.settings.with(|it| it.tempo = tempo))));
        tab.reload();
        tab.play();
        waited(&tab, Timer::AnswerDelay)
    });
    assert_eq!(waits, [Some(2000), Some(850), Some(200)]);
}
