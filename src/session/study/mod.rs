//! The state of the study board: the current node in a game's tree, edits to that tree, and the engine's
//! analysis.

pub(crate) mod margins;
pub(crate) mod move_list;
mod navigation;
mod position_editor;
pub(crate) mod practice;
pub(crate) mod review;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub(crate) use navigation::TreeStep;
pub(crate) use position_editor::{PositionEdit, PositionEditor};
pub(crate) use practice::PracticeRound;
pub(crate) use review::GameReview;

use crate::game::{Analysis, Author, Mark, NodeId, Notes, Play, Record, Timestamp, Tree};
use crate::protocol::{Answer, Question, QuestionKind};
use crate::rules::{Placement, Turn};

/// The time limit for a full analysis of one position.
const FULL_ANALYSIS_MS: u32 = 60_000;
/// A time limit that is just long enough for the engine's first result.
const FIRST_RESULT_MS: u32 = 1;
pub(crate) const MAX_COMMENT_CHARS: usize = 20_000;

/// How much engine analysis of the current position is wanted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AnalysisDemand {
    None,
    /// A first result only. The analysis may be opened at any moment, so the worker should be running and
    /// have something ready.
    FirstResult,
    /// A full search, because the analysis is on screen.
    Full,
}

/// An edit to the tree at the current node.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TreeEdit {
    /// Adds a line of moves for the colours on turn, and steps to its first move.
    Play(Vec<Placement>),
    /// Puts the current variation before the others that start at the same fork.
    Promote,
    /// Deletes the current node and the moves after it.
    Delete,
    /// Restores the most recently deleted line.
    Undelete,
    Comment(String),
    Mark(Option<Mark>),
    /// Names the whole study.
    Name(String),
}

/// A game or study that is open on the study board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Study {
    /// The game with its tree of variations. Browsing does not move the record's own cursor.
    pub record: Rc<Record>,
    /// The node that the board shows.
    node: NodeId,
    /// The node that the user stepped back from. Stepping forward retraces the line to it.
    tip: NodeId,
    /// How many lines have been deleted, and not restored, since the study board was opened.
    fresh_deletions: usize,
    pub is_autoplaying: bool,
    /// Whether the engine is reviewing the game move by move.
    pub is_reviewing: bool,
    /// The engine's analysis of the current position so far.
    pub analysis: Option<Analysis>,
    /// Whether the full analysis of the current position has finished.
    pub is_analysis_done: bool,
}

impl Study {
    /// Opens a game at its last played move, or a study at its beginning.
    pub fn of(record: Rc<Record>) -> Self {
        let node = record.last_played();
        Self {
            record,
            node,
            tip: node,
            fresh_deletions: 0,
            is_autoplaying: false,
            is_reviewing: false,
            analysis: None,
            is_analysis_done: false,
        }
    }

    pub fn tree(&self) -> &Tree {
        self.record.tree()
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    pub fn notes(&self) -> &Notes {
        &self.tree()[self.node].notes
    }

    pub fn review(&self) -> GameReview<'_> {
        GameReview(&self.record)
    }

    /// Whether this is a game that can still continue, so that analysing it counts as help.
    pub fn is_unfinished_game(&self) -> bool {
        !self.record.is_study && self.record.game().to_move().is_some()
    }

    /// Whether the Undo key should restore a deleted line. A line deleted on an earlier visit can be restored
    /// only with the button, so that the key causes no surprise.
    pub fn has_just_deleted(&self) -> bool {
        self.fresh_deletions > 0 && self.can_undelete()
    }

    pub fn can_undelete(&self) -> bool {
        !self.record.deletions.is_empty()
    }

    /// Applies a change to the record, and keeps the board on the same moves as far as the tree still has
    /// them.
    fn change_record<T>(&mut self, change: impl FnOnce(&mut Record) -> T) -> T {
        let shown = self.tree().turns_to(self.node);
        let ahead = self.tree().turns_to(self.tip);
        let outcome = change(Rc::make_mut(&mut self.record));
        self.node = self.tree().find(&shown);
        self.tip = self.tree().find(&ahead);
        if self.tree()[self.node].depth != shown.len() {
            self.clear_analysis();
        }
        outcome
    }

    /// Replaces the record with the version that was stored elsewhere, such as in another tab.
    pub fn sync_with_stored(&mut self, stored: Record) {
        if !stored.has_same_start(&self.record) {
            *self = Self::of(Rc::new(stored));
            return;
        }
        self.change_record(|record| *record = stored);
    }

    /// Applies an edit at the current node. Returns whether the tree may have changed.
    pub fn edit(&mut self, edit: TreeEdit, now: Timestamp) -> bool {
        let node = self.node;
        self.is_autoplaying = false;
        match edit {
            TreeEdit::Play(moves) => return self.play(&moves, now),
            TreeEdit::Promote => self.change_record(|record| record.promote(node)),
            TreeEdit::Delete => {
                if self.record.can_delete(node) {
                    self.fresh_deletions += 1;
                }
                self.change_record(|record| record.delete(node, now));
            }
            TreeEdit::Undelete => {
                let Some(first) = self.change_record(|record| record.undo_deletion(now)) else {
                    return false;
                };
                self.fresh_deletions = self.fresh_deletions.saturating_sub(1);
                self.go_to(first);
            }
            TreeEdit::Comment(comment) => {
                self.change_record(|record| record.notes_mut(node).set_comment(comment, now));
            }
            TreeEdit::Name(name) => {
                self.change_record(|record| record.notes_mut(NodeId::ROOT).set_name(name, now));
            }
            TreeEdit::Mark(_) if node == NodeId::ROOT => return false,
            TreeEdit::Mark(mark) => self.change_record(|record| record.notes_mut(node).set_mark(mark, now)),
        }
        true
    }

    /// Adds a line of moves at the current node, and steps to its first move. Returns whether any move was
    /// new.
    fn play(&mut self, moves: &[Placement], now: Timestamp) -> bool {
        let game = self.record.game_at(self.node);
        let Some(colour) = game.to_move() else { return false };
        let line = game.line(colour, moves);
        let turns = [game.turns(), &line].concat();
        let is_new = self.tree()[self.tree().find(&turns)].depth < turns.len();
        if is_new {
            let from = self.node;
            let at = Some(self.record.time_of_addition(now));
            let plays = line.iter().map(|&turn| Play { made_at: at, ..Play::plain(turn, Author::Person) });
            self.change_record(|record| record.add_line(from, plays));
        }
        let through_first_move = &turns[..turns.len().min(game.turns().len() + 1)];
        self.go_to(self.tree().find(through_first_move));
        self.tip = self.tree().find(&turns);
        is_new
    }

    fn clear_analysis(&mut self) {
        self.analysis = None;
        self.is_analysis_done = false;
    }

    /// The request that the engine should be working on, if any. A running review takes priority over
    /// analysis.
    pub fn question(&self, demand: AnalysisDemand) -> Option<Question> {
        if self.is_reviewing {
            return self.review().question();
        }
        let time_limit = match demand {
            AnalysisDemand::FirstResult if self.analysis.is_none() => FIRST_RESULT_MS,
            AnalysisDemand::Full if !self.is_analysis_done => FULL_ANALYSIS_MS,
            _ => return None,
        };
        let game = self.record.game_at(self.node);
        game.to_move().map(|_| Question {
            game,
            kind: QuestionKind::Study,
            seed: 0,
            time_limit: Some(time_limit),
        })
    }

    /// Applies the engine's final answer to `question`. Returns whether the tree has changed.
    pub fn apply_answer(&mut self, question: &Question, answer: &Answer) -> bool {
        if question.kind == QuestionKind::Study {
            if question.time_limit == Some(FULL_ANALYSIS_MS) {
                self.is_analysis_done = true;
            }
            return false;
        }
        let is_awaited = self.review().question().as_ref() == Some(question);
        if is_awaited {
            self.change_record(|record| review::add_move_review(record, answer));
        }
        if self.review().is_complete() {
            self.is_reviewing = false;
        }
        is_awaited
    }

    /// Stores an interim analysis, unless a deeper one is already known, as after a restarted search. If a
    /// deep analysis prefers the move that was played, that move's loss in the review is cleared. Returns
    /// whether the tree has changed.
    pub fn apply_analysis(&mut self, analysis: Analysis) -> bool {
        if self
            .analysis
            .as_ref()
            .is_some_and(|known| !analysis.is_exact && known.visits() > analysis.visits())
        {
            return false;
        }
        let is_deep = analysis.is_exact || analysis.visits() >= review::MIN_VISITS_TO_OVERRULE;
        let best = analysis.lines.first().map(|line| line.moves[0]);
        self.analysis = Some(analysis);
        let tree = self.tree();
        let Some(next) = tree.first_child(self.node) else { return false };
        let is_misjudged = is_deep
            && tree[next].play.map(|play| play.turn.placement) == best
            && tree[next].notes.review.as_ref().is_some_and(|review| review.loss > 0);
        if is_misjudged {
            self.change_record(|record| review::clear_loss(record, next));
        }
        is_misjudged
    }

    /// The game's next move and the review's better one, if the next move is a fault. `None` in a variation.
    pub fn next_fault(&self) -> Option<[Turn; 2]> {
        self.review().fault_at(self.next_move_index()?)
    }
}
