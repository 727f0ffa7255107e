//! Playing a challenge or a puzzle: the verdict after each move, the opponent's replies, and hints in steps.

use super::goal::Goal;
use super::solver::Solver;
use super::task::Task;
use super::{Command, Exercise, ExerciseStatus, ExerciseSubject, News, Session, SessionChange};
use crate::game::{Author, Timestamp};
use crate::rules::{Cell, Game, Piece, Position, Turn};

/// How much of a move a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HintStep {
    Piece,
    Corner,
    Move,
}

/// A good move, and how much of it the player has been shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hint {
    pub turn: Turn,
    pub step: HintStep,
    /// Whether moves had to be taken back first, because the goal was out of reach.
    pub went_back: bool,
}

impl Hint {
    pub fn piece(self, position: &Position) -> Piece {
        position.tables.piece(self.turn.placement)
    }

    /// The anchor that the move covers, from the step that shows it.
    pub fn corner(self, position: &Position) -> Option<Cell> {
        let anchors = position.anchors(self.turn.colour);
        let corner = position.tables.cells(self.turn.placement).find(|&cell| anchors.contains(cell));
        corner.filter(|_| self.step == HintStep::Corner)
    }
}

/// What the board shows to have gone wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// A star cannot be covered any more.
    MissedStar,
    /// The pieces that are left fit nowhere.
    NoRoom,
    SingleTooEarly,
    /// The opponent has covered a star.
    StarTaken,
    /// The game has ended without a win.
    NotAhead,
    /// The opponent's reply has made a win impossible.
    Refuted,
}

impl Exercise {
    /// Why the task has failed in this game, given that it has.
    pub fn failure(self, game: &Game) -> Failure {
        let position = game.position();
        match self.goal() {
            Some(Goal::Cover { .. }) => Failure::MissedStar,
            Some(Goal::Block { .. }) => Failure::StarTaken,
            Some(Goal::Win { .. }) if game.to_move().is_none() => Failure::NotAhead,
            Some(Goal::Win { .. }) | None => Failure::Refuted,
            Some(Goal::Bonus)
                if position.pieces_left(game.setup().first).all(|piece| position.tables.size(piece) > 1) =>
            {
                Failure::SingleTooEarly
            }
            Some(Goal::Bonus | Goal::PlaceAll | Goal::KeepMoving { .. }) => Failure::NoRoom,
        }
    }

    /// Carries out a command in an exercise that has this task.
    pub(super) fn work_on(
        &mut self,
        task: Task,
        session: &mut Session,
        command: Command,
        now: Timestamp,
    ) -> SessionChange {
        let change = match (command, self.status) {
            (Command::Hint, ExerciseStatus::Trying) => return self.show_more(task, session),
            (Command::Place(placement), ExerciseStatus::Trying) => session.place(placement, now),
            (Command::EngineAnswer(_), ExerciseStatus::Replying(placement)) => {
                let author = Author::from_level(session.record.level_on_turn());
                session.commit(placement, author, false, now)
            }
            _ => SessionChange::Nothing,
        };
        if change != SessionChange::Nothing {
            // A colour that has no pieces in the exercise is not news when it is skipped.
            session.news = None;
            self.judge(task, session);
        }
        change
    }

    /// Works out the status after a move.
    fn judge(&mut self, task: Task, session: &Session) {
        let game = session.record.game();
        let mut solver = Solver::new(task.goal, game);
        let was_astray = self.is_astray;
        self.hint = None;
        self.is_astray = was_astray || !solver.is_solvable(game);
        if self.is_astray && !was_astray {
            self.wrong_tries = self.wrong_tries.saturating_add(1);
        }
        self.status = match solver.verdict(game) {
            Some(true) => ExerciseStatus::Done,
            Some(false) => ExerciseStatus::Failed,
            None if !solver.is_players_turn(game) => {
                task.reply(game).placement.map_or(ExerciseStatus::Failed, ExerciseStatus::Replying)
            }
            // The rest of a real game can be long, so a lost one ends with the reply that refutes it.
            None if was_astray && self.is_endgame_puzzle() && session.record.last_move_was_computers() => {
                ExerciseStatus::Failed
            }
            None => ExerciseStatus::Trying,
        };
        if self.status == ExerciseStatus::Done {
            self.shortfall = task.shortfall(game);
        }
    }

    /// Shows the first step of a hint, or the next step of the one that is shown.
    fn show_more(&mut self, task: Task, session: &mut Session) -> SessionChange {
        let hint = match self.hint {
            Some(hint) if hint.step == HintStep::Piece => {
                Hint { step: HintStep::Corner, went_back: false, ..hint }
            }
            Some(hint) => Hint { step: HintStep::Move, ..hint },
            None => {
                let Some(hint) = first_hint(task, session) else { return SessionChange::Nothing };
                hint
            }
        };
        self.hint = Some(hint);
        self.is_astray = false;
        // Pointing at a challenge's only piece gives nothing away, and so costs no star.
        let is_free = matches!(self.subject, ExerciseSubject::Challenge(_))
            && hint.step == HintStep::Piece
            && !hint.went_back
            && session.position().pieces_left(hint.turn.colour).count() == 1;
        if !is_free {
            self.most_help = self.most_help.max(Some(hint.step));
        }
        if hint.step == HintStep::Move {
            session.news = Some(News::Hint(None));
            SessionChange::ShowHint(hint.turn.placement)
        } else {
            // Any piece that is held goes back to the hand, so that the hint is what stands out.
            session.begin_turn(None)
        }
    }
}

/// A hint for the latest position from which the goal can still be met. Any later moves are taken back.
fn first_hint(task: Task, session: &mut Session) -> Option<Hint> {
    let game = session.record.game().clone();
    let solver = Solver::new(task.goal, &game);
    let played = game.turns().len();
    let mut own_turns =
        (0..=played).rev().map(|moves| game.after(moves)).filter(|it| solver.is_players_turn(it));
    let (earlier, placement) =
        own_turns.find_map(|it| task.hint(&it).placement.map(|placement| (it, placement)))?;
    let taken_back = played - earlier.turns().len();
    session.record_mut().take_back(taken_back);
    let turn = Turn { colour: earlier.to_move()?, placement };
    Some(Hint { turn, step: HintStep::Piece, went_back: taken_back > 0 })
}
