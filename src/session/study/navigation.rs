//! Navigation through a study's tree.

use super::Study;
use crate::game::NodeId;

/// A navigation command on the study board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TreeStep {
    /// Goes to the node with this number. On the main line, the node number is the move number.
    To(usize),
    /// Goes back along the current line to the position after this many moves. Stepping forward then retraces the line.
    BackTo(usize),
    Back,
    Forward,
    /// Goes to the end of the line, or stops at the game's last played move.
    Last,
    /// Goes to a sibling variation: the next with 1, or the previous with −1.
    Sibling(isize),
    ToggleAutoplay,
}

impl Study {
    /// The node after `id`: on the line to `tip` if `id` is on that line, or else its first child.
    fn next_node(&self, id: NodeId) -> Option<NodeId> {
        let tree = self.tree();
        let towards_tip =
            tree.ancestors(self.tip).find(|&ancestor| tree[ancestor].depth == tree[id].depth + 1);
        towards_tip.filter(|&next| tree.leads_to(id, next)).or(tree.first_child(id))
    }

    /// The node after `id` for autoplay and `Last`. Both stop at the game's last played move, since only
    /// analysis follows it.
    fn next_node_within_game(&self, id: NodeId) -> Option<NodeId> {
        self.next_node(id).filter(|_| self.record.is_study || id != self.record.last_played())
    }

    /// The node that a step leads to. `None` if the step would not move the board.
    pub fn target(&self, step: TreeStep) -> Option<NodeId> {
        let (tree, node) = (self.tree(), self.node);
        let target = match step {
            TreeStep::To(number) => tree.id_at(number),
            TreeStep::BackTo(moves) => tree.ancestors(node).find(|&id| tree[id].depth == moves),
            TreeStep::Back => tree.parent(node),
            TreeStep::Forward => self.next_node(node),
            TreeStep::Last => {
                std::iter::successors(self.next_node(node), |&id| self.next_node_within_game(id)).last()
            }
            TreeStep::Sibling(offset) => {
                let siblings = tree.siblings(node);
                let index = siblings.iter().position(|&sibling| sibling == node)?;
                siblings.get(index.checked_add_signed(offset)?).copied()
            }
            TreeStep::ToggleAutoplay => self.next_node_within_game(node).or(Some(NodeId::ROOT)),
        };
        target.filter(|&target| target != node)
    }

    pub fn step(&mut self, step: TreeStep) {
        let is_toggle = step == TreeStep::ToggleAutoplay;
        let was_autoplaying = std::mem::take(&mut self.is_autoplaying);
        if is_toggle && was_autoplaying {
            return;
        }
        if let Some(target) = self.target(step) {
            self.go_to(target);
            if matches!(step, TreeStep::To(_)) {
                self.tip = target;
            }
            self.is_autoplaying = is_toggle && self.next_node_within_game(target).is_some();
        }
    }

    /// Advances by one move if autoplay is on.
    pub fn advance_autoplay(&mut self) {
        if std::mem::take(&mut self.is_autoplaying) {
            self.step(TreeStep::ToggleAutoplay);
        }
    }

    pub(super) fn go_to(&mut self, node: NodeId) {
        if node != self.node {
            self.clear_analysis();
        }
        self.node = node;
        if !self.tree().leads_to(node, self.tip) {
            self.tip = node;
        }
    }
}
