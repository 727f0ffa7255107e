//! A goal with its par: which move to hint at, how to defend, and how well it was done.

use super::goal::Goal;
use super::solver::Solver;
use crate::rules::{Game, Placement};

/// What a challenge or a puzzle sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub goal: Goal,
    /// The best that can be done against the best defence: the largest lead in an ending, and otherwise the fewest
    /// pieces. Puzzles have none.
    pub par: Option<u8>,
}

/// A move that the solver has chosen, and the work that it took.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SolverChoice {
    pub placement: Option<Placement>,
    pub nodes: u32,
}

impl Task {
    /// The goal at par, and then in ever easier forms down to the goal itself.
    pub fn graded_goals(self) -> Vec<Goal> {
        match (self.goal, self.par) {
            (Goal::Cover { stars, pieces }, Some(par)) => {
                (par..=pieces).map(|pieces| Goal::Cover { stars, pieces }).collect()
            }
            (Goal::Win { lead }, Some(par)) => {
                (lead..=par.into()).rev().map(|lead| Goal::Win { lead }).collect()
            }
            _ => vec![self.goal],
        }
    }

    /// The player's best move, which is none if the goal is out of reach.
    pub fn hint(self, game: &Game) -> SolverChoice {
        let mut choice = SolverChoice::default();
        for goal in self.graded_goals() {
            let mut solver = Solver::new(goal, game);
            choice = SolverChoice { placement: solver.best_move(game), nodes: choice.nodes + solver.nodes() };
            if choice.placement.is_some() {
                break;
            }
        }
        choice
    }

    /// The opponent's best move: one that refutes the goal, or else one that keeps the player furthest from par.
    pub fn reply(self, game: &Game) -> SolverChoice {
        let mut choice = SolverChoice::default();
        for goal in self.graded_goals().into_iter().rev() {
            let mut solver = Solver::new(goal, game);
            let placement = solver.best_move(game);
            let is_refuted = !solver.is_solvable(game);
            choice = SolverChoice { placement, nodes: choice.nodes + solver.nodes() };
            if is_refuted {
                break;
            }
        }
        choice
    }

    /// By how many pieces or points a game that met the goal falls short of par.
    pub fn shortfall(self, game: &Game) -> u8 {
        let Some(par) = self.par else { return 0 };
        let solver = Solver::new(self.goal, game);
        match self.goal {
            Goal::Win { .. } => (i32::from(par) - solver.lead(game.position())).try_into().unwrap_or(0),
            _ => solver.pieces_used(game).saturating_sub(par),
        }
    }
}
