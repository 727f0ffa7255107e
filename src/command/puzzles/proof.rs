//! The proof that a position and a goal make a puzzle.

use crate::rules::{Game, Placement};
use crate::session::goal::Goal;
use crate::session::solver::Solver;

/// The fewest legal first moves that a puzzle may have.
const MIN_CHOICES: usize = 4;
/// The most first moves that may be right.
const MAX_SOLUTIONS: usize = 4;
/// The fewest legal first moves for each one that is right.
const MIN_CHOICES_PER_SOLUTION: usize = 3;

/// A goal that can be met against every defence, but only after few of the first moves.
pub(super) struct Proof {
    pub start: Game,
    pub goal: Goal,
    /// All the first moves that are right.
    pub solutions: Vec<Placement>,
    /// The game played on with the best moves of both sides, until the goal is met.
    pub line: Game,
    /// The solver, which remembers what it has searched.
    pub solver: Solver,
}

impl Proof {
    /// Searches every first move. Returns `None` if this is no puzzle, or if that takes `node_limit` nodes.
    pub fn search(start: &Game, goal: Goal, node_limit: u32) -> Option<Self> {
        let choices = start.position().legal_placements(start.to_move()?).len();
        let mut solver = Solver::new(goal, start).with_node_limit(node_limit);
        if choices < MIN_CHOICES || solver.verdict(start).is_some() || !solver.is_solvable(start) {
            return None;
        }
        let solutions = solver.solutions(start);
        if solutions.len() > MAX_SOLUTIONS.min(choices / MIN_CHOICES_PER_SOLUTION) {
            return None;
        }
        let line = solver.best_line(start);
        if solver.verdict(&line) != Some(true) || solver.has_given_up() {
            return None;
        }
        Some(Self { start: start.clone(), goal, solutions, line, solver: solver.with_node_limit(u32::MAX) })
    }
}
