//! The screen for a lesson step, a challenge or a puzzle. It is rendered like a game, but never saved.

use std::rc::Rc;

use super::puzzles;
use crate::app::board_input;
use crate::app::context::Context;
use crate::app::effect::{Effect, Focus};
use crate::app::request::{Request, StudyTarget};
use crate::app::route::Route;
use crate::app::starting;
use crate::game::{Aids, LineupChoice, LineupKind, Record};
use crate::input::{BoardInput, GameBoard};
use crate::library::ExerciseProgress;
use crate::rules::{Edition, PieceSet, Placement};
use crate::session::ExerciseSubject;
use crate::session::lessons::Lesson;
use crate::session::path::lesson_passed_key;

#[derive(Debug)]
pub(crate) struct ExerciseScreen {
    pub subject: ExerciseSubject,
    pub board: GameBoard,
    /// The day on which the exercise was opened, counted from 1970.
    opened_on: usize,
    /// Whether the exercise is a lesson that was opened from the path, and so leads back there.
    pub is_on_path: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum ExerciseEvent {
    /// Goes on to the next exercise, and so skips one that is not done. A lesson's last step leads to a game, and a
    /// chapter's last challenge to the path.
    Next,
    /// Opens a solved puzzle on the study board.
    Study,
}

impl ExerciseScreen {
    /// Creates the screen. `opened_on` is the day from the history entry, if the player is returning to the exercise.
    pub(in crate::app) fn open(
        subject: ExerciseSubject,
        opened_on: Option<usize>,
        context: &Context,
    ) -> Option<Self> {
        let today = context.day_number();
        // A reload just after midnight is still the same sitting.
        let opened_on = opened_on.filter(|&day| Some(day) == today.checked_sub(1)).unwrap_or(today);
        let mut session = subject.start_session()?;
        let mut aids = Aids::default();
        if let ExerciseSubject::Puzzle(puzzle) = subject {
            aids = context.settings.aids(Edition::default());
            if context.progress().has(&puzzle.hint_progress_key(opened_on)) {
                session.mark_exercise_helped();
            }
        }
        Some(Self {
            subject,
            board: GameBoard::new(session, aids, context.window),
            opened_on,
            is_on_path: false,
        })
    }

    /// Notes the address at which, or from which, the exercise was opened.
    pub(in crate::app) fn reached_by(self, route: Route) -> Self {
        Self { is_on_path: matches!(route, Route::PathLesson(_)), ..self }
    }

    pub(super) fn route(&self) -> Route {
        match self.subject {
            ExerciseSubject::Lesson(lesson, _) if self.is_on_path => Route::PathLesson(lesson),
            ExerciseSubject::Lesson(lesson, _) => Route::Lesson(lesson),
            ExerciseSubject::Challenge(challenge) => Route::Challenge(challenge),
            ExerciseSubject::Puzzle(puzzle) => Route::Puzzle(puzzle.number),
        }
    }

    /// The place for the history entry to remember: a lesson's step, or the day on which a puzzle was opened.
    pub(super) fn bookmark_position(&self) -> Option<usize> {
        match self.subject {
            ExerciseSubject::Lesson(_, step) => Some(step),
            ExerciseSubject::Challenge(_) => None,
            ExerciseSubject::Puzzle(_) => Some(self.opened_on),
        }
    }

    pub(super) fn update(&mut self, event: ExerciseEvent, context: &mut Context) {
        match event {
            ExerciseEvent::Next => self.go_on(context),
            ExerciseEvent::Study => {
                context.request(Request::Study(StudyTarget::GameAt(Rc::new(self.as_game()), 0)));
            }
        }
    }

    fn go_on(&self, context: &mut Context) {
        if let ExerciseSubject::Challenge(challenge) = self.subject
            && !challenge.is_passed(&context.progress())
        {
            context.add_progress(ExerciseProgress::of(&challenge.skip_key()));
        }
        match (self.subject.next(), self.subject) {
            (Some(next), _) => context.request(Request::Exercise(next)),
            (None, ExerciseSubject::Lesson(lesson, _)) if self.is_on_path => {
                context.add_progress(ExerciseProgress::of(&lesson_passed_key(lesson)));
                context.request(Request::Go(Route::Learning));
            }
            (None, ExerciseSubject::Lesson(lesson, _)) => play_after(lesson, context),
            (None, ExerciseSubject::Challenge(_)) => context.request(Request::Go(Route::Learning)),
            (None, ExerciseSubject::Puzzle(puzzle)) => puzzles::next(puzzle, context),
        }
    }

    /// The position with every colour's whole hand, and the moves that were played for as long as they are then in turn.
    fn as_game(&self) -> Record {
        let played = self.board.record().game();
        let start = played.with_hands(|_| PieceSet::ALL);
        let moves: Vec<Placement> = played.turns().iter().map(|turn| turn.placement).collect();
        let line = start.line(start.setup().first, &moves);
        let in_turn = line.iter().zip(played.turns()).take_while(|(own, other)| own == other).count();
        Record::with_guests(start.with_turns(&line[..in_turn]))
    }

    pub(in crate::app) fn handle(&mut self, input: BoardInput, context: &mut Context) {
        let before = self.board.session().exercise();
        board_input::apply(input, &mut self.board, context);
        let Some(exercise) = self.board.session().exercise().filter(|&now| Some(now) != before) else {
            return;
        };
        if let ExerciseSubject::Puzzle(puzzle) = self.subject {
            puzzles::record(puzzle, exercise, self.opened_on, context);
        } else if let Some(name) = exercise.completion_key() {
            context.add_progress(ExerciseProgress::of(&name));
        }
        if exercise.has_ended() {
            context.emit(Effect::Focus(Focus::Outcome));
        }
    }
}

/// The first lesson for an edition that is not done. The basics are offered until a game has been started.
pub(in crate::app) fn offered_lesson(edition: Edition, context: &Context) -> Option<&'static Lesson> {
    let progress = context.progress();
    let is_needed = |lesson: &&Lesson| !lesson.is_basic() || context.library.last_started_id().is_none();
    Lesson::for_edition(edition).filter(is_needed).find(|lesson| !progress.has(lesson.name))
}

/// Goes from a lesson to a game that it has taught. Someone who was invited returns to that game. Anyone else starts
/// the line-up's, or one against the computer if no line-up has been chosen yet.
fn play_after(lesson: &'static Lesson, context: &mut Context) {
    let teaches = |edition: Edition| Lesson::for_edition(edition).any(|other| other == lesson);
    let invitation = context.library.open_game().filter(|record| {
        record.inviter().is_some()
            && context.library.last_started_id().as_ref() != Some(&record.id)
            && teaches(record.game().setup().variant.edition)
    });
    if let Some(record) = invitation {
        context.request(Request::OpenGame(record.id));
        return;
    }
    if context.library.lineup().is_none() {
        context.edit_lineup(LineupChoice::Kind(LineupKind::Against));
    }
    if !teaches(context.lineup.edition()) {
        context.edit_lineup(LineupChoice::Edition(lesson.variant().edition));
    }
    starting::start(context);
}
