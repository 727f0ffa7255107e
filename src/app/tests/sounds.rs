//! Which sounds the page plays, and when.

use std::rc::Rc;

use super::Tab;
use crate::app::screens::settings::SettingsEvent;
use crate::app::{Effect, Event, Route, Sound, StudyTarget, Timer};
use crate::drawing::arrival::FLIGHT_MS;
use crate::geometry::{Vec2, plane};
use crate::input::{Action, Pointer, PointerTarget, Preparation, Twist};
use crate::rules::{Colour, Edition, Piece};
use crate::session::Command;
use crate::session::lessons::LESSONS;

impl Tab {
    /// The sounds of the last event.
    fn sounds(&self) -> Vec<Sound> {
        let sound =
            |effect: &Effect| if let Effect::Sound { sound, .. } = *effect { Some(sound) } else { None };
        self.effects.iter().filter_map(sound).collect()
    }

    fn sounds_of(&mut self, action: Action) -> Vec<Sound> {
        self.act(action);
        self.sounds()
    }

    /// The last of the pieces that fit, with its number of cells.
    fn last_piece(&self) -> (Piece, usize) {
        let situation = self.app.controller().unwrap().situation();
        let piece = *situation.fitting.last().unwrap();
        (piece, situation.tables().size(piece))
    }

    /// A finger at a point of the board's plane. Its clock advances by 50 ms for each event.
    fn finger_at(&self, at: Vec2) -> Pointer {
        let viewport = self.app.play_view.as_ref().unwrap().layout.viewport();
        Pointer { id: 1, is_mouse: false, at, viewport, time: 50.0 * self.seconds as f64 }
    }
}

#[test]
fn taking_turning_and_placing_sound_in_every_edition_and_on_the_study_board() {
    for edition in Edition::ALL {
        for is_study in [false, true] {
            let mut tab = Tab::playing(edition, &[]);
            if is_study {
                tab.send(Event::Study(StudyTarget::Game(Rc::new(tab.record().clone()))));
            }
            let (piece, cells) = tab.last_piece();
            assert_eq!(tab.sounds_of(Action::Turn(1)), [], "nothing is held");
            assert_eq!(tab.sounds_of(Action::Take(piece)), [Sound::Taken]);
            for twist in [Action::Turn(1), Action::Turn(-1), Action::Flip] {
                assert_eq!(tab.sounds_of(twist), [Sound::Turned], "{edition:?}, {twist:?}");
            }
            tab.act(Action::NextAnywhere(1));
            assert_eq!(tab.sounds_of(Action::Confirm), [Sound::Placed { cells }], "{edition:?}");
        }
    }
}

#[test]
fn a_finger_sounds_when_it_takes_or_lifts_a_piece_and_not_as_it_drags() {
    let mut tab = Tab::playing(Edition::Original, &[]);
    let piece = tab.app.controller().unwrap().situation().fitting[0];
    let in_hand = tab.finger_at(Vec2::new(25.0, -5.0));
    tab.act(Action::Press(in_hand, PointerTarget::Hand(piece)));
    assert_eq!(tab.sounds_of(Action::Release(in_hand)), [Sound::Taken]);
    tab.act(Action::Press(tab.finger_at(in_hand.at), PointerTarget::Hand(piece)));
    let middle =
        tab.app.play_view.as_ref().map(|view| view.layout.to_plane(view.layout.board.centre())).unwrap();
    assert_eq!(tab.sounds_of(Action::Move(tab.finger_at(middle))), [Sound::Taken]);
    for step in [2.0, 1.0, 0.0] {
        assert_eq!(tab.sounds_of(Action::Move(tab.finger_at(middle + Vec2::new(step, 0.0)))), []);
    }
    assert_eq!(tab.sounds_of(Action::Turn(1)), [Sound::Turned], "even a single square");
    assert_eq!(tab.sounds_of(Action::Release(tab.finger_at(middle))), [Sound::Refused]);

    let lying_at = plane::placement_centre(
        tab.record().game().tables(),
        tab.app.controller().unwrap().proposal().unwrap(),
    );
    assert_eq!(tab.sounds_of(Action::Press(tab.finger_at(lying_at), PointerTarget::Board)), []);
    assert_eq!(tab.sounds_of(Action::Move(tab.finger_at(lying_at + Vec2::new(2.0, 0.0)))), [Sound::Taken]);
}

#[test]
fn a_waiting_player_hears_their_piece() {
    let mut tab = Tab::playing(Edition::Original, &[]);
    tab.act(Command::SetAroundTable(true));
    let piece = tab.app.controller().unwrap().situation().fitting[2];
    let prepare = |preparation| Action::Prepare(Colour::ALL[1], preparation);
    assert_eq!(tab.sounds_of(prepare(Preparation::Pick(piece))), [Sound::Taken]);
    assert_eq!(tab.sounds_of(prepare(Preparation::Twist(Twist::Turn(1)))), [Sound::Turned]);
    tab.play();
    assert_eq!(tab.sounds(), [Sound::Placed { cells: 1 }]);
}

#[test]
fn a_computers_piece_clicks_as_it_lands_and_without_vibration() {
    let mut tab = Tab::playing(Edition::Duo, &[1]);
    tab.play();
    assert!(tab.effects.contains(&Effect::Sound {
        sound: Sound::Placed { cells: 1 },
        delay_ms: 0,
        vibration_ms: Some(10)
    }));
    tab.answer();
    let game = tab.record().game();
    let cells = game.tables().cells(game.turns()[1].placement).count();
    assert!(tab.effects.contains(&Effect::Sound {
        sound: Sound::Placed { cells },
        delay_ms: FLIGHT_MS,
        vibration_ms: None
    }));
}

#[test]
fn a_lessons_step_ends_with_a_click_and_a_chime() {
    let mut tab = Tab::new();
    tab.send(Event::Go(Route::Lesson(&LESSONS[0])));
    let piece = tab.game_board().session().exercise().unwrap().only_piece.unwrap();
    assert_eq!(tab.sounds_of(Action::Take(piece)), [Sound::Taken]);
    tab.act(Action::NextSpot(1));
    assert_eq!(tab.sounds_of(Action::Confirm), [Sound::Placed { cells: 4 }, Sound::Solved]);
}

#[test]
fn the_count_ticks_and_then_the_tune_plays() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    while !tab.record().is_over() {
        tab.play();
    }
    let mut heard = Vec::new();
    for _ in 0..40 {
        tab.send(Event::TimerElapsed(Timer::Ending));
        heard.extend(tab.sounds());
    }
    assert_eq!(heard.pop(), Some(Sound::Won));
    assert!(heard.len() > 3);
    assert_eq!(heard, Vec::from_iter((1..=heard.len()).map(Sound::Tick)));
}

#[test]
fn the_switch_stops_every_sound() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.send(Event::Settings(SettingsEvent::Set(tab.app.context.settings.with(|it| it.muted = true))));
    for _ in ["game", "study"] {
        let (piece, _) = tab.last_piece();
        for action in [Action::Take(piece), Action::Flip, Action::NextSpot(1), Action::Confirm] {
            assert_eq!(tab.sounds_of(action), []);
        }
        tab.send(Event::Study(StudyTarget::Game(Rc::new(tab.record().clone()))));
    }
}
