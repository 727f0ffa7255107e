//! Monte Carlo tree search with the PUCT rule. Each simulation follows the moves with the best value and prior to a
//! new leaf, and evaluates that leaf instead of playing the game out. Transpositions share their
//! statistics (Czech and others, "Monte-Carlo graph search for AlphaZero", 2020).

mod graph;
pub(crate) mod halving;
mod pruning;

use std::cmp::Reverse;

use fastrand::Rng;

use super::effort::Budget;
use super::gumbel::{gumbel, sample_softmax};
use super::pattern_net::{Encodable, Evaluator};
use super::pausing::SearchProgress;
use super::sides::Sides;
use super::simulator::Scores;
use crate::rules::Placement;
use graph::{Edge, Estimate, Graph, ROOT};

/// The most positions that the graph holds. The search stops when it is full.
const MAX_NODES: usize = 1 << 18;
/// The most moves that the graph holds. With the positions, they take 65 MB.
const MAX_EDGES: usize = 1 << 21;
/// How many moves are kept at the root, taking those with the highest priors.
const ROOT_MOVES: usize = 160;
/// How many moves are kept below the root.
const INNER_MOVES: usize = 24;
/// The PUCT constant: how much a move's prior counts against its mean value.
const EXPLORATION: f32 = 0.27;
/// How the PUCT constant grows with the logarithm of a node's visits, since a long search can afford to look wider.
const EXPLORATION_GROWTH: f32 = 0.12;
/// The number of visits around which that growth sets in.
const EXPLORATION_BASE_VISITS: f32 = 500.0;
/// How far below its parent's value an unvisited move is rated, so that the search goes deep before it goes wide.
const FIRST_PLAY_URGENCY: f32 = 0.025;
/// The temperature of the softmax that turns logits into priors.
const POLICY_TEMPERATURE: f32 = 1.2;
/// A prior counts as at least this when it is turned back into a logit, which keeps that finite.
const MIN_PRIOR: f32 = 1e-9;
/// The scale of the Gumbel noise on the root's logits, which makes games vary.
const ROOT_NOISE: f32 = 0.1;
/// An opening move is drawn from those with at least this share of the best one's visits.
const OPENING_SHARE: f32 = 0.3;
/// The weight of a move's value beside its visit count: enough to break a tie, and no more.
const TIE_BREAK_WEIGHT: f32 = 0.4;
/// A move gets a vote only if it has more than the root's visits divided by this.
const VOTE_DIVISOR: u32 = 32;
/// Below this many nodes, the budget is checked after each simulation. Later it is checked only at each pause.
const SHORT_SEARCH_NODES: u32 = 64;
pub(super) const NODES_PER_PAUSE: u32 = 32;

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

/// A search graph, with the buffers that its simulations reuse.
#[derive(Default)]
pub(crate) struct GraphSearch {
    graph: Graph,
    /// How many simulations have been run since the root was set.
    simulations: u32,
    /// The side on turn at the root.
    root_side: usize,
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

impl GraphSearch {
    /// Starts a new graph for choosing a move, with the usual number of root moves and the usual noise.
    pub fn start<S: Encodable>(
        &mut self,
        evaluator: &mut Evaluator<S>,
        root: &S::State,
        sides: &Sides,
        random: &mut Rng,
    ) {
        self.start_with(evaluator, root, sides, ROOT_MOVES, || ROOT_NOISE * gumbel(random));
    }

    /// Starts a new graph with at most this many root moves, adding `noise` to each one's logit.
    pub fn start_with<S: Encodable>(
        &mut self,
        evaluator: &mut Evaluator<S>,
        root: &S::State,
        sides: &Sides,
        most_moves: usize,
        mut noise: impl FnMut() -> f32,
    ) {
        self.set_root(evaluator, root, sides);
        self.graph.clear();
        self.graph.add_node(evaluator.simulator.position_hash(root), self.estimate(sides, self.root_scores));
        self.scored.clear();
        evaluator.scored_moves(root, &mut self.scored);
        for (logit, _) in &mut self.scored {
            *logit += noise();
        }
        self.expand(ROOT, most_moves);
    }

    /// Notes what the search needs to know of its root.
    fn set_root<S: Encodable>(&mut self, evaluator: &mut Evaluator<S>, root: &S::State, sides: &Sides) {
        self.root_scores = evaluator.evaluate(root);
        self.value_scale = evaluator.simulator.uncertainty(root);
        self.root_side = sides.on_turn(&evaluator.simulator, root).unwrap_or(0);
        self.simulations = 0;
    }

    /// Adds each side's value to an evaluation.
    fn estimate(&self, sides: &Sides, scores: Scores) -> Estimate {
        let values = if self.is_centred {
            let gains = std::array::from_fn(|colour| scores[colour] - self.root_scores[colour]);
            sides.pairwise_values(gains, Scores::default(), self.value_scale)
        } else {
            sides.values(scores, self.root_scores, self.value_scale)
        };
        Estimate { values, scores }
    }

    /// Gives a node the best of the moves in `scored` as its edges, sorted by falling prior.
    fn expand(&mut self, node: usize, most: usize) {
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
        let Graph { nodes, edges, .. } = &mut self.graph;
        let start = edges.len() as u32;
        for &(weight, placement) in &self.scored {
            edges.push(Edge { placement, prior: weight / total, visits: 0, child: 0 });
        }
        nodes[node].edges = start..edges.len() as u32;
    }

    /// The position among a node's edges of the one with the highest PUCT score for this side.
    fn select_edge(&self, parent: usize, side: usize) -> usize {
        let node = &self.graph.nodes[parent];
        let visits = node.visits as f32;
        let growth = EXPLORATION_GROWTH * (1.0 + visits / EXPLORATION_BASE_VISITS).ln();
        let exploration = (EXPLORATION + growth) * visits.sqrt();
        let mut best = (f32::MIN, 0);
        for (index, edge) in self.graph.edges_of(parent).iter().enumerate() {
            let value = match self.graph.child(edge) {
                Some(child) => child.estimate.values[side],
                None => node.estimate.values[side] - FIRST_PLAY_URGENCY,
            };
            let puct_score = value + exploration * edge.prior / (1.0 + edge.visits as f32);
            if puct_score > best.0 {
                best = (puct_score, index);
            }
            // Edges are sorted by prior, so the rest are unvisited too and score lower.
            if edge.visits == 0 {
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
        let mut node = ROOT;
        self.path.clear();
        while let Some(side) = sides.on_turn(&evaluator.simulator, &state) {
            self.path.push((node, side));
            if self.graph.nodes[node].edges.is_empty() {
                self.scored.clear();
                evaluator.scored_moves(&state, &mut self.scored);
                self.expand(node, INNER_MOVES);
            }
            let choice = forced.take().unwrap_or_else(|| self.select_edge(node, side));
            let index = self.graph.nodes[node].edges.start as usize + choice;
            let mut edge = self.graph.edges[index];
            evaluator.simulator.play(&mut state, edge.placement);
            if edge.visits == 0 {
                let hash = evaluator.simulator.position_hash(&state);
                edge.child = match self.graph.transpositions.get(&hash) {
                    Some(&known) => known,
                    None => self.graph.add_node(hash, self.estimate(sides, evaluator.evaluate(&state))),
                };
            }
            edge.visits += 1;
            self.graph.edges[index] = edge;
            node = edge.child as usize;
            // A child that is new, or that other edges have visited more often, already has something to pass up.
            if self.graph.nodes[node].visits >= edge.visits {
                break;
            }
        }
        for &(node, side) in self.path.iter().rev() {
            self.graph.update(node, side);
        }
        self.simulations += 1;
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
        while candidates > 0 && self.has_room(1) {
            self.simulate(evaluator, root, sides, None);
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

    /// Whether the graph has room to expand this many more positions.
    pub fn has_room(&self, positions: usize) -> bool {
        self.graph.nodes.len() + positions < MAX_NODES
            && self.graph.edges.len() + positions * INNER_MOVES < MAX_EDGES
    }

    /// The visit counts of the root moves that have a significant share of the visits.
    pub fn votes(&self) -> Vec<(Placement, u32)> {
        let least = self.graph.nodes.first().map_or(0, |root| root.visits / VOTE_DIVISOR);
        let contenders = self.candidates().filter(|candidate| candidate.visits > least);
        contenders.map(|candidate| (candidate.placement, candidate.visits)).collect()
    }

    /// A root move, followed by the most visited replies for as long as they have at least two visits.
    pub fn principal_variation(&self, candidate: usize) -> Vec<Placement> {
        let best_reply = |edge: &&Edge| {
            let replies =
                self.graph.child(edge).map_or(&[][..], |_| self.graph.edges_of(edge.child as usize));
            replies.iter().rev().filter(|reply| reply.visits > 1).max_by_key(|reply| reply.visits)
        };
        let first = self.graph.edges_of(ROOT).get(candidate);
        std::iter::successors(first, best_reply).map(|edge| edge.placement).collect()
    }

    /// How many more visits the most visited root move has than the runner-up.
    fn visit_gap(&self) -> u32 {
        let visits = self.graph.edges_of(ROOT).iter().map(|edge| edge.visits);
        let (most, next) =
            visits.fold((0, 0), |(most, next), visits| (visits.max(most), visits.min(most).max(next)));
        most - next
    }

    /// How many simulations this search has run, not counting inherited visits.
    pub fn nodes(&self) -> u32 {
        self.simulations
    }

    /// The root's moves by falling prior. The value and scores of an unvisited move mean nothing.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.graph.edges_of(ROOT).iter().map(|edge| {
            let estimate = self.graph.child(edge).unwrap_or(&self.graph.nodes[ROOT]).estimate;
            Candidate {
                placement: edge.placement,
                logit: edge.prior.max(MIN_PRIOR).ln() * POLICY_TEMPERATURE,
                visits: edge.visits,
                value: estimate.values[self.root_side],
                expected_scores: estimate.scores,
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
        sample_softmax(good.map(|candidate| ((candidate.visits as f32).ln(), candidate)), random)
    }

    /// The most visited root move, with ties broken by value.
    pub fn best(&self) -> Option<Candidate> {
        let rank = |candidate: &Candidate| candidate.visits as f32 + candidate.value * TIE_BREAK_WEIGHT;
        self.candidates()
            .filter(|candidate| candidate.visits > 0)
            .max_by(|one, other| rank(one).total_cmp(&rank(other)))
    }
}
