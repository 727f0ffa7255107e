//! Monte Carlo tree search with the PUCT rule. Each simulation follows the moves with the best value and prior to a
//! new leaf, and evaluates that leaf instead of playing the game out.

pub(crate) mod halving;
mod pruning;

use std::cmp::Reverse;

use fastrand::Rng;

use super::effort::Budget;
use super::pattern_net::{Encodable, Evaluator};
use super::pausing::SearchProgress;
use super::sides::Sides;
use super::simulator::Scores;
use crate::rules::Placement;

/// The tree's capacity, which takes 67 MB. The search stops when the tree is full.
const MAX_NODES: usize = 2_400_000;
/// How many moves are kept at the root, taking those with the highest priors.
const ROOT_MOVES: usize = 160;
/// How many moves are kept below the root.
const INNER_MOVES: usize = 24;
/// The PUCT constant: how much a move's prior counts against its mean value.
const EXPLORATION: f32 = 1.1;
/// How far below its parent's value an unvisited move is rated, so that the search goes deep before it goes wide.
const FIRST_PLAY_URGENCY: f32 = 0.04;
/// The temperature of the softmax that turns logits into priors.
const POLICY_TEMPERATURE: f32 = 1.2;
/// The scale of the Gumbel noise on the root's logits, which makes games vary.
const ROOT_NOISE: f32 = 0.1;
/// An opening move is drawn from those with at least this share of the best one's visits.
const OPENING_SHARE: f32 = 0.3;
/// The weight of a move's value beside its visit count: enough to break a tie, and no more.
const TIE_BREAK_WEIGHT: f32 = 0.4;
/// A move gets a vote only if it has more than the root's visits divided by this.
const VOTE_DIVISOR: u32 = 32;
/// How many simulations are run at a time.
const BATCH_SIZE: usize = 4;
/// Below this many nodes, the budget is checked after each batch. Later it is checked only at each pause.
const SHORT_SEARCH_NODES: u32 = 64;
pub(super) const NODES_PER_PAUSE: u32 = 32;
/// The lower limit on a logarithm's argument, so that the result stays finite.
const LOG_EPSILON: f32 = 1e-9;

/// A position in the search tree.
#[derive(Clone, Copy)]
struct TreeNode {
    /// The move that leads to this node.
    placement: Placement,
    /// The policy's probability for the move.
    prior: f32,
    visits: u32,
    /// The sum of the backed-up values for the side that moved into this position.
    mover_value_sum: f32,
    /// The sum of the backed-up values for the side that moves from this position.
    replier_value_sum: f32,
    /// The index of the first child. The children are contiguous, and sorted by falling prior.
    first_child: u32,
    child_count: u32,
}

/// The search's statistics for one root move.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub placement: Placement,
    /// The policy's logit with any root noise, up to a constant that all candidates share.
    pub logit: f32,
    pub visits: u32,
    /// The mean value for the side that makes the move, from −1 to 1.
    pub value: f32,
    /// Each colour's mean expected final score after the move.
    pub expected_scores: Scores,
}

/// A search tree, with the buffers that its simulations reuse.
#[derive(Default)]
pub(crate) struct TreeSearch {
    /// The nodes, with the root at index 0 and its children straight after it.
    tree: Vec<TreeNode>,
    /// For each root move, at its node's index: the sum of the evaluations below it since the root was set, and their
    /// number.
    score_sums: Vec<(Scores, f32)>,
    /// How many visits the root already had when this search began.
    inherited_visits: u32,
    /// The root's evaluation.
    root_scores: Scores,
    /// The typical error of the root's evaluation, which scales leads into values.
    value_scale: f32,

    // Settings.
    /// Whether values measure the gain over the root's evaluation, so that points still matter in a decided game.
    pub is_centred: bool,

    // Scratch space.
    /// The moves of the node that is being expanded, with their logits.
    scored: Vec<(f32, Placement)>,
    /// The nodes from the root to the leaf, each with the side on turn.
    path: Vec<(usize, usize)>,
}

/// Draws standard Gumbel noise. Adding it to each logit and taking the largest samples from their softmax.
pub(crate) fn gumbel(random: &mut Rng) -> f32 {
    -(-random.f32().max(LOG_EPSILON).ln()).max(LOG_EPSILON).ln()
}

impl TreeSearch {
    /// Starts a new tree for choosing a move, with the usual number of root moves and the usual noise.
    pub fn start<S: Encodable>(
        &mut self,
        evaluator: &mut Evaluator<S>,
        root: &S::State,
        sides: &Sides,
        random: &mut Rng,
    ) {
        self.start_with(evaluator, root, sides, ROOT_MOVES, || ROOT_NOISE * gumbel(random));
    }

    /// Starts a new tree with at most this many root moves, adding `noise` to each one's logit.
    pub fn start_with<S: Encodable>(
        &mut self,
        evaluator: &mut Evaluator<S>,
        root: &S::State,
        sides: &Sides,
        most_moves: usize,
        mut noise: impl FnMut() -> f32,
    ) {
        self.root_scores = evaluator.evaluate(root);
        self.value_scale = evaluator.simulator.uncertainty(root);
        self.scored.clear();
        evaluator.scored_moves(root, &mut self.scored);
        for (logit, _) in &mut self.scored {
            *logit += noise();
        }
        let value =
            self.values(sides, self.root_scores)[sides.on_turn(&evaluator.simulator, root).unwrap_or(0)];
        self.tree.clear();
        // No move leads to the root, so any move fills its `placement`.
        if let Some(&(_, any)) = self.scored.first() {
            self.tree.push(TreeNode { visits: 1, replier_value_sum: value, ..TreeNode::new(any, 1.0) });
        }
        self.add_children(0, most_moves);
        self.score_sums = vec![Default::default(); self.tree.len()];
        self.inherited_visits = 1;
    }

    /// Turns an evaluation into each side's value.
    fn values(&self, sides: &Sides, expected_scores: Scores) -> [f32; 4] {
        if self.is_centred {
            let gains = std::array::from_fn(|colour| expected_scores[colour] - self.root_scores[colour]);
            return sides.values(gains, Scores::default(), self.value_scale);
        }
        sides.values(expected_scores, self.root_scores, self.value_scale)
    }

    /// Expands a node with the best of the moves in `scored`, sorted by falling prior.
    fn add_children(&mut self, parent: usize, most: usize) {
        let by_falling_logit = |one: &(f32, Placement), other: &(f32, Placement)| other.0.total_cmp(&one.0);
        if self.scored.len() > most {
            self.scored.select_nth_unstable_by(most, by_falling_logit);
            self.scored.truncate(most);
        }
        self.scored.sort_unstable_by(by_falling_logit);
        let Some(&(highest, _)) = self.scored.first() else { return };
        for (logit, _) in &mut self.scored {
            *logit = ((*logit - highest) / POLICY_TEMPERATURE).exp();
        }
        let total: f32 = self.scored.iter().map(|&(weight, _)| weight).sum();
        if self.tree.len() + most > self.tree.capacity() {
            // The tree grows in two steps at most, since wasm's memory never shrinks and doubling would overshoot the cap.
            let capacity = if self.tree.len() < MAX_NODES / 32 { MAX_NODES / 16 } else { MAX_NODES };
            self.tree.reserve_exact(capacity - self.tree.len());
        }
        self.tree[parent].first_child = self.tree.len() as u32;
        self.tree[parent].child_count = self.scored.len() as u32;
        self.tree
            .extend(self.scored.iter().map(|&(weight, placement)| TreeNode::new(placement, weight / total)));
    }

    /// The index of the child with the highest PUCT score.
    fn select_child(&self, parent: usize) -> usize {
        let node = &self.tree[parent];
        let first = node.first_child as usize;
        let visits = node.visits as f32;
        let exploration = EXPLORATION * visits.sqrt();
        let mut best = (f32::MIN, first);
        for (child, index) in self.tree[first..first + node.child_count as usize].iter().zip(first..) {
            let tried = child.visits as f32;
            let value = if child.visits == 0 {
                node.replier_value_sum / visits - FIRST_PLAY_URGENCY
            } else {
                child.mover_value_sum / tried
            };
            let puct_score = value + exploration * child.prior / (1.0 + tried);
            if puct_score > best.0 {
                best = (puct_score, index);
            }
            // Children are sorted by prior, so the rest are unvisited too and score lower.
            if child.visits == 0 {
                break;
            }
        }
        best.1
    }

    /// Runs one simulation: descends to a new leaf, evaluates it and backs the value up. `forced` is the index of a
    /// candidate that the descent must start with.
    pub fn simulate<S: Encodable>(
        &mut self,
        evaluator: &mut Evaluator<S>,
        root: &S::State,
        sides: &Sides,
        mut forced: Option<usize>,
    ) {
        let mut state = root.clone();
        let mut index = 0;
        self.path.clear();
        loop {
            let side = sides.on_turn(&evaluator.simulator, &state);
            self.path.push((index, side.unwrap_or(0)));
            if side.is_none() || self.tree[index].visits == 0 {
                break;
            }
            if self.tree[index].child_count == 0 {
                self.scored.clear();
                evaluator.scored_moves(&state, &mut self.scored);
                self.add_children(index, INNER_MOVES);
            }
            index = match forced.take() {
                Some(candidate) => candidate + 1,
                None => self.select_child(index),
            };
            evaluator.simulator.play(&mut state, self.tree[index].placement);
        }
        let expected_scores = evaluator.evaluate(&state);
        let value = self.values(sides, expected_scores);
        let mut mover = 0;
        for &(index, replier) in &self.path {
            let node = &mut self.tree[index];
            node.visits += 1;
            node.mover_value_sum += value[mover];
            node.replier_value_sum += value[replier];
            mover = replier;
        }
        let (sums, count) = &mut self.score_sums[self.path[1].0];
        for (sum, score) in sums.iter_mut().zip(expected_scores) {
            *sum += score;
        }
        *count += 1.0;
    }

    /// Simulates until the budget is spent, or until the rest of it could not change the best move.
    pub(super) async fn run<S: Encodable>(
        &mut self,
        evaluator: &mut Evaluator<S>,
        root: &S::State,
        sides: &Sides,
        progress: &SearchProgress,
        budget: Budget,
    ) {
        let candidates = self.candidates().count();
        while candidates > 0 && self.has_room(BATCH_SIZE) {
            for _ in 0..BATCH_SIZE {
                self.simulate(evaluator, root, sides, None);
            }
            let is_pause_due = self.nodes().is_multiple_of(NODES_PER_PAUSE);
            if is_pause_due {
                progress.votes.replace(self.votes());
                progress.pause(NODES_PER_PAUSE).await;
            }
            if is_pause_due || self.nodes() < SHORT_SEARCH_NODES {
                let nodes = f64::from(self.nodes());
                let spent = budget.spent(nodes);
                let nodes_left = nodes * (1.0 - spent) / spent;
                if spent >= 1.0 || candidates == 1 || f64::from(self.visit_gap()) > nodes_left {
                    break;
                }
            }
        }
    }

    /// Whether the tree has room to expand this many more positions.
    pub fn has_room(&self, positions: usize) -> bool {
        self.tree.len() + positions * INNER_MOVES < MAX_NODES
    }

    /// The visit counts of the root moves that have a significant share of the visits.
    pub fn votes(&self) -> Vec<(Placement, u32)> {
        let least = self.tree.first().map_or(0, |root| root.visits / VOTE_DIVISOR);
        let contenders = self.candidates().filter(|candidate| candidate.visits > least);
        contenders.map(|candidate| (candidate.placement, candidate.visits)).collect()
    }

    /// A root move, followed by the most visited replies for as long as they have at least two visits.
    pub fn principal_variation(&self, candidate: usize) -> Vec<Placement> {
        let best_reply = |node: &&TreeNode| {
            let replies = &self.tree[node.first_child as usize..][..node.child_count as usize];
            replies.iter().rev().filter(|reply| reply.visits > 1).max_by_key(|reply| reply.visits)
        };
        std::iter::successors(self.tree.get(candidate + 1), best_reply).map(|node| node.placement).collect()
    }

    /// How many more visits the most visited root move has than the runner-up.
    fn visit_gap(&self) -> u32 {
        let visits = self.tree[1..self.score_sums.len()].iter().map(|node| node.visits);
        let (most, next) =
            visits.fold((0, 0), |(most, next), visits| (visits.max(most), visits.min(most).max(next)));
        most - next
    }

    /// How many simulations this search has run, not counting inherited visits.
    pub fn nodes(&self) -> u32 {
        self.tree.first().map_or(0, |root| root.visits - self.inherited_visits)
    }

    /// The root's moves by falling prior. The value and scores of an unvisited move mean nothing.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.tree.iter().zip(&self.score_sums).skip(1).map(|(node, (sums, count))| {
            let visits = node.visits as f32;
            Candidate {
                placement: node.placement,
                logit: node.prior.max(LOG_EPSILON).ln() * POLICY_TEMPERATURE,
                visits: node.visits,
                value: node.mover_value_sum / visits,
                expected_scores: if *count > 0.0 { sums.map(|sum| sum / count) } else { self.root_scores },
            }
        })
    }

    /// The visited root moves with their candidate indices, the most visited first.
    pub fn most_visited(&self) -> Vec<(usize, Candidate)> {
        let mut visited: Vec<_> =
            self.candidates().enumerate().filter(|(_, candidate)| candidate.visits > 0).collect();
        visited.sort_by_key(|(_, candidate)| Reverse(candidate.visits));
        visited
    }

    /// Samples one of the well-visited root moves in proportion to its visits, so that games vary.
    pub fn sample_good(&self, random: &mut Rng) -> Option<Candidate> {
        let least = self.best()?.visits as f32 * OPENING_SHARE;
        let good = self.candidates().filter(|candidate| candidate.visits as f32 >= least);
        let drawn = good.map(|candidate| ((candidate.visits as f32).ln() + gumbel(random), candidate));
        drawn.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, candidate)| candidate)
    }

    /// The most visited root move, with ties broken by value.
    pub fn best(&self) -> Option<Candidate> {
        let rank = |candidate: &Candidate| candidate.visits as f32 + candidate.value * TIE_BREAK_WEIGHT;
        self.candidates()
            .filter(|candidate| candidate.visits > 0)
            .max_by(|one, other| rank(one).total_cmp(&rank(other)))
    }
}

impl TreeNode {
    fn new(placement: Placement, prior: f32) -> Self {
        Self {
            placement,
            prior,
            visits: 0,
            mover_value_sum: 0.0,
            replier_value_sum: 0.0,
            first_child: 0,
            child_count: 0,
        }
    }
}
