//! Practice of a person's costliest mistakes, as puzzles with spaced repetition.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::GameReview;
use crate::formats::{ExerciseProgress, hash};
use crate::game::{Player, Record, Roster, turn_text};
use crate::protocol::{Answer, Question, QuestionKind};
use crate::rules::{Game, Placement, Turn};

/// The largest loss, in tenths of a point, at which a tried move still counts as right.
const MAX_ACCEPTED_LOSS: i32 = 10;
/// The most tasks that one player gets from one game.
const MAX_TASKS_PER_GAME: usize = 5;
/// The most tasks in one round of practice.
const MAX_TASKS_PER_ROUND: usize = 10;
/// The days until a missed task is due again: first after the miss, and then after it has been solved once.
const REPEAT_AFTER_DAYS: [usize; 2] = [1, 3];

/// A position in which a person made a mistake, to be solved again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PracticeTask {
    pub record: Rc<Record>,
    /// The index of the mistaken move, which is the number of moves before it.
    pub move_index: usize,
    pub player: usize,
    pub played: Turn,
    pub best: Turn,
    /// What the played move lost, in tenths of a point.
    pub loss: i32,
    /// The task's id in the stored progress. It is a hash of the person and the position, and so is the same
    /// in any game.
    id: String,
    /// The ids that the task had before its person was merged with another.
    former_ids: Vec<String>,
}

/// The id of the task in this position, for the person with this [key](practice_key).
fn task_id(key: &str, game: &Game) -> String {
    let pieces: String = game.pieces().iter().map(|&turn| turn_text::write(game, turn)).collect();
    format!("{:08x}", hash(&[key, game.setup().variant.name, &pieces].concat()) >> 32)
}

/// The key under which a player's mistakes are grouped: the roster id, or else the name. Unnamed players
/// share one key.
pub(crate) fn practice_key(player: &Player) -> &str {
    player.person().unwrap_or(player.name().trim())
}

/// The prefix of the progress keys that record a task as solved or as missed. The day follows it.
fn progress_prefix(id: &str, is_solved: bool) -> String {
    format!("{}-{id}-", if is_solved { "solved" } else { "missed" })
}

impl PracticeTask {
    /// The tasks for each person's worst mistakes in a reviewed game.
    pub fn from_game(record: &Rc<Record>) -> Vec<Self> {
        let review = GameReview(record);
        let placers: Vec<usize> = record.game().placers().collect();
        let plays = record.plays();
        let mut tasks = Vec::<Self>::new();
        for moves in review.faults().into_iter().filter(|&moves| plays[moves].author.level().is_none()) {
            let player = placers[moves];
            if tasks.iter().filter(|task| task.player == player).count() == MAX_TASKS_PER_GAME {
                continue;
            }
            let Some(([played, best], loss)) = review.fault_at(moves).zip(review.loss(moves)) else {
                continue;
            };
            let game = record.game().after(moves);
            let id = task_id(practice_key(&record.participants.players[player]), &game);
            if game.to_move() == Some(played.colour) {
                tasks.push(Self {
                    record: record.clone(),
                    move_index: moves,
                    player,
                    played,
                    best,
                    loss,
                    id,
                    former_ids: Vec::new(),
                });
            }
        }
        tasks
    }

    /// Makes the task count the results that were stored under its person's former ids.
    pub fn with_former_ids(mut self, roster: &Roster) -> Self {
        if let Some(person) = self.person().person().and_then(|id| roster.person(id)) {
            let game = self.record.game().after(self.move_index);
            self.former_ids = person.former_ids.iter().map(|id| task_id(id, &game)).collect();
        }
        self
    }

    pub fn person(&self) -> &Player {
        &self.record.participants.players[self.player]
    }

    /// The days on which the task was solved, or missed, in order.
    fn result_days(&self, is_solved: bool, progress: &ExerciseProgress) -> BTreeSet<usize> {
        let mut days = BTreeSet::new();
        for id in self.former_ids.iter().chain([&self.id]) {
            days.extend(progress.days(&progress_prefix(id, is_solved)));
        }
        days
    }

    fn has_result_on(&self, is_solved: bool, progress: &ExerciseProgress, day: usize) -> bool {
        self.result_days(is_solved, progress).contains(&day)
    }

    /// Whether the task should be practised on this device: the mistake was made by a local player who is in
    /// the roster or moved here, or it has been missed here before. An imported move is recognised by having
    /// no timestamp.
    pub fn belongs_on_device(&self, progress: &ExerciseProgress) -> bool {
        let person = self.person();
        let was_made_here = self.record.plays()[self.move_index].made_at.is_some();
        let was_missed = !self.result_days(false, progress).is_empty();
        was_missed || !person.is_remote() && (person.person().is_some() || was_made_here)
    }

    /// Whether the task is new, or its repetition interval has passed. Days are counted from 1970.
    fn is_due(&self, progress: &ExerciseProgress, today: usize) -> bool {
        let solved_days = self.result_days(true, progress);
        let Some(last_miss) = self.result_days(false, progress).pop_last() else {
            return solved_days.is_empty();
        };
        let solved_since_miss: Vec<usize> = solved_days.into_iter().filter(|&day| day > last_miss).collect();
        let last = solved_since_miss.iter().copied().max().unwrap_or(last_miss);
        REPEAT_AFTER_DAYS.get(solved_since_miss.len()).is_some_and(|&days| today >= last.saturating_add(days))
    }

    /// Keeps the tasks that are due, without duplicates, and sorts them by largest loss.
    pub fn due(mut tasks: Vec<Self>, progress: &ExerciseProgress, today: usize) -> Vec<Self> {
        tasks.retain(|task| task.is_due(progress, today));
        tasks.sort_by_key(|task| (task.id.clone(), Reverse(task.loss)));
        tasks.dedup_by(|one, other| one.id == other.id);
        tasks.sort_by_key(|task| Reverse(task.loss));
        tasks
    }
}

/// The state of the current practice task.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PracticePhase {
    /// Waiting for the first try.
    Trying,
    /// The engine is evaluating this tried move.
    Checking(Turn),
    /// The last try lost this many tenths of a point. The player may try again.
    Wrong(i32),
    /// This tried move was the best, or nearly as good.
    Right(Turn),
    /// The player asked to see the answer.
    AnswerShown,
    /// All tasks of the round are done.
    Finished,
}

/// One round of practice tasks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PracticeRound {
    pub tasks: Vec<PracticeTask>,
    /// The index of the current task.
    pub task_index: usize,
    pub phase: PracticePhase,
    /// For each task that has been tried, whether the first try was right.
    pub results: Vec<bool>,
}

impl PracticeRound {
    /// Starts a round with the first few tasks. `None` if there are no tasks.
    pub fn from_tasks(mut tasks: Vec<PracticeTask>) -> Option<Self> {
        tasks.truncate(MAX_TASKS_PER_ROUND);
        (!tasks.is_empty()).then_some(Self {
            tasks,
            task_index: 0,
            phase: PracticePhase::Trying,
            results: Vec::new(),
        })
    }

    /// Resumes the round at the task `index`, and restores today's results for the earlier tasks from
    /// `progress`.
    pub fn resume(&mut self, index: usize, progress: &ExerciseProgress, today: usize) {
        self.task_index = index.min(self.tasks.len() - 1);
        let was_solved = |task: &PracticeTask| {
            task.has_result_on(true, progress, today) && !task.has_result_on(false, progress, today)
        };
        self.results = self.tasks[..self.task_index].iter().map(was_solved).collect();
    }

    pub fn task(&self) -> &PracticeTask {
        &self.tasks[self.task_index]
    }

    /// Whether the player may try a move.
    pub fn accepts_moves(&self) -> bool {
        matches!(self.phase, PracticePhase::Trying | PracticePhase::Wrong(_))
    }

    /// The position to show: the task's, plus the tried move while it is being checked or once it is right.
    pub fn position(&self) -> Record {
        let task = self.task();
        let mut game = task.record.game().after(task.move_index);
        if let PracticePhase::Checking(turn) | PracticePhase::Right(turn) = self.phase {
            _ = game.place(turn);
        }
        task.record.study_of(game)
    }

    /// Judges a tried move at once if it is the best or the original mistake, or else leaves it for the
    /// engine.
    pub fn try_move(&mut self, placement: Placement) {
        let task = self.task();
        let turn = Turn { placement, ..task.played };
        self.phase = match turn {
            _ if !self.accepts_moves() => self.phase,
            _ if turn == task.best => PracticePhase::Right(turn),
            _ if turn == task.played => PracticePhase::Wrong(task.loss),
            _ => PracticePhase::Checking(turn),
        };
    }

    /// The engine request that evaluates the tried move, while one is being checked.
    pub fn question(&self) -> Option<Question> {
        let PracticePhase::Checking(turn) = self.phase else { return None };
        let game = self.task().record.game().after(self.task().move_index);
        Some(Question { game, kind: QuestionKind::DeepReview(turn), seed: 0, time_limit: None })
    }

    /// Judges the tried move by the engine's answer.
    pub fn apply_answer(&mut self, answer: &Answer) {
        if let PracticePhase::Checking(turn) = self.phase {
            self.phase = if answer.loss <= MAX_ACCEPTED_LOSS {
                PracticePhase::Right(turn)
            } else {
                PracticePhase::Wrong(answer.loss)
            };
        }
    }

    /// Reveals the answer or, if it is already known, advances to the next task.
    pub fn advance(&mut self) {
        match self.phase {
            PracticePhase::Trying | PracticePhase::Checking(_) | PracticePhase::Wrong(_) => {
                self.phase = PracticePhase::AnswerShown;
            }
            _ if self.task_index + 1 < self.tasks.len() => {
                self.task_index += 1;
                self.phase = PracticePhase::Trying;
            }
            _ => self.phase = PracticePhase::Finished,
        }
    }

    /// Records the result of the first try at the current task, once it is judged, and returns the progress
    /// entry to store. After a miss or a look at the answer, no other try on that day counts as solved.
    pub fn take_result(&mut self, progress: &ExerciseProgress, today: usize) -> Option<ExerciseProgress> {
        let is_solved = match self.phase {
            _ if self.results.len() > self.task_index => return None,
            PracticePhase::Trying | PracticePhase::Checking(_) | PracticePhase::Finished => return None,
            PracticePhase::Right(_) => !self.task().has_result_on(false, progress, today),
            PracticePhase::Wrong(_) | PracticePhase::AnswerShown => false,
        };
        self.results.push(is_solved);
        Some(ExerciseProgress::of(&format!("{}{today}", progress_prefix(&self.task().id, is_solved))))
    }
}
