//! Runs the right search for each kind of [`Question`] from the page.

use std::sync::Arc;

use fastrand::Rng;

use super::pattern_net::PatternNet;
use super::review::{NodeBudget, side_of};
use super::{Computer, Effort};
use crate::protocol::{Answer, Question, QuestionKind};
use crate::rules::{Game, Turn};

/// The node budget for reviewing a move: half to find the best move, and a quarter each to evaluate the best and the
/// played move.
const REVIEW_NODES: u32 = 400;
/// The node budget for a deep review, which is divided in the same way.
const DEEP_REVIEW_NODES: u32 = 8000;
/// How many moves of the expected play after a better move are included in the answer.
const CONTINUATION_MOVES: usize = 3;
/// How many lines the study board is sent.
const STUDY_LINES: usize = 5;

impl Computer {
    /// Answers a question, with the random numbers seeded from it. Returns `None` if it has no answer.
    pub async fn find_answer(&mut self, question: &Question, network: &Arc<PatternNet>) -> Option<Answer> {
        let game = &question.game;
        self.random = Rng::with_seed(question.seed.into());
        let placement = match question.kind {
            QuestionKind::Move(level) => {
                let effort = Effort::for_level(level, &mut self.random)
                    .within(question.time_limit.unwrap_or(u32::MAX));
                self.find_move(game, question.colour()?, effort, network).await?
            }
            QuestionKind::Coach(turn) => {
                self.find_advice(game, turn, network).await.map_or(turn.placement, |advice| advice.better)
            }
            QuestionKind::Review(turn) => return Some(self.review(game, turn, REVIEW_NODES, network).await),
            QuestionKind::DeepReview(turn) => {
                return Some(self.review(game, turn, DEEP_REVIEW_NODES, network).await);
            }
            QuestionKind::Study => {
                self.study(
                    game,
                    question.colour()?,
                    Effort::Millis(question.time_limit?),
                    STUDY_LINES,
                    network,
                )
                .await?
            }
        };
        Some(placement.into())
    }

    /// Reviews a played move. The answer has a better move and the points lost, or else the played move itself.
    async fn review(&mut self, game: &Game, played: Turn, nodes: u32, network: &Arc<PatternNet>) -> Answer {
        let tenths = |points: f32| (points * 10.0).round() as i32;
        let best = self
            .summarise(game, played.colour, NodeBudget::Thorough(nodes / 2), network)
            .await
            .moves
            .first()
            .copied();
        let leads = self.summarise_after(game, played, NodeBudget::Thorough(nodes / 4), network).await.leads;
        let approval = Answer { leads: leads.map(tenths), ..played.placement.into() };
        let Some(placement) = best.filter(|&best| best != played.placement) else { return approval };
        let side = side_of(game, played);
        let mut better = self
            .summarise_after(game, Turn { placement, ..played }, NodeBudget::Thorough(nodes / 4), network)
            .await;
        better.line.truncate(CONTINUATION_MOVES);
        let loss = tenths(better.leads[side] - leads[side]);
        if loss > 0 { Answer { placement, loss, continuation: better.line, ..approval } } else { approval }
    }
}
