//! Exercises, which are lesson steps, challenges and puzzles. A lesson step has one move, which is stored as the main
//! line of a record whose cursor starts at the root. The others have a [task](Task).

use super::challenges::{Challenge, MAX_STARS};
use super::goal::Goal;
use super::lessons::{Lesson, LessonStep};
use super::puzzles::Puzzle;
use super::solving::{Hint, HintStep};
use super::task::Task;
use super::{Command, Session, SessionChange};
use crate::game::{Level, Record, Timestamp};
use crate::rules::{Piece, Placement, Position, Turn};

/// Identifies an exercise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ExerciseSubject {
    /// A lesson and the index of one of its steps.
    Lesson(&'static Lesson, usize),
    Challenge(Challenge),
    Puzzle(Puzzle),
}

/// How far the player has got in an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExerciseStatus {
    /// The exercise is waiting for the player's move.
    Trying,
    /// A lesson step has restarted, after a legal move that did not do what the step teaches.
    Missed,
    /// The opponent is about to make this move.
    Replying(Placement),
    /// The task has failed, and the board shows why.
    Failed,
    Done,
}

/// The state of an exercise in progress.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Exercise {
    pub subject: ExerciseSubject,
    /// What a challenge or a puzzle sets.
    pub task: Option<Task>,
    /// Whether the screen shows every score and hand, as in a game, and not the goal's strip.
    pub is_shown_as_game: bool,
    pub status: ExerciseStatus,

    // This try.
    /// The hint for the present position, as far as it has been shown.
    pub hint: Option<Hint>,
    /// Whether a move has put the goal out of reach. The player is not told until the board shows it.
    pub is_astray: bool,
    /// By how many pieces or points a task that is done fell short of par.
    pub shortfall: u8,

    // All the tries since the exercise was opened.
    /// The most that any hint has given away. A puzzle with a hint does not count as solved.
    pub most_help: Option<HintStep>,
    /// How many times a move has put the goal out of reach.
    pub wrong_tries: u8,

    // A lesson step.
    /// The only piece that can be picked.
    pub only_piece: Option<Piece>,
    /// The wrong placement in which the piece starts, for the learner to correct.
    pub wrong_start: Option<Placement>,
}

impl ExerciseSubject {
    /// The lesson step, or `None` for a challenge or a puzzle.
    pub fn step(self) -> Option<&'static LessonStep> {
        if let Self::Lesson(lesson, step) = self { lesson.steps.get(step) } else { None }
    }

    /// Its place in its lesson, its chapter or the puzzles, from 1.
    pub fn number(self) -> usize {
        match self {
            Self::Lesson(_, step) => step + 1,
            Self::Challenge(challenge) => challenge.number(),
            Self::Puzzle(puzzle) => puzzle.number,
        }
    }

    /// The next step of a lesson, or the next challenge of a chapter.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Lesson(lesson, step) => {
                (step + 1 < lesson.steps.len()).then_some(Self::Lesson(lesson, step + 1))
            }
            Self::Challenge(challenge) => challenge.next().map(Self::Challenge),
            Self::Puzzle(_) => None,
        }
    }

    /// The record to start from, and the task if there is one.
    fn start(self) -> Option<(Record, Option<Task>)> {
        let (mut record, task) = match self {
            Self::Lesson(lesson, _) => {
                let mut game = self.step()?.game(lesson)?;
                game.place(Turn { colour: game.to_move()?, placement: self.step()?.example(&game)? }).ok()?;
                let mut record = Record::with_guests(game);
                record.take_back(1);
                return Some((record, None));
            }
            Self::Challenge(challenge) => challenge.record()?,
            Self::Puzzle(puzzle) => {
                (Record::with_guests(puzzle.start()?), Task { goal: puzzle.goal()?, par: None })
            }
        };
        let player = record.game().placer(record.to_move()?);
        for opponent in (0..record.game().setup().players()).filter(|&seat| seat != player) {
            record.set_seat_level(opponent, Some(Level::MASTER));
        }
        Some((record, Some(task)))
    }

    /// Starts a session for this exercise.
    pub fn start_session(self) -> Option<Session> {
        let (record, task) = self.start()?;
        let only_piece = record.next_play().map(|play| record.game().tables().piece(play.turn.placement));
        let wrong_start = self.step().and_then(|step| step.wrong_start(record.game()));
        let mut session = Session::new(record);
        if let Some(piece) = only_piece {
            session.fitting = [piece].into();
        }
        let is_shown_as_game = matches!(self, Self::Puzzle(_))
            && task.is_some_and(|task| needs_every_hand(task.goal, session.record.game().position()));
        session.exercise = Some(Exercise {
            subject: self,
            task,
            is_shown_as_game,
            status: ExerciseStatus::Trying,
            hint: None,
            is_astray: false,
            shortfall: 0,
            most_help: None,
            wrong_tries: 0,
            only_piece,
            wrong_start,
        });
        Some(session)
    }
}

/// Whether a puzzle is about the scores, or about more opposing hands than the goal's strip has room for.
fn needs_every_hand(goal: Goal, start: &Position) -> bool {
    match goal {
        Goal::Win { .. } => true,
        Goal::Cover { pieces: 1, .. } => false,
        _ => start.colours().filter(|&colour| start.can_place(colour)).count() > 2,
    }
}

impl Exercise {
    /// Whether the exercise is waiting for the player's move.
    pub fn accepts_moves(self) -> bool {
        matches!(self.status, ExerciseStatus::Trying | ExerciseStatus::Missed)
    }

    pub fn has_ended(self) -> bool {
        matches!(self.status, ExerciseStatus::Done | ExerciseStatus::Failed)
    }

    pub fn was_helped(self) -> bool {
        self.most_help.is_some()
    }

    pub fn goal(self) -> Option<Goal> {
        self.task.map(|task| task.goal)
    }

    /// Whether the points decide the task.
    pub fn is_about_points(self) -> bool {
        matches!(self.goal(), Some(Goal::Win { .. }))
    }

    /// Whether this is a puzzle about winning a real game.
    pub fn is_endgame_puzzle(self) -> bool {
        matches!(self.subject, ExerciseSubject::Puzzle(_)) && self.is_about_points()
    }

    /// The stars for a challenge that is done. Each piece or point short of par costs one. So does a hint, or two if it
    /// showed the whole move. Wrong tries cost nothing.
    pub fn stars(self) -> Option<u8> {
        let for_help = match self.most_help {
            None => 0,
            Some(HintStep::Piece | HintStep::Corner) => 1,
            Some(HintStep::Move) => 2,
        };
        let has_stars =
            matches!(self.subject, ExerciseSubject::Challenge(_)) && self.status == ExerciseStatus::Done;
        has_stars.then(|| MAX_STARS.saturating_sub(self.shortfall).saturating_sub(for_help).max(1))
    }

    /// The name to add to the stored progress, once a lesson's last step or a challenge is done.
    pub fn completion_key(self) -> Option<String> {
        match self.subject {
            ExerciseSubject::Lesson(lesson, _) if self.status == ExerciseStatus::Done => {
                self.subject.next().is_none().then(|| lesson.name.to_owned())
            }
            ExerciseSubject::Challenge(challenge) => self.stars().map(|stars| challenge.stars_key(stars)),
            _ => None,
        }
    }

    /// Carries out a session command under the exercise's rules. Undo restarts the exercise.
    pub(super) fn command(
        mut self,
        session: &mut Session,
        command: Command,
        now: Timestamp,
    ) -> SessionChange {
        let change = match (command, self.task, self.subject.step()) {
            (Command::Undo, ..) => self.restart(session, ExerciseStatus::Trying),
            (_, Some(task), _) => self.work_on(task, session, command, now),
            (Command::Place(placement), _, Some(step)) if self.accepts_moves() => {
                let is_met = step.is_met_by(session.record.game(), placement);
                match session.place(placement, now) {
                    SessionChange::Nothing => SessionChange::Nothing,
                    change if is_met => {
                        self.status = ExerciseStatus::Done;
                        change
                    }
                    _ => self.restart(session, ExerciseStatus::Missed),
                }
            }
            _ => SessionChange::Nothing,
        };
        session.exercise = Some(self);
        change
    }

    /// Resets the session to the exercise's starting position. The hints and wrong tries so far still count, except
    /// in a challenge that is done, where another try is how to earn the stars that a hint has cost.
    fn restart(&mut self, session: &mut Session, status: ExerciseStatus) -> SessionChange {
        if let Some(fresh) = self.subject.start_session() {
            *session = fresh;
        }
        if self.stars().is_some() {
            self.most_help = None;
            self.wrong_tries = 0;
        }
        *self = Self { status, hint: None, is_astray: false, shortfall: 0, ..*self };
        SessionChange::NewTurn
    }
}

impl Session {
    /// Marks the exercise as helped, because it had a hint on an earlier visit.
    pub fn mark_exercise_helped(&mut self) {
        if let Some(exercise) = &mut self.exercise {
            exercise.most_help = Some(HintStep::Piece);
        }
    }

    /// The move to outline while the learner is to move: a lesson step's example, or the last step of a hint.
    pub fn example(&self) -> Option<Turn> {
        let exercise = self.exercise.filter(|exercise| exercise.accepts_moves())?;
        match exercise.subject.step() {
            Some(_) => Some(self.record.next_play()?.turn),
            None => exercise.hint.filter(|hint| hint.step == HintStep::Move).map(|hint| hint.turn),
        }
    }

    /// The opponent's next move in a challenge or a puzzle. It takes the place of the engine's answer.
    pub fn scripted_move(&self) -> Option<Placement> {
        if let ExerciseStatus::Replying(placement) = self.exercise?.status { Some(placement) } else { None }
    }
}
