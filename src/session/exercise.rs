//! Exercises, which are lesson steps and puzzles. An exercise's solution is stored as the main line of a
//! record whose cursor starts at the root.

use super::lessons::{Lesson, LessonStep};
use super::puzzles::Puzzle;
use super::solver::Solver;
use super::{Command, Session, SessionChange};
use crate::game::{Author, Level, Record, Timestamp};
use crate::rules::{Piece, Placement, Turn};

/// Identifies an exercise: a lesson step or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ExerciseSubject {
    /// A lesson and the index of one of its steps.
    Lesson(&'static Lesson, usize),
    Puzzle(Puzzle),
}

/// How far the player has got in an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExerciseStatus {
    /// The exercise is waiting for the player's move.
    Trying,
    /// A lesson step has restarted, after a legal move that did not do what the step teaches.
    Missed,
    /// A puzzle move was right, and the best line is being played automatically.
    PlayingBestLine,
    /// A puzzle move was wrong, and the engine is searching for the refutation.
    Refuting,
    /// The refutation has been played, and the puzzle is failed.
    Refuted,
    Done,
}

/// The state of a lesson step or puzzle in progress.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Exercise {
    pub subject: ExerciseSubject,
    pub status: ExerciseStatus,
    /// Whether a hint was given. A puzzle with a hint does not count as solved.
    pub was_helped: bool,
    pub wrong_tries: u8,
    /// In a lesson, the only piece that can be picked.
    pub only_piece: Option<Piece>,
    /// The wrong placement in which a lesson's piece starts, for the learner to correct.
    pub wrong_start: Option<Placement>,
}

impl ExerciseSubject {
    /// The lesson step, or `None` for a puzzle.
    pub fn step(self) -> Option<&'static LessonStep> {
        if let Self::Lesson(lesson, step) = self { lesson.steps.get(step) } else { None }
    }

    /// The next step of a lesson.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Lesson(lesson, step) => {
                (step + 1 < lesson.steps.len()).then_some(Self::Lesson(lesson, step + 1))
            }
            Self::Puzzle(_) => None,
        }
    }

    /// Builds a record with the solution as its main line, rewound to the start. A puzzle's opponent is a
    /// computer.
    fn solution(self) -> Option<Record> {
        let mut record = Record::with_guests(match self {
            Self::Lesson(lesson, _) => {
                let mut game = self.step()?.game(lesson)?;
                game.place(Turn { colour: game.to_move()?, placement: self.step()?.example(&game)? }).ok()?;
                game
            }
            Self::Puzzle(puzzle) => {
                let start = puzzle.start()?;
                Solver::new(puzzle.goal()?, &start).best_line(&start)
            }
        });
        record.take_back(record.moves_played());
        if let Self::Puzzle(_) = self {
            let player = record.game().placer(record.to_move()?);
            for opponent in (0..record.game().setup().players()).filter(|&seat| seat != player) {
                record.set_seat_level(opponent, Some(Level::MASTER));
            }
        }
        Some(record)
    }

    /// Starts a session for this exercise.
    pub fn start_session(self) -> Option<Session> {
        let record = self.solution()?;
        let only_piece =
            self.step().and(record.next_play()).map(|play| record.game().tables().piece(play.turn.placement));
        let wrong_start = self.step().and_then(|step| step.wrong_start(record.game()));
        let mut session = Session::new(record);
        if let Some(piece) = only_piece {
            session.fitting = [piece].into();
        }
        session.exercise = Some(Exercise {
            subject: self,
            status: ExerciseStatus::Trying,
            was_helped: false,
            wrong_tries: 0,
            only_piece,
            wrong_start,
        });
        Some(session)
    }
}

impl Exercise {
    /// Whether the exercise is waiting for the player's move.
    pub fn accepts_moves(self) -> bool {
        matches!(self.status, ExerciseStatus::Trying | ExerciseStatus::Missed)
    }

    pub fn has_ended(self) -> bool {
        matches!(self.status, ExerciseStatus::Done | ExerciseStatus::Refuted)
    }

    pub(super) fn is_awaiting_reply(self) -> bool {
        matches!(self.status, ExerciseStatus::Refuting | ExerciseStatus::PlayingBestLine)
    }

    /// The key to add to the stored progress, once a lesson's last step is done or a puzzle is solved without
    /// help.
    pub fn completion_key(self) -> Option<String> {
        match self.subject {
            _ if self.status != ExerciseStatus::Done => None,
            ExerciseSubject::Lesson(lesson, _) => {
                self.subject.next().is_none().then(|| lesson.name.to_owned())
            }
            ExerciseSubject::Puzzle(puzzle) => (!self.was_helped).then(|| puzzle.progress_key()),
        }
    }

    /// Carries out a session command under the exercise's rules. Undo restarts the exercise.
    pub(super) fn command(
        mut self,
        session: &mut Session,
        command: Command,
        now: Timestamp,
    ) -> SessionChange {
        let expected = session.record.next_play().map(|play| play.turn.placement);
        let change = match (command, expected) {
            (Command::Undo, _) => return self.restart(session, ExerciseStatus::Trying),
            (Command::Hint, Some(expected)) if self.accepts_moves() => {
                self.was_helped = true;
                session.give_hint(expected)
            }
            (Command::Place(placement), _) if self.accepts_moves() => {
                let is_met = self.subject.step().map(|step| step.is_met_by(session.record.game(), placement));
                let change = session.place(placement, now);
                self.status = match is_met {
                    _ if change == SessionChange::Nothing => self.status,
                    Some(true) => ExerciseStatus::Done,
                    Some(false) => return self.restart(session, ExerciseStatus::Missed),
                    None if Some(placement) == expected => Self::status_on_best_line(&session.record),
                    None => {
                        self.wrong_tries = self.wrong_tries.saturating_add(1);
                        ExerciseStatus::Refuting
                    }
                };
                change
            }
            (Command::EngineAnswer(placement), _) if self.is_awaiting_reply() => {
                // The final moves are played automatically for both sides, and each is credited to its own seat.
                let author = Author::from_level(session.record.level_on_turn());
                session.commit(placement, author, false, now);
                let is_following = self.status == ExerciseStatus::PlayingBestLine;
                self.status = if is_following {
                    Self::status_on_best_line(&session.record)
                } else {
                    ExerciseStatus::Refuted
                };
                SessionChange::NewTurn
            }
            _ => SessionChange::Nothing,
        };
        session.exercise = Some(self);
        change
    }

    /// Resets the session to the exercise's starting position, and remembers any hint.
    fn restart(self, session: &mut Session, status: ExerciseStatus) -> SessionChange {
        if let Some(fresh) = self.subject.start_session() {
            *session = Session { exercise: Some(Self { status, ..self }), ..fresh };
        }
        SessionChange::NewTurn
    }

    /// A puzzle's status after a move of its best line.
    fn status_on_best_line(record: &Record) -> ExerciseStatus {
        match record.next_play() {
            None => ExerciseStatus::Done,
            Some(_) if record.is_persons_turn() => ExerciseStatus::Trying,
            Some(_) => ExerciseStatus::PlayingBestLine,
        }
    }
}

impl Session {
    /// Marks the exercise as helped, because it had a hint on an earlier visit.
    pub fn mark_exercise_helped(&mut self) {
        if let Some(exercise) = &mut self.exercise {
            exercise.was_helped = true;
        }
    }

    /// The move that the current lesson step demonstrates, while the learner is to move.
    pub fn example(&self) -> Option<Turn> {
        let exercise = self.exercise?;
        if !exercise.accepts_moves() || exercise.subject.step().is_none() {
            return None;
        }
        Some(self.record.next_play()?.turn)
    }

    /// The next move of a puzzle's best line, while that line is played automatically. This move replaces the
    /// engine's answer.
    pub fn scripted_move(&self) -> Option<Placement> {
        if self.exercise?.status != ExerciseStatus::PlayingBestLine {
            return None;
        }
        Some(self.record.next_play()?.turn.placement)
    }
}
