//! Tests of lessons and their cues, and of how challenges are laid out.

use super::{TABLET, window};
use crate::game::Aids;
use crate::geometry::{Vec2, plane};
use crate::input::{Action, Cue, GameBoard, MovePhase, Pointer, PointerTarget};
use crate::rules::{Colour, Placement, Point, Reason};
use crate::session::challenges::Challenge;
use crate::session::lessons::{LESSONS, LessonTopic};
use crate::session::{ExerciseStatus, ExerciseSubject};

/// A board that has just opened this lesson step or puzzle.
fn attempt(subject: ExerciseSubject) -> GameBoard {
    GameBoard::new(subject.start_session().unwrap(), Aids::default(), Some(window(TABLET)))
}

/// Every step of every lesson.
fn steps() -> impl Iterator<Item = ExerciseSubject> {
    LESSONS
        .iter()
        .flat_map(|lesson| (0..lesson.steps.len()).map(move |step| ExerciseSubject::Lesson(lesson, step)))
}

/// A board at the first lesson step that teaches this topic.
fn step_on(teaching: LessonTopic) -> GameBoard {
    attempt(steps().find(|subject| subject.step().unwrap().topic == teaching).unwrap())
}

impl GameBoard {
    fn status(&self) -> ExerciseStatus {
        self.session.exercise().unwrap().status
    }

    fn achievement(&self) -> Option<String> {
        self.session.exercise().unwrap().completion_key()
    }

    fn place(&mut self, placement: Placement) {
        self.lay(placement);
        assert_eq!(self.proposal(), Some(placement));
        self.act(Action::Confirm);
    }

    /// Follows the cues by copying the animated finger exactly, and returns the cues that were given.
    fn follow_cues(&mut self) -> Vec<Cue> {
        let mut cues = Vec::new();
        while let Some(cue) = self.cue().filter(|_| cues.len() < 12) {
            cues.push(cue);
            let view = self.play_view().unwrap();
            let target = match cue {
                Cue::Press(action) => {
                    self.act(action);
                    continue;
                }
                Cue::Pick(piece) => PointerTarget::Hand(piece),
                Cue::Carry(to) => PointerTarget::Hand(self.tables().piece(to)),
                Cue::Slide { .. } | Cue::Tap(_) | Cue::Draw(_) => PointerTarget::Board,
            };
            let is_mouse = self.window.unwrap().has_mouse;
            let pointer = |pixel: Vec2| {
                let at = view.layout.to_plane(Vec2::new(pixel.x.round(), pixel.y.round()));
                Pointer { is_mouse, time: 1000.0 * cues.len() as f64, ..self.finger(1, at) }
            };
            let [down, via, up] = view
                .cue_path
                .unwrap_or_else(|| panic!("no finger for {cues:?} at {:?}", self.held))
                .map(pointer);
            for action in
                [Action::Press(down, target), Action::Move(via), Action::Move(up), Action::Release(up)]
            {
                self.act(action);
            }
            if let Cue::Carry(to) | Cue::Slide { to, .. } | Cue::Tap(to) | Cue::Draw(to) = cue {
                assert_eq!(
                    self.proposal(),
                    Some(to),
                    "{:?} in {:?}: {cues:?}",
                    self.session.exercise().unwrap().subject.step(),
                    self.window
                );
            }
        }
        cues
    }
}

#[test]
fn every_step_is_finished_by_copying_the_finger() {
    let screens = [(1180.0, 820.0), (820.0, 1180.0), (390.0, 664.0), (360.0, 640.0), (844.0, 390.0)];
    for subject in steps() {
        for ((width, height), has_mouse) in
            screens.into_iter().flat_map(|screen| [(screen, false), (screen, true)])
        {
            let window = crate::input::PlayWindow { has_mouse, ..window(Vec2::new(width, height)) };
            let mut board = GameBoard::new(subject.start_session().unwrap(), Aids::default(), Some(window));
            let cues = board.follow_cues();
            assert_eq!(board.status(), ExerciseStatus::Done, "{:?} in {window:?}: {cues:?}", subject.step());
        }
    }
}

#[test]
fn the_first_lesson_shows_a_tap_that_fits_and_a_stroke() {
    assert!(matches!(
        step_on(LessonTopic::TapToFit).follow_cues()[..],
        [Cue::Pick(_), Cue::Tap(_), Cue::Press(Action::Confirm)]
    ));
    assert!(matches!(
        step_on(LessonTopic::Draw).follow_cues()[..],
        [Cue::Draw(_), Cue::Press(Action::Confirm)]
    ));
}

#[test]
fn the_drawing_step_takes_a_stroke_with_the_piece_picked_too() {
    let mut board = step_on(LessonTopic::Draw);
    board.pick("L4");
    assert!(matches!(board.follow_cues()[..], [Cue::Draw(_), Cue::Press(Action::Confirm)]));
}

#[test]
fn the_cues_lead_on_from_wherever_a_child_has_strayed() {
    let nudge = |quarter_turns| Action::Nudge(Vec2::UP.quarter_turned(quarter_turns));
    let strays = [
        Action::Turn(1),
        Action::Flip,
        Action::NextSpot(1),
        Action::TurnView(1),
        nudge(0),
        nudge(1),
        nudge(3),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for subject in steps() {
        for round in 0..12 {
            let mut board = attempt(subject);
            board.aids.snapping = round % 2 == 0;
            let strayed: Vec<Action> = (0..4).filter_map(|_| random.choice(strays)).collect();
            board.act(Action::Take(board.situation.fitting[0]));
            for &action in &strayed {
                board.act(action);
            }
            let cues = board.follow_cues();
            assert_eq!(
                board.status(),
                ExerciseStatus::Done,
                "{:?} after {strayed:?}: {cues:?}",
                subject.step()
            );
        }
    }
}

#[test]
fn every_step_opens_with_its_instruction() {
    for subject in steps() {
        assert!(!matches!(attempt(subject).play_view().unwrap().phase, MovePhase::Refused(_)), "{subject:?}");
    }
    let mut blundering = step_on(LessonTopic::Edge);
    blundering.act(Action::Confirm);
    assert!(matches!(blundering.play_view().unwrap().phase, MovePhase::Refused(_)));
}

#[test]
fn each_step_shows_what_it_teaches() {
    for (teaching, reason) in [(LessonTopic::Edge, Reason::Edge), (LessonTopic::Gap, Reason::Gap)] {
        assert_eq!(step_on(teaching).refusal().unwrap().reason(), reason);
    }
    let cues = step_on(LessonTopic::FlipAndTurn).follow_cues();
    assert!(
        cues.contains(&Cue::Press(Action::Flip))
            && cues.iter().any(|cue| matches!(cue, Cue::Press(Action::Turn(_))))
    );
    for (teaching, action) in [
        (LessonTopic::Standing, Action::Flip),
        (LessonTopic::NextFit, Action::NextSpot(1)),
        (LessonTopic::View, Action::TurnView(1)),
    ] {
        let cues = step_on(teaching).follow_cues();
        assert!(cues.contains(&Cue::Press(action)), "{teaching:?}: {cues:?}");
    }

    let tip = step_on(LessonTopic::Tip);
    let tables = tip.tables();
    let own: Vec<Point> = tables.board.points(tip.session.position().covered(Colour::FIRST)).collect();
    let pen = crate::drawing::outline::Pen::new(tables.board.lattice);
    let touching =
        pen.shared_corners(&Vec::from_iter(tables.points(tip.situation.example.unwrap().placement)), &own);
    let middle = plane::centroid(tables.board.lattice, own.iter().copied()).x;
    assert_eq!(Vec::from_iter(touching.iter().map(|at| (at.x - middle).abs() < 0.01)), [true]);

    let mut count = step_on(LessonTopic::Count);
    count.follow_cues();
    assert_eq!(count.record().game().standings()[0].side.colours, [Colour::FIRST]);
    assert_eq!(count.achievement().as_deref(), Some("basics"));
}

#[test]
fn a_move_beside_the_point_begins_the_step_again() {
    let mut board = step_on(LessonTopic::Block);
    board.place(board.tables().placement(&"j10,k10,l10,k9".parse().unwrap()).unwrap());
    assert_eq!((board.status(), board.record().moves_played()), (ExerciseStatus::Missed, 0));
}

#[test]
fn every_challenge_has_its_goal_and_its_whole_hand_in_view() {
    let windows = [(1180.0, 820.0), (820.0, 1180.0), (390.0, 844.0), (360.0, 640.0), (800.0, 290.0)];
    for challenge in Challenge::all() {
        let session = ExerciseSubject::Challenge(challenge).start_session().unwrap();
        let held: Vec<_> = session.position().pieces_left(Colour::FIRST).collect();
        for (width, height) in windows {
            let board =
                GameBoard::new(session.clone(), Aids::default(), Some(window(Vec2::new(width, height))));
            let layout = board.play_view().unwrap().layout;
            let seat = layout.seat(Colour::FIRST);
            let goal = seat.goal.unwrap();
            let case = format!("{} at {width} × {height}", challenge.name());
            assert!(
                session.tables().pieces().filter(|&piece| seat.hand.has_slot(piece)).eq(held.clone()),
                "{case}"
            );
            assert!(seat.hand.pager.is_none() && goal.height >= 44.0 && goal.width >= 140.0, "{case}");
            let others = [layout.board, seat.panel.hand, seat.panel.message, seat.panel.controls];
            assert!(others.iter().all(|&part| !part.overlaps(goal)), "{case}");
        }
    }
}
