//! Editing a record on the study board: adding and reordering variations. The moves that were played never change.

use super::{NodeId, Play};
use crate::game::Record;
use crate::rules::Game;

impl Record {
    /// Returns the last node that was played in the game and so cannot be edited. For a study, that is the root.
    pub fn last_played(&self) -> NodeId {
        NodeId(if self.is_study { 0 } else { self.moves_reached() })
    }

    /// The name that a study has been given, as it is shown.
    pub fn study_name(&self) -> Option<String> {
        self.tree[NodeId::ROOT].notes.display_name().filter(|_| self.is_study)
    }

    /// Returns the game at a node, ignoring timeouts so that any move can be tried.
    pub fn game_at(&self, id: NodeId) -> Game {
        self.game.with_turns(&self.tree.turns_to(id))
    }

    /// Returns a record of only the moves that lead to a node, with the same participants.
    pub fn record_up_to(&self, id: NodeId) -> Self {
        Self::from_tree(self.game_at(id), self.participants.clone(), self.tree.pruned_to(id))
    }

    /// Returns a new study that starts with the moves that lead to a node.
    pub fn study_at(&self, id: NodeId) -> Self {
        self.study_of(self.game_at(id))
    }

    /// Returns a new study of `game` with this record's players, all local and with no coach or clocks.
    pub fn study_of(&self, game: Game) -> Self {
        let mut participants = self.participants.clone();
        for player in &mut participants.players {
            player.set_remote(false);
            player.edit_human(|human| human.is_coached = false);
        }
        participants.around_table = false;
        participants.drew_lots = false;
        participants.timing = None;
        Self::new(game, participants).into_study()
    }

    pub fn into_study(mut self) -> Self {
        self.reopen();
        self.is_study = true;
        self.reset_study_main_line();
        self
    }

    /// Resets a study's main line to follow the first child of each node, and moves the cursor to its end. Does
    /// nothing to a played game.
    pub(in crate::game) fn reset_study_main_line(&mut self) {
        if self.is_study {
            let line = std::iter::successors(Some(NodeId::ROOT), |&id| self.tree.first_child(id));
            self.tree.end = line.last().unwrap_or(NodeId::ROOT);
            self.go_to(self.tree.end);
        }
    }

    /// Adds a sequence of legal moves after `from`, reusing the nodes that exist already. Returns the last node.
    pub fn add_line(&mut self, from: NodeId, plays: impl IntoIterator<Item = Play>) -> NodeId {
        let mut last = from;
        for play in plays {
            last = self.tree.add_variation(last, play);
        }
        self.reset_study_main_line();
        last
    }

    /// Returns the earliest sibling, from index `rank` on, that a node may be moved in front of. A played move always
    /// stays first.
    pub(super) fn earliest_sibling_slot(&self, id: NodeId, rank: usize) -> Option<NodeId> {
        let open =
            self.tree.siblings(id).into_iter().skip(rank).find(|&sibling| sibling > self.last_played());
        open.filter(|&place| place < id)
    }

    /// Finds the nearest node on the path to `id` that can move earlier among its siblings. Returns it and the
    /// sibling to move it before.
    fn node_to_promote(&self, id: NodeId) -> Option<(NodeId, NodeId)> {
        self.tree.ancestors(id).find_map(|id| Some((id, self.earliest_sibling_slot(id, 0)?)))
    }

    pub fn can_promote(&self, id: NodeId) -> bool {
        self.node_to_promote(id).is_some()
    }

    pub(super) fn move_before(&mut self, id: NodeId, place: NodeId) {
        self.tree.end_before(place);
        self.tree.move_before(id, place);
    }

    /// Moves the variation that contains this node ahead of the other variations at its branch point.
    pub fn promote(&mut self, id: NodeId) {
        if let Some((id, place)) = self.node_to_promote(id) {
            self.move_before(id, place);
        }
        self.reset_study_main_line();
    }
}
