//! Annotations on a move or on the starting position: comments, marks, review results and a study's name.

use std::collections::HashSet;

use super::{EditHistory, Timestamp, UnknownFields};
use crate::words::{Word, worded};

pub(crate) const PARAGRAPH_BREAK: &str = "\n\n";
/// The longest name that a study can be given. A longer one from a file is kept, and shown cut.
pub(crate) const MAX_STUDY_NAME_CHARS: usize = 60;

worded! {
    /// A chess-style annotation of a move, such as `!` or `??`, set by a person.
    Mark { Brilliant = "!!", Good = "!", Interesting = "!?", Doubtful = "?!", Bad = "?", Blunder = "??" }
}

/// The engine's evaluation of one move in a game review. Scores are in tenths of a point.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MoveReview {
    /// Each side's expected final lead over the mean of the others, after the move. In solitaire it is the expected
    /// score.
    pub leads: [i16; 4],
    /// How much worse the move is than the best one.
    pub loss: u16,
    /// The cells of the best move, as text. Empty if no better move was found.
    pub best: String,
    /// The cells of the moves that are expected after this one, as text. Empty if no better move was found.
    pub replies: Vec<String>,
    /// How much better the move is than the obvious one. It is 0 unless the move is good.
    pub gain: u16,
}

/// The annotations on one node of the move tree.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Notes {
    pub comment: String,
    pub comment_history: EditHistory,
    pub mark: Option<Mark>,
    pub mark_history: EditHistory,
    /// The name of the whole study. Only the root of a tree has one.
    pub name: String,
    pub name_history: EditHistory,
    pub review: Option<MoveReview>,
    /// Raw SGF text that Hjørne does not interpret, kept for export: unknown properties, and bracketed variations
    /// that cannot be shown.
    pub raw_sgf: Vec<String>,
    pub extras: UnknownFields,
}

impl Notes {
    /// Whether the notes have no content. The edit history of an erased comment does not count as content.
    pub fn is_blank(&self) -> bool {
        self.has_same_text(&Self::default()) && self.review.is_none() && self.extras.is_empty()
    }

    /// Whether both have the same comment, mark, name and raw SGF, ignoring edit times and reviews.
    pub fn has_same_text(&self, other: &Self) -> bool {
        (&self.comment, self.mark, &self.name, &self.raw_sgf)
            == (&other.comment, other.mark, &other.name, &other.raw_sgf)
    }

    /// Returns the mark's symbol, or an empty string if there is no mark.
    pub fn mark_text(&self) -> &'static str {
        self.mark.map_or("", Word::word)
    }

    pub fn set_comment(&mut self, comment: String, now: Timestamp) {
        self.comment_history.record_edit(&self.comment, now);
        self.comment = comment;
    }

    pub fn set_mark(&mut self, mark: Option<Mark>, now: Timestamp) {
        let old = self.mark_text();
        self.mark_history.record_edit(old, now);
        self.mark = mark;
    }

    pub fn set_name(&mut self, name: String, now: Timestamp) {
        self.name_history.record_edit(&self.name, now);
        self.name = name;
    }

    /// The name as it is shown, if there is one.
    pub fn display_name(&self) -> Option<String> {
        Some(self.name.trim().chars().take(MAX_STUDY_NAME_CHARS).collect::<String>())
            .filter(|name| !name.is_empty())
    }

    /// Merges another copy of these notes. The later edit of a comment, a mark or a name wins. Where it is not known
    /// which is later, or the two were written apart, a comment keeps the paragraphs of both, and `tie` picks the mark
    /// and the name.
    pub(super) fn merge(&mut self, other: &Self, tie: MarkTiebreak) {
        if self == other {
            return;
        }
        self.comment = self.comment_history.merge(&self.comment, &other.comment, &other.comment_history);

        let own_mark = self.mark_text();
        let mark = tie.merge(own_mark, &mut self.mark_history, other.mark_text(), &other.mark_history);
        self.mark = Mark::from_word(&mark);
        self.name = tie.merge(&self.name, &mut self.name_history, &other.name, &other.name_history);

        let known: HashSet<&String> = self.raw_sgf.iter().collect();
        let missing: Vec<_> = other.raw_sgf.iter().filter(|text| !known.contains(text)).cloned().collect();
        self.raw_sgf.extend(missing);
        self.review = self.review.take().or_else(|| other.review.clone());
        let own = std::mem::replace(&mut self.extras, other.extras.clone());
        self.extras.extend(own);
    }
}

/// Decides which of two conflicting marks or names a merge keeps when neither is known to be newer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkTiebreak {
    KeepOwn,
    TakeOther,
}

impl MarkTiebreak {
    /// Merges two copies of a text that must stay one line, and their histories. Of two that conflict, the later edit
    /// is kept, or else the one that this tiebreak picks.
    fn merge(self, own: &str, history: &mut EditHistory, other: &str, other_history: &EditHistory) -> String {
        let keeps_own = match history.edited.zip(other_history.edited) {
            Some((own_time, other_time)) => own_time >= other_time,
            None => self == Self::KeepOwn,
        };
        match history.merge(own, other, other_history) {
            merged if !merged.contains(PARAGRAPH_BREAK) => merged,
            _ if keeps_own => own.to_owned(),
            _ => other.to_owned(),
        }
    }
}
