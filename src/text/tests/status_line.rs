//! Tests of the play screen's status line, in states that are reached through player input.

use super::{bokmal, english};
use crate::game::tests::record_of;
use crate::game::{Aids, Level, Record};
use crate::geometry::Vec2;
use crate::input::{Action, BoardInput, GameBoard, PlayView, PlayWindow};
use crate::rules::tests::{played, random_game, setup};
use crate::rules::{Game, Seating};
use crate::session::Command;
use crate::session::lessons::LESSONS;
use crate::session::puzzles::tests::shipped;
use crate::session::{ComputerPace, ExerciseSubject, Session};
use crate::text::StatusLine;

/// The play view after the given inputs to a session.
fn view_after<T: Copy + Into<BoardInput>>(session: Session, actions: &[T]) -> PlayView {
    let window = PlayWindow {
        pixels: Vec2::new(1180.0, 820.0),
        text_size: 16.0,
        has_mouse: false,
        reduces_motion: false,
    };
    let mut controller = GameBoard::new(session, Aids::default(), Some(window));
    for &action in actions {
        controller.handle(action, crate::session::Now::at(0));
    }
    controller.play_view().unwrap()
}

/// The play view after the given commands in a game.
fn view_of_game(game: Game, actions: &[Command]) -> PlayView {
    view_after(Session::new(record_of(game)), actions)
}

/// A three-player game, three moves from its end, in which only the shared colour can move.
fn decided_game() -> Game {
    let games = (0..).map(|seed| random_game(setup("Blokus Three-Player"), seed, usize::MAX));
    games
        .map(|game| game.after(game.turns().len() - 3))
        .find(|game| Record::with_guests(game.clone()).is_decided())
        .unwrap()
}

#[test]
fn only_computers_can_move_when_no_person_has_a_turn_to_come() {
    let computer = |player| Command::SetComputerLevel(player, Some(Level::TOP));
    let three = || played(setup("Blokus Three-Player"), &["a20"]);
    assert_eq!(
        english().status_line(&view_of_game(three(), &[computer(1), computer(2)])),
        english().try_while_waiting()
    );
    assert_eq!(
        english().status_line(&view_of_game(three(), &[0, 1, 2].map(computer))),
        english().only_computers()
    );

    // The person's own colour is out, and a computer is placing the shared one.
    let late = (0..40).map(|seed| random_game(setup("Blokus Three-Player"), seed, usize::MAX));
    let mut cases = 0;
    for game in late.map(|game| game.after(game.turns().len() - 4)) {
        let record = Record::with_guests(game.clone());
        let shared = game.position().colours().last().unwrap();
        let person = (game.placer(shared) + 1) % 3;
        let own = game.setup().seating.colours_of(person, 4).next().unwrap();
        if game.position().can_place(shared) && !game.position().can_place(own) && !record.is_decided() {
            let view = view_of_game(game, &[computer((person + 1) % 3), computer((person + 2) % 3)]);
            assert_eq!(english().status_line(&view), english().try_while_waiting());
            cases += 1;
        }
    }
    assert!(cases > 0);
}

#[test]
fn a_decided_game_offers_to_finish_and_is_then_nobodys_turn() {
    assert_eq!(StatusLine::of(&view_of_game(decided_game(), &[])), StatusLine::OfferToFinish);
    let finishing = view_of_game(decided_game(), &[Command::SetPace(ComputerPace::Instant)]);
    assert_eq!(StatusLine::of(&finishing), StatusLine::Prompt);
    assert_eq!(english().status_line(&finishing), english().is_decided());
    let title = english().turn_title(&finishing.record, finishing.record.to_move().unwrap(), finishing.pace);
    assert_eq!(title, ("Shared".to_owned(), "Thinking…".to_owned()));
}

#[test]
fn undo_names_whose_move_it_was() {
    let view = view_of_game(played(setup("Blokus"), &["a20", "t20"]), &[Command::Undo]);
    assert_eq!(english().status_line(&view), "Took back the move by Yellow.");
}

#[test]
fn every_step_opens_with_an_instruction_of_its_own() {
    let mut said = Vec::new();
    for lesson in &LESSONS {
        for step in 0..lesson.steps.len() {
            let view =
                view_after(ExerciseSubject::Lesson(lesson, step).start_session().unwrap(), &[] as &[Action]);
            assert!(matches!(StatusLine::of(&view), StatusLine::Instruction(_)), "{:?}", lesson.steps[step]);
            assert!(!said.contains(&english().status_line(&view)));
            said.push(english().status_line(&view));
        }
    }
}

#[test]
fn a_lesson_says_that_a_piece_fits_as_part_of_its_teaching() {
    let session = ExerciseSubject::Lesson(&LESSONS[0], 0).start_session().unwrap();
    let piece = session.situation().fitting[0];
    let view = view_after(session, &[Action::Take(piece), Action::NextSpot(1)]);
    assert_eq!(StatusLine::of(&view), StatusLine::LessonPrompt);
    assert_eq!(english().status_line(&view), english().it_fits());
}

#[test]
fn every_puzzle_names_all_the_colours_that_are_yours() {
    let mut with_two = 0;
    for puzzle in shipped().iter().take(72) {
        let view = view_after(ExerciseSubject::Puzzle(puzzle).start_session().unwrap(), &[] as &[Action]);
        let record = &view.record;
        let on_turn = record.to_move().unwrap();
        let seating = record.game().setup().seating;
        with_two += usize::from(seating == Seating::TwoColoursEach);
        for text in [english(), bokmal()] {
            let task = text.status_line(&view);
            for colour in record.game().position().colours() {
                let is_named = task.contains(text.paint_name(record.participants.paint(colour)));
                assert_eq!(is_named, seating.owner(colour) == seating.owner(on_turn), "{task}");
            }
        }
    }
    assert!(with_two > 0);
}
