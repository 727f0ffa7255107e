//! Shrinks the tree in place, either to the subtree after the moves played or to its most visited nodes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::TreeSearch;
use crate::engine::pattern_net::{Encodable, Evaluator};
use crate::rules::Placement;

/// When a full tree is pruned, a node with fewer visits than this loses its children.
const MIN_VISITS_KEPT: u32 = 32;

impl TreeSearch {
    /// Makes the node after these moves the new root, whose position is `root`. Returns false if the tree has not
    /// expanded that node.
    pub fn reuse_subtree<S: Encodable>(
        &mut self,
        evaluator: &mut Evaluator<S>,
        root: &S::State,
        moves: &[Placement],
    ) -> bool {
        let reply = |index: usize, &placement: &Placement| {
            let node = self.tree.get(index)?;
            (node.first_child as usize..)
                .take(node.child_count as usize)
                .find(|&child| self.tree[child].placement == placement)
        };
        let found = moves
            .iter()
            .try_fold(0, reply)
            .filter(|&index| self.tree.get(index).is_some_and(|node| node.child_count > 0));
        let Some(index) = found else { return false };
        self.compact(index, 0);
        self.root_scores = evaluator.evaluate(root);
        self.value_scale = evaluator.simulator.uncertainty(root);
        self.inherited_visits = self.tree[0].visits;
        self.score_sums = vec![Default::default(); 1 + self.tree[0].child_count as usize];
        true
    }

    /// Makes room in a full tree by dropping the children of rarely visited nodes.
    pub fn prune(&mut self) {
        self.compact(0, MIN_VISITS_KEPT);
    }

    /// Moves the subtree under `root` to the front of the tree, without the children of nodes that have fewer than
    /// `least_visits`. A node's children are contiguous and lie after it, so copying the groups in index order never
    /// overwrites one that has yet to move.
    fn compact(&mut self, root: usize, least_visits: u32) {
        self.tree[0] = self.tree[root];
        let mut waiting = BinaryHeap::from([Reverse((self.tree[0].first_child, 0))]);
        let mut kept = 1;
        while let Some(Reverse((first, parent))) = waiting.pop() {
            let count = self.tree[parent].child_count as usize;
            self.tree.copy_within(first as usize..first as usize + count, kept);
            self.tree[parent].first_child = kept as u32;
            for (index, node) in (kept..).zip(&mut self.tree[kept..kept + count]) {
                if node.child_count > 0 && node.visits >= least_visits {
                    waiting.push(Reverse((node.first_child, index)));
                } else {
                    node.first_child = 0;
                    node.child_count = 0;
                }
            }
            kept += count;
        }
        self.tree.truncate(kept);
    }
}
