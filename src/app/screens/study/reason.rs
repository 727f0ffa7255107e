//! The reason for the costly move that the study board explains.

use super::{StudyMode, StudyScreen, StudyTab};
use crate::coach::Explanation;
use crate::game::MoveReview;
use crate::session::study::GameReview;
use crate::session::study::practice::PracticePhase;

/// The reason for one reviewed move. Finding it takes longer than a frame, so it is kept while that move is shown.
#[derive(Debug)]
pub(super) struct CachedReason {
    move_index: usize,
    review: MoveReview,
    explanation: Option<Explanation>,
}

impl StudyScreen {
    /// Why the move that the Review tab or a practice answer shows is costly, if the board gives a reason.
    pub fn explanation(&self) -> Option<Explanation> {
        self.reason.as_ref()?.explanation
    }

    /// Finds the reason for the move that is now shown, or reuses `self.reason` if that is about the same move.
    pub(super) fn take_current_reason(&mut self) -> Option<CachedReason> {
        let cached = self.reason.take();
        let (game_review, move_index) = match &self.mode {
            StudyMode::Study(study) if self.tab == StudyTab::Review => {
                (study.review(), study.next_move_index()?)
            }
            StudyMode::Practice(practice) if practice.phase == PracticePhase::AnswerShown => {
                (GameReview(&practice.task().record), practice.task().move_index)
            }
            _ => return None,
        };
        let review = game_review.move_review(move_index)?;
        cached.filter(|cached| (cached.move_index, &cached.review) == (move_index, review)).or_else(|| {
            let explanation = game_review.explanation(move_index);
            Some(CachedReason { move_index, review: review.clone(), explanation })
        })
    }
}
