//! The screen for a lesson step or a puzzle. It is rendered like a game, but never saved.

use crate::app::board_input;
use crate::app::context::Context;
use crate::app::effect::{Effect, Focus};
use crate::app::request::Request;
use crate::app::route::Route;
use crate::app::starting;
use crate::game::{Aids, LineupChoice, LineupKind};
use crate::input::{BoardInput, GameBoard};
use crate::library::ExerciseProgress;
use crate::rules::Edition;
use crate::session::lessons::Lesson;
use crate::session::puzzles::Puzzle;
use crate::session::{Exercise, ExerciseSubject};

#[derive(Debug)]
pub(crate) struct ExerciseScreen {
    pub subject: ExerciseSubject,
    pub board: GameBoard,
    /// The day on which the exercise was opened, counted from 1970.
    opened_on: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum ExerciseEvent {
    /// Goes on to the next step or puzzle, or after a lesson's last step to a game.
    Next,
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
        Some(Self { subject, board: GameBoard::new(session, aids, context.window), opened_on })
    }

    pub(super) fn route(&self) -> Route {
        match self.subject {
            ExerciseSubject::Lesson(lesson, _) => Route::Lesson(lesson),
            ExerciseSubject::Puzzle(puzzle) => Route::Puzzle(puzzle),
        }
    }

    /// The place for the history entry to remember: a lesson's step, or the day on which a puzzle was opened.
    pub(super) fn bookmark_position(&self) -> Option<usize> {
        Some(match self.subject {
            ExerciseSubject::Lesson(_, step) => step,
            ExerciseSubject::Puzzle(_) => self.opened_on,
        })
    }

    pub(super) fn update(&mut self, ExerciseEvent::Next: ExerciseEvent, context: &mut Context) {
        match (self.subject.next(), self.subject) {
            (Some(next), _) => context.request(Request::Exercise(next)),
            (None, ExerciseSubject::Puzzle(_)) => context.request(Request::Go(Route::Puzzles)),
            (None, ExerciseSubject::Lesson(lesson, _)) => play_after(lesson, context),
        }
    }

    pub(in crate::app) fn handle(&mut self, input: BoardInput, context: &mut Context) {
        let status_before = self.board.session().exercise().map(|exercise| exercise.status);
        let outcome = board_input::apply(input, &mut self.board, context);
        let Some(exercise) = self.board.session().exercise() else { return };
        if exercise.has_ended() && Some(exercise.status) != status_before {
            self.record_achievement(exercise, context);
            context.emit(Effect::Focus(Focus::Outcome));
        } else if let ExerciseSubject::Puzzle(puzzle) = self.subject
            && outcome.is_hint_shown
        {
            context.add_progress(ExerciseProgress::of(&puzzle.hint_progress_key(self.opened_on)));
        }
    }

    /// Adds a finished exercise to the progress, and to the streak if it is the puzzle of the day.
    fn record_achievement(&self, exercise: Exercise, context: &mut Context) {
        let Some(name) = exercise.completion_key() else { return };
        let mut done = ExerciseProgress::of(&name);
        // A puzzle may be opened before midnight and solved after it.
        for day in [self.opened_on, context.day_number()] {
            if Puzzle::of_day(day).is_some_and(|puzzle| self.subject == ExerciseSubject::Puzzle(puzzle)) {
                done = done.union(ExerciseProgress::of_day(day));
            }
        }
        context.add_progress(done);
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
