//! The searched positions and the moves between them. Moves that transpose lead to one node, so the search's tree is
//! an acyclic graph.

use std::ops::Range;

use fnv::FnvHashMap;

use crate::engine::simulator::Scores;
use crate::rules::Placement;

/// The index of the root node.
pub(super) const ROOT: usize = 0;
/// How steeply a child's weight in its parent's estimate falls as its value falls short of the most visited child's.
/// Without this, the moves that were tried and found bad would drag the estimate down.
const VALUE_WEIGHTING: f32 = 15.0;

/// What is expected of a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Estimate {
    /// Each side's value, from −1 to 1.
    pub values: [f32; 4],
    /// Each colour's final score.
    pub scores: Scores,
}

impl Estimate {
    fn scaled(self, factor: f32) -> Self {
        Self {
            values: self.values.map(|value| value * factor),
            scores: self.scores.map(|score| score * factor),
        }
    }

    fn add(&mut self, other: Self) {
        for index in 0..4 {
            self.values[index] += other.values[index];
            self.scores[index] += other.scores[index];
        }
    }
}

/// A position.
#[derive(Clone)]
pub(super) struct Node {
    pub position_hash: u64,
    /// The network's estimate.
    pub evaluation: Estimate,
    /// The estimate after searching: a weighted mean of the evaluation and the children's estimates.
    pub estimate: Estimate,
    /// One for the evaluation, plus the visits of the edges.
    pub visits: u32,
    /// The node's moves in [`Graph::edges`], by falling prior. The range is empty until the node is expanded.
    pub edges: Range<u32>,
}

/// A move from a position.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub placement: Placement,
    /// The policy's probability for the move.
    pub prior: f32,
    /// How often the search has taken this edge. The child may have more visits, by other edges.
    pub visits: u32,
    /// The index of the node that the move leads to, once the edge has been visited.
    pub child: u32,
}

#[derive(Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// The index of the node for each position's hash.
    pub transpositions: FnvHashMap<u64, u32>,
}

impl Graph {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.edges.clear();
        self.transpositions.clear();
    }

    /// Adds a position that has just been evaluated, and returns its index.
    pub fn add_node(&mut self, position_hash: u64, evaluation: Estimate) -> u32 {
        let index = self.nodes.len() as u32;
        self.nodes.push(Node { position_hash, evaluation, estimate: evaluation, visits: 1, edges: 0..0 });
        self.transpositions.insert(position_hash, index);
        index
    }

    pub fn edges_of(&self, node: usize) -> &[Edge] {
        self.nodes
            .get(node)
            .map_or(&[], |node| &self.edges[node.edges.start as usize..node.edges.end as usize])
    }

    /// The node that an edge leads to, unless the edge has never been visited.
    pub fn child(&self, edge: &Edge) -> Option<&Node> {
        (edge.visits > 0).then(|| &self.nodes[edge.child as usize])
    }

    /// Works out a node's estimate anew from its children, which other paths may have changed too. `side` is on turn
    /// at the node.
    pub fn update(&mut self, node: usize, side: usize) {
        let children =
            || self.edges_of(node).iter().filter_map(|edge| Some((edge.visits, self.child(edge)?.estimate)));
        let Some((_, favourite)) = children().max_by_key(|&(visits, _)| visits) else { return };
        let mut sum = Estimate::default();
        let mut total_weight = 0.0;
        let mut total_visits = 0;
        for (visits, estimate) in children() {
            let shortfall = VALUE_WEIGHTING * (favourite.values[side] - estimate.values[side]);
            let weight = visits as f32 * (1.0 - shortfall / (1.0 + shortfall * shortfall).sqrt());
            sum.add(estimate.scaled(weight));
            total_weight += weight;
            total_visits += visits;
        }
        let node = &mut self.nodes[node];
        node.visits = total_visits + 1;
        node.estimate = node.evaluation.scaled(1.0 / node.visits as f32);
        node.estimate.add(sum.scaled(total_visits as f32 / node.visits as f32 / total_weight));
    }

    /// The part of the graph that can be reached from a node, which becomes the root. A node with fewer than
    /// `least_visits` loses its edges.
    pub fn below(&self, root: usize, least_visits: u32) -> Self {
        let mut kept = Self::default();
        kept.nodes.push(self.nodes[root].clone());
        let mut next = ROOT;
        while let Some(Node { edges, visits, .. }) = kept.nodes.get(next).cloned() {
            let start = kept.edges.len() as u32;
            if visits >= least_visits || next == ROOT {
                for &edge in &self.edges[edges.start as usize..edges.end as usize] {
                    let child = self.child(&edge).map_or(0, |child| {
                        *kept.transpositions.entry(child.position_hash).or_insert_with(|| {
                            kept.nodes.push(child.clone());
                            kept.nodes.len() as u32 - 1
                        })
                    });
                    kept.edges.push(Edge { child, ..edge });
                }
            }
            kept.nodes[next].edges = start..kept.edges.len() as u32;
            next += 1;
        }
        kept
    }
}
