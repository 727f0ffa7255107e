//! Sequential halving, a root strategy for small budgets (Danihelka and others, "Policy improvement by planning with
//! Gumbel", 2022). Moves sampled from the policy get equal visits, the worse half is dropped, and so on.

use std::cmp::Ordering;

use super::{Candidate, GraphSearch};
use crate::engine::pattern_net::{Encodable, Evaluator};
use crate::engine::sides::Sides;

/// How many logits one unit of value is worth, when the search's result is added to the policy.
pub(crate) const VALUE_LOGIT_SCALE: f32 = 36.0;

impl GraphSearch {
    /// Spends about this many visits on a search that has been started, and returns the last move left.
    pub fn sequential_halving<S: Encodable>(
        &mut self,
        evaluator: &mut Evaluator<S>,
        root: &S::State,
        sides: &Sides,
        nodes: u32,
    ) -> Option<Candidate> {
        let mut left: Vec<(usize, Candidate)> = self.candidates().enumerate().collect();
        let rounds = left.len().next_power_of_two().ilog2().max(1) as usize;
        let rank =
            |(_, candidate): &(usize, Candidate)| candidate.logit + VALUE_LOGIT_SCALE * candidate.value;
        for _ in 0..rounds {
            let visits = (nodes as usize / rounds).checked_div(left.len())?.max(1);
            for (index, candidate) in &mut left {
                for _ in 0..visits {
                    self.simulate(evaluator, root, sides, Some(*index));
                }
                *candidate = self.candidates().nth(*index)?;
            }
            left.sort_by(|one, other| rank(other).partial_cmp(&rank(one)).unwrap_or(Ordering::Equal));
            left.truncate(left.len().div_ceil(2));
        }
        left.first().map(|&(_, candidate)| candidate)
    }
}
