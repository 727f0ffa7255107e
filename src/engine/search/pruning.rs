//! Shrinks the graph, either to what follows the moves played or to its most visited nodes.

use super::GraphSearch;
use super::graph::ROOT;
use crate::engine::pattern_net::{Encodable, Evaluator};
use crate::engine::sides::Sides;
use crate::rules::Placement;

/// When a full graph is pruned, a node with fewer visits than this loses its children.
const MIN_VISITS_KEPT: u32 = 32;
/// The threshold rises with the visits, so that about this many nodes at most keep their children at each depth.
const MAX_KEPT_PER_DEPTH: u32 = 2048;

impl GraphSearch {
    /// Makes the node after these moves the new root, whose position is `root`. Returns false if the search has not
    /// expanded that node.
    pub fn advance_root<S: Encodable>(
        &mut self,
        evaluator: &mut Evaluator<S>,
        root: &S::State,
        sides: &Sides,
        moves: &[Placement],
    ) -> bool {
        let reply = |node: usize, &placement: &Placement| {
            let mut visited = self.graph.edges_of(node).iter().filter(|edge| edge.visits > 0);
            visited.find(|edge| edge.placement == placement).map(|edge| edge.child as usize)
        };
        let found = moves.iter().try_fold(ROOT, reply).filter(|&node| !self.graph.edges_of(node).is_empty());
        let Some(node) = found else { return false };
        self.graph = self.graph.below(node, 0);
        self.set_root(evaluator, root, sides);
        true
    }

    /// Makes room in a full graph by dropping the children of rarely visited nodes.
    pub fn prune(&mut self) {
        let visits = self.graph.nodes.first().map_or(0, |root| root.visits);
        self.graph = self.graph.below(ROOT, MIN_VISITS_KEPT.max(visits / MAX_KEPT_PER_DEPTH));
    }
}
